//! Deals that are proven winnable.

use rand::Rng;

use super::released::random_deal;
use crate::{cards::DealNumber, rules::Rules, solver};

/// How many deals are tried, so that the search ends even under rules that can hardly be won.
const MOST_TRIED: usize = 5000;

/// Whether a short search proves that `deal` can be won under `rules`.
pub fn proves_winnable(rules: Rules, deal: DealNumber, cancelled: &dyn Fn() -> bool) -> bool {
    solver::solve(&rules.deal(deal), solver::dealing_limits(rules), cancelled).verdict.is_winnable()
}

/// A random deal that can be won under `rules`, a pass limit included, unless none can be found.
pub fn winnable_deal(rules: Rules, rng: &mut impl Rng) -> Option<DealNumber> {
    let mut deals = (0..MOST_TRIED).map(|_| random_deal(rules.variant(), rng));
    deals.find(|&deal| proves_winnable(rules, deal, &|| false))
}
