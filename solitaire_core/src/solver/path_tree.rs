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
        let link = |at: Option<usize>| Some(self.0[at?]);
        trace_path(link(end), link)
    }
}

/// The steps of a path in order, from its `last` link. A link is a node and the step that was made
/// from it, and `link_to` gives the link that led to a node, unless that is the start.
pub fn trace_path<N: Copy, T>(
    last: Option<(N, T)>,
    link_to: impl Fn(N) -> Option<(N, T)>,
) -> Vec<T> {
    let links = std::iter::successors(last, |&(node, _)| link_to(node));
    let mut steps: Vec<T> = links.map(|(_, step)| step).collect();
    steps.reverse();
    steps
}
