//! Spider's rules on the search's own small positions.

use super::{
    face::Face,
    runs::{Run, RunId, Runs, Support, WHOLE_SUIT},
};
use crate::{
    cards::Card,
    rules::{PileType, Position},
};

/// The ten columns, from the left.
pub const COLUMNS: [PileType; 10] = PileType::columns();
/// How many whole suits win.
const SUITS: usize = 8;
/// The number of columns.
pub const WIDTH: usize = COLUMNS.len();

/// A position, whose runs and stock are in a [`Model`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub columns: [RunId; WIDTH],
    pub rows_left: u8,
    pub completed: u8,
}

impl State {
    pub fn is_won(&self) -> bool {
        usize::from(self.completed) == SUITS
    }

    pub fn can_deal(&self) -> bool {
        let suits_left = SUITS - usize::from(self.completed);
        let in_columns = suits_left * usize::from(WHOLE_SUIT) - WIDTH * usize::from(self.rows_left);
        self.rows_left > 0 && (in_columns < WIDTH || !self.columns.contains(&RunId::EMPTY_COLUMN))
    }
}

/// A move in the search: `count` cards from one column to another, or a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SpiderStep {
    pub from: u8,
    pub to: u8,
    pub count: u8,
}

impl SpiderStep {
    pub const DEAL: Self = Self { from: 0, to: 0, count: 0 };
}

/// What a step does that cannot be taken back, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    Nothing,
    /// It takes a run off a face-up card that the run does not fit on.
    RemovesBreak,
    /// It turns a card, completes a suit or deals.
    Advances,
}

/// The runs and the stock that states refer to.
pub struct Model {
    pub runs: Runs,
    /// The rows of the stock. The last is dealt first.
    rows: Vec<[Face; WIDTH]>,
}

impl Model {
    /// The model of `position` and its state, with every card known.
    pub fn of(position: &Position, runs: Runs) -> (Self, State) {
        Self::new(position, runs, Face::from)
    }

    /// The model of what the player can see of `position`.
    pub fn of_cards_seen(position: &Position, runs: Runs) -> (Self, State) {
        Self::new(position, runs, |_| Face::UNSEEN)
    }

    fn new(position: &Position, mut runs: Runs, hidden: fn(Card) -> Face) -> (Self, State) {
        let columns = COLUMNS.map(|pile| {
            let face_down = position.face_down(pile);
            position.pile(pile).iter().enumerate().fold(
                RunId::EMPTY_COLUMN,
                |column, (at, &card)| {
                    let face = if at < face_down { hidden(card) } else { card.into() };
                    runs.add(match (1..=face_down).contains(&at) {
                        true => runs.on_face_down(column, face),
                        false => runs.with_cards(column, face, face),
                    })
                },
            )
        });
        let (rows, _) = position.pile(PileType::Stock).as_chunks::<WIDTH>();
        let in_dealt_order =
            |row: &[Card; WIDTH]| std::array::from_fn(|at| hidden(row[WIDTH - 1 - at]));
        let rows: Vec<_> = rows.iter().map(in_dealt_order).collect();
        let state = State {
            columns,
            rows_left: rows.len() as u8,
            completed: position.cards_home() as u8 / WHOLE_SUIT,
        };
        (Self { runs, rows }, state)
    }

    /// The row that is dealt next. With an empty stock, its cards fit on nothing.
    pub fn next_row(&self, state: &State) -> &[Face; WIDTH] {
        let next = usize::from(state.rows_left).checked_sub(1).and_then(|at| self.rows.get(at));
        next.unwrap_or(&[Face::UNSEEN; WIDTH])
    }

    /// The top run of each column.
    pub fn tops(&self, state: &State) -> [&Run; WIDTH] {
        state.columns.map(|column| self.runs.get(column))
    }

    /// Makes a legal step.
    pub fn play(&mut self, state: &mut State, step: SpiderStep) -> Effect {
        if step == SpiderStep::DEAL {
            for (column, card) in (*self.next_row(state)).into_iter().enumerate() {
                self.put(state, column, card, card);
            }
            state.rows_left -= 1;
            return Effect::Advances;
        }
        let (from, completed) = (usize::from(step.from), state.completed);
        let run = *self.runs.get(state.columns[from]);
        let is_whole = step.count == run.len();
        state.columns[from] = match is_whole {
            true => run.below,
            false => self.runs.add(self.runs.without_cards(&run, step.count)),
        };
        self.put(state, step.to.into(), run.top.higher(step.count - 1), run.top);
        match run.support {
            _ if state.completed > completed => Effect::Advances,
            Support::FaceDown if is_whole => Effect::Advances,
            Support::WrongRank if is_whole => Effect::RemovesBreak,
            _ => Effect::Nothing,
        }
    }

    fn put(&mut self, state: &mut State, column: usize, base: Face, top: Face) {
        let run = self.runs.with_cards(state.columns[column], base, top);
        let is_complete = run.len() == WHOLE_SUIT;
        state.completed += u8::from(is_complete);
        state.columns[column] = if is_complete { run.below } else { self.runs.add(run) };
    }
}
