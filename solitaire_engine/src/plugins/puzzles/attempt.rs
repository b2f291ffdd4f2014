//! The player's moves in one puzzle, and what the judge has said of them.

use bevy::prelude::*;
use solitaire_core::{
    Card, CardId, GameState, Move, PuzzleOutcome, Rating,
    puzzles::{Judgement, Miss},
    review::NamedCard,
};

use super::exercise::Exercise;
use crate::contract::{MarkedMoves, Replay};

pub struct Attempt {
    pub exercise: Exercise,
    /// The player's rating when it began.
    pub rating: Rating,
    /// The moves on the table.
    pub played: Vec<Move>,
    /// How many of them are known to keep the goal in reach.
    pub good_moves: usize,
    /// The moves that meet the goal after those.
    rest: Vec<Move>,
    pub state: State,
    /// What was recorded. Only the first try counts.
    pub outcome: Option<PuzzleOutcome>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum State {
    /// The player is to move.
    Open,
    /// The same, after a move that only put the choice off was taken back.
    PutOff,
    /// The same, with the move to make marked.
    Shown,
    Solved,
    Missed(Miss),
}

impl Attempt {
    pub fn new(exercise: Exercise, rating: Rating, outcome: Option<PuzzleOutcome>) -> Self {
        let (played, rest) = (Vec::new(), exercise.puzzle.solution.clone());
        Self { exercise, rating, played, good_moves: 0, rest, state: State::Open, outcome }
    }

    /// The game on the table.
    pub fn game(&self) -> GameState {
        let mut game = self.exercise.puzzle.game.clone();
        self.played.iter().try_for_each(|&mv| game.play(mv).map(drop)).ok();
        game
    }

    /// How many moves the goal allows.
    pub fn most_moves(&self) -> usize {
        self.exercise.puzzle.goal.within().unwrap_or(1)
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.state, State::Solved | State::Missed(_))
    }

    /// Whether a move is yet to be judged.
    pub fn awaits_judgement(&self) -> bool {
        !self.is_finished() && self.good_moves < self.played.len()
    }

    pub fn takes_a_move(&self) -> bool {
        !self.is_finished() && self.played.len() < self.most_moves()
    }

    /// The move that is marked.
    pub fn shown_move(&self) -> Option<Move> {
        let is_shown = self.state == State::Shown && !self.awaits_judgement();
        self.rest.first().copied().filter(|_| is_shown)
    }

    /// Takes in the `judgement` of the first `count` moves.
    pub fn follow(&mut self, count: usize, judgement: Judgement) {
        match judgement {
            Judgement::OnTrack(rest) => return (self.good_moves, self.rest) = (count, rest),
            Judgement::PutOff => return self.take_back(State::PutOff),
            Judgement::Solved => (self.good_moves, self.state) = (count, State::Solved),
            Judgement::Missed(miss) => self.state = State::Missed(miss),
        }
        self.played.truncate(count);
    }

    /// Goes back to the last position from which the goal is known to be in reach.
    pub fn take_back(&mut self, state: State) {
        self.played.truncate(self.good_moves);
        self.state = state;
    }

    pub fn on_the_table(&self) -> Replay {
        let game = self.game();
        let ids = |cards: Vec<NamedCard>| Vec::from_iter(cards.iter().map(|it| it.id));
        let mut wanted = ids(self.exercise.puzzle.marked_cards());
        let mut named = Vec::new();
        match &self.state {
            State::Missed(Miss::Loses(Some(cause))) => named = ids(cause.cards()),
            State::Missed(miss) => wanted.extend(mentioned(miss, &game)),
            State::Solved => wanted.clear(),
            _ => {}
        }
        let marked = |mv| MarkedMoves { moves: vec![mv], mistake: None, since: default() };
        let marked = self.shown_move().map(marked);
        Replay { state: Some(game), marked, named, wanted, shows_hidden: false }
    }
}

/// The cards that `miss` names, where no copy of them shows too.
fn mentioned(miss: &Miss, game: &GameState) -> Vec<CardId> {
    let (view, mentions) = (game.view(), miss.mentions());
    let only = |card: Card| {
        let all = view.piles.iter().flat_map(|pile| &pile.cards);
        let mut copies = all.filter(|it| it.face_up && it.card == card);
        copies.next().filter(|_| copies.next().is_none()).map(|it| it.id)
    };
    [mentions.card, mentions.other].into_iter().flatten().filter_map(only).collect()
}
