//! Deals that are proven winnable.

use rand::Rng;

use crate::{DealNumber, Solvable, VariantRules, solver::Verdict};

impl VariantRules {
    /// Whether finding a winnable deal can take long enough for a player to notice.
    pub const fn is_slow_to_prove(self) -> bool {
        matches!(self, Self::Spider(_))
    }

    /// Any deal. FreeCell's come from the first million, which its players know by number.
    pub fn random_deal(self, rng: &mut impl Rng) -> DealNumber {
        match self {
            Self::FreeCell => DealNumber::listed(rand::RngExt::random_range(rng, 1..=1_000_000)),
            _ => DealNumber::random(rng),
        }
    }

    /// Whether a short search proves that `deal` can be won.
    pub fn proves_winnable(self, deal: DealNumber, cancelled: &dyn Fn() -> bool) -> bool {
        let start = self.deal(deal);
        matches!(start.solve(start.dealing_limits(), cancelled).verdict, Verdict::Winnable(_))
    }
}

/// A random deal that can be won under `rules`, a pass limit included.
pub fn winnable_deal(rules: impl Into<VariantRules>, rng: &mut impl Rng) -> DealNumber {
    let rules = rules.into();
    loop {
        let deal = rules.random_deal(rng);
        if rules.proves_winnable(deal, &|| false) {
            return deal;
        }
    }
}
