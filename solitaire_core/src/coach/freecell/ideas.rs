//! What a good player would think of doing: the best line after each first move.

use super::{
    near_states::NearStates,
    purpose::{first_purpose, is_progress, starts_idly},
};
use crate::{
    rules::{Move, Position},
    solver::{
        Idea,
        freecell::{Evaluator, FreeCellStep, Layers, Lookahead, PERSON, Place, State, Writer},
    },
};

const LOOKAHEAD: Lookahead = Lookahead { width: 12, depth: 7 };
/// An idea is a last resort if it costs this much more than the best. It is worth about two moves.
const CLEARLY_WORSE: i32 = 120;

/// An idea for each first move, the best first. A safe card comes before all else.
pub fn ideas(position: &Position) -> Vec<Idea> {
    let (layers, start) = State::of(position);
    let evaluator = Evaluator::new(&layers, &PERSON);
    let near = NearStates::of(&start, &layers);
    let lines =
        start.steps().into_iter().filter_map(|first| line(&start, first, &evaluator, &near));
    let mut lines: Vec<Line> = lines.collect();
    lines.sort_by_key(|line| (line.shortfall, line.cost));

    let safe = position.safe_move();
    let mut ideas = Vec::from_iter(safe.map(|mv| Idea { moves: vec![mv], is_last_resort: false }));
    let (mut best, mut idle_ideas) = (None, Vec::new());
    for line in &lines {
        let moves = first_purpose(position, line.moves(position, &layers, &start));
        let Some(&first) = moves.first().filter(|&&first| Some(first) != safe) else { continue };
        let is_idle = starts_idly(position, &moves);
        if is_idle && !is_progress(position, first) {
            idle_ideas.push(Idea { moves, is_last_resort: true });
            continue;
        }
        let best = *best.get_or_insert(line);
        let is_worse = line.shortfall > best.shortfall + 1 || line.cost - best.cost > CLEARLY_WORSE;
        ideas.push(Idea { moves, is_last_resort: !ideas.is_empty() && (is_worse || is_idle) });
    }
    ideas.extend(idle_ideas);
    ideas
}

/// A first step, and the best that was seen to follow it.
struct Line {
    steps: Vec<FreeCellStep>,
    shortfall: i32,
    cost: i32,
}

fn line(
    start: &State,
    first: FreeCellStep,
    evaluator: &Evaluator,
    near: &NearStates,
) -> Option<Line> {
    let next = start.after(first, evaluator.layers);
    let depth = LOOKAHEAD.depth + usize::from(first.to == Place::FOUNDATION);
    let is_direct = |state: &State, moves| !near.is_within(state, moves);
    let prospect = Lookahead { depth, ..LOOKAHEAD }.best(start, &next, evaluator, is_direct)?;
    // Of two orders of the same moves, a person takes the one that gains at once.
    let cost = prospect.cost + evaluator.evaluate(&next) / 8;
    Some(Line {
        steps: [vec![first], prospect.steps].concat(),
        shortfall: prospect.shortfall,
        cost,
    })
}

impl Line {
    fn moves(&self, position: &Position, layers: &Layers, start: &State) -> Vec<Move> {
        let mut writer = Writer::new(position, layers, start);
        self.steps.iter().for_each(|&step| writer.play(step));
        writer.moves
    }
}
