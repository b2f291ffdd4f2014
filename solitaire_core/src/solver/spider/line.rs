//! Turns a search's steps into moves, under the real rules.

use super::model::Step;
use crate::rules::{Move, PileType, Position};

/// The moves of `steps` from `board`, if all are legal.
pub fn moves(board: &Position, steps: &[Step]) -> Option<Vec<Move>> {
    let mut board = board.clone();
    steps.iter().map(|&step| play(&mut board, step)).collect()
}

/// Steps that do as much, in which no cards stop at a column that they need not have gone to.
pub fn without_detours(board: &Position, mut steps: Vec<Step>) -> Vec<Step> {
    let (mut board, mut at) = (board.clone(), 0);
    while at < steps.len() {
        if let Some((count, shorter)) = shortcut(&board, &steps[at..]) {
            steps.splice(at..at + count, shorter);
        } else if is_needless_shift(&board, &steps[at..]) {
            let Step { from, to, .. } = steps.remove(at);
            steps[at..].iter_mut().for_each(|step| swap_columns(step, from, to));
        } else {
            play(&mut board, steps[at]);
            at += 1;
        }
    }
    steps
}

/// If the cards of the first step move on and could go there at once, how many steps that
/// replaces, and with what.
fn shortcut(board: &Position, steps: &[Step]) -> Option<(usize, Vec<Step>)> {
    let &first = steps.first()?;
    let mut stage = steps.iter().take_while(|&&step| step != Step::DEAL);
    let second = stage.position(|step| step.from == first.to && step.count == first.count)?;
    let between = steps.get(1..second)?;
    let direct = Step { to: steps[second].to, ..first };
    let direct = if direct.from == direct.to { &[][..] } else { &[direct] };
    let end = after(board, &steps[..=second])?;
    let has_same_end = |way: &Vec<Step>| after(board, way).is_some_and(|b| b.has_same_future(&end));
    let ways = [[direct, between].concat(), [between, direct].concat()];
    Some((second + 1, ways.into_iter().find(has_same_end)?))
}

/// Whether the first step only moves a whole column to an empty one, and no step follows a deal,
/// which alone tells columns apart.
fn is_needless_shift(board: &Position, steps: &[Step]) -> bool {
    let [first, between @ .., _] = steps else { return false };
    *first != Step::DEAL
        && board.pile(pile(first.from)).len() == usize::from(first.count)
        && board.top(pile(first.to)).is_none()
        && !between.contains(&Step::DEAL)
}

fn swap_columns(step: &mut Step, a: u8, b: u8) {
    let swapped = |column| if column == a || column == b { a ^ b ^ column } else { column };
    if *step != Step::DEAL {
        (step.from, step.to) = (swapped(step.from), swapped(step.to));
    }
}

fn pile(column: u8) -> PileType {
    PileType::Tableau(column)
}

fn after(board: &Position, steps: &[Step]) -> Option<Position> {
    let mut board = board.clone();
    steps.iter().all(|&step| play(&mut board, step).is_some()).then_some(board)
}

fn play(board: &mut Position, step: Step) -> Option<Move> {
    let mv = match step {
        Step::DEAL => Move::Draw,
        Step { from, to, count } => board.validate(pile(from), pile(to), count.into()).ok()?,
    };
    board.play(mv).ok().map(|_| mv)
}
