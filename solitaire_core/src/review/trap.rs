//! What a trap in a hint risks, as far as the cards seen can tell.

use super::{cause::Cause, cause_search::find_cause, trials::is_all_seen};
use crate::{
    rules::{Move, Position},
    solver::{self, Limits, Verdict, fair_player::Seen},
};

/// The most shuffles of the unseen cards that are tried.
const SHUFFLES: usize = 60;

/// The most of them in which a cause is looked for.
const LOSSES: usize = 7;

const VERDICT_LIMITS: Limits = Limits::nodes(10_000);
const CAUSE_LIMITS: Limits = Limits::nodes(300_000);

/// The commonest cause for which `trap` loses, over ways that the unseen cards could lie.
///
/// It names only cards that have been seen, and does not depend on where the others are. So it is
/// a risk and no certainty, and its message is `cause-NAME-risk`. It is `None` if no shuffle gives
/// a cause, or the search is cancelled.
pub fn trap_cause(position: &Position, trap: Move, cancelled: &dyn Fn() -> bool) -> Option<Cause> {
    let (shuffles, share) = if is_all_seen(position) { (1, LOSSES as u64) } else { (SHUFFLES, 1) };
    let scaled = |limits: Limits| Limits::nodes(limits.nodes * share);
    let verdict = |it: &Position| solver::solve(it, scaled(VERDICT_LIMITS), cancelled).verdict;
    let losses = (0..shuffles).map(|number| position.with_shuffle(number)).filter_map(|before| {
        let Verdict::Unwinnable = verdict(&before.after(&[trap])?) else { return None };
        let Verdict::Winnable(win) = verdict(&before) else { return None };
        Some((before, win))
    });
    let seen = Seen::of(position);
    let causes = Vec::from_iter(losses.take(LOSSES).filter_map(|(before, win)| {
        find_cause(&before, trap, &win, Some(seen), scaled(CAUSE_LIMITS), cancelled)
    }));
    let count = |cause: &&Cause| causes.iter().filter(|other| other == cause).count();
    causes.iter().rev().max_by_key(count).copied().filter(|_| !cancelled())
}
