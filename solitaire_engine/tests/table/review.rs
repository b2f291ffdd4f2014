//! Replays, practice and sharing.

use bevy::prelude::*;
use solitaire_core::{GameMode, Rules, solver::is_dead_end};
use solitaire_engine::{
    contract::{ReviewResource, Screen},
    plugins::clipboard::PrivateClipboard,
};

use crate::harness::*;

/// A lost game under review, and two draws made in the game on the table.
fn reviewing() -> Table {
    let (deal, moves) = find_position(Rules::default(), is_dead_end);
    let mut table = Table::with_deal(deal);
    table.type_moves(&moves);
    table.press("n d d s");
    table.catch_up();
    table.choose("All games…");
    table.catch_up();
    table.choose("Review");
    table.until(|table| table.shows("lost the game"));
    table
}

fn position(table: &Table) -> usize {
    table.get::<ReviewResource>().state.as_ref().unwrap().moves().len()
}

#[test]
fn a_replay_steps_plays_pauses_and_scrubs_and_leaves_the_table_untouched() {
    let mut table = reviewing();
    let game = table.game().clone();
    assert!(table.get::<ReviewResource>().better.is_some());
    table.hold("left", 99);
    table.press("right right right left d");
    assert_eq!((position(&table), table.visible_cards()), (2, 52));
    table.choose("Play");
    table.wait(1.0);
    table.press("enter");
    let paused = position(&table);
    table.wait(2.0);
    assert!(paused > 2 && position(&table) == paused);

    table.press("shift-tab shift-tab shift-tab");
    let timeline = table.area(table.focused());
    table.drag(Vec2::new(200.0, timeline.center().y), Vec2::new(0.0, 500.0));
    assert_eq!((position(&table), table.game()), (0, &game));
    table.press("esc esc esc");
    table.wait(1.0);
    assert!(table.cards_are_home());
}

#[test]
fn trying_the_better_move_wins_as_practice_while_the_real_game_waits() {
    let mut table = reviewing();
    let waiting = table.game().id;
    table.press("home");
    table.choose("Go to that moment");
    let better = table.get::<ReviewResource>().better.as_ref().unwrap().moves[0];
    table.choose("Try from here");
    table.type_moves(&[better]);

    let mut table = table.restart(|_| ());
    assert_eq!(table.game().mode, GameMode::Practice);
    table.win();
    assert_eq!((table.stats().games_played, table.stats().games_won), (1, 0));
    table.choose("Back to my game");
    assert_eq!((table.game().id, table.moves().as_str()), (waiting, "+ +"));
}

#[test]
fn a_pasted_deal_is_dealt_a_pasted_game_is_shown_and_other_text_is_refused() {
    let mut table = Table::with_settings(617, r#""draw": 3"#);
    table.press("ctrl-c");
    let deal = table.get::<PrivateClipboard>().0.clone();
    table.press("d d ctrl-c");
    let game = table.get::<PrivateClipboard>().0.clone();

    let mut friend = Table::with_deal(1);
    let mut paste = |text: &str| {
        friend.app.insert_resource(PrivateClipboard(text.into()));
        friend.press("ctrl-v");
        (friend.game().deal.get(), friend.game().rules(), friend.screen(), friend.toasts())
    };
    assert!(paste("hello").3.contains("no game in the text"));
    assert!(paste(&game[..game.len() - 2]).3.contains("end of that line is missing"));
    let (number, rules, ..) = paste(&format!(" {}\r\n{} ", deal[..9].to_uppercase(), &deal[9..]));
    assert_eq!((number, rules), (617, table.game().rules()));
    assert_eq!(paste(&game).2, Some(Screen::Review));
}

#[test]
fn a_deal_can_be_pasted_on_home() {
    let mut table = Table::with_deal(1);
    table.app.insert_resource(PrivateClipboard("ferrous1-617-3v3-t8rs".into()));
    table.press("esc ctrl-v");
    assert_eq!((table.game().deal.get(), table.screen()), (617, None));
}

#[test]
fn reviewing_the_game_in_play_is_help_and_a_challenge_forbids_it() {
    let mut table = Table::with_deal(1);
    table.press("d ctrl-c ctrl-v");
    assert_eq!((table.screen(), table.game().aids.verdicts), (Some(Screen::Review), 1));
    table.press("esc");
    table.go_to("Challenge");
    table.press("d ctrl-c ctrl-v");
    assert_eq!(table.screen(), None);
    table.press("n ctrl-v esc u");
    assert_eq!(table.moves(), "");
}

#[test]
fn in_a_narrow_window_the_coachs_headline_shows() {
    let mut table = reviewing();
    table.resize(480.0, 800.0);
    table.wait(0.5);
    let (headline, ..) =
        table.labels().into_iter().find(|it| it.1.contains("lost the game")).unwrap();
    assert_eq!(table.visible_area(headline), table.area(headline));
}

#[test]
fn home_and_end_go_to_either_end_of_a_replay() {
    let mut table = reviewing();
    table.press("home");
    assert_eq!(position(&table), 0);
    table.press("end");
    let end = position(&table);
    assert!(end > 0 && table.shows(&format!("{end} of {end} moves")));
}

#[test]
fn a_game_that_was_brought_back_is_no_loss_while_it_waits_for_practice_to_end() {
    let mut table = Table::with_deal(1);
    table.press("6 f n u ctrl-c ctrl-v");
    table.choose("Try from here");
    assert_eq!((table.game().mode, table.stats().games_lost), (GameMode::Practice, 0));
}

#[test]
fn a_review_of_the_game_that_was_left_stays_with_it_through_a_relaunch() {
    for (mode, comes_back) in [("Classic", true), ("Challenge", false)] {
        let mut table = Table::with_deal(1);
        table.go_to(mode);
        table.press("d ctrl-c n");
        table.catch_up();
        table.press("ctrl-v esc");
        let mut table = table.restart(|_| ());
        table.press("u");
        assert_eq!((table.moves() == "+", table.game().aids.any()), (comes_back, true));
    }
}

#[test]
fn the_coach_shows_the_win_from_where_it_was_lost_and_the_real_game_waits() {
    let mut table = reviewing();
    table.choose("Show me the win");
    table.until(|table| {
        table.frame_after(std::time::Duration::from_millis(500));
        table.board().is_won()
    });
    assert_eq!((table.game().mode, table.stats().games_played), (GameMode::Practice, 1));
}
