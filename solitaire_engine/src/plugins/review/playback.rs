//! The replay that is open, and what the player can do with it.

use std::time::Duration;

use bevy::prelude::*;
use solitaire_core::{
    GameState, Move, SharedGame,
    coach::Hint,
    review::{Attempt, BetterMove, Cause, Review},
};

#[derive(Resource, Default)]
pub struct OpenReview(pub Option<Playback>);

pub struct Playback {
    pub shared: SharedGame,
    /// How many of its moves have been made. The sheet is about the next.
    pub position: usize,
    pub view: View,
    /// Whether the player wants the hidden cards shown, once they have said.
    pub shows_hidden: Option<bool>,
    /// Whether the player has yet to choose a position, so that the review does.
    pub is_untouched: bool,
    /// When the next step is due, while it plays.
    pub next_step: Option<Duration>,
}

/// What is shown of a position.
#[derive(Clone, PartialEq)]
pub enum View {
    /// The move that was played.
    Played,
    /// The better move.
    Better,
    /// A move that the player has tried instead, and how good it is once that is known.
    Tried(Move, Option<Attempt>),
    /// A win from there, once it is found, and how many of its moves have been made. It is empty if
    /// there is none.
    Win(Option<Vec<Hint>>, usize),
}

#[derive(Event, Clone, Copy)]
pub enum Control {
    /// Go to this position of the game.
    Seek(usize),
    /// Go this many moves on, in the game or in the win that shows.
    Step(isize),
    PlayOrPause,
    ShowHidden(bool),
    FindBetter,
    ShowBetter,
    ShowWin,
    TryFromHere,
}

impl Playback {
    pub fn new(shared: SharedGame) -> Self {
        let view = View::Played;
        Self { shared, position: 0, view, shows_hidden: None, is_untouched: true, next_step: None }
    }

    pub fn length(&self) -> usize {
        self.shared.game.moves().len()
    }

    /// The move that was played in the position, unless that is the last.
    pub fn played(&self) -> Option<Move> {
        self.shared.game.moves().get(self.position).copied()
    }

    /// The game that lies on the table.
    pub fn state(&self) -> GameState {
        let mut state = self.shared.game.up_to(self.position);
        let further = match &self.view {
            View::Tried(mv, _) => vec![*mv],
            View::Win(line, made) => {
                line.iter().flatten().take(*made).map(|hint| hint.mv).collect()
            }
            View::Played | View::Better => Vec::new(),
        };
        further.into_iter().for_each(|mv| _ = state.play(mv));
        state
    }

    /// How many moves have been made, and of how many, in the game or in the win that shows.
    pub fn progress(&self) -> (usize, usize) {
        match &self.view {
            View::Win(Some(line), made) if !line.is_empty() => (*made, line.len()),
            _ => (self.position, self.length()),
        }
    }

    pub fn step(&mut self, by: isize) {
        let (made, last) = self.progress();
        let to = made.saturating_add_signed(by).min(last);
        match &mut self.view {
            View::Win(Some(line), made) if !line.is_empty() => *made = to,
            _ => (self.position, self.view) = (to, View::Played),
        }
    }

    /// The move that should have been made, if the one that was played is a mistake or lost the game.
    pub fn better(&self, review: &Review) -> Option<BetterMove> {
        let by_sight = review.moves.get(self.position).filter(|it| it.grade.is_mistake());
        let by_sight =
            by_sight.and_then(|it| it.best).map(|hint| BetterMove { hint, draws_toward: None });
        review.losing_move_at(self.position).map(|losing| losing.better).or(by_sight)
    }

    /// What this view tells of why the move lost the game, if it did. A cause that names the move
    /// which the player is asked to find is told in full only with that move.
    pub fn cause(&self, review: &Review) -> Option<Cause> {
        let losing = review.losing_move_at(self.position)?;
        let full = losing.cause?;
        let first = if losing.was_foreseeable() { full.without_better_move() } else { full };
        match self.view {
            View::Played => Some(first),
            View::Better => (first != full).then_some(full),
            View::Tried(..) | View::Win(..) => None,
        }
    }

    /// Whether the hidden cards show. Unasked, they do where the cause names one.
    pub fn shows_hidden(&self, review: &Review) -> bool {
        self.shows_hidden.unwrap_or_else(|| {
            let board = self.shared.game.position(self.position);
            let hidden = |pile| board.card_ids(pile).iter().take(board.face_down(pile));
            let cause = review.losing_move_at(self.position).and_then(|losing| losing.cause);
            let named = cause.map(Cause::cards).unwrap_or_default();
            let mut hidden = board.description().column_piles().flat_map(hidden);
            hidden.any(|&id| named.iter().any(|card| card.id == id))
        })
    }
}
