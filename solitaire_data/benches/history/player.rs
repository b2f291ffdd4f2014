//! A player who fills a data folder through the store, with games, puzzles and reviews.

use std::{
    collections::BTreeSet,
    fs,
    num::NonZeroUsize,
    path::Path,
    sync::atomic::{AtomicI64, Ordering},
};

use chrono::{DateTime, FixedOffset, TimeDelta};
use serde_json::{Value, json};
use solitaire_core::{
    DealNumber, GameMode, MistakeId, PuzzleOutcome, PuzzleSource, Rules, Variant,
    course::Lesson,
    session::{EndedGame, Game, Session},
};
use solitaire_data::{Filter, Update};
use uuid::Uuid;

use crate::{Outcome, plain_games::plain_games, running::Running};

pub const GAMES_PER_PUZZLE: usize = 5;

/// This many games are really reviewed. Their summaries then stand for all in the cache.
const REVIEWED: usize = 8;

const CACHE: &str = "reviews.json";

/// As many as the cache holds.
const CACHED: NonZeroUsize = NonZeroUsize::MIN.saturating_add(4999);

/// The games played so far, which is also the clock: one game every ten minutes.
static PLAYED: AtomicI64 = AtomicI64::new(0);

pub fn now() -> DateTime<FixedOffset> {
    let start = DateTime::UNIX_EPOCH + TimeDelta::days(57 * 365);
    (start + TimeDelta::minutes(10 * PLAYED.load(Ordering::Relaxed))).fixed_offset()
}

pub struct Player {
    /// Real games, which are played again and again. Half are of the default game.
    games: Vec<Game>,
    /// The cache of reviews as the store writes it, and the summaries in it.
    cache: Value,
    summaries: Vec<Value>,
}

impl Player {
    pub fn new() -> Outcome<Self> {
        let mut games = Vec::from_iter(plain_games(Rules::default()).take(80));
        for variant in Variant::HEADLINERS {
            games.extend(plain_games(variant.into()).take(20));
        }
        let folder = tempfile::tempdir()?;
        let mut running = Running::open(folder.path())?;
        for game in &games[..REVIEWED] {
            running.store.record(EndedGame { game: game.clone(), at: now() });
        }
        running.review(None)?;
        drop(running);
        let cache: Value = serde_json::from_slice(&fs::read(folder.path().join(CACHE))?)?;
        let entries = cache["games"].as_array().ok_or("no reviews")?;
        let summaries = entries.iter().map(|entry| entry[1].clone()).collect();
        Ok(Self { games, cache, summaries })
    }

    /// Plays `count` games with puzzles between them, and leaves one more game on the table.
    pub fn fill(&self, folder: &Path, count: usize) -> Outcome<()> {
        let (mut running, mut recent) = (Running::open(folder)?, Uuid::nil());
        for (done, game) in self.games.iter().cycle().take(count).enumerate() {
            running.store.record(EndedGame { game: another(game)?, at: now() });
            if done % GAMES_PER_PUZZLE == 0 {
                let (source, outcome) = puzzle(done / GAMES_PER_PUZZLE, recent);
                running.store.record_puzzle(source, outcome);
            }
            if done % 250 == 0 {
                running.flush()?;
                recent = running.summary.all_games().recent.front().ok_or("no game")?.record;
            }
        }
        let unfinished = self.games.iter().find(|game| !game.is_over()).ok_or("no loss")?;
        running.store.save_session(Session::new(unfinished.clone(), Vec::new()));
        running.flush()?;
        self.fill_cache(folder, &mut running)
    }

    pub fn win(&self) -> Outcome<Game> {
        another(self.games.iter().find(|game| game.is_won()).ok_or("no win")?)
    }

    /// Leaves the cache full, as it is for one who has often looked at the statistics.
    fn fill_cache(&self, folder: &Path, running: &mut Running) -> Outcome<()> {
        let mut games = Vec::new();
        for variant in Variant::HEADLINERS {
            running.store.list_games(Filter::all_of(variant), 0, CACHED);
            games.extend(running.wait_for(|update| match update {
                Update::Games(page) => Some(page.games.clone()),
                _ => None,
            })?);
        }
        games.sort_by_key(|game| game.date);
        let latest = games[games.len().saturating_sub(CACHED.get())..].iter().map(|it| it.record);
        // The games of mistakes that are being put right stay in the cache, however old they are.
        let open = BTreeSet::from_iter(running.summary.puzzles.open_mistakes().map(|it| it.record));
        let entries = Vec::from_iter(latest.chain(open).zip(self.summaries.iter().cycle()));
        let mut cache = self.cache.clone();
        cache["games"] = json!(entries);
        Ok(fs::write(folder.join(CACHE), cache.to_string())?)
    }
}

/// `game` as a new game of a new deal. The totals never replay its moves, which do not fit that.
fn another(game: &Game) -> Outcome<Game> {
    let number = PLAYED.fetch_add(1, Ordering::Relaxed);
    let id = Uuid::new_v5(&Uuid::NAMESPACE_OID, &number.to_le_bytes());
    let deal = DealNumber::try_from(number.unsigned_abs() + 1)?;
    let mode = match number % 7 {
        0 => GameMode::Daily { date: now().date_naive() },
        _ => game.mode,
    };
    Ok(Game { id, deal, mode, ..game.clone() })
}

/// The result of the puzzle with this `number`. Most are rated, and a mistake is from a `recent` game.
pub fn puzzle(number: usize, recent: Uuid) -> (PuzzleSource, PuzzleOutcome) {
    use PuzzleOutcome::{Missed, Solved, Unrated};
    let (key, round) = (number as u32, number / 20);
    let lesson = Lesson::all().cycle().nth(round % 64);
    let source = match (number % 20, lesson) {
        (0, _) => PuzzleSource::Daily { day: now().date_naive() },
        (1, Some(lesson)) => PuzzleSource::of_lesson(lesson, round % Lesson::POSITIONS),
        (index @ 2..4, _) => PuzzleSource::Mistake(MistakeId { record: recent, index }),
        (place @ 4..8, _) => PuzzleSource::Streak { key, number: place as u32 - 3 },
        _ => PuzzleSource::Rated { key, rating: 800 + (number % 900) as u16 },
    };
    (source, [Solved, Solved, Missed, Solved, Solved, Missed, Unrated][number % 7])
}
