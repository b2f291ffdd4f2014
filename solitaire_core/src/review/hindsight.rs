//! Explains a losing move, and judges it by the cards that had been seen when it was made.

use super::{
    better_move::better_move,
    budget,
    cause_search::losing_cause,
    comparison::compare,
    graded_move::SLIP,
    grader::Grader,
    habit::{Habit, is_join_in_suit},
    losing_move::{LosingMove, Odds},
    trials::is_all_seen,
};
use crate::{
    rules::{Move, Position},
    solver::{self, Limits, Verdict},
};

/// The search for each shuffle of the unseen cards that the solver tries.
const SHUFFLE_LIMITS: Limits = Limits::nodes(10_000);

/// All about `played`, which is the game's move `index`, and lost it.
pub fn losing_move(
    before: &Position,
    index: usize,
    played: Move,
    cancelled: &dyn Fn() -> bool,
) -> Option<LosingMove> {
    let win = better_move(before, played, cancelled)?;
    let better = win.better.hint.mv;
    let mut habit = Some(Habit::of(before, played, better));
    let mut odds = Odds { played: 0, better: 100 };
    if !is_all_seen(before) {
        let found = compare(before, played, &[better], SLIP, cancelled)?;
        let percent = |chance: f32| (100.0 * chance).round() as u8;
        let gain = found.lead.gain;
        odds = Odds { played: percent(found.chance), better: percent(found.chance + gain) };
        // Joining a suit costs nothing, so passing that over is never bad luck.
        let is_plain =
            win.was_overlooked || played == Move::Draw && is_join_in_suit(before, better);
        if !is_plain && !found.lead.is_clearly(SLIP) {
            match odds_if_hopeless(before, played, better, cancelled) {
                Some(solved) => odds = solved,
                None => {
                    let next = before.after(&[played])?;
                    habit = Grader::new(before, cancelled).grade(played, &next).habit;
                }
            }
        }
    }
    let cause = losing_cause(before, played, &win.line, cancelled);
    Some(LosingMove { position: index, played, better: win.better, cause, habit, odds })
}

/// The solver's odds, if `played` loses however the cards lie, while `better` often wins. This
/// finds the mistakes that are too deep for the fair player to gain by avoiding them.
fn odds_if_hopeless(
    before: &Position,
    played: Move,
    better: Move,
    cancelled: &dyn Fn() -> bool,
) -> Option<Odds> {
    let shuffles = budget::games(before).clamp(20, 40);
    let verdicts = |mv| {
        let starts =
            (0..shuffles).filter_map(move |number| before.with_shuffle(number).after(&[mv]));
        starts.map(|start| solver::solve(&start, SHUFFLE_LIMITS, cancelled).verdict)
    };
    if !verdicts(played).all(|verdict| verdict == Verdict::Unwinnable) {
        return None;
    }
    let won = verdicts(better).filter(Verdict::is_winnable).count();
    (4 * won >= shuffles).then_some(Odds { played: 0, better: (100 * won / shuffles) as u8 })
}
