//! Deals that are proven winnable.

use rand::Rng;

use crate::{
    Board, DealNumber, Rules,
    solver::{Limits, Verdict, solve},
};

/// A few milliseconds: a deal that needs more is passed over, which is rare.
const GLANCE: Limits = Limits::nodes(30_000);

/// A random deal that can be won under `rules`, pass limit included.
pub fn winnable_deal(rules: Rules, rng: &mut impl Rng) -> DealNumber {
    loop {
        let deal = DealNumber::random(rng);
        if let Verdict::Winnable(_) = solve(&Board::deal(deal, rules), GLANCE, &|| false).verdict {
            return deal;
        }
    }
}
