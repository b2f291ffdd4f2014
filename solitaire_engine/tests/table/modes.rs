//! Difficulty, the daily deal, zen, time attack and the challenge.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use chrono::{DateTime, FixedOffset, NaiveDate};
use solitaire_core::{
    Difficulty, GameMode, Rung, SharedGame, Variant, daily_deal, session::SwitchRequest,
};
use solitaire_engine::{contract::Screen, plugins::clipboard::PrivateClipboard};

use crate::harness::*;

fn playing(mode: &str) -> Table {
    let mut table = Table::with_deal(1);
    table.go_to(mode);
    table
}

fn date(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

#[test]
fn classic_deals_the_difficulty_chosen() {
    let mut table = Table::with_deal(1);
    table.open_settings("Rules");
    table.choose("Hard");
    table.press("esc n");
    assert!(Difficulty::Hard.deals(Variant::KLONDIKE.into()).any(|deal| deal == table.game().deal));
    assert!(table.shows("Draw one · Hard"));
}

#[test]
fn today_and_a_past_day_make_a_streak_and_a_result_copies_as_one_line() {
    let mut table = playing("Daily");
    assert_eq!(table.game().deal, daily_deal(Variant::KLONDIKE, date("2027-01-04")).unwrap());
    table.win();
    table.choose("Daily deals");
    table.choose("Copy result");
    let line = &table.get::<PrivateClipboard>().0;
    assert!(
        line.starts_with("Ferrous Solitaire daily: Klondike, 4 Jan 2027 (Easy): Won in 0:00")
            && !line.contains('\n')
    );

    assert_eq!(
        line.parse::<SharedGame>().unwrap().deal,
        daily_deal(Variant::KLONDIKE, date("2027-01-04")).unwrap()
    );

    table.choose("3");
    table.choose("Klondike");
    assert_eq!(table.game().mode, GameMode::Daily { date: date("2027-01-03") });
    table.win();
    table.choose("Daily deals");
    assert!(
        table.shows("2-day streak") && table.shows("2 deals won in January 2027"),
        "{:?}",
        table.texts()
    );
}

#[test]
fn at_midnight_the_calendar_turns_and_the_game_in_play_keeps_its_day() {
    let now =
        Arc::new(Mutex::new("2027-01-31T23:59:00+01:00".parse::<DateTime<FixedOffset>>().unwrap()));
    let clock = now.clone();
    let mut table =
        Table::with_files(&[], |launch| launch.clock = Arc::new(move || *clock.lock().unwrap()));
    table.go_to("Daily");
    table.press("k");
    table.choose("Daily");
    assert!(table.shows("January 2027"));
    *now.lock().unwrap() += Duration::from_secs(61);
    table.frame();
    assert!(table.shows("February 2027"));
    assert_eq!(table.game().mode, GameMode::Daily { date: date("2027-01-31") });
}

#[test]
fn zen_has_no_clock_no_score_and_no_losses() {
    let mut table = playing("Zen");
    table.press("d n");
    assert!(!table.shows("Time") && !table.shows("Score"));
    assert_eq!((table.game().mode, table.stats().games_lost), (GameMode::Zen, 0));
    table.win();
    assert!(table.shows("Win\u{a0}+100") && !table.shows("Speed") && !table.shows("speed"));
}

#[test]
fn a_time_attack_deals_on_after_a_win_survives_a_restart_and_ends_at_ten_minutes() {
    let mut table = playing("Time attack");
    table.press("d");
    table.frame_after(Duration::from_secs(205));
    table.play_to_the_finish();
    table.wait(2.5);
    let mut table = table.restart(|_| ());
    assert!(table.shows("1 win") && table.moves().is_empty());
    assert!(table.figure("Time").starts_with("6:3"), "{:?}", table.texts());

    table.press("d");
    table.frame_after(Duration::from_secs(400));
    assert_eq!((table.screen(), table.figure("Wins").as_str()), (Some(Screen::TimeUp), "1"));
    table.press("esc d");
    assert_eq!((table.moves().as_str(), table.stats().games_lost), ("+", 0));
}

#[test]
fn a_challenge_has_no_undo_and_no_hints_and_a_win_climbs_the_ladder() {
    let mut table = playing("Challenge");
    table.press("d u h v");
    table.wait(1.0);
    assert_eq!(
        (table.moves().as_str(), table.screen(), table.game().aids.any()),
        ("+", None, false)
    );
    assert!(table.toasts().contains("no undo and no hints"));
    table.press("n");
    assert_eq!(table.game().deal, Rung::FIRST.deal(Variant::KLONDIKE).unwrap());
    table.win();
    table.choose("Next rung");
    assert!(table.shows("Challenge · Rung 2"));
    table.press("s");
    table.choose("Zen");
    assert!(table.shows("No games here yet"));
    table.choose("Challenge");
    assert_eq!(table.figure("Played"), "2");
}

#[test]
fn a_time_attack_gives_no_time_back_and_waits_between_its_deals() {
    let mut table = playing("Time attack");
    table.press("d");
    table.press("n");
    table.frame_after(Duration::from_secs(60));
    table.press("n u");
    assert_eq!((table.moves().as_str(), table.figure("Time").as_str()), ("+", "9:00"));
    table.press("n");
    table.go_to("Zen");
    table.go_to("Time attack");
    assert_eq!(table.figure("Time"), "9:00");
}

#[test]
fn a_daily_deal_under_way_is_resumed_and_one_played_again_is_still_a_daily_deal() {
    let mut table = playing("Daily");
    let mode = table.game().mode;
    table.press("d");
    table.go_to("Daily");
    assert_eq!(table.moves(), "+");
    table.switch(SwitchRequest::Restart);
    table.press("n s");
    table.catch_up();
    table.choose("Same deal again");
    assert_eq!(table.game().mode, mode);
}

#[test]
fn a_time_attack_under_way_is_resumed_unless_another_is_asked_for() {
    let mut table = playing("Time attack");
    table.press("d");
    table.frame_after(Duration::from_secs(60));
    table.press("k");
    assert!(table.shows("1 game waiting"));
    table.choose("Time attack");
    assert!(table.shows("9:00 left"));
    table.choose("Continue");
    assert_eq!(table.moves(), "+");
    table.press("k");
    table.choose("Time attack");
    table.choose("New game of Klondike");
    table.choose("New game");
    assert_eq!((table.moves().as_str(), table.figure("Time").as_str()), ("", "10:00"));
}

#[test]
fn the_win_of_a_daily_deal_names_the_day_the_streak_and_the_bonus() {
    let mut table = playing("Daily");
    table.win();
    assert!(
        table.shows("Daily · 4 Jan 2027 · Easy · 1-day streak")
            && table.shows("speed bonus of 23,310")
    );
}
