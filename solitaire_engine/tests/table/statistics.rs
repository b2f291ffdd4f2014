//! What counts as a game, and the screen that shows it.

use solitaire_engine::contract::{CelebrationResource, ResetStatsRequestEvent};

use crate::harness::*;

#[test]
fn dealing_again_after_a_move_counts_one_loss() {
    let mut table = Table::with_deal(617);
    table.press("d n");
    assert_eq!(table.stats().games_lost, 1);
}

#[test]
fn a_deal_that_was_never_touched_is_no_game() {
    let mut table = Table::with_deal(617);
    table.press("n n u");
    assert_eq!(table.stats().games_played, 0);
}

#[test]
fn winning_a_deal_again_never_makes_wins_exceed_games() {
    let mut table = Table::with_deal(1);
    for _ in 0..2 {
        table.win();
        table.choose("Same deal again");
    }
    let stats = table.stats();
    assert_eq!((stats.games_played, stats.games_won), (2, 2));
}

#[test]
fn a_new_deal_during_the_cascade_keeps_that_win_and_the_next_counts_too() {
    let mut table = Table::with_deal(1);
    table.play_to_the_finish();
    table.wait(3.5);
    assert!(table.get::<CelebrationResource>().0);
    table.press("n");
    table.win();
    assert_eq!((table.stats().games_won, table.stats().win_streak_current), (2, 2));
}

#[test]
fn quitting_or_dealing_as_the_game_finishes_itself_records_the_win() {
    let mut table = Table::with_deal(1);
    table.play_to_the_finish();
    let mut table = table.restart(|launch| launch.flags.deal = "1".parse().ok());
    table.play_to_the_finish();
    table.press("n");
    assert_eq!((table.stats().games_won, table.stats().games_lost), (2, 0));
}

#[test]
fn with_no_games_the_screen_says_so() {
    let mut table = Table::with_deal(1);
    table.press("s");
    assert!(table.shows("No games here yet"));
    table.press("s d n s");
    table.catch_up();
    for caption in ["Best score", "Fastest win", "Average time"] {
        assert_eq!(table.figure(caption), "None yet");
    }
    table.press("s");
    assert_eq!(table.screen(), None);
}

#[test]
fn the_screen_filters_by_rules_and_deals_a_recent_game_again() {
    let mut table = Table::with_deal(1);
    table.win();
    table.press("esc");
    table.open_settings("Rules");
    table.choose("Vegas");
    table.press("esc n d");
    let (deal, rules) = (table.game().deal, table.game().rules());
    table.press("n s");
    table.catch_up();
    assert_eq!(
        [table.figure("Played"), table.figure("Win rate"), table.figure("Vegas bankroll")],
        ["2", "50%", "−$52"]
    );
    table.choose("Vegas");
    assert_eq!([table.figure("Played"), table.figure("Win rate")], ["1", "0%"]);
    table.choose("Same deal again");
    assert_eq!((table.game().deal, table.game().rules(), table.screen()), (deal, rules, None));
}

#[test]
fn a_reset_asks_first() {
    let mut table = Table::with_deal(1);
    table.press("d n s");
    table.catch_up();
    table.choose("Reset statistics…");
    table.press("enter");
    assert_eq!(table.stats().games_played, 1);
    table.choose("Reset statistics…");
    table.choose("Reset");
    assert!(table.stats().games_played == 0 && table.shows("No games here yet"));
}

#[test]
fn a_game_that_was_brought_back_counts_as_it_finally_ended() {
    let mut table = Table::with_settings(1, r#""scoring": "vegas""#);
    table.press("d n u 6 f 7 f");
    table.wait(2.0);
    table.press("n u");
    table.app.world_mut().trigger(ResetStatsRequestEvent);
    table.press("n s");
    assert_eq!((table.stats().games_lost, table.figure("Vegas bankroll").as_str()), (1, "−$42"));
}

#[test]
fn the_time_played_and_a_total_score_of_ten_digits_show_whole() {
    let totals = r#"{"games_played": 9000, "games_won": 8000, "games_lost": 1000,
        "win_streak_current": 0, "win_streak_best": 9, "avg_time_seconds": 300,
        "fastest_win_seconds": 60, "lifetime_score": 8888888888, "best_single_score": 9000,
        "draw_one_wins": 8000, "draw_three_wins": 0, "last_modified": "2026-01-01T00:00:00Z"}"#;
    let mut table = Table::with_files(&[("stats.json", totals)], |_| ());
    table.resize(800.0, 600.0);
    table.press("d");
    table.frame_after(std::time::Duration::from_secs(120));
    table.press("n s");
    table.catch_up();
    assert_eq!(table.figure("Total score"), "8,888,888,888");
    assert_eq!(table.figure("Time played"), "666 h 42 min");
    assert_eq!(crate::screens::flaws(&mut table), [""; 0]);
}
