//! Where each card lies, and what is under a point: pure functions of a game and a layout.

use bevy::math::{Rect, Vec2};
use solitaire_core::{GameState, PileType};

use super::layout::Layout;
use crate::contract::Run;

/// A game laid out on a table.
#[derive(Clone, Copy)]
pub struct Placement<'a> {
    /// The game.
    pub state: &'a GameState,
    /// The table.
    pub layout: &'a Layout,
}

impl Placement<'_> {
    /// The card at `index` from the bottom of `pile`.
    pub fn card(&self, pile: PileType, index: usize) -> Rect {
        let (board, card) = (self.state.board(), self.layout.card);
        let length = board.pile(pile).len();
        let offset = match pile {
            // Every few cards add a visible edge, so that the stock thins as it is drawn.
            PileType::Stock => {
                let edge = self.layout.snap(Vec2::splat(card.x * 0.014));
                -edge * (index / 6) as f32
            }
            PileType::Waste => {
                let (fan, arrangement) = (self.state.waste_fan(), self.layout.arrangement);
                // The fan always shows its left edges, and always grows away from the stock.
                let before = if arrangement.mirrored { fan.saturating_sub(1) } else { 0 };
                let place = index.saturating_sub(length - fan) as f32 - before as f32;
                self.layout.snap(Vec2::X * (card.x * arrangement.index().x + 1.0)) * place
            }
            PileType::Foundation(_) | PileType::Cell(_) | PileType::Completed(_) => Vec2::ZERO,
            PileType::Tableau(_) => {
                let face_down = board.face_down(pile);
                let steps = self.layout.column_steps(face_down, length - face_down);
                let backs = index.min(face_down);
                Vec2::Y * steps.dot(Vec2::new(backs as f32, (index - backs) as f32))
            }
        };
        self.layout.card_at(self.layout.slot(pile).min + offset)
    }

    /// The index of a run's first card; 0 in an empty pile.
    pub fn start(&self, run: Run) -> usize {
        self.state.board().pile(run.pile).len().saturating_sub(run.count.max(1))
    }

    /// A run's first card, or the slot of an empty pile.
    pub fn head(&self, run: Run) -> Rect {
        self.card(run.pile, self.start(run))
    }

    /// All that a run covers.
    pub fn run(&self, run: Run) -> Rect {
        self.head(run).union(self.head(Run { count: 1, ..run }))
    }

    /// All that a pile covers.
    pub fn pile(&self, pile: PileType) -> Rect {
        self.run(Run { pile, count: usize::MAX })
    }

    /// The card at `point` with those on top of it, or a run of none for an empty pile.
    pub fn run_at(&self, point: Vec2) -> Option<Run> {
        let pile = PileType::all().find(|&pile| self.pile(pile).contains(point))?;
        let length = self.state.board().pile(pile).len();
        let index = (0..length).rfind(|&index| self.card(pile, index).contains(point));
        Some(Run { pile, count: length - index.unwrap_or(0) })
    }

    /// The pile meant by dropping `run` at `offset` from its place: the legal one that it overlaps
    /// most, or else the illegal one. `None` if it is over bare felt, or still mostly at home.
    pub fn drop_pile(&self, run: Run, offset: Vec2) -> Option<PileType> {
        let home = self.head(run);
        let dropped = self.layout.card_at(home.min + offset);
        let overlap = |area: Rect| area.intersect(dropped).size().element_product();
        let legal = |to| self.state.board().validate(run.pile, to, run.count).is_ok();
        PileType::foundations()
            .chain(PileType::columns())
            .map(|pile| (pile, overlap(self.pile(pile))))
            .filter(|&(pile, area)| pile != run.pile && area > overlap(home))
            .max_by(|a, b| legal(a.0).cmp(&legal(b.0)).then(a.1.total_cmp(&b.1)))
            .map(|(pile, _)| pile)
    }
}
