//! The piles and their face-up cards. Of face-down cards, only the number is told.

use accesskit::{Action, NodeId, Role};
use bevy::{ecs::system::SystemParam, prelude::*};
use solitaire_core::{Card, GameState, PileType};

use super::tree::{Key, Outline, Target, node_at};
use crate::{
    contract::*,
    kit::{placement::Placement, text::Strings},
};

#[derive(SystemParam)]
pub struct Cards<'w> {
    table: Stage<'w>,
    layout: Res<'w, LayoutResource>,
    hand: Res<'w, HandResource>,
    strings: Res<'w, Strings>,
}

/// The cards of `pile` that a sighted player can read, bottom first.
pub fn readable(state: &GameState, pile: PileType) -> &[Card] {
    let cards = state.board().pile(pile);
    let shown =
        if pile == PileType::Waste { state.waste_fan() } else { state.board().movable(pile).len() };
    &cards[cards.len() - shown..]
}

/// A pile's name, with what cannot be learnt from its readable cards: "Column 3, 2 face down".
pub fn pile_name(state: &GameState, pile: PileType, strings: &Strings) -> String {
    let board = state.board();
    let contents = match (pile, board.pile(pile).len(), board.face_down(pile)) {
        (_, 0, _) => Some(strings.get("pile-empty")),
        (PileType::Stock, count, _) => Some(strings.with("pile-cards", [("count", count.into())])),
        (_, _, 0) => None,
        (_, _, count) => Some(strings.with("pile-face-down", [("count", count.into())])),
    };
    let passes = (pile == PileType::Stock).then(|| strings.passes_left(board)).flatten();
    [Some(strings.pile(pile)), contents, passes]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(", ")
}

impl Cards<'_> {
    pub fn describe(&self, outline: &mut Outline) -> NodeId {
        let piles: Vec<NodeId> = PileType::all().map(|pile| self.pile(pile, outline)).collect();
        let area = self.physical(Rect::from_corners(Vec2::ZERO, self.layout.window));
        let mut table = node_at(Role::Group, self.strings.get("table"), area);
        table.set_description(self.strings.explanation("table").unwrap_or_default());
        table.set_children(piles);
        table.add_action(Action::Focus);
        let id = outline.add(Key::Table, table, None);
        outline.focus.get_or_insert(id);
        id
    }

    fn pile(&self, pile: PileType, outline: &mut Outline) -> NodeId {
        let state = self.table.state();
        let placement = Placement { state, layout: &self.layout };
        let cards = readable(state, pile).iter().zip((1..=readable(state, pile).len()).rev());
        let cards = cards.map(|(&card, count)| {
            let run = Run { pile, count };
            let mut node = node_at(Role::ListItem, self.strings.card(card), self.physical(placement.head(run)));
            // Left unset on the rest, which would each be called "not selected".
 if !self.hand.typing && matches!(self.hand.held, Some(Held::Run(held)) if held.pile == pile && held.count >= count) {
 node.set_selected(true);
}
            let id = outline.add(Key::Card(pile, card), node, Some(Target::Cards(run)));
            if self.hand.cursor == Some(run) {
                outline.focus.get_or_insert(id);
            }
            id
        });
        let cards: Vec<NodeId> = cards.collect();

        let role = if pile == PileType::Stock { Role::Button } else { Role::List };
        let mut node = node_at(
            role,
            pile_name(state, pile, &self.strings),
            self.physical(placement.pile(pile)),
        );
        node.set_children(cards);
        let id = outline.add(Key::Pile(pile), node, Some(Target::Cards(Run { pile, count: 1 })));
        if self.hand.cursor.is_some_and(|cursor| cursor.pile == pile) {
            outline.focus.get_or_insert(id);
        }
        id
    }

    fn physical(&self, area: Rect) -> Rect {
        Rect { min: area.min * self.layout.scale_factor, max: area.max * self.layout.scale_factor }
    }
}
