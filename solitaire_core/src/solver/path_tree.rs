//! The paths of a search, as a tree.

/// Steps, each after an earlier one or after the start, whose index is `None`.
pub struct PathTree<T>(Vec<(Option<usize>, T)>);

impl<T: Copy> PathTree<T> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Notes `step` after the one at index `from`, and gives its own index.
    pub fn extend(&mut self, from: Option<usize>, step: T) -> Option<usize> {
        self.0.push((from, step));
        Some(self.0.len() - 1)
    }

    /// The memory that it takes, counted the same on every machine.
    pub fn bytes(&self) -> usize {
        self.0.len() * (2 * size_of::<u64>() + size_of::<T>().next_multiple_of(8))
    }

    /// The steps from the start to the one at index `end`.
    pub fn path_to(&self, end: Option<usize>) -> Vec<T> {
        let back = std::iter::successors(end, |&at| self.0[at].0);
        let mut steps: Vec<T> = back.map(|at| self.0[at].1).collect();
        steps.reverse();
        steps
    }
}
