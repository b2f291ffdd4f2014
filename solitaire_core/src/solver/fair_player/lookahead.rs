//! A beam search over the cards seen.

use hashbrown::HashTable;

use super::{
    building,
    clearing::{self, Covers},
    family::Family,
    features::{Counts, Feature, PerFeature},
    hash::{hash, mix},
    progress::is_progress,
    seen::Seen,
    steps::{Step, for_each_step},
};
use crate::{
    rules::{Move, PileType, Position, WinRule},
    solver::path_tree::PathTree,
};

/// What a won position costs, before the moves that it took.
const WON: i32 = -1_000_000;

/// How a player thinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thinking {
    /// How many lines it keeps in mind.
    pub width: usize,
    /// How many steps it looks ahead.
    pub depth: usize,
    /// The most by which it misjudges a position.
    pub noise: u32,
    /// Decides how it misjudges each.
    pub seed: u32,
    /// What each [`Feature`] costs.
    pub weights: PerFeature,
}

/// A line that was thought of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    pub cost: i32,
    path: Option<usize>,
}

/// A line, with the position that it leads to.
pub struct Node {
    pub line: Line,
    position: Position,
    /// The part of the cost that is for the moves made.
    effort: i32,
    has_progress: bool,
}

/// Thinks about one position.
pub struct Lookahead<'a> {
    thinking: &'a Thinking,
    start: &'a Position,
    seen: Seen,
    /// `None` where cards are put in order.
    covers: Option<Covers>,
    paths: PathTree<Step>,
    /// The hashes of the positions met. A collision only loses a line.
    met: HashTable<u64>,
    /// The best line so far that makes no progress, and after which unseen cards can be drawn.
    pub before_draw: Option<Line>,
}

impl<'a> Lookahead<'a> {
    pub fn new(thinking: &'a Thinking, start: &'a Position) -> Self {
        let game = start.description();
        Self {
            thinking,
            start,
            seen: Seen::of(start),
            covers: Family::of(game).clears().then(|| Covers::of(game)),
            paths: PathTree::new(),
            met: HashTable::with_capacity(8 * thinking.width * thinking.depth),
            before_draw: None,
        }
    }

    /// The lines of one step.
    pub fn first_steps(&mut self) -> Vec<Node> {
        let (position, hash) = (self.start.clone(), hash(self.start));
        self.is_new(hash);
        let line = Line { cost: self.cost(&position, hash), path: None };
        let (root, mut first) = (Node { line, position, effort: 0, has_progress: false }, vec![]);
        self.note_draw(&root);
        self.expand(&root, &mut first);
        first
    }

    /// The best line that makes progress, of `beam` and those that go on from it.
    pub fn best_after(&mut self, mut beam: Vec<Node>) -> Option<Line> {
        let (mut best, mut next) = (None::<Line>, Vec::new());
        for depth in 1..=self.thinking.depth {
            let with_progress = beam.iter().filter(|node| node.has_progress);
            best = with_progress.map(|node| node.line).chain(best).min();
            if depth == self.thinking.depth || best.is_some_and(|line| line.cost < WON / 2) {
                break;
            }
            let mut order = Vec::from_iter(beam.iter());
            order.sort_unstable_by_key(|node| node.line);
            order.iter().take(self.thinking.width).for_each(|node| self.expand(node, &mut next));
            beam.clear();
            std::mem::swap(&mut beam, &mut next);
        }
        best
    }

    /// For each first step, the best line that makes progress. A step that gains at once is
    /// preferred to another order of the same steps.
    pub fn best_after_each(&mut self, first_steps: Vec<Node>) -> Vec<(i32, Line)> {
        let near = self.met.clone();
        let best = |first: Node| {
            self.met.clone_from(&near);
            let at_once = first.line.cost.max(WON / 2) / 8;
            self.best_after(vec![first]).map(|line| (line.cost + at_once, line))
        };
        first_steps.into_iter().filter_map(best).collect()
    }

    pub fn moves(&self, line: Line) -> Vec<Move> {
        let (mut position, mut moves) = (self.start.clone(), Vec::new());
        for step in self.paths.path_to(line.path) {
            step.play(&mut position, self.seen, |_, mv| moves.push(mv));
        }
        moves
    }

    fn expand(&mut self, node: &Node, children: &mut Vec<Node>) {
        let (seen, weights) = (self.seen, &self.thinking.weights);
        let draw = node.position.recycles_left().map_or(0, |_| weights[Feature::Draw as usize]);
        for_each_step(&node.position, seen, |drawn, step| {
            let (mut position, mut has_progress) = (drawn.clone(), node.has_progress);
            Step { draws: 0, ..step }.play(&mut position, seen, |before, mv| {
                has_progress = has_progress || is_progress(before, mv);
            });
            let hash = hash(&position);
            if !self.is_new(hash) {
                return;
            }
            let effort =
                node.effort + weights[Feature::Move as usize] + i32::from(step.draws) * draw.max(0);
            has_progress |= position.is_won();
            let path = self.paths.extend(node.line.path, step);
            let line = Line { cost: effort + self.cost(&position, hash), path };
            let child = Node { line, position, effort, has_progress };
            self.note_draw(&child);
            children.push(child);
        });
    }

    fn note_draw(&mut self, node: &Node) {
        let position = &node.position;
        // Moves before a draw that is no progress could be taken back after it.
        let can_draw = || match node.line.path {
            None => position.resolve(Move::Draw).is_ok(),
            Some(_) => is_progress(position, Move::Draw),
        };
        if !node.has_progress && !position.stock_is_seen() && can_draw() {
            let cost = node.line.cost + self.thinking.weights[Feature::DrawUnseen as usize];
            self.before_draw =
                self.before_draw.into_iter().chain([Line { cost, ..node.line }]).min();
        }
    }

    fn is_new(&mut self, hash: u64) -> bool {
        let is_new = self.met.find(hash, |&other| other == hash).is_none();
        if is_new {
            self.met.insert_unique(hash, hash, |&hash| hash);
        }
        is_new
    }

    fn cost(&self, position: &Position, hash: u64) -> i32 {
        if position.is_won() {
            return WON;
        }
        let (game, mut counts) = (position.description(), Counts::new());
        let size = |pile| position.pile(pile).len();
        let left = match game.win {
            WinRule::AllHome => game.card_count() - position.cards_home(),
            WinRule::ColumnsCleared => position.cards_in_columns(),
        };
        counts.add(Feature::Left, left);
        counts.add(Feature::Reserve, size(PileType::Reserve));
        counts.add(Feature::CellTaken, game.cells - position.free_cells());
        if game.waste_takes.is_none() {
            counts.add(Feature::Undrawn, size(PileType::Stock) + size(PileType::Waste));
        }
        for face_down in game.column_piles().map(|column| position.face_down(column)) {
            counts.add(Feature::FaceDown, face_down);
            counts.add(Feature::FaceDownSquared, face_down * face_down);
        }
        match &self.covers {
            Some(covers) => clearing::count(position, self.seen, covers, &mut counts),
            None => building::count(position, self.seen, &mut counts),
        }
        let Thinking { noise, seed, weights, .. } = self.thinking;
        let error = ((mix(hash ^ u64::from(*seed)) >> 32) * u64::from(*noise)) >> 32;
        counts.weighed(weights) + error as i32
    }
}
