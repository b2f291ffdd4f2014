//! Where each card lies, and what is under a point: pure functions of a game and a layout.

use bevy::math::{Rect, Vec2};
use solitaire_core::{Fan, PileType, PileView, TableView};

use super::layout::Layout;
use crate::contract::CardRun;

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
                -edge * (index / cards_per_edge) as f32
            }
            Fan::Across => {
                // The fan always shows its left edges, so on a mirrored table it starts further left.
                let shift = if arrangement.mirrored { pile.readable.saturating_sub(1) } else { 0 };
                let place = index.saturating_sub(covered) as f32 - shift as f32;
                self.layout.snap(Vec2::X * (card.x * arrangement.index().x + 1.0)) * place
            }
            Fan::Down => {
                let steps = self.layout.column_steps(covered, pile.readable);
                let backs = index.min(covered);
                Vec2::Y * steps.dot(Vec2::new(backs as f32, (index - backs) as f32))
            }
        }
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

    fn piles(&self) -> impl Iterator<Item = PileType> {
        self.view.piles.iter().map(|pile| pile.place.pile)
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
        let pile = self.piles().find(|&pile| self.pile(pile).contains(point))?;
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
        self.piles()
            .filter(|pile| pile.takes_cards())
            .map(|pile| (pile, overlap(self.pile(pile))))
            .filter(|&(pile, area)| pile != run.pile && area > overlap(home))
            .max_by(|a, b| legal(a.0).cmp(&legal(b.0)).then(a.1.total_cmp(&b.1)))
            .map(|(pile, _)| pile)
    }
}
