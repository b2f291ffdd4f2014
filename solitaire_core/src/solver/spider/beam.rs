//! A beam search in stages, each of which ends with a deal from the stock.

use super::{
    evaluation::{Evaluation, Purpose},
    frontier::{Frontier, Node},
    model::{Model, SpiderStep, State},
    steps::StepFilter,
};
use crate::solver::{
    budget::{Budget, Stopped},
    path_tree::PathTree,
};

/// A stage ends after this many layers with no better position to deal from.
const PATIENCE: usize = 7;
/// The same for the last stage, after which nothing else can help.
const LAST_PATIENCE: usize = 14;

/// How a beam searches.
#[derive(Clone, Copy)]
pub struct Shape {
    /// The most positions in a layer.
    pub width: usize,
    /// The most of them with the same breaks.
    pub most_alike: u8,
    pub steps: StepFilter,
}

/// One search from one position.
pub struct Beam {
    pub model: Model,
    shape: Shape,
    frontier: Frontier,
    paths: PathTree<SpiderStep>,
}

impl Beam {
    pub fn new(model: Model, shape: Shape) -> Self {
        Self { model, shape, frontier: Frontier::new(shape.width), paths: PathTree::new() }
    }

    /// The steps of a win from `start`, if this beam finds one.
    pub fn win(
        mut self,
        start: State,
        budget: &mut Budget,
    ) -> Result<Option<Vec<SpiderStep>>, Stopped> {
        let mut layer = vec![Node::new(start)];
        while !layer.is_empty() {
            let reached = self.explore(layer, budget)?;
            if let Some(won) = reached.last().filter(|node| node.state.is_won()) {
                return Ok(Some(self.steps_to(won)));
            }
            layer = self.ready_to_deal(reached, budget)?;
            for node in &mut layer {
                self.model.play(&mut node.state, SpiderStep::DEAL);
                (node.path, node.moves) =
                    (self.paths.extend(node.path, SpiderStep::DEAL), node.moves + 1);
            }
        }
        Ok(None)
    }

    /// The steps from the start to `node`.
    pub fn steps_to(&self, node: &Node) -> Vec<SpiderStep> {
        self.paths.path_to(node.path)
    }

    pub fn score(&self, node: &Node, purpose: Purpose) -> i32 {
        Evaluation::new(&self.model, &node.state, node.moves).score(purpose)
    }

    /// Every position that the beam reaches from `layer` with no deal. A won one comes last. If
    /// the memory runs out there are none.
    pub fn explore(
        &mut self,
        mut layer: Vec<Node>,
        budget: &mut Budget,
    ) -> Result<Vec<Node>, Stopped> {
        let is_last = layer.iter().all(|node| node.state.rows_left == 0);
        let patience = if is_last { LAST_PATIENCE } else { PATIENCE };
        let (mut reached, mut best, mut layers_since_best) = (Vec::new(), i32::MAX, 0);
        self.frontier.clear();
        while !layer.is_empty() && layers_since_best < patience {
            for (index, node) in layer.iter().enumerate() {
                budget.spend(0)?;
                let evaluation = Evaluation::new(&self.model, &node.state, node.moves);
                let score = evaluation.score(Purpose::Deal);
                reached.push(*node);
                if node.state.is_won() {
                    return Ok(reached);
                }
                if score < best {
                    (best, layers_since_best) = (score, 0);
                }
                self.shape.steps.for_each(&self.model, &node.state, |step| {
                    let score = evaluation.score_after(step, Purpose::Play);
                    self.frontier.offer(score, index, Some(step));
                });
            }
            if self.bytes() + size_of_val(&reached[..]) > budget.bytes() {
                return Ok(Vec::new());
            }
            layers_since_best += 1;
            layer = self.select(&layer, self.shape.most_alike);
        }
        Ok(reached)
    }

    /// The best of `nodes` to deal from, the best first, with their empty columns filled.
    pub fn ready_to_deal(
        &mut self,
        mut nodes: Vec<Node>,
        budget: &mut Budget,
    ) -> Result<Vec<Node>, Stopped> {
        self.frontier.clear();
        for (index, node) in nodes.iter().enumerate().filter(|(_, node)| node.state.rows_left > 0) {
            self.frontier.offer(self.score(node, Purpose::Deal), index, None);
        }
        loop {
            nodes = self.select(&nodes, 1);
            if nodes.iter().all(|node| node.state.can_deal()) {
                return Ok(nodes);
            }
            self.frontier.clear();
            for (index, node) in nodes.iter().enumerate() {
                let evaluation = Evaluation::new(&self.model, &node.state, node.moves);
                if node.state.can_deal() {
                    self.frontier.offer(evaluation.score(Purpose::Deal), index, None);
                    continue;
                }
                budget.spend(0)?;
                StepFilter::Filling.for_each(&self.model, &node.state, |step| {
                    let score = evaluation.score_after(step, Purpose::Deal);
                    self.frontier.offer(score, index, Some(step));
                });
            }
        }
    }

    fn select(&mut self, nodes: &[Node], most_alike: u8) -> Vec<Node> {
        self.frontier.select(nodes, most_alike, &mut self.model, &mut self.paths)
    }

    /// The memory in use. The runs count twice, to stand for the paths, which are about as large.
    fn bytes(&self) -> usize {
        2 * self.model.runs.bytes() + self.frontier.bytes()
    }
}
