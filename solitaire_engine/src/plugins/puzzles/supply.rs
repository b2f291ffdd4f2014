//! The rated puzzles that are ready: those that come with the game, and those found since.

use std::time::Duration;

use bevy::prelude::*;
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use solitaire_core::{
    DealNumber, Variant,
    puzzles::{GoalKind, RatedPuzzle, find_puzzle, stored_puzzles},
};
use solitaire_data::{ThreadJob, Threads};

use crate::{contract::Waker, kit::background::BackgroundWork};

/// The search stops once this many fit.
const ENOUGH: usize = 4;
/// It also stops after finding this many, as some ratings are rare.
const MOST_FINDS: usize = 40;
/// How many finds are kept.
const MOST_KEPT: usize = 400;

/// The puzzle that is wanted.
pub struct Wanted<'a> {
    /// Its game, or `None` for any.
    pub game: Option<Variant>,
    pub rating: u16,
    /// A puzzle fits if its rating is no further than this from that.
    pub leeway: u16,
    /// Whether the puzzle with this key, from this deal, may be used.
    pub is_free: Box<dyn Fn(u32, Variant, DealNumber) -> bool + 'a>,
}

impl Wanted<'_> {
    fn games(&self) -> Vec<Variant> {
        self.game.map_or(Variant::HEADLINERS.to_vec(), |game| vec![game])
    }
}

/// A puzzle with its key, which takes a replay of its game to work out.
type Found = (u32, RatedPuzzle);

#[derive(Resource)]
pub struct Supply {
    rng: StdRng,
    found: Vec<Found>,
    /// The kinds of goal that have been picked, the latest last.
    kinds: Vec<Option<GoalKind>>,
    search: Option<BackgroundWork<Found>>,
}

/// A puzzle that could be picked.
struct Candidate<'a> {
    /// How far its rating is from the one wanted.
    distance: u16,
    kind: Option<GoalKind>,
    make: Box<dyn Fn() -> Option<RatedPuzzle> + 'a>,
}

impl Supply {
    pub fn new(seed: [u8; 32]) -> Self {
        Self { rng: StdRng::from_seed(seed), found: Vec::new(), kinds: Vec::new(), search: None }
    }

    /// One of the puzzles that fit, of the kind that has waited longest, or else the nearest.
    pub fn pick(&mut self, wanted: &Wanted) -> Option<RatedPuzzle> {
        let mut candidates = candidates(&self.found, wanted);
        candidates.shuffle(&mut self.rng);
        let last_picked = |kind| self.kinds.iter().position(|&it| it == kind);
        let best = candidates
            .iter()
            .min_by_key(|it| (it.distance.max(wanted.leeway), last_picked(it.kind)))?;
        self.kinds.retain(|&kind| kind != best.kind);
        self.kinds.push(best.kind);
        (best.make)()
    }

    /// Looks for more puzzles, unless enough fit.
    pub fn search(&mut self, wanted: &Wanted, threads: &Threads, waker: &Waker) {
        let (games, mut rng) = (wanted.games(), StdRng::from_rng(&mut self.rng));
        let work = move |report: &dyn Fn(Found), cancelled: &dyn Fn() -> bool| {
            let games = games.into_iter().cycle().take_while(|_| !cancelled());
            let find = |game| find_puzzle(game, DealNumber::random(&mut rng), cancelled);
            games.filter_map(find).take(MOST_FINDS).for_each(|it| report((it.puzzle.key(), it)));
        };
        self.search = (!self.has_enough(wanted))
            .then(|| BackgroundWork::start(ThreadJob::Puzzles, threads, waker.clone(), work));
    }

    /// Takes in what the search has found, and stops it once enough fit.
    pub fn collect(&mut self, wanted: &Wanted) {
        while let Some(puzzle) = self.search.as_mut().and_then(|it| it.next_within(Duration::ZERO))
        {
            self.found.drain(..self.found.len().saturating_sub(MOST_KEPT));
            self.found.push(puzzle);
            if self.has_enough(wanted) {
                self.stop();
            }
        }
    }

    pub fn stop(&mut self) {
        self.search = None;
    }

    fn has_enough(&self, wanted: &Wanted) -> bool {
        candidates(&self.found, wanted).iter().filter(|it| it.distance <= wanted.leeway).count()
            >= ENOUGH
    }
}

fn candidates<'a>(found: &'a [Found], wanted: &Wanted) -> Vec<Candidate<'a>> {
    let games = wanted.games();
    let stored = games.iter().flat_map(|&game| stored_puzzles(game));
    let stored =
        stored.filter(|it| (wanted.is_free)(it.key(), it.variant(), it.deal())).map(|it| {
            Candidate {
                distance: it.rating().abs_diff(wanted.rating),
                kind: Some(it.kind()),
                make: Box::new(move || it.puzzle()),
            }
        });
    let is_wanted = |(key, RatedPuzzle { puzzle, .. }): &&Found| {
        let game = puzzle.variant();
        games.contains(&game) && (wanted.is_free)(*key, game, puzzle.deal)
    };
    let found = found.iter().filter(is_wanted).map(|(_, it)| Candidate {
        distance: it.rating.abs_diff(wanted.rating),
        kind: it.puzzle.goal.kind(),
        make: Box::new(move || Some(it.clone())),
    });
    stored.chain(found).collect()
}
