//! The results of puzzles, and what they add up to.

use chrono::{Days, NaiveDate};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};
use solitaire_core::{
    Achievement, MistakeId, PUZZLE_XP,
    PuzzleOutcome::{self, Missed, Solved, Unrated},
    PuzzleSource, Rating, Variant,
    course::Lesson,
};
use uuid::Uuid;

use crate::harness::*;

const DAY: i64 = 24 * 3_600_000;

fn monday() -> NaiveDate {
    "2027-01-04".parse().unwrap()
}

fn rated(key: u32) -> PuzzleSource {
    PuzzleSource::Rated { key, rating: 1000 }
}

fn record(game: &mut Running, results: impl IntoIterator<Item = (PuzzleSource, PuzzleOutcome)>) {
    results.into_iter().for_each(|(source, outcome)| game.store.record_puzzle(source, outcome));
    assert!(game.settle());
}

fn any_result(rng: &mut StdRng) -> (PuzzleSource, PuzzleOutcome) {
    let source = match rng.random_range(0..5) {
        0 => PuzzleSource::Streak { key: rng.random(), number: rng.random_range(1..20) },
        1 => PuzzleSource::of_lesson(
            Lesson::all().next().unwrap(),
            rng.random_range(0..Lesson::POSITIONS),
        ),
        2 => {
            PuzzleSource::Mistake(MistakeId { record: Uuid::max(), index: rng.random_range(0..3) })
        }
        _ => PuzzleSource::Rated { key: rng.random(), rating: rng.random_range(600..2400) },
    };
    (source, [Solved, Solved, Missed, Unrated][rng.random_range(0..4)])
}

#[test]
fn a_puzzle_earns_xp_once_and_leaves_the_statistics_alone() {
    let home = Home::new();
    let mut game = home.start();
    game.finish([won()]);
    let before = game.summary();
    record(
        &mut game,
        [(rated(1), Solved), (rated(1), Solved), (rated(2), Missed), (rated(3), Unrated)],
    );

    let after = game.summary();
    assert_eq!(after.progress.xp, before.progress.xp + u64::from(PUZZLE_XP));
    assert_eq!((after.stats(), &after.progress.goals), (before.stats(), &before.progress.goals));
    assert_eq!(after.puzzles.rating, Rating::default().after(1000, true).after(1000, false));

    game.reset();
    assert_eq!(game.summary().puzzles, after.puzzles);
}

#[test]
fn two_devices_agree_on_the_puzzles_in_any_order_of_arrival_and_after_a_restart() {
    let (homes, mut rng) = ([Home::new(), Home::new()], StdRng::seed_from_u64(32));
    let mut games = homes.each_ref().map(Home::start);
    for _ in 0..6 {
        for (home, game) in homes.iter().zip(&mut games) {
            home.advance_clock(rng.random_range(-DAY..2 * DAY));
            record(game, (0..8).map(|_| any_result(&mut rng)));
        }
    }
    let [mut first, mut second] = games;
    first.sync_with(&mut second);
    let expected = first.summary().puzzles.clone();
    assert!(expected.ratings.len() > 1 && expected.best_streak > 0);
    assert_eq!(second.summary().puzzles, expected);

    let (third, mut records) = (Home::new(), first.records());
    records.shuffle(&mut rng);
    let mut game = third.start();
    records.chunks(7).for_each(|some| game.receive(some.to_vec()));
    assert_eq!(game.summary().puzzles, expected);
    drop(game);
    assert_eq!(third.start().summary().puzzles, expected);
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_until_it_is_solved_on_two_days() {
    let (home, mistake) = (Home::new(), MistakeId { record: Uuid::max(), index: 7 });
    let mut game = home.start();
    let (mut today, mut waits) = (monday(), Vec::new());
    for outcome in [Missed, Solved, Unrated, Solved] {
        let due = game.summary().puzzles.due(mistake, monday()).unwrap();
        waits.push((due - today).num_days());
        home.advance_clock((due - today).num_days() * DAY);
        today = due;
        // Only a day's first try counts.
        record(&mut game, [outcome, Solved].map(|it| (PuzzleSource::Mistake(mistake), it)));
    }
    assert_eq!(waits, [2, 4, 8, 16]);
    let puzzles = game.summary().puzzles.clone();
    assert_eq!((puzzles.due(mistake, monday()), puzzles.mistakes_put_right()), (None, 1));
}

#[test]
fn stars_are_never_lost() {
    let (home, lessons) = (Home::new(), Vec::from_iter(Lesson::of(Variant::KLONDIKE)));
    let mut game = home.start();
    let outcomes = [Solved, Missed, Solved, Unrated, Solved];
    record(
        &mut game,
        (0..).zip(outcomes).map(|(at, it)| (PuzzleSource::of_lesson(lessons[0], at), it)),
    );
    assert_eq!(game.summary().puzzles.stars(lessons[0]), 1);
    record(
        &mut game,
        [
            (PuzzleSource::of_lesson(lessons[0], 0), Missed),
            (PuzzleSource::of_lesson(lessons[0], 1), Solved),
        ],
    );
    assert_eq!(game.summary().puzzles.stars(lessons[0]), 2);
}

#[test]
fn each_achievement_is_earned_at_its_puzzle_and_not_one_sooner() {
    let course = Lesson::of(Variant::SPIDER).flat_map(|lesson| {
        (0..Lesson::POSITIONS).map(move |at| PuzzleSource::of_lesson(lesson, at))
    });
    let mistake =
        |at: usize| PuzzleSource::Mistake(MistakeId { record: Uuid::max(), index: at / 2 });
    let ways: [(_, Vec<_>); 5] = [
        (Achievement::Eureka, vec![rated(1)]),
        (Achievement::Puzzler, (0..100).map(rated).collect()),
        (
            Achievement::Wildfire,
            (1..=10).map(|number| PuzzleSource::Streak { key: number, number }).collect(),
        ),
        (Achievement::LessonLearned, (0..10).map(mistake).collect()),
        (Achievement::Graduate, course.collect()),
    ];
    for (achievement, sources) in ways {
        let home = Home::new();
        let mut game = home.start();
        for source in sources {
            assert!(!game.unlocked().contains(&achievement), "{achievement:?} came early");
            home.advance_clock(DAY);
            record(&mut game, [(source, Solved)]);
        }
        assert!(game.unlocked().contains(&achievement), "{achievement:?}");
    }
}

#[test]
fn a_player_is_given_puzzles_that_they_solve_three_times_in_four() {
    let mut rng = StdRng::seed_from_u64(4);
    for strength in [800.0, 1400.0, 2200.0] {
        let mut rating = Rating::default();
        let outcomes = Vec::from_iter((0..2_100).map(|_| {
            let puzzle = rating.fitting_puzzle();
            let odds = 10_f64.powf((f64::from(puzzle) - strength) / 400.0);
            let is_solved = rng.random_bool(1.0 / (1.0 + odds));
            rating = rating.after(puzzle, is_solved);
            is_solved
        }));
        let solved = outcomes[100..].iter().filter(|&&it| it).count();
        assert!((1_440..1_560).contains(&solved), "{solved} of 2,000 at {strength}");
    }
}

#[test]
fn a_year_of_ten_puzzles_a_day_takes_less_than_a_megabyte() {
    let (home, mut rng) = (Home::new(), StdRng::seed_from_u64(365));
    let mut game = home.start();
    // A mistake has the longest record.
    let mistake =
        |_| (PuzzleSource::Mistake(MistakeId { record: Uuid::max(), index: 123 }), Unrated);
    record(&mut game, (0..100).map(mistake));
    let longest = home.text(HISTORY).len() / 100;
    record(&mut game, (0..100).map(|_| any_result(&mut rng)));
    assert!(home.text(HISTORY).len() / 200 <= longest);
    assert!(3_650 * longest < 1_000_000, "{longest} bytes each");
}

#[test]
fn the_records_of_every_kind_of_puzzle_open_as_they_were_released() {
    let home = Home::new();
    home.write(HISTORY, include_str!("../fixtures/puzzles/history.jsonl"));
    let game = home.start();
    let puzzles = game.summary().puzzles.clone();
    assert_eq!(game.notices(), []);
    assert_eq!((puzzles.solved(), puzzles.best_streak, puzzles.rating.points()), (6, 2, 1071));
    assert_eq!(puzzles.rated_on(monday()), [Solved, Missed, Unrated]);
    assert_eq!(puzzles.daily(monday()), Some(Solved));
    assert!(puzzles.has_solved(&PuzzleSource::of_lesson(Lesson::all().next().unwrap(), 0)));
    let mistake = puzzles.open_mistakes().next().unwrap();
    assert_eq!(puzzles.due(mistake, monday()), monday().checked_add_days(Days::new(4)));
}
