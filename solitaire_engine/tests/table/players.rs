//! Several players on one computer.

use bevy::{prelude::*, window::Ime};
use solitaire_core::{DrawMode, Variant};
use solitaire_data::PlayerId;
use solitaire_engine::contract::{
    PlayerRequestEvent, PlayersResource, Screen, ScreenEvent, SettingsResource,
};

use crate::harness::*;

fn playing(table: &Table) -> Option<&str> {
    table.get::<PlayersResource>().current.as_ref().unwrap().name.as_deref()
}

fn add(table: &mut Table, name: &str) {
    table.press("ctrl-p");
    table.write(name);
    table.press("enter");
    table.until(|table| table.screen().is_none());
}

fn switch_to(table: &mut Table, name: &str) {
    table.press("ctrl-p");
    table.choose(name);
    table.until(|table| table.screen().is_none());
}

#[test]
fn each_player_has_their_own_games_history_and_settings() {
    let mut table = Table::with_settings(1, r#""draw": 3"#);
    table.press("d n d d");
    let first = table.game().clone();

    add(&mut table, " Grace ");
    assert_eq!((playing(&table), table.moves().as_str()), (Some("Grace"), ""));
    assert_eq!(
        table.get::<SettingsResource>().options_for(Variant::KLONDIKE).rules.options().draw,
        DrawMode::One
    );
    assert_eq!(table.stats().games_played, 0);
    table.press("d n d n d");

    switch_to(&mut table, "Player 1");
    assert_eq!((table.game().id, &table.game().state), (first.id, &first.state));
    assert_eq!(
        table.get::<SettingsResource>().options_for(Variant::KLONDIKE).rules.options().draw,
        DrawMode::Three
    );
    assert_eq!(table.stats().games_played, 1);

    switch_to(&mut table, "Grace");
    let mut table = table.restart(|_| {});
    assert_eq!((playing(&table), table.moves().as_str()), (Some("Grace"), "+"));
    assert_eq!(table.stats().games_played, 2);
}

#[test]
fn a_removed_player_is_signed_out() {
    let ((address, _database), mut table) = (server(), Table::with_deal(1));
    add(&mut table, "Grace");
    table.sign_in("Create account", &address);
    let set_aside = table.file("").with_extension("set-aside-1");
    table.app.world_mut().trigger(ScreenEvent::CloseAll);
    switch_to(&mut table, "Player 1");
    table.app.world_mut().trigger(PlayerRequestEvent::Remove(PlayerId(2)));
    table.until(|table| table.toasts().contains("games are kept in"));
    assert!(!table.toasts().contains("couldn’t be signed out"));
    assert!(set_aside.join("sync.json").exists() && !set_aside.join("sync-tokens.json").exists());
}

#[test]
fn a_name_that_will_not_do_is_explained() {
    let mut table = Table::with_deal(1);
    add(&mut table, "Grace");
    table.press("ctrl-p");
    for (name, cause) in [
        (" ", "Please type a name"),
        ("GRACE", "already has that name"),
        (&"x".repeat(33), "at most 32"),
    ] {
        table.press("ctrl-a");
        table.write(name);
        table.press("enter");
        table.until(|table| table.shows(cause));
    }
    assert_eq!(table.get::<PlayersResource>().all.len(), 2);
}

#[test]
fn an_input_method_gets_the_keys_only_in_a_field_and_its_draft_is_not_sent() {
    let mut table = Table::with_deal(1);
    let window = table.window;
    let is_allowed = |table: &Table| table.app.world().get::<Window>(window).unwrap().ime_enabled;
    assert!(!is_allowed(&table));
    table.press("ctrl-p");
    assert!(table.screen() == Some(Screen::Players) && is_allowed(&table));
    table.write("Zo");
    table.send(Ime::Preedit { window, value: "¨".into(), cursor: None });
    table.frame();
    assert!(table.shows("Zo¨"));
    table.send(Ime::Commit { window, value: "ë".into() });
    table.press("enter");
    table.until(|table| table.screen().is_none());
    assert!(playing(&table) == Some("Zoë") && !is_allowed(&table));
}

#[test]
#[cfg(not(target_os = "macos"))]
fn an_input_method_never_gets_a_hidden_password() {
    let mut table = Table::with_deal(1);
    table.press("esc");
    table.choose("Sync");
    table.choose("Sign in");
    let address_name_and_password = [(); 3].map(|()| {
        table.press("tab");
        table.app.world().get::<Window>(table.window).unwrap().ime_enabled
    });
    assert_eq!(address_name_and_password, [true, true, false]);
}

#[test]
fn the_games_are_exported_to_the_folder_that_is_typed() {
    let mut table = Table::with_deal(1);
    let folder = tempfile::tempdir().unwrap();
    table.press("d n d n");
    table.catch_up();
    table.press("s");
    table.choose("Export…");
    table.press("ctrl-a");
    table.write(folder.path().to_str().unwrap());
    table.press("enter");
    table.until(|table| table.shows("2 games are in this file"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn players_who_opt_in_see_each_others_daily_wins_with_no_server() {
    let mut table = Table::with_deal(1);
    let open_the_table = |table: &mut Table| {
        table.app.world_mut().trigger(ScreenEvent::CloseAll);
        table.press("k");
        table.choose("Daily");
        table.choose("Daily table");
    };
    add(&mut table, "Grace");
    table.go_to("Daily");
    table.win();
    assert!(!table.file("daily-wins.jsonl").exists());
    open_the_table(&mut table);
    table.choose("Share my daily wins on this computer");
    table.until(|table| table.shows("Grace"));

    table.app.world_mut().trigger(ScreenEvent::CloseAll);
    switch_to(&mut table, "Player 1");
    open_the_table(&mut table);
    assert!(!table.shows("Grace"));
    table.choose("Share my daily wins on this computer");
    table.until(|table| table.shows("Grace"));
}
