//! How far the coach and the review search.

/// The nodes that each kind of search gets. A node takes a different time in each variant, so each
/// [has its own](super::budgets).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budgets {
    /// For a verdict, before the coach tries to use a win that it has from the move before.
    pub first_look: u64,
    /// For the verdict of [`advise`](super::Coach::advise), which the player waits for. It is no
    /// less than the [`dealing_limits`](crate::solver::dealing_limits).
    pub verdict: u64,
    /// For the verdict of [`study`](super::Coach::study).
    pub study: u64,
    /// For all the ideas that are tried for one hint.
    pub hint: u64,
    /// For any one of those. An idea that needs more is passed over.
    pub idea: u64,
    /// For each position that a review solves.
    pub review: u64,
}

impl Budgets {
    /// At four million nodes a second, a verdict gets several seconds, a hint some tens of
    /// milliseconds, and a position in a review a second or two.
    pub(super) const USUAL: Self = {
        let verdict = 30_000_000;
        Self {
            first_look: verdict,
            verdict,
            study: verdict,
            hint: 200_000,
            idea: 30_000,
            review: 8_000_000,
        }
    };
}
