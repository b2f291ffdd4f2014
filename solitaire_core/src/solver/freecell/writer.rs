//! Turns steps into the game's moves.

use super::{
    layers::Layers,
    piles::{CELLS, COLUMNS},
    state::State,
    step::{FreeCellStep, Place},
};
use crate::{
    rules::{Move, PileType, Position},
    solver::card_set::CardSet,
};

/// The moves that make `steps` from the state of `position`, whose safe cards go up first.
pub fn write_steps(
    position: &Position,
    layers: &Layers,
    start: &State,
    steps: &[FreeCellStep],
) -> Vec<Move> {
    let mut writer = Writer::new(position, layers, start);
    writer.send_safe_cards_up();
    steps.iter().for_each(|&step| writer.play(step));
    writer.moves
}

/// Plays steps, and notes their moves. Each safe card goes up as soon as it can, and first those
/// that the game sends up by itself, so that a player who follows the line stays on it.
pub struct Writer<'a> {
    layers: &'a Layers,
    state: State,
    /// The card in each cell, which a state does not know.
    cells: [CardSet; CELLS.len()],
    pub moves: Vec<Move>,
}

impl<'a> Writer<'a> {
    /// A writer at `position`, of which `layers` and `start` are made.
    pub fn new(position: &Position, layers: &'a Layers, start: &State) -> Self {
        let cells = CELLS.map(|cell| CardSet::of(position.pile(cell)));
        Self { layers, state: *start, cells, moves: Vec::with_capacity(128) }
    }

    /// Makes the legal `step`.
    pub fn play(&mut self, step: FreeCellStep) {
        let Some(from) = step.from.column().filter(|_| step.to == Place::CELL) else {
            self.write(step);
            return self.send_safe_cards_up();
        };
        for card in (self.state.runs[from] & step.card().and_below()).iter() {
            // A card of the run may have gone up as soon as it was uncovered.
            if !self.state.up.intersects(card) {
                self.write(FreeCellStep::new(card, 1, step.from, step.to));
                self.send_safe_cards_up();
            }
        }
    }

    fn send_safe_cards_up(&mut self) {
        while let Some(step) = self.state.automatic_step().or_else(|| self.state.safe_step()) {
            self.write(step);
        }
    }

    fn write(&mut self, step: FreeCellStep) {
        let from = match step.from.column() {
            Some(from) => COLUMNS[from],
            None => self.replace_in_cell(step.card(), CardSet::EMPTY),
        };
        let mv = match step.to.column() {
            Some(to) if step.count > 1 && self.state.runs[to].is_empty() => {
                Move::Run { from, to: COLUMNS[to], count: step.count }
            }
            Some(to) => Move::To(from, COLUMNS[to]),
            None if step.to == Place::CELL => {
                Move::To(from, self.replace_in_cell(CardSet::EMPTY, step.card()))
            }
            None => Move::ToFoundation(from),
        };
        self.moves.push(mv);
        self.state.make(step, self.layers);
    }

    /// Puts `new` in the first cell that holds `old`, which a legal step always finds.
    fn replace_in_cell(&mut self, old: CardSet, new: CardSet) -> PileType {
        let at = self.cells.iter().position(|&held| held == old).unwrap_or(0);
        self.cells[at] = new;
        CELLS[at]
    }
}
