//! Two devices that share a folder, and the games that follow the player between them.

use std::{fs, path::Path, sync::Arc};

use solitaire_core::{DrawMode, Variant, session::SwitchRequest};
use solitaire_data::{PlayerId, sync::SyncSign};
use solitaire_engine::{
    Launch,
    contract::{GameStateResource, SettingsResource, StatsResource, SyncStatusResource},
};

use crate::harness::*;

fn sign(table: &Table) -> &SyncSign {
    &table.get::<SyncStatusResource>().sign
}

fn settle(table: &mut Table) {
    table.frame();
    table.frame();
    table.until(|table| *sign(table) == SyncSign::Synced);
    table.catch_up();
}

fn device(deal: u64, shared: &Path) -> Table {
    let mut table = Table::with_files(&[], |launch| {
        (launch.flags.deal, launch.sync_folder) = (deal.try_into().ok(), Some(shared.into()));
    });
    settle(&mut table);
    table
}

fn go_over(from: &mut Table, to: &mut Table) {
    from.focus(false);
    settle(from);
    to.focus(false);
    to.focus(true);
}

/// The moves of each game that is published in `shared`.
fn published(table: &mut Table, shared: &Path) -> Vec<String> {
    settle(table);
    let texts = fs::read_dir(shared).unwrap().map(|it| fs::read_to_string(it.unwrap().path()));
    let moves = |text: String| Some(text.split_once(r#""moves":""#)?.1.split_once('"')?.0.into());
    texts.filter_map(|text| moves(text.unwrap())).collect()
}

#[test]
fn a_game_goes_to_and_fro_without_a_question_and_counts_once() {
    let shared = tempfile::tempdir().unwrap();
    let [mut desk, mut laptop] = [device(1, shared.path()), device(617, shared.path())];
    desk.press("6 f");
    go_over(&mut desk, &mut laptop);
    laptop.until(|laptop| laptop.moves() == "6f");
    assert!(laptop.toasts().contains("as you left it on your other device"));

    laptop.press("7 f");
    go_over(&mut laptop, &mut desk);
    desk.until(|desk| desk.moves() == "6f 7f");
    desk.win();
    go_over(&mut desk, &mut laptop);
    laptop.until(|laptop| laptop.moves().is_empty());
    assert!(!laptop.toasts().contains("continue a game"));
    assert_eq!(
        [desk.stats(), laptop.stats()].map(|it| (it.games_played, it.games_won)),
        [(1, 1); 2]
    );
}

#[test]
fn games_are_handed_over_on_a_pause_or_a_stop_and_not_at_every_move() {
    let shared = tempfile::tempdir().unwrap();
    let mut table = device(1, shared.path());
    for _ in 0..3 {
        table.press("d");
        table.wait(2.0);
    }
    assert_eq!(published(&mut table, shared.path()), [""; 0]);
    table.wait(2.5);
    assert_eq!(published(&mut table, shared.path()), ["+ + +"]);
    table.press("d esc");
    assert_eq!(published(&mut table, shared.path()), ["+ + + +"]);
    table.press("esc");
    for _ in 0..10 {
        table.press("d");
        table.wait(4.5);
        assert_eq!(published(&mut table, shared.path()), [table.moves()]);
    }
    assert!(!table.file("history.jsonl").exists());
}

#[test]
fn another_persons_folder_on_the_command_line_waits_for_an_answer_while_the_table_is_played() {
    let shared = tempfile::tempdir().unwrap();
    let mut ada = device(1, shared.path());
    ada.win();
    settle(&mut ada);

    let mut table = Table::with_deal(617);
    table.press("d n");
    let mut table = table.restart(|launch| launch.sync_folder = Some(shared.path().into()));
    table.until(|table| table.shows("Sync is waiting for your answer"));
    assert!(table.toasts().contains("may be someone else’s") && table.screen().is_none());
    table.press("d");
    assert_eq!((table.moves().as_str(), table.stats().games_played), ("+", 1));

    let mut table = table.restart(|_| ());
    table.until(|table| table.shows("Sync is waiting for your answer"));
    table.press("esc");
    table.choose("Sync");
    table.choose("Merge my games");
    table.until(|table| table.stats().games_played == 2);
    table.press("esc esc");
    assert!(!table.shows("Sync is waiting for your answer"));
}

#[test]
fn where_two_devices_have_parted_the_player_chooses() {
    for (answer, kept) in [("Take the other device’s", "6f 7f"), ("Keep this device’s", "6f +")]
    {
        let shared = tempfile::tempdir().unwrap();
        let [mut desk, mut laptop] = [device(1, shared.path()), device(617, shared.path())];
        desk.press("6 f");
        go_over(&mut desk, &mut laptop);
        laptop.until(|laptop| laptop.moves() == "6f");
        laptop.press("d");
        desk.press("7 f");
        go_over(&mut desk, &mut laptop);
        laptop.until(|laptop| laptop.get::<StatsResource>().questions().count() == 1);
        assert_eq!(laptop.moves(), "6f +");

        laptop.press("k");
        laptop.choose("Have a look");
        assert!(laptop.shows("This game went two ways"));
        laptop.choose(answer);
        go_over(&mut laptop, &mut desk);
        for table in [&mut desk, &mut laptop] {
            table.until(|it| {
                it.moves() == kept && it.get::<StatsResource>().questions().count() == 0
            });
            assert_eq!(table.stats().games_played, 0);
        }
    }
}

#[test]
fn a_folder_is_never_made_and_one_with_another_history_is_asked_about() {
    let shared = tempfile::tempdir().unwrap();
    let mut ada = device(1, shared.path());
    ada.win();
    settle(&mut ada);

    let mut table = Table::with_deal(617);
    table.press("d n esc");
    table.choose("Sync");
    table.choose("Shared folder");
    let missing = shared.path().join("missing");
    table.press("tab");
    table.write(missing.to_str().unwrap());
    table.press("enter");
    table.until(|table| table.shows("There is no folder at"));
    assert!(!missing.exists());

    table.press("ctrl-a");
    table.write(shared.path().to_str().unwrap());
    table.press("enter");
    table.until(|table| table.shows("already holds games"));
    table.write("Ada");
    table.press("enter");
    table.until(|table| table.stats().games_won == 1);
    assert_eq!(table.stats().games_played, 1);
}

#[test]
fn a_folder_that_goes_away_is_told_of_once_and_the_sign_stays() {
    let shared = tempfile::tempdir().unwrap();
    let mut table = device(1, shared.path());
    drop(shared);
    for _ in 0..3 {
        table.press("d esc");
        table.until(|table| matches!(sign(table), SyncSign::Failing(_)));
        table.press("esc");
    }
    assert_eq!(table.toasts().matches("There is no folder at").count(), 1);
}

#[test]
fn a_deal_that_the_player_asks_for_stays_and_the_game_before_it_can_be_brought_back() {
    let shared = tempfile::tempdir().unwrap();
    let mut desk = device(1, shared.path());
    desk.press("6 f esc");
    settle(&mut desk);
    let later = "2027-01-04T13:00:00+01:00".parse().unwrap();
    let mut laptop = Table::with_deal(2);
    laptop.press("d");
    let mut laptop = laptop.restart(|launch| {
        (launch.clock, launch.sync_folder) = (Arc::new(move || later), Some(shared.path().into()));
    });
    laptop.until(|laptop| laptop.get::<StatsResource>().questions().count() == 1);

    laptop.switch(SwitchRequest::Restart);
    laptop.until(|laptop| laptop.get::<GameStateResource>().session().under_way().count() == 1);
    assert_eq!((laptop.game().deal.get(), laptop.moves().as_str()), (2, ""));
    laptop.press("u");
    assert_eq!((laptop.game().deal.get(), laptop.moves().as_str()), (2, "+"));
}

#[test]
fn a_run_of_time_attack_follows_from_deal_to_deal() {
    let shared = tempfile::tempdir().unwrap();
    let [mut desk, mut laptop] = [device(1, shared.path()), device(617, shared.path())];
    [&mut desk, &mut laptop].into_iter().for_each(|table| table.go_to("Time attack"));
    desk.press("d");
    desk.wait(2.0);
    go_over(&mut desk, &mut laptop);
    laptop.until(|laptop| laptop.moves() == "+");

    let run = |table: &Table| table.game().run().unwrap().id;
    laptop.press("d n");
    go_over(&mut laptop, &mut desk);
    desk.until(|desk| desk.moves().is_empty());
    assert_eq!(run(&desk), run(&laptop));

    laptop.focus(true);
    laptop.press("d d d");
    go_over(&mut laptop, &mut desk);
    desk.until(|desk| desk.moves() == "+ + +");
    assert_eq!(desk.get::<GameStateResource>().session().under_way().count(), 1);
}

#[test]
fn a_preference_is_sent_without_a_game() {
    let shared = tempfile::tempdir().unwrap();
    let [mut desk, mut laptop] = [device(1, shared.path()), device(617, shared.path())];
    desk.press("k");
    settle(&mut desk);
    desk.choose("Options for Klondike");
    desk.choose("Three cards");
    settle(&mut desk);
    laptop.focus(false);
    laptop.focus(true);
    laptop.until(|laptop| {
        laptop.get::<SettingsResource>().options_for(Variant::KLONDIKE).rules.options().draw
            == DrawMode::Three
    });
}

#[test]
fn one_players_folder_is_not_joined_by_another_without_a_word() {
    let shared = tempfile::tempdir().unwrap();
    let mut table = device(1, shared.path());
    table.press("ctrl-p");
    table.write("Bob");
    table.press("enter");
    table.until(|table| table.screen().is_none());
    table.press("esc");
    table.choose("Sync");
    table.choose("Shared folder");
    table.press("tab");
    table.write(shared.path().to_str().unwrap());
    table.press("enter");
    table.until(|table| table.shows("Is this someone else?"));

    let (data, clock) = (table.quit(), Arc::new(Default::default));
    let launch = Launch::open(Some(data.path().into()), Some(shared.path().into()), clock, [0; 32]);
    assert_eq!(launch.unwrap().players.unwrap().current().id, PlayerId::FIRST);
}
