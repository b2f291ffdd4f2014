//! Two devices that share a folder, and the games that follow the player between them.

use std::{fs, path::Path};

use solitaire_data::sync::SyncSign;
use solitaire_engine::contract::{StatsResource, SyncStatusResource};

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

fn handovers(table: &mut Table) -> usize {
    settle(table);
    fs::read_to_string(table.file("history.jsonl"))
        .unwrap_or_default()
        .matches("handover\"")
        .count()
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
    for _ in 0..10 {
        table.press("d");
        table.wait(2.0);
    }
    assert_eq!(handovers(&mut table), 0);
    table.wait(2.5);
    assert_eq!(handovers(&mut table), 1);
    table.press("d esc");
    assert_eq!(handovers(&mut table), 2);
    table.press("esc");
    for _ in 0..20 {
        table.press("d");
        table.wait(6.0);
        settle(&mut table);
    }
    assert!(handovers(&mut table) <= 5);
}

#[test]
fn where_two_devices_have_parted_the_player_chooses() {
    for (answer, kept) in [("Continue it here", "6f 7f"), ("Keep this device’s", "6f +")] {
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
