//! The general solver and the safe moves, against a search that tries every legal move.
//!
//! `SOLVER_ROUNDS=100` makes these tests a hundred times as long.

use std::collections::{HashMap, VecDeque};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use solitaire_core::{solver::*, *};

use super::games::wins_with_safe_moves;
use super::house_rules::{game_with_reserve, random_game, small_deal, small_position};

const NEVER: &dyn Fn() -> bool = &|| false;
/// A game with more positions than this is passed over.
const MOST_POSITIONS: usize = 1500;

/// Every position that can be reached from the first.
struct Graph {
    positions: Vec<Position>,
    indices: HashMap<Vec<u8>, usize>,
    /// The fewest moves that win from each.
    distances: Vec<Option<usize>>,
}

/// All that the moves from a position depend on, and its score.
fn key(position: &Position) -> Vec<u8> {
    let mut key = vec![position.recycles_left().unwrap_or(0) as u8, position.streak() as u8];
    key.extend(position.points().to_le_bytes());
    let by_pairs = position.description().foundations == Some(FoundationRule::Pairs);
    for pile in position.grid().piles().filter(|pile| !(pile.is_foundation() && by_pairs)) {
        let cards = position.pile(pile);
        let shown = if pile.is_foundation() { cards.len().saturating_sub(1) } else { 0 };
        key.extend([cards.len() as u8, position.face_down(pile) as u8]);
        key.extend(cards[shown..].iter().map(|card| card.index() as u8));
    }
    key
}

impl Graph {
    fn from(start: Position) -> Option<Self> {
        let mut indices = HashMap::from([(key(&start), 0)]);
        let (mut positions, mut parents) = (vec![start], vec![Vec::new()]);
        for at in 0..MOST_POSITIONS {
            let Some(position) = positions.get(at).cloned() else { break };
            for mv in position.legal_moves() {
                let next = position.after(&[mv]).unwrap();
                let index = *indices.entry(key(&next)).or_insert(positions.len());
                if index == positions.len() {
                    positions.push(next);
                    parents.push(Vec::new());
                }
                parents[index].push(at);
            }
            if positions.len() > MOST_POSITIONS {
                return None;
            }
        }
        let mut distances: Vec<_> = positions.iter().map(|it| it.is_won().then_some(0)).collect();
        let mut queue: VecDeque<_> =
            (0..positions.len()).filter(|&at| distances[at].is_some()).collect();
        while let Some(at) = queue.pop_front() {
            for &parent in &parents[at] {
                if distances[parent].is_none() {
                    distances[parent] = distances[at].map(|moves| moves + 1);
                    queue.push_back(parent);
                }
            }
        }
        Some(Self { positions, indices, distances })
    }

    fn check_safe_moves(&self, rules: &str) {
        for (position, distance) in self.positions.iter().zip(&self.distances) {
            let Some(mv) = position.safe_move() else { continue };
            let after = self.distances[self.indices[&key(&position.after(&[mv]).unwrap())]];
            assert_eq!(after.is_some(), distance.is_some(), "{mv:?} loses {position:?}\n{rules}");
        }
    }

    /// Gives whether the position at `index` can be won.
    fn check_solver(&self, index: usize, rules: &str) -> bool {
        let (position, distance) = (&self.positions[index], self.distances[index]);
        assert!(distance.is_none() || !is_dead_end(position), "{position:?}\n{rules}");
        for search in [solve, solve_short] {
            let Solution { verdict, nodes } = search(position, Limits::default(), NEVER);
            match verdict {
                // The solver tells copies apart, so it can run out of memory where this search does not.
                Verdict::Unknown if position.rules().has_copies() && nodes > 400_000 => {}
                Verdict::Winnable(line) => {
                    assert!(wins_with_safe_moves(position, &line), "{line:?} {position:?}\n{rules}")
                }
                verdict => assert!(
                    verdict == Verdict::Unwinnable && distance.is_none(),
                    "{verdict:?} {position:?}\n{rules}"
                ),
            }
        }
        if position.description().columns.build.is_none() {
            assert_eq!(
                par_line(position, NEVER).map(|line| line.len()),
                distance,
                "{position:?}\n{rules}"
            );
        }
        distance.is_some()
    }

    /// Gives whether a best score is claimed.
    fn check_best_score(&self, rules: &str) -> bool {
        let start = &self.positions[0];
        let Some(line) = best_score_line(start, NEVER) else { return false };
        let best = self.positions.iter().map(Position::points).max();
        assert_eq!(start.after(&line).map(|end| end.points()), best, "{start:?}\n{rules}");
        true
    }
}

/// Checks a small `position` of each game from `game`. Gives how many were lost, won and scored.
fn check_games(
    count: u64,
    game: impl Fn(&mut StdRng) -> (Rules, String),
    position: fn(Rules, usize, &mut StdRng) -> Position,
) -> [usize; 3] {
    let rounds = std::env::var("SOLVER_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    let mut found = [0; 3];
    for seed in 0..count * rounds {
        let mut rng = StdRng::seed_from_u64(seed);
        let (rules, text) = game(&mut rng);
        // The largest game that can be searched in full has the most to go wrong.
        let mut sizes = [13, 10, 7, 5].into_iter();
        let graph = sizes.find_map(|size| Graph::from(position(rules, size, &mut rng)));
        let Some(graph) = graph else { continue };
        graph.check_safe_moves(&text);
        found[2] += usize::from(graph.check_best_score(&text));
        // A position whose few wins are long is the likeliest to lose them to a wrong rule.
        let furthest = (0..graph.positions.len()).max_by_key(|&at| graph.distances[at]);
        let others = (0..graph.positions.len().min(200) / 10)
            .map(|_| rng.random_range(0..graph.positions.len()));
        for index in others.chain(furthest).chain([0]) {
            found[usize::from(graph.check_solver(index, &text))] += 1;
        }
    }
    println!("lost, won and scored: {found:?}");
    found
}

#[test]
fn under_random_house_rules_every_answer_is_that_of_an_unpruned_search() {
    let [lost, won, scored] = check_games(150, random_game, small_position);
    assert!(lost > 200 && won > 200 && scored > 10);
}

#[test]
fn so_it_is_in_the_endgames_of_the_built_in_games() {
    let games = super::games::general_games();
    let [lost, won, scored] = check_games(
        40,
        |rng| (games[rng.random_range(0..games.len())], String::new()),
        small_position,
    );
    assert!(lost > 10 && won > 50 && scored > 0);
}

#[test]
fn so_it_is_where_a_relaxed_game_with_a_free_talon_proves_losses() {
    let [lost, won, _] = check_games(150, game_with_reserve, small_deal);
    assert!(lost > 200 && won > 200);
}
