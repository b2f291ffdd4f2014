//! Where the ghosts and the rings are at each moment.

use bevy::prelude::*;
use solitaire_core::{Card, CardId, CardView, GameState, Move, PileType, TableView};

use crate::{
    contract::{CardRun, MarkedMoves, ShownTableResource},
    kit::{layout::Layout, placement::Placement},
};

/// Seconds for one glide, with the rest at its end, at normal speed.
const GLIDE: f32 = 1.1;
/// The same for a draw within a longer line.
const QUICK_GLIDE: f32 = 0.45;
/// The share of a glide in which the cards move.
const MOVING: f32 = 0.6;
/// Seconds for which the end of a line stays.
const LINE_REST: f32 = 2.0;

#[derive(Clone, Copy)]
pub enum GhostLook {
    Face(Card),
    Back,
}

#[derive(Clone, Copy)]
pub struct Ghost {
    /// The card that it stands in for.
    pub id: CardId,
    pub look: GhostLook,
    pub area: Rect,
}

/// The rings and the arrow of one move.
#[derive(Default)]
pub struct Mark {
    pub rings: Vec<Rect>,
    /// From where to where it points.
    pub arrow: Option<[Vec2; 2]>,
}

impl Mark {
    /// The mark of `mv` on the real table.
    pub fn on_table(mv: Move, table: &ShownTableResource, layout: &Layout) -> Self {
        let mut scene = Scene::default();
        scene.add_move(mv, None, (&table.state, &table.view), layout);
        scene.mark
    }
}

/// What is drawn at one moment.
#[derive(Default)]
pub struct Scene {
    /// From the back.
    pub ghosts: Vec<Ghost>,
    /// The real cards that have moved away in the line.
    pub moved: Vec<CardId>,
    pub mark: Mark,
    pub is_moving: bool,
}

impl Scene {
    /// The scene `seconds` after the moves were marked: a line of moves is played once, and then
    /// the first stays marked. A `scale` of zero means no motion.
    pub fn at(
        seconds: f32,
        scale: f32,
        marked: &MarkedMoves,
        table: &ShownTableResource,
        layout: &Layout,
    ) -> Self {
        let Some(&first) = marked.moves.first() else { return Self::default() };
        if marked.moves.len() > 1
            && let Some(scene) = Self::in_line(seconds, scale, &marked.moves, table, layout)
        {
            return scene;
        }
        Self { mark: Mark::on_table(first, table, layout), ..default() }
    }

    /// The moves so far as resting ghosts, and the next on its way. `None` once the line is over.
    fn in_line(
        seconds: f32,
        scale: f32,
        moves: &[Move],
        table: &ShownTableResource,
        layout: &Layout,
    ) -> Option<Self> {
        let mut scene = Self { is_moving: true, ..default() };
        let (mut state, mut before) = (table.state.clone(), table.view.clone());
        // Without motion the ghosts jump, and there must still be time to follow them.
        let mut left = seconds / if scale > 0.0 { scale } else { 1.0 };
        for &mv in moves {
            let length = if mv == Move::Draw { QUICK_GLIDE } else { GLIDE };
            if left < length {
                let view = state.view();
                scene.add_changes(&view, &view, &table.view, layout);
                scene.add_move(mv, (scale > 0.0).then_some(left / length), (&state, &view), layout);
                return Some(scene);
            }
            left -= length;
            before = state.view();
            state.play(mv).ok()?;
        }
        // The last move may bring an unseen card to light, which must stay face down.
        scene.add_changes(&state.view(), &before, &table.view, layout);
        (left < LINE_REST).then_some(scene)
    }

    /// Shows how `view` differs from the `real` table. Only cards that `seen` shows get a face.
    fn add_changes(
        &mut self,
        view: &TableView,
        seen: &TableView,
        real: &TableView,
        layout: &Layout,
    ) {
        let placement = Placement { view, layout };
        let holds = |view: &TableView, pile, index: usize, card: CardView| {
            view.pile(pile)
                .and_then(|pile| pile.cards.get(index))
                .is_some_and(|it| it.id == card.id)
        };
        for (pile, index, card) in readable(real) {
            if !holds(view, pile, index, card) {
                self.moved.push(card.id);
            }
        }
        for (pile, index, card) in readable(view) {
            if !holds(real, pile, index, card) {
                let is_seen = readable(seen).any(|(.., other)| other.id == card.id);
                let look = if is_seen { GhostLook::Face(card.card) } else { GhostLook::Back };
                self.ghosts.push(Ghost { id: card.id, look, area: placement.card(pile, index) });
            }
        }
    }

    /// Adds the rings of `mv` and, if it is under way, its cards at that `share` of their glide.
    fn add_move(
        &mut self,
        mv: Move,
        share: Option<f32>,
        (state, view): (&GameState, &TableView),
        layout: &Layout,
    ) {
        let mut after = state.clone();
        let (Ok((from, to, count)), Ok(_)) = (state.board().resolve(mv), after.play(mv)) else {
            return;
        };
        let views = [view, &after.view()];
        let [now, then] = views.map(|view| Placement { view, layout });
        let count = if mv == Move::Draw { 1 } else { count };
        let (source, target) = (CardRun { pile: from, count }, CardRun { pile: to, count });
        let landing = now.head(CardRun { count: 1, ..target });
        // The ends lie where they hide no rank. A run's is on the strip of its first card.
        let on_card = |card: Rect, down: f32| card.min + card.size() * Vec2::new(0.5, down);
        let start = on_card(now.head(source), if count > 1 { 0.09 } else { 0.88 });
        let rings = match mv {
            // A draw is made on the stock, whichever way its cards go.
            Move::Draw => vec![now.head(CardRun { pile: PileType::Stock, count })],
            _ => vec![now.run(source), landing],
        };
        self.mark = Mark { rings, arrow: Some([start, on_card(landing, 0.88)]) };

        let Some(share) = share else { return };
        let along = EaseFunction::CubicInOut.sample_clamped(share / MOVING);
        let cards = views[0].pile(from).into_iter().flat_map(|pile| &pile.cards);
        for (index, &CardView { id, card, .. }) in cards.skip(now.start(source)).enumerate() {
            let start = now.card(from, now.start(source) + index).min;
            // The first card of a pair goes to its partner, which has left by then.
            let end = match mv {
                Move::Pair(..) => now.head(target).min,
                _ => then.card(to, then.start(target) + index).min,
            };
            let look = if mv == Move::Draw { GhostLook::Back } else { GhostLook::Face(card) };
            let area = layout.card_at(start.lerp(end, along));
            self.ghosts.retain(|resting| resting.id != id);
            self.ghosts.push(Ghost { id, look, area });
            self.moved.push(id);
        }
    }
}

/// Each card that a player can read, with its pile and its index there.
fn readable(view: &TableView) -> impl Iterator<Item = (PileType, usize, CardView)> {
    view.piles.iter().flat_map(|pile| {
        let cards = pile.cards.iter().enumerate().skip(pile.cards.len() - pile.readable);
        cards.map(|(index, &card)| (pile.place.pile, index, card))
    })
}
