//! Times the finder and the judge, and checks the ratings with a player that did not set them.
//!
//! `cargo bench -p solitaire_core --bench puzzles -- [DEALS]`

mod timing;

use std::collections::{BTreeMap, HashSet};

use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use solitaire_core::{
    CardId, Move, PileType, Position, Variant,
    puzzles::{Judgement, Puzzle, find_puzzle, stored_puzzles},
};
use timing::{Outcome, report, timed};

/// How many lines the player tries, at each of its strengths.
const LINES: [usize; 5] = [2, 8, 32, 128, 512];
const TRIALS: usize = 12;
/// How much likelier a move is if the last one made it possible.
const FOLLOW_UP: f32 = 10.0;
/// A line that lasts this long is taken to be no dead end.
const HORIZON: usize = 12;

fn main() -> Outcome<()> {
    let deals: u64 = std::env::args().find_map(|it| it.parse().ok()).unwrap_or(100);
    for variant in Variant::HEADLINERS {
        println!("{}", variant.description().name);
        time_fresh_puzzles(variant, deals)?;
        count_misses(variant);
        check_ratings(variant);
    }
    Ok(())
}

/// Finds puzzles in deals that no table has, and judges a random move at each step of a solution.
fn time_fresh_puzzles(variant: Variant, deals: u64) -> Outcome<()> {
    let (mut finding, mut judging, mut found) = (Vec::new(), Vec::new(), Vec::new());
    for deal in 3_000_001..=3_000_000 + deals {
        let deal = deal.try_into()?;
        found.extend(timed(&mut finding, || find_puzzle(variant, deal, &|| false))?);
    }
    let mut rng = StdRng::seed_from_u64(1);
    for puzzle in found.iter().map(|it| &it.puzzle) {
        for played in (0..puzzle.solution.len()).map(|count| &puzzle.solution[..count]) {
            let now = puzzle.game.board().after(played).ok_or("a solution is illegal")?;
            let line = [played, &Vec::from_iter(now.distinct_moves().choose(&mut rng).copied())];
            timed(&mut judging, || puzzle.judge(&line.concat(), &|| false))?;
        }
    }
    let each = finding.iter().sum::<f64>() / found.len() as f64;
    let mut ratings = Vec::from_iter(found.iter().map(|it| it.rating));
    ratings.sort_unstable();
    let quartiles = [0, 1, 2, 3, 4].map(|at| ratings.get(ratings.len().saturating_sub(1) * at / 4));
    let quartiles = Vec::from_iter(quartiles.into_iter().flatten());
    println!("  {} puzzles in {deals} deals, {each:.0} ms each, rated {quartiles:?}", found.len());
    report("a deal", finding);
    report("judging a random move", judging);
    Ok(())
}

/// Counts the reasons that are given for the wrong first moves of the starter puzzles.
fn count_misses(variant: Variant) {
    let mut misses = BTreeMap::<_, u32>::new();
    for puzzle in stored_puzzles(variant).filter_map(|it| Some(it.puzzle()?.puzzle)) {
        for mv in puzzle.game.board().distinct_moves() {
            if let Some(Judgement::Missed(miss)) = puzzle.judge(&[mv], &|| false) {
                *misses.entry(miss.id()).or_default() += 1;
            }
        }
    }
    println!("  {} wrong first moves: {misses:?}", misses.values().sum::<u32>());
}

fn check_ratings(variant: Variant) {
    let mut rng = StdRng::seed_from_u64(1);
    let (ratings, rates): (Vec<f64>, Vec<f64>) = stored_puzzles(variant)
        .filter_map(|it| Some((f64::from(it.rating()), solve_rate(&it.puzzle()?.puzzle, &mut rng))))
        .unzip();
    print!("  solved, of the starter puzzles from each rating:");
    for band in 0..4 {
        let is_in = |rating: f64| ((rating - 600.0) as usize / 300).min(3) == band;
        let of_band = ratings.iter().zip(&rates).filter(|it| is_in(*it.0)).map(|it| *it.1);
        let (count, sum) = (of_band.clone().count(), of_band.sum::<f64>());
        print!(" {}: {:.0}% of {count};", 600 + 300 * band, 100.0 * sum / count as f64);
    }
    println!("\n  rank correlation: {:.2}", correlation(&ranks(&ratings), &ranks(&rates)));
}

/// How often the player solves `puzzle`, over its strengths. Unlike those that rate, it has no sense
/// of what is natural or of how near the goal is: it tries lines at random, following moves up.
fn solve_rate(puzzle: &Puzzle, rng: &mut impl Rng) -> f64 {
    let (start, seen) = (puzzle.game.board(), seen_cards(puzzle.game.board()));
    let mut trial = || match puzzle.goal.within() {
        Some(within) => {
            let solves = |_: &usize| puzzle.is_reached_in(&try_line(start, &seen, within, rng).0);
            let first = (0..LINES[4]).find(solves);
            LINES.iter().filter(|&&lines| first.is_some_and(|first| first < lines)).count()
        }
        None => LINES.iter().filter(|&&lines| keeps_win(puzzle, &seen, lines, rng)).count(),
    };
    (0..TRIALS).map(|_| trial()).sum::<usize>() as f64 / (TRIALS * LINES.len()) as f64
}

/// Whether the move after which one of some random `lines` lasts the longest is a right one.
fn keeps_win(puzzle: &Puzzle, seen: &HashSet<CardId>, lines: usize, rng: &mut impl Rng) -> bool {
    let start = puzzle.game.board();
    let mut moves = start.distinct_moves();
    // Nobody would answer with a move that can be taken back.
    moves.retain(|&mv| puzzle.judge(&[mv], &|| true) != Some(Judgement::PutOff));
    let tried = (0..lines).filter_map(|_| {
        let &mv = moves.choose(rng)?;
        Some((mv, try_line(&start.after(&[mv])?, seen, HORIZON, rng).1))
    });
    let best = tried.max_by_key(|it| it.1);
    best.is_some_and(|(mv, _)| puzzle.judge(&[mv], &|| true) == Some(Judgement::Solved))
}

/// Where at most `length` random moves of the `seen` cards lead, and how many there were. No
/// position comes twice.
fn try_line(
    start: &Position,
    seen: &HashSet<CardId>,
    length: usize,
    rng: &mut impl Rng,
) -> (Position, usize) {
    let (mut now, mut passed, mut earlier) = (start.clone(), Vec::new(), Vec::new());
    while passed.len() < length {
        let is_seen = |pile: PileType| {
            pile.is_foundation() || now.card_ids(pile).last().is_none_or(|id| seen.contains(id))
        };
        let mut moves = now.distinct_moves();
        moves.retain(|&mv| {
            mv != Move::Draw && now.resolve(mv).is_ok_and(|it| is_seen(it.0) && is_seen(it.1))
        });
        let weight = |mv: &Move| if earlier.contains(mv) { 1.0 } else { FOLLOW_UP };
        let next = moves.choose_weighted(rng, weight).ok().and_then(|&mv| now.after(&[mv]));
        let Some(next) = next.filter(|it| !passed.iter().any(|old| it.has_same_future(old))) else {
            break;
        };
        passed.push(std::mem::replace(&mut now, next));
        earlier = moves;
    }
    (now, passed.len())
}

fn seen_cards(position: &Position) -> HashSet<CardId> {
    let of_pile = |pile: PileType| {
        let face_up = position.card_ids(pile)[position.face_down(pile)..].iter().rev().copied();
        face_up.take(if pile == PileType::Waste { 1 } else { usize::MAX })
    };
    position.grid().piles().flat_map(of_pile).collect()
}

/// Each value's rank, less the mean rank. Equal values share theirs.
fn ranks(values: &[f64]) -> Vec<f64> {
    let side = |a: &f64, b: &f64| f64::from(a.total_cmp(b) as i8) / 2.0;
    values.iter().map(|value| values.iter().map(|other| side(value, other)).sum()).collect()
}

fn correlation(a: &[f64], b: &[f64]) -> f64 {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt()
}
