//! What a good player would think of doing: the best line after each first move.

use super::is_progress;
use crate::{
    Move, PileType, Position,
    coach::{Idea, after},
    freecell::{
        Board,
        solver::{Evaluator, Layers, Lookahead, PERSON, Place, State, Step, Writer},
    },
};

const LOOKAHEAD: Lookahead = Lookahead { width: 12, depth: 7 };
/// An idea goes on to a card that goes up, if that takes at most this many moves.
const MOST_MOVES_TO_A_CARD: usize = 6;
/// An idea that costs this much more than the best, which is about two moves, is a last resort.
const CLEARLY_WORSE: i32 = 120;

/// An idea for each first move, the best first. A safe card comes before all else.
pub fn ideas(board: &Board) -> Vec<Idea> {
    let (layers, start) = State::of(board);
    let evaluator = Evaluator::new(&layers, &PERSON);
    let lines = start.steps().into_iter().filter_map(|first| line(&start, first, &evaluator));
    let mut lines: Vec<Line> = lines.collect();
    lines.sort_by_key(|line| (line.shortfall, line.cost));

    let safe = board.safe_move();
    let mut ideas = Vec::from_iter(safe.map(|mv| Idea { moves: vec![mv], is_last_resort: false }));
    let Some(best) = lines.first() else { return ideas };
    for line in &lines {
        let moves = first_purpose(board, line.moves(board, &layers, &start));
        let is_worse = line.shortfall > best.shortfall + 1 || line.cost - best.cost > CLEARLY_WORSE;
        if moves.first() != safe.as_ref() {
            let is_last_resort = !ideas.is_empty() && (is_worse || starts_idly(board, &moves));
            ideas.push(Idea { moves, is_last_resort });
        }
    }
    ideas
}

/// A first step, and the best that was seen to follow it.
struct Line {
    steps: Vec<Step>,
    shortfall: i32,
    cost: i32,
}

fn line(start: &State, first: Step, evaluator: &Evaluator) -> Option<Line> {
    let next = start.after(first, evaluator.layers);
    let depth = LOOKAHEAD.depth + usize::from(first.to == Place::FOUNDATION);
    let prospect = Lookahead { depth, ..LOOKAHEAD }.best(start, &next, evaluator)?;
    // Of two orders of the same moves, a person takes the one that gains at once.
    let cost = prospect.cost + evaluator.evaluate(&next) / 8;
    Some(Line {
        steps: [vec![first], prospect.steps].concat(),
        shortfall: prospect.shortfall,
        cost,
    })
}

impl Line {
    fn moves(&self, board: &Board, layers: &Layers, start: &State) -> Vec<Move> {
        let mut writer = Writer::new(board, layers, start);
        self.steps.iter().for_each(|&step| writer.play(step));
        writer.moves
    }
}

/// The start of `moves`, until cards go up or else until its first progress has paid off.
fn first_purpose(board: &Board, mut moves: Vec<Move>) -> Vec<Move> {
    let goes_up = |mv: &Move| matches!(mv, Move::ToFoundation(_));
    let len = match moves.iter().take(MOST_MOVES_TO_A_CARD).position(goes_up) {
        Some(first) => first + moves[first..].iter().take_while(|mv| goes_up(mv)).count(),
        None => moves_to_payoff(board, &moves),
    };
    moves.truncate(len);
    moves
}

/// How many of `moves` it takes to make progress, and then a move that takes up no space.
fn moves_to_payoff(board: &Board, moves: &[Move]) -> usize {
    let (mut board, mut has_progress) = (board.clone(), false);
    let pays_off = |&mv: &Move| {
        has_progress |= is_progress(&board, mv);
        let takes_space =
            board.resolve(mv).is_ok_and(|(_, to, _)| !to.is_goal() && board.top(to).is_none());
        board.play(mv).is_err() || has_progress && !takes_space
    };
    moves.iter().position(pays_off).map_or(moves.len(), |last| last + 1)
}

/// Whether the first of `moves` neither gains anything nor is needed by the rest.
fn starts_idly(board: &Board, moves: &[Move]) -> bool {
    let Some((&first, rest)) = moves.split_first() else { return true };
    let gains = match board.resolve(first) {
        Ok((_, PileType::Foundation(_), _)) => true,
        Ok((from, to, count)) => board.top(to).is_some() && count == board.movable(from).len(),
        Err(_) => false,
    };
    !gains && after(board, rest).is_some()
}
