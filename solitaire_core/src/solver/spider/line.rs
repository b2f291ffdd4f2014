//! Turns a search's steps into moves, under the real rules.

use super::model::SpiderStep;
use crate::rules::{Move, PileType, Position};

/// The moves of `steps` from `position`, if all are legal.
pub fn moves(position: &Position, steps: &[SpiderStep]) -> Option<Vec<Move>> {
    let mut position = position.clone();
    steps.iter().map(|&step| play(&mut position, step)).collect()
}

/// Steps that do as much, in which no cards stop at a column that they need not have gone to.
pub fn without_detours(position: &Position, mut steps: Vec<SpiderStep>) -> Vec<SpiderStep> {
    let (mut position, mut at) = (position.clone(), 0);
    while at < steps.len() {
        if let Some((count, shorter)) = shortcut(&position, &steps[at..]) {
            steps.splice(at..at + count, shorter);
        } else if is_needless_shift(&position, &steps[at..]) {
            let SpiderStep { from, to, .. } = steps.remove(at);
            steps[at..].iter_mut().for_each(|step| swap_columns(step, from, to));
        } else {
            play(&mut position, steps[at]);
            at += 1;
        }
    }
    steps
}

/// If the cards of the first step move on and could go there at once, how many steps that
/// replaces, and with what.
fn shortcut(position: &Position, steps: &[SpiderStep]) -> Option<(usize, Vec<SpiderStep>)> {
    let &first = steps.first()?;
    let mut stage = steps.iter().take_while(|&&step| step != SpiderStep::DEAL);
    let second = stage.position(|step| step.from == first.to && step.count == first.count)?;
    let between = steps.get(1..second)?;
    let direct = SpiderStep { to: steps[second].to, ..first };
    let direct = if direct.from == direct.to { &[][..] } else { &[direct] };
    let end = after(position, &steps[..=second])?;
    let has_same_end =
        |way: &Vec<SpiderStep>| after(position, way).is_some_and(|b| b.has_same_future(&end));
    let ways = [[direct, between].concat(), [between, direct].concat()];
    Some((second + 1, ways.into_iter().find(has_same_end)?))
}

/// Whether the first step only moves a whole column to an empty one, and no step follows a deal,
/// which alone tells columns apart.
fn is_needless_shift(position: &Position, steps: &[SpiderStep]) -> bool {
    let [first, between @ .., _] = steps else { return false };
    *first != SpiderStep::DEAL
        && position.pile(pile(first.from)).len() == usize::from(first.count)
        && position.top(pile(first.to)).is_none()
        && !between.contains(&SpiderStep::DEAL)
}

fn swap_columns(step: &mut SpiderStep, a: u8, b: u8) {
    let swapped = |column| if column == a || column == b { a ^ b ^ column } else { column };
    if *step != SpiderStep::DEAL {
        (step.from, step.to) = (swapped(step.from), swapped(step.to));
    }
}

fn pile(column: u8) -> PileType {
    PileType::Tableau(column)
}

fn after(position: &Position, steps: &[SpiderStep]) -> Option<Position> {
    let mut position = position.clone();
    steps.iter().all(|&step| play(&mut position, step).is_some()).then_some(position)
}

fn play(position: &mut Position, step: SpiderStep) -> Option<Move> {
    let mv = match step {
        SpiderStep::DEAL => Move::Draw,
        SpiderStep { from, to, count } => {
            position.validate(pile(from), pile(to), count.into()).ok()?
        }
    };
    position.play(mv).ok().map(|_| mv)
}
