//! Finds a deal of a grade, for rules that no table lists deals for.

use std::cell::OnceCell;

use rand::Rng;

use super::{difficulty::Difficulty, released::random_deal, winnable::proves_winnable};
use crate::{cards::DealNumber, rules::Rules, solver};

/// How many deals are tried, so that the search ends even where a grade hardly exists.
const MOST_TRIED: usize = 3000;
/// After this many tries with no win, the solver is asked whether more are worth making.
const TRIES_BEFORE_PROOF: u32 = 3;

/// A random deal that is proven winnable under `rules`, with its grade.
///
/// That is `wanted`, unless the search is cancelled or has tried 3,000 deals. It is then the nearest
/// that was found, or `None` if no deal was graded. This can take seconds, and belongs on a
/// background thread.
pub fn graded_deal(
    rules: Rules,
    wanted: Difficulty,
    rng: &mut impl Rng,
    cancelled: &dyn Fn() -> bool,
) -> Option<(DealNumber, Difficulty)> {
    if !Difficulty::applies_to(rules) {
        return None;
    }
    if let Some(listed) = wanted.deal(rules, rng) {
        return Some((listed, wanted));
    }
    let distance = |grade: Difficulty| (grade as usize).abs_diff(wanted as usize);
    let mut nearest: Option<(DealNumber, Difficulty)> = None;
    for _ in (0..MOST_TRIED).take_while(|_| !cancelled()) {
        let deal = random_deal(rules.variant(), rng);
        let is_nearer = |grade| nearest.is_none_or(|(_, best)| distance(grade) < distance(best));
        match grade_if(rules, deal, is_nearer, cancelled) {
            Some(grade) if grade == wanted => return Some((deal, grade)),
            found => nearest = found.map(|grade| (deal, grade)).or(nearest),
        }
    }
    nearest
}

/// The grade of `deal`, if it is winnable and the grade `is_of_use`. Play stops once it cannot be.
fn grade_if(
    rules: Rules,
    deal: DealNumber,
    is_of_use: impl Fn(Difficulty) -> bool,
    cancelled: &dyn Fn() -> bool,
) -> Option<Difficulty> {
    let (start, mut wins) = (rules.deal(deal), 0);
    let proof = OnceCell::new();
    let is_proven = || *proof.get_or_init(|| proves_winnable(rules, deal, cancelled));
    for tried in 0..=Difficulty::TRIES {
        let [easiest, hardest] = [wins + Difficulty::TRIES - tried, wins].map(Difficulty::for_wins);
        let mut possible =
            Difficulty::ALL.into_iter().filter(|it| (easiest..=hardest).contains(it));
        let looks_lost = tried == TRIES_BEFORE_PROOF && wins == 0;
        if cancelled() || !possible.any(&is_of_use) || looks_lost && !is_proven() {
            return None;
        }
        if easiest == hardest {
            break;
        }
        wins += u32::from(solver::wins_try(&start, tried));
    }
    is_proven().then(|| Difficulty::for_wins(wins))
}
