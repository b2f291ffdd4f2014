//! A `stats.json` that holds only the twelve fields.

use serde_json::{Value, json};
use solitaire_data::{Notice, SetAsideReason};

use crate::harness::*;

fn totals(won: u64, lost: u64, fastest: u64) -> Value {
    json!({
        "games_played": won + lost, "games_won": won, "games_lost": lost,
        "win_streak_current": won.min(1), "win_streak_best": won.min(4),
        "avg_time_seconds": 300, "fastest_win_seconds": fastest,
        "lifetime_score": 900 * won, "best_single_score": 2000,
        "draw_one_wins": won, "draw_three_wins": 0,
        "last_modified": "2026-03-01T09:30:00.123456+02:00",
    })
}

fn home_with(totals: &Value) -> Home {
    let home = Home::new();
    home.write(STATS, totals.to_string());
    home
}

#[test]
fn the_totals_are_imported_once_and_new_games_add_to_them() {
    let home = home_with(&totals(9, 21, 200));
    let mut game = home.start();
    assert_eq!(game.notices(), [Notice::Imported { games: 30 }]);
    game.finish([won_in(100)]);
    let stats = game.stats();
    assert_eq!((stats.avg_time_seconds, stats.win_streak_current), (280, 2));
    drop(game);

    // The same file again, as after a crash or from a backup.
    home.write(STATS, format!("\u{feff}{:#}\r\n", totals(9, 21, 200)));
    let game = home.start();
    assert_eq!((game.stats(), game.notices()), (stats, vec![]));
    assert_eq!((home.bodies("import").len(), home.json(STATS)["games_won"].take()), (1, 10.into()));
}

#[test]
fn totals_with_no_win_have_no_fastest_win() {
    let home = home_with(&totals(0, 3, u64::MAX));
    drop(home.start());
    let game = home.start();
    assert_eq!((game.won_and_lost(), game.stats().fastest_win()), ((0, 3), None));
    assert_eq!(home.json(STATS)["fastest_win_seconds"], u64::MAX);
}

#[test]
fn totals_from_two_devices_merge_by_maximum_and_best_times_by_minimum() {
    let homes = [totals(9, 21, 150), totals(12, 25, 200)].map(|totals| home_with(&totals));
    let [mut desk, mut laptop] = homes.each_ref().map(Home::start);
    desk.sync_with(&mut laptop);
    assert_eq!((desk.won_and_lost(), desk.stats().fastest_win()), ((12, 25), Some(150)));
    assert_eq!(desk.stats(), laptop.stats());
}

#[test]
fn a_reset_hides_imported_totals_for_good() {
    let home = home_with(&totals(9, 21, 200));
    home.start().reset();
    home.write(STATS, totals(9, 21, 200).to_string());
    assert_eq!(home.start().won_and_lost(), (0, 0));
}

#[test]
fn totals_that_cannot_be_true_or_complete_are_set_aside() {
    for (field, value) in [("games_won", json!(31)), ("games_lost", json!(-1)), ("x", json!(1))] {
        let mut totals = totals(9, 21, 200);
        totals[field] = value;
        let home = home_with(&totals);
        let game = home.start();
        let (kept, reason) = game.set_aside(STATS).unwrap();
        assert_eq!((kept, game.won_and_lost()), (totals.to_string().into_bytes(), (0, 0)));
        assert_ne!(reason, SetAsideReason::NewerFormat);
    }
}
