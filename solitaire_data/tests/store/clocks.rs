//! Clocks that are wrong for a while.

use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::harness::*;

const TODAY: &str = "2027-01-04T12:00:00Z";
const A_YEAR_AHEAD: &str = "2028-01-04T12:00:00Z";
const HOUR: i64 = 3_600_000;

fn streak(game: &Running) -> u64 {
    game.stats().win_streak_current
}

/// A device that lost a game while its clock was a year ahead, and has been corrected.
fn lost_a_year_ahead(home: &Home) -> Running {
    home.set_clock(A_YEAR_AHEAD);
    let mut game = home.start();
    game.finish([begun()]);
    home.set_clock(TODAY);
    game
}

#[test]
fn two_wins_after_a_loss_with_the_clock_a_year_ahead_are_a_streak_of_two() {
    let home = Home::new();
    let mut game = lost_a_year_ahead(&home);
    game.finish([won(), won()]);
    assert_eq!((streak(&game), game.stats().win_streak_best), (2, 2));
    drop(game);
    assert_eq!((streak(&home.start()), home.bodies("clock_correction").len()), (2, 1));
}

#[test]
fn a_clock_that_falls_years_behind_keeps_the_games_in_the_order_played() {
    let home = Home::new();
    let mut game = home.start();
    game.finish([won(), won()]);
    for (time, ended, expected) in [
        ("2001-01-01T00:00:00Z", begun(), 0),
        (TODAY, won(), 1),
        ("2001-01-01T00:00:00Z", won(), 2),
    ] {
        home.set_clock(time);
        game.finish([ended]);
        assert_eq!(streak(&game), expected, "{time}");
    }
}

#[test]
fn a_clock_that_steps_back_a_little_does_not_shuffle_a_streak() {
    let home = Home::new();
    let mut game = home.start();
    game.finish([begun()]);
    home.set_clock("2027-01-04T11:59:30+01:00");
    game.finish([won()]);
    assert_eq!((streak(&game), home.bodies("clock_correction").len()), (1, 0));
}

#[test]
fn games_of_a_device_that_has_not_heard_of_the_wrong_clock_take_their_place_by_time() {
    let homes = [Home::new(), Home::new()];
    let (mut desk, mut laptop) = (lost_a_year_ahead(&homes[0]), homes[1].start());
    desk.finish([won()]);
    homes[1].set_clock("2027-01-05T12:00:00Z");
    laptop.finish([begun()]);
    homes[0].advance_clock(48 * HOUR);
    desk.finish([won(), won()]);
    desk.sync_with(&mut laptop);
    assert_eq!([streak(&desk), streak(&laptop)], [2, 2]);
}

#[test]
fn a_device_whose_clock_stays_ahead_pins_no_streak_on_another() {
    let homes = [Home::new(), Home::new()];
    homes[0].set_clock(A_YEAR_AHEAD);
    let [mut desk, mut laptop] = homes.each_ref().map(Home::start);
    for _ in 0..3 {
        desk.finish([begun()]);
        desk.sync_with(&mut laptop);
        assert_eq!(streak(&laptop), 0);
        laptop.finish([won(), won()]);
        desk.sync_with(&mut laptop);
        assert_eq!([streak(&desk), streak(&laptop)], [2, 2]);
        homes.iter().for_each(|home| home.advance_clock(HOUR));
    }
}

#[test]
fn a_daily_win_with_the_clock_a_year_ahead_pins_neither_the_daily_streak_nor_the_goals() {
    let home = Home::new();
    let mut game = home.start();
    for date in ["2028-01-04", "2027-01-04", "2027-01-05"] {
        home.set_clock(&format!("{date}T12:00:00Z"));
        game.finish([played_as(daily(date.parse().unwrap()), won())]);
    }
    let summary = game.summary();
    assert_eq!(summary.modes.daily_streak("2027-01-05".parse().unwrap()), 2);
    assert_eq!(summary.progress.week.to_string(), "2027-01-04");
    assert_eq!(summary.progress.goals.map(|goal| goal.done), [2, 2, 2]);
}

#[test]
fn whatever_the_clocks_say_devices_that_sync_count_games_and_resets_in_the_order_played() {
    for seed in 0..5 {
        let mut random = StdRng::seed_from_u64(seed);
        let homes = [Home::new(), Home::new()];
        let mut devices = homes.each_ref().map(Home::start);
        let (mut played, mut in_a_row) = (0, 0);
        for _ in 0..30 {
            let which = random.random_range(0..2);
            homes[which].set_clock(&format!("{}-01-04T12:00:00Z", random.random_range(2025..2029)));
            homes[which].advance_clock(random.random_range(0..4) * 40_000);
            match random.random_range(0..8) {
                0 => {
                    devices[which].reset();
                    (played, in_a_row) = (0, 0);
                }
                kind => {
                    devices[which].finish([if kind < 3 { begun() } else { won() }]);
                    (played, in_a_row) = (played + 1, if kind < 3 { 0 } else { in_a_row + 1 });
                }
            }
            let [desk, laptop] = &mut devices;
            desk.sync_with(laptop);
            for device in &devices {
                let counted = (device.stats().games_played, streak(device));
                assert_eq!(counted, (played, in_a_row), "seed {seed}");
            }
        }
    }
}

#[test]
fn a_stored_history_with_eras_and_the_greatest_counts_opens() {
    let home = Home::new();
    home.write(HISTORY, include_str!("../fixtures/eras/history.jsonl"));
    let game = home.start();
    assert_eq!((game.won_and_lost(), streak(&game), game.notices()), ((1, 0), 1, vec![]));
    assert_eq!(game.settings.deck, solitaire_core::DeckStyle::Dark);
}
