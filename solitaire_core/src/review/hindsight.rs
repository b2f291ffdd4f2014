//! Judges a losing move by the cards that had been seen when it was made.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    better_move::BetterMove,
    losing_move::{Cause, LosingMove, Odds},
    missed_hint::missed_hint,
};
use crate::{
    rules::{Move, Position},
    solver::{self, Limits, Verdict},
};

/// How many shuffles of the unseen cards the fair player tries each move in.
const SHUFFLES: usize = 200;
/// How many of them the solver tries.
const SOLVED_SHUFFLES: usize = 40;
/// The search that each of those gets.
const SHUFFLE_LIMITS: Limits = Limits::nodes(10_000);
/// The least gain in wins that a person could be asked to notice: one game in twenty.
const NOTICEABLE: usize = SHUFFLES / 20;

/// Compares `played` with the one of the coach's `hints` that should have been made instead.
pub fn judge(
    board: &Position,
    position: usize,
    played: Move,
    hints: &[BetterMove],
    progress: &dyn Fn(f32),
    cancelled: &dyn Fn() -> bool,
) -> Option<LosingMove> {
    let (better_move, was_overlooked) = missed_hint(board, played, hints, cancelled)?;
    if !board.description().hides_cards() {
        // No card is hidden, so no loss is bad luck.
        let cause = if was_overlooked { Cause::Overlooked } else { Cause::Foreseeable };
        let odds = Odds { played: 0, better: 100 };
        return Some(LosingMove { position, played, better: better_move, cause, odds });
    }
    let better = better_move.hint.mv;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let shuffles: Vec<Position> =
        (0..SHUFFLES).map(|_| board.with_unseen_shuffled(&mut rng)).collect();
    let [with_played, with_better] =
        [(played, 1.0 / 3.0), (better, 2.0 / 3.0)].map(|(mv, done)| {
            let games = shuffles.iter().take_while(|_| !cancelled());
            let won = |shuffle: &Position| {
                shuffle.after(&[mv]).is_some_and(|next| solver::fair_player_wins(&next))
            };
            let results: Vec<bool> = games.map(won).collect();
            progress(done);
            results
        });

    let percent = |results| (100 * wins(results) / SHUFFLES) as u8;
    let mut odds = Odds { played: percent(&with_played), better: percent(&with_better) };
    let cause = if was_overlooked {
        Cause::Overlooked
    } else if clearly_more(&with_better, &with_played) {
        Cause::Foreseeable
    } else if let Some(solved) = odds_if_hopeless(board, &shuffles, played, better, cancelled) {
        // Odds of nothing for both moves would contradict the finding.
        odds = if odds.better == 0 { solved } else { odds };
        Cause::Foreseeable
    } else {
        Cause::BadLuck
    };
    Some(LosingMove { position, played, better: better_move, cause, odds })
}

fn wins(results: &[bool]) -> usize {
    results.iter().filter(|&&won| won).count()
}

/// Whether `better` wins noticeably more of the same games, by over two standard errors.
fn clearly_more(better: &[bool], played: &[bool]) -> bool {
    let gain = wins(better).saturating_sub(wins(played));
    let differing = better.iter().zip(played).filter(|(a, b)| a != b).count();
    gain >= NOTICEABLE && gain * gain > 4 * differing
}

/// The solver's odds, if `played` loses however the cards lie, while `better` often wins. This
/// finds the mistakes that are too deep for the fair player to gain by avoiding them.
fn odds_if_hopeless(
    board: &Position,
    shuffles: &[Position],
    played: Move,
    better: Move,
    cancelled: &dyn Fn() -> bool,
) -> Option<Odds> {
    // If the cards can lie in only one way, the review has solved it already.
    if shuffles.iter().all(|shuffle| shuffle.has_same_future(board)) {
        return Some(Odds { played: 0, better: 100 });
    }
    let verdicts = |mv| {
        let boards = shuffles[..SOLVED_SHUFFLES].iter().filter_map(move |at| at.after(&[mv]));
        boards.map(|board| solver::solve(&board, SHUFFLE_LIMITS, cancelled).verdict)
    };
    if !verdicts(played).all(|verdict| verdict == Verdict::Unwinnable) {
        return None;
    }
    let won = verdicts(better).filter(|verdict| matches!(verdict, Verdict::Winnable(_))).count();
    let odds = Odds { played: 0, better: (100 * won / SOLVED_SHUFFLES) as u8 };
    (4 * won >= SOLVED_SHUFFLES).then_some(odds)
}
