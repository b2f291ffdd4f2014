//! Nothing is lost by closing the game.

use std::{fs, sync::Arc, time::Duration};

use solitaire_core::{Choice, DrawMode};
use solitaire_engine::{Launch, contract::SettingsResource};

use crate::harness::*;

#[test]
fn quitting_is_no_loss_and_the_same_table_comes_back() {
    let mut table = Table::with_deal(1);
    table.press("6 f d d u");
    table.frame_after(Duration::from_secs(75));
    let (state, score) = (table.game().state.clone(), table.figure("Score"));
    let mut table = table.restart(|_| ());
    assert_eq!((&table.game().state, table.game().seconds()), (&state, 75));
    assert_eq!((table.figure("Score"), table.stats().games_played), (score, 0));
    table.press("u u");
    assert_eq!(table.moves(), "");
}

#[test]
fn every_move_and_the_clock_are_saved_without_closing() {
    let mut table = Table::with_deal(1);
    table.press("6 f");
    table.wait(10.0);
    table.catch_up();
    let saved = fs::read_to_string(table.file("game_state.json")).unwrap();
    let copy = Table::with_files(&[("game_state.json", &saved)], |_| ());
    assert_eq!(copy.moves(), "6f");
    assert!((7..=10).contains(&copy.game().seconds()));
}

#[test]
fn a_game_displaced_at_launch_comes_back_after_another_restart_and_is_no_loss() {
    let mut table = Table::with_deal(1);
    table.press("6 f");
    let mut table = table.restart(|launch| launch.flags.deal = "617".parse().ok());
    assert!(table.cards_are_home());
    assert_eq!((table.game().deal.get(), table.stats().games_lost), (617, 1));
    let mut table = table.restart(|_| ());
    table.press("u");
    assert_eq!((table.moves().as_str(), table.stats().games_lost), ("6f", 0));
}

#[test]
fn asking_for_the_draw_in_play_resumes_and_asking_for_the_other_deals() {
    let mut table = Table::with_deal(1);
    table.press("d");
    let table = table.restart(|launch| launch.flags.choices[0] = Some(Choice::Draw(DrawMode::One)));
    assert_eq!(table.moves(), "+");
    let table =
        table.restart(|launch| launch.flags.choices[0] = Some(Choice::Draw(DrawMode::Three)));
    assert_eq!(
        (table.moves().as_str(), table.game().rules().options().draw),
        ("", DrawMode::Three)
    );
}

#[test]
fn settings_apply_at_once_rules_from_the_next_deal_and_all_are_remembered() {
    let mut table = Table::with_deal(1);
    table.open_settings("Rules");
    ["Three cards", "Display", "Show the clock"].into_iter().for_each(|words| table.choose(words));
    table.press("esc");
    assert!(!table.shows("Time"));
    table.press("d");
    assert_eq!((table.game().rules().options().draw, table.game().timed), (DrawMode::One, false));
    table.resize(1000.0, 700.0);
    let mut table = table.restart(|_| ());
    let window = table.get::<SettingsResource>().window.unwrap();
    assert_eq!((window.width, window.height), (1000, 700));
    table.press("n");
    assert_eq!(table.game().rules().options().draw, DrawMode::Three);
}

#[test]
fn a_bad_setting_is_named_and_costs_only_itself() {
    let mut table = Table::with_settings(1, r#""draw": 2, "show_score": false"#);
    assert!(table.toasts().contains("“draw” in settings.json has a value"));
    assert!(!table.shows("Score"));
}

#[test]
fn unreadable_files_are_set_aside_and_the_player_is_told() {
    let mut table =
        Table::with_files(&[("stats.json", "{\"games_pl"), ("game_state.json", "")], |_| ());
    let toasts = table.toasts();
    assert!(
        toasts.contains("stats.json couldn’t be read")
            && toasts.contains("game_state.json couldn’t be read")
    );
    let mut files = fs::read_dir(table.folder.path()).unwrap();
    assert!(
        files.any(|file| fs::read(file.unwrap().path()).is_ok_and(|bytes| bytes == b"{\"games_pl"))
    );
}

#[test]
fn the_clock_of_a_resumed_game_waits_for_the_next_move() {
    let mut table = Table::with_deal(1);
    table.press("d");
    let mut table = table.restart(|_| ());
    table.frame_after(Duration::from_secs(60));
    table.press("d");
    table.frame_after(Duration::from_secs(5));
    assert_eq!(table.game().seconds(), 5);
}

#[test]
fn each_launch_is_a_first_until_one_has_dealt_a_game() {
    let parent = tempfile::tempdir().unwrap();
    let is_first = || {
        let clock = Arc::new(|| "2027-01-04T12:00:00Z".parse().unwrap());
        Launch::open(Some(parent.path().join("data")), None, clock, [0; 32]).unwrap().is_first
    };
    assert_eq!([is_first(), is_first()], [true, true]);
    std::fs::write(parent.path().join("data/game_state.json"), r#"{"deal": 1}"#).unwrap();
    assert!(!is_first());
}

#[test]
fn a_launch_after_a_crash_says_where_the_report_is() {
    use solitaire_engine::{common::failure::Mishap, contract::ToastEvent};

    let log = std::env::temp_dir().join("crash.log");
    let mut table =
        Table::with_files(&[], |launch| launch.mishaps = vec![Mishap::Crash(log.clone())]);
    let toasts = table.events::<ToastEvent>();
    assert!(toasts.iter().any(|toast| toast.text.ends_with(log.to_str().unwrap())));
}
