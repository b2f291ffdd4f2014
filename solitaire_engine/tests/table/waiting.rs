//! Games that wait, and the ways to give one up.

use std::time::Duration;

use solitaire_core::{Choice, DrawMode, GameMode, ModeKind, session::SwitchRequest};
use solitaire_engine::plugins::clipboard::PrivateClipboard;

use crate::harness::*;

#[test]
fn each_mode_keeps_its_game_and_home_shows_them_all() {
    let modes = ["Classic", "Daily", "Zen", "Challenge"];
    let mut table = Table::with_deal(617);
    for (draws, mode) in modes.into_iter().enumerate() {
        table.go_to(mode);
        table.hold("d", draws);
    }
    assert!(table.toasts().contains("You’ll find it on the Home screen."));
    let mut table = table.restart(|_| ());
    table.press("k");
    for line in ["1 move", "1 game waiting"] {
        assert!(table.shows(line), "{line} among {:?}", table.texts());
    }
    table.press("esc");
    for (draws, mode) in (1..).zip(modes) {
        table.go_to(mode);
        assert_eq!(table.game().state.moves().len(), draws);
    }
    assert_eq!(table.stats().games_played, 0);
}

#[test]
fn the_mode_flag_resumes_a_game_or_deals_one_and_ends_none() {
    let launch_in = |table: Table, mode| table.restart(|launch| launch.flags.mode = Some(mode));
    let mut table = Table::with_files(&[], |launch| launch.flags.mode = Some(ModeKind::Challenge));
    table.win();
    let mut played = Vec::new();
    for mode in ModeKind::RECORDED {
        table = launch_in(table, mode);
        table.press("d");
        assert_eq!(table.game().mode.kind(), mode);
        played.push(table.game().id);
    }
    assert!(table.shows("Challenge · Rung 2"));
    for (mode, id) in ModeKind::RECORDED.into_iter().zip(played) {
        table = launch_in(table, mode);
        assert_eq!((table.game().id, table.moves().as_str()), (id, "+"));
    }
    assert_eq!(table.stats().games_played, 1);
}

#[test]
fn asking_for_another_draw_leaves_the_daily_deal_waiting() {
    let mut table = Table::with_deal(1);
    table.go_to("Daily");
    table.press("d");
    let mut table =
        table.restart(|launch| launch.flags.choices[0] = Some(Choice::Draw(DrawMode::Three)));
    assert_eq!(
        (table.game().mode, table.game().rules().options().draw),
        (GameMode::default(), DrawMode::Three)
    );
    table.go_to("Daily");
    assert_eq!((table.moves().as_str(), table.stats().games_lost), ("+", 0));
}

#[test]
fn the_new_button_asks_once_a_game_is_well_under_way_and_the_key_never_does() {
    let mut table = Table::with_deal(1);
    table.press("d");
    table.choose("New");
    assert_eq!((table.screen(), table.moves().as_str()), (None, ""));
    table.wait(1.0);
    table.hold("d", 9);
    let game = table.game().id;
    table.choose("New");
    assert!(table.shows("You’ve made 10 moves."));
    table.press("enter");
    assert_eq!((table.screen(), table.game().id), (None, game));

    table.press("n");
    assert_eq!((table.screen(), table.stats().games_lost), (None, 2));
    table.wait(60.0);
    table.choose("Go back to it");
    assert_eq!((table.game().id, table.stats().games_lost), (game, 1));
    assert!(!table.shows("Go back to it"));

    table.wait(1.0);
    table.choose("New");
    table.wait(1.0);
    table.choose("New game");
    table.press("d");
    assert!(table.game().id != game && !table.shows("Go back to it"));
}

#[test]
fn a_restart_says_that_it_is_one() {
    let mut table = Table::with_deal(1);
    table.press("d d");
    table.switch(SwitchRequest::Restart);
    assert!(table.shows("Back to the start. You left your last try after 2 moves."));
}

#[test]
fn a_deal_pasted_in_a_sentence_names_the_classic_game_that_it_replaces() {
    let mut table = Table::with_deal(1);
    table.press("d");
    table.go_to("Zen");
    table.press("d");
    table.app.insert_resource(PrivateClipboard("Try “ferrous1-617-3v3-t8rs”, it’s hard!".into()));
    table.press("ctrl-v");
    assert!(table.game().deal.get() == 617 && table.shows("You left deal 1 after one move."));
    table.press("u");
    assert_eq!((table.game().deal.get(), table.stats().games_lost), (1, 0));
}

#[test]
fn a_run_goes_on_at_the_next_launch_however_soon_after_a_win_the_game_is_closed() {
    let mut table = Table::with_deal(1);
    table.go_to("Time attack");
    table.press("d");
    table.frame_after(Duration::from_secs(100));
    table.play_to_the_finish();
    let run = table.game().run().unwrap().id;
    let mut table = table.restart(|_| ());
    assert_eq!((table.game().run().unwrap().id, table.figure("Time").as_str()), (run, "8:20"));
    assert!(table.shows("1 win"));
}

#[test]
fn graded_deals_that_have_been_won_are_not_dealt_again() {
    let deal_with_one_seed = |table: Table| {
        let mut table = table.restart(|launch| launch.seed = [7; 32]);
        table.press("n");
        table
    };
    let mut table = deal_with_one_seed(Table::with_settings(1, r#""difficulty": "easy""#));
    let deal = table.game().deal;
    table.win();
    table.press("n");
    assert_ne!(deal_with_one_seed(table).game().deal, deal);
}
