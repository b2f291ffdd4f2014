//! Where each card lies, and what is under a point: pure functions of a game and a layout.

use bevy::math::{Rect, Vec2};
use solitaire_core::{EmptyMark, Fan, PileType, PileView, TableView, Takes};

use super::layout::Layout;
use crate::contract::CardRun;

/// The share of a crowded column's height that the cards which are spread take.
const SPREAD_SHARE: f32 = 0.6;

/// The most edges under a thick pile that the margin of a narrow window has room for.
const MOST_EDGES: usize = 5;

/// A table's cards, laid out in a window.
#[derive(Clone, Copy)]
pub struct Placement<'a> {
    /// The piles and their cards.
    pub view: &'a TableView,
    /// The window's measures.
    pub layout: &'a Layout,
}

impl Placement<'_> {
    /// The card at `index` from the bottom of `pile`. A pile that the table lacks covers nothing.
    pub fn card(&self, pile: PileType, index: usize) -> Rect {
        let Some(pile) = self.view.pile(pile) else { return Rect::default() };
        self.layout.card_at(self.layout.bottom_card(pile.place).min + self.offset(pile, index))
    }

    /// How far the card at `index` lies from the pile's place.
    fn offset(&self, pile: &PileView, index: usize) -> Vec2 {
        let (card, arrangement) = (self.layout.card, self.layout.arrangement);
        let covered = pile.cards.len() - pile.readable;
        match pile.place.fan {
            Fan::Squared => Vec2::ZERO,
            Fan::Edges { cards_per_edge } => {
                let edge = self.layout.snap(Vec2::splat(card.x * 0.014));
                -edge * (index / cards_per_edge).min(MOST_EDGES) as f32
            }
            Fan::Deals { cards_per_deal } => {
                // The last deal, which lies at the bottom, can be a short one.
                let missing = pile.cards.len().next_multiple_of(cards_per_deal) - pile.cards.len();
                let deal = (index + missing) / cards_per_deal;
                // At the foot the edges run down; elsewhere they run across, clear of the columns.
                let step = if pile.place.y < 0.0 {
                    Vec2::Y * 0.075 * card.y
                } else {
                    Vec2::X * 0.1 * card.x
                };
                let is_reversed = arrangement.mirrored && pile.place.y >= 0.0;
                self.layout.snap(step) * deal as f32 * if is_reversed { -1.0 } else { 1.0 }
            }
            Fan::Across => {
                // The fan always shows its left edges, so on a mirrored table it starts further left.
                let shift = if arrangement.mirrored { pile.readable.saturating_sub(1) } else { 0 };
                let place = index.saturating_sub(covered) as f32 - shift as f32;
                self.layout.snap(Vec2::X * (card.x * arrangement.index().x + 1.0)) * place
            }
            Fan::Left { tenths } => {
                let (room, top) = (f32::from(tenths) / 10.0, pile.cards.len().saturating_sub(1));
                let widths = match pile.readable {
                    0 => {
                        // Each fifth card shows twice as much, so that they can be counted.
                        let edges = |cards: usize| (cards + cards / 5) as f32;
                        (edges(top) - edges(index.min(top)))
                            * (room / edges(top).max(1.0)).min(0.11)
                    }
                    faces => {
                        let above = top.saturating_sub(index).min(faces - 1);
                        above as f32
                            * (room / faces.saturating_sub(1).max(1) as f32)
                                .min(arrangement.index().x)
                    }
                };
                -self.layout.snap(Vec2::X * card.x * widths)
            }
            Fan::Down => {
                let steps = self.layout.column_steps(pile.place, covered, pile.readable);
                let backs = index.min(covered);
                let faces = self.faces_above(pile, index - backs, steps.y);
                self.layout.snap(Vec2::Y * (steps.x * backs as f32 + faces))
            }
        }
    }

    /// The height of the first `faces` face-up cards of a column, which show `step` on average.
    fn faces_above(&self, pile: &PileView, faces: usize, step: f32) -> f32 {
        let looked_at =
            self.layout.looked_at.filter(|&(looked_at, _)| looked_at == pile.place.pile);
        let Some((_, share)) = looked_at.filter(|_| self.is_crowded(pile)) else {
            return step * faces as f32;
        };
        // The cards that are looked at get room to be read, and the rest close up.
        let (steps, wide) = ((pile.readable - 1) as f32, self.layout.legible_step());
        let spread = (SPREAD_SHARE * steps * step / wide).floor();
        let narrow = (steps * step - spread * wide) / (steps - spread);
        let spread_above = (faces as f32 - (share * (steps - spread)).round()).clamp(0.0, spread);
        spread_above * wide + (faces as f32 - spread_above) * narrow
    }

    /// Whether `pile` is a column too long to show every rank and suit at once.
    pub fn is_crowded(&self, pile: &PileView) -> bool {
        pile.place.fan == Fan::Down
            && self.layout.is_crowded(pile.place, pile.cards.len() - pile.readable, pile.readable)
    }

    /// The crowded column that the cursor or else the pointer is on, for [`Layout::looked_at`].
    pub fn looked_at(
        &self,
        cursor: Option<CardRun>,
        pointer: Option<Vec2>,
    ) -> Option<(PileType, f32)> {
        let run = cursor.or_else(|| self.run_at(pointer?))?;
        let pile = self.view.pile(run.pile).filter(|pile| self.is_crowded(pile))?;
        let [first, last] =
            [pile.readable, 1].map(|count| self.head(CardRun { count, ..run }).min.y);
        let share = match pointer.filter(|_| cursor.is_none()) {
            Some(pointer) => (pointer.y - first) / (last - first),
            None => 1.0 - run.count.saturating_sub(1) as f32 / (pile.readable - 1) as f32,
        };
        Some((run.pile, share.clamp(0.0, 1.0)))
    }

    /// Where a pile's outline is printed on the table.
    pub fn outline(&self, pile: PileType) -> Rect {
        self.view.pile(pile).map(|pile| self.layout.bottom_card(pile.place)).unwrap_or_default()
    }

    /// The index of a run's first card; 0 in an empty pile.
    pub fn start(&self, run: CardRun) -> usize {
        self.length(run.pile).saturating_sub(run.count.max(1))
    }

    fn length(&self, pile: PileType) -> usize {
        self.view.pile(pile).map_or(0, |pile| pile.cards.len())
    }

    /// A run's first card, or the outline of an empty pile.
    pub fn head(&self, run: CardRun) -> Rect {
        self.card(run.pile, self.start(run))
    }

    /// All that a run covers.
    pub fn run(&self, run: CardRun) -> Rect {
        self.head(run).union(self.head(CardRun { count: 1, ..run }))
    }

    /// All that a pile covers.
    pub fn pile(&self, pile: PileType) -> Rect {
        self.run(CardRun { pile, count: usize::MAX })
    }

    /// The card at `point` with those on top of it, or a run of none for an empty pile.
    pub fn run_at(&self, point: Vec2) -> Option<CardRun> {
        let is_there = |pile: &&PileView| !pile.cards.is_empty() || pile.mark != EmptyMark::Hidden;
        let piles = self.view.piles.iter().filter(is_there);
        let under_point = piles.filter(|pile| self.pile(pile.place.pile).contains(point));
        let pile = under_point.max_by_key(|pile| pile.place.depth)?.place.pile;
        let length = self.length(pile);
        let index = (0..length).rfind(|&index| self.card(pile, index).contains(point));
        Some(CardRun { pile, count: length - index.unwrap_or(0) })
    }

    /// The pile meant by dropping `run` at `offset` from its place: the legal one that it overlaps
    /// most, or else the illegal one. `None` if it is over bare felt, or still mostly at home.
    pub fn drop_pile(
        &self,
        run: CardRun,
        offset: Vec2,
        legal: impl Fn(PileType) -> bool,
    ) -> Option<PileType> {
        let home = self.head(run);
        let dropped = self.layout.card_at(home.min + offset);
        let overlap = |area: Rect| area.intersect(dropped).size().element_product();
        (self.view.piles.iter())
            .filter(|pile| pile.takes != Takes::Nothing)
            .map(|pile| (pile.place.pile, overlap(self.pile(pile.place.pile))))
            .filter(|&(pile, area)| pile != run.pile && area > overlap(home))
            .max_by(|a, b| legal(a.0).cmp(&legal(b.0)).then(a.1.total_cmp(&b.1)))
            .map(|(pile, _)| pile)
    }
}
