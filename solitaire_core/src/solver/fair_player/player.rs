//! Chooses between the lines that were thought of, and plays them.

use super::{
    family::Family,
    lookahead::{Line, Lookahead, Thinking},
    progress::{first_purpose, is_progress},
    weights::weights,
};
use crate::{
    rules::{Description, FoundationRule, Move, Position},
    solver::Idea,
};

/// An idea that costs this much more than the best is a last resort.
const CLEARLY_WORSE: i32 = 150;

/// Plays any game by the cards seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FairPlayer(pub(super) Thinking);

impl FairPlayer {
    /// The player that judges a losing move, in hundreds of games.
    pub fn steady(description: &Description) -> Self {
        let family = Family::of(description);
        let (width, depth) = match family {
            Family::Groups => (2, 5),
            Family::WholeSuits => (4, 8),
            Family::NoStock => (4, 7),
            Family::Runs => (4, 6),
            Family::SingleCards => (2, 4),
            Family::Streaks => (4, 16),
            Family::Chain => (8, 12),
            Family::Pairs => (2, 3),
        };
        Self(Thinking { width, depth, noise: 0, seed: 0, weights: weights(family) })
    }

    /// The player that grades deals. Each seed plays a little differently, as people do.
    pub fn erratic(description: &Description, seed: u32) -> Self {
        Self(Thinking { noise: 50, seed, ..Self::steady(description).0 })
    }

    /// The player whose ideas the hints are chosen from.
    pub fn careful(description: &Description) -> Self {
        let steady = Self::steady(description).0;
        Self(Thinking { width: steady.width.max(4) * 2, depth: steady.depth + 2, ..steady })
    }

    /// All its moves from `position`, until it wins or gives up.
    pub fn play_out(&self, position: &Position) -> Vec<Move> {
        self.play(&mut position.clone())
    }

    /// Whether it wins from `position`.
    pub fn wins(&self, position: &Position) -> bool {
        let mut position = position.clone();
        self.play(&mut position);
        position.is_won()
    }

    /// An idea for each first move, the best first. A safe card or a lone king comes before all else,
    /// and a draw of unseen cards before the moves that leave things worse than they are.
    pub fn ideas(&self, position: &Position) -> Vec<Idea> {
        let position = &as_seen(position);
        let mut lookahead = Lookahead::new(&self.0, position);
        let first_steps = lookahead.first_steps();
        let mut lines = lookahead.best_after_each(first_steps);
        lines.sort_unstable();
        let draw = lookahead.before_draw;
        let (good, harmful): (Vec<Line>, _) =
            lines.iter().map(|&(_, line)| line).partition(|&line| beats(line, draw));

        let mut ideas = Vec::new();
        let mut offer = |moves: &[Move], is_last_resort| {
            if !moves.is_empty() && ideas.iter().all(|idea: &Idea| idea.moves != moves) {
                ideas.push(Idea { moves: moves.to_vec(), is_last_resort });
            }
        };
        let safe = position.safe_move().or_else(|| lone_king(position));
        offer(safe.as_slice(), false);
        let limit = good.first().map_or(i32::MIN, |best| best.cost + CLEARLY_WORSE);
        for line in good.into_iter().map(Some).chain([None]).chain(harmful.into_iter().map(Some)) {
            let Some(line) = line else {
                offer(&drawing(&lookahead), false);
                continue;
            };
            let moves = lookahead.moves(line);
            let is_last_resort = line.cost > limit || !beats(line, draw);
            if moves.first() != safe.as_ref() {
                // If the whole idea loses, its start may not.
                for length in [first_purpose(position, &moves), first_progress(position, &moves)] {
                    offer(&moves[..length], is_last_resort);
                }
            }
        }
        offer(&finishing(position), true);
        ideas
    }

    fn play(&self, position: &mut Position) -> Vec<Move> {
        let mut line = Vec::new();
        loop {
            let moves = self.next_moves(position);
            if moves.is_empty() || moves.iter().any(|&mv| position.play(mv).is_err()) {
                return line;
            }
            line.extend(moves);
        }
    }

    /// Its best idea, found by one search for all first moves.
    pub(crate) fn next_moves(&self, position: &Position) -> Vec<Move> {
        if let Some(mv) = position.safe_move() {
            return vec![mv];
        }
        let position = &as_seen(position);
        let mut lookahead = Lookahead::new(&self.0, position);
        let first_steps = lookahead.first_steps();
        match lookahead.best_after(first_steps) {
            Some(line) if beats(line, lookahead.before_draw) => {
                let mut moves = lookahead.moves(line);
                moves.truncate(first_purpose(position, &moves));
                moves
            }
            _ if lookahead.before_draw.is_some() => drawing(&lookahead),
            _ => finishing(position),
        }
    }
}

/// `position` with the unseen cards dealt afresh, so that their real places cannot reach a choice.
fn as_seen(position: &Position) -> Position {
    position.with_shuffle(0)
}

/// The removal of a king in a game of pairs. No other card needs it, so a good player never waits.
fn lone_king(position: &Position) -> Option<Move> {
    let has_pairs = position.description().foundations == Some(FoundationRule::Pairs);
    let moves = if has_pairs { position.legal_moves() } else { Vec::new() };
    moves.into_iter().find(|mv| matches!(mv, Move::ToFoundation(_)))
}

fn beats(line: Line, draw: Option<Line>) -> bool {
    draw.is_none_or(|draw| line.cost < draw.cost)
}

/// The moves that get ready to draw unseen cards, and the draw. There are none if it cannot be.
fn drawing(lookahead: &Lookahead) -> Vec<Move> {
    let with_draw = |line| [lookahead.moves(line), vec![Move::Draw]].concat();
    lookahead.before_draw.map(with_draw).unwrap_or_default()
}

/// Where cards can come back from the foundations, the end of a game may make no more progress.
fn finishing(position: &Position) -> Vec<Move> {
    let is_needed = position.description().gives_back && position.unseen_count() == 0;
    is_needed.then(|| position.finishing_moves()).flatten().unwrap_or_default()
}

/// How many moves of `line` it takes to make progress, or 0 if none does.
fn first_progress(position: &Position, line: &[Move]) -> usize {
    let mut position = position.clone();
    let is_progress = |&mv: &Move| is_progress(&position, mv) || position.play(mv).is_err();
    line.iter().position(is_progress).map_or(0, |last| last + 1)
}
