//! Turns a search's steps into moves, under the real rules.

use super::model::Step;
use crate::{
    Move, PileType, Position, Solvable,
    spider::{Board, COLUMNS},
};

/// The moves of `steps` from `board`, if all are legal.
pub fn moves(board: &Board, steps: &[Step]) -> Option<Vec<Move>> {
    let mut board = board.clone();
    steps.iter().map(|&step| play(&mut board, step)).collect()
}

/// Steps with the same end, in which no cards stop at a column that they need not have gone to.
pub fn without_detours(board: &Board, mut steps: Vec<Step>) -> Vec<Step> {
    let (mut board, mut at) = (board.clone(), 0);
    while at < steps.len() {
        if let Some((count, shorter)) = shortcut(&board, &steps[at..]) {
            steps.splice(at..at + count, shorter);
        } else {
            play(&mut board, steps[at]);
            at += 1;
        }
    }
    steps
}

/// If the cards of the first step move on and could go there at once, how many steps that
/// replaces, and with what.
fn shortcut(board: &Board, steps: &[Step]) -> Option<(usize, Vec<Step>)> {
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

fn after(board: &Board, steps: &[Step]) -> Option<Board> {
    let mut board = board.clone();
    steps.iter().all(|&step| play(&mut board, step).is_some()).then_some(board)
}

fn play(board: &mut Board, step: Step) -> Option<Move> {
    let pile = |column: u8| PileType::Tableau(COLUMNS[usize::from(column)]);
    let mv = match step {
        Step::DEAL => Move::Draw,
        Step { from, to, count } => board.validate(pile(from), pile(to), count.into()).ok()?,
    };
    board.play(mv).ok().map(|_| mv)
}
