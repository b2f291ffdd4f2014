//! Deals that are proven winnable.

use rand::Rng;

use super::{Board, Rules, solver::solve};
use crate::{
    DealNumber,
    solver::{Limits, Verdict},
};

/// This takes a few milliseconds. A deal that needs more is passed over, which is rare.
const LIMITS: Limits = Limits::nodes(30_000);

/// A random deal that can be won under `rules`, pass limit included.
pub fn winnable_deal(rules: Rules, rng: &mut impl Rng) -> DealNumber {
    loop {
        let deal = DealNumber::random(rng);
        if let Verdict::Winnable(_) = solve(&Board::deal(deal, rules), LIMITS, &|| false).verdict {
            return deal;
        }
    }
}
