//! What a search may still use.

use super::verdict::Limits;

/// Whether to stop is asked once in this many nodes.
const NODES_BETWEEN_CHECKS: u64 = 512;
/// Indices of states and steps take 32 bits, which are enough for this much memory.
const MOST_BYTES: usize = u32::MAX as usize;

/// The search ran out of nodes or memory, or was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// Counts a search's nodes against its limits.
pub struct Budget<'a> {
    pub nodes: u64,
    limits: Limits,
    cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    pub fn new(limits: Limits, cancelled: &'a dyn Fn() -> bool) -> Self {
        Self {
            nodes: 0,
            limits: Limits { bytes: limits.bytes.min(MOST_BYTES), ..limits },
            cancelled,
        }
    }

    /// A budget for a search that is small by its nature.
    pub fn unlimited() -> Self {
        Self::new(Limits::default(), &|| false)
    }

    /// The most memory that the search may hold.
    pub fn bytes(&self) -> usize {
        self.limits.bytes
    }

    /// Runs `search` with at most `bytes` of this budget's memory.
    pub fn with_at_most<T>(&mut self, bytes: usize, search: impl FnOnce(&mut Self) -> T) -> T {
        let all = self.limits.bytes;
        self.limits.bytes = all.min(bytes);
        let outcome = search(self);
        self.limits.bytes = all;
        outcome
    }

    /// Whether the nodes have run out, or the search is cancelled.
    pub fn is_spent(&self) -> bool {
        self.nodes >= self.limits.nodes || (self.cancelled)()
    }

    /// Counts one node of a search that now holds `bytes`.
    #[inline]
    pub fn spend(&mut self, bytes: usize) -> Result<(), Stopped> {
        if self.nodes >= self.limits.nodes
            || bytes > self.limits.bytes
            || self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) && (self.cancelled)()
        {
            return Err(Stopped);
        }
        self.nodes += 1;
        Ok(())
    }
}
