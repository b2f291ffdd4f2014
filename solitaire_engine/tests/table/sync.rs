//! The sync screens, against a real server in this process.

use solitaire_core::{DrawMode, SharedGame, Variant, session::SwitchRequest};
use solitaire_engine::contract::{
    Screen, ScreenEvent, SettingsResource, StatsResource, SyncCompleteEvent, SyncStatusResource,
};

use crate::harness::*;

#[test]
fn games_achievements_and_preferences_arrive_and_open_screens_update() {
    let (address, _database) = server();
    let [mut desk, mut laptop] = [Table::with_deal(1), Table::with_deal(1)];
    desk.sign_in("Create account", &address);
    assert!(desk.shows("4 Jan 2027, 12:00"));
    laptop.sign_in("Sign in", &address);

    desk.record::<SyncCompleteEvent>();
    desk.press("esc esc k");
    desk.choose("Options for Klondike");
    desk.choose("Three cards");
    desk.press("esc esc");
    desk.win();
    desk.until(|desk| !desk.events::<SyncCompleteEvent>().is_empty());

    // That sync may have been the one for the option, so the win can still be on its way.
    laptop.press("s");
    laptop.until(|laptop| {
        laptop.focus(false);
        laptop.focus(true);
        laptop.shows("100%")
    });
    assert_eq!(
        laptop.get::<SettingsResource>().options_for(Variant::KLONDIKE).rules.options().draw,
        DrawMode::Three
    );
    assert_eq!(laptop.get::<StatsResource>().progress, desk.get::<StatsResource>().progress);
}

#[test]
fn a_game_left_on_one_device_is_offered_on_the_other_and_the_one_it_displaces_is_no_loss() {
    let (address, _database) = server();
    let [mut desk, mut laptop] = [Table::with_deal(1), Table::with_deal(617)];
    desk.press("6 f 7 f");
    desk.sign_in("Create account", &address);
    laptop.press("d");
    laptop.sign_in("Sign in", &address);
    assert!(
        laptop.toasts().contains("continue a game from another device") && laptop.moves() == "+"
    );

    let practised = SharedGame { deal: laptop.game().deal, game: laptop.game().state.clone() };
    laptop.switch(SwitchRequest::Practise(Box::new(practised), 0));
    laptop.app.world_mut().trigger(ScreenEvent::Open(Screen::Home));
    laptop.frame();
    laptop.choose("Have a look");
    laptop.choose("Continue it here");
    assert_eq!((laptop.moves().as_str(), laptop.stats().games_played), ("6f 7f", 0));
    laptop.press("k");
    assert!(laptop.shows("Klondike is waiting"));
    laptop.app.world_mut().trigger(ScreenEvent::Open(Screen::Waiting));
    laptop.choose("Continue");
    assert_eq!((laptop.moves().as_str(), laptop.stats().games_played), ("+", 0));
}

#[test]
fn errors_say_what_to_do_and_another_account_is_asked_about_first() {
    let (address, _database) = server();
    let mut table = Table::with_deal(1);
    table.press("d n");
    table.submit("Sign in", [&address, "Ada", "correct horse"]);
    table.until(|table| table.shows("That name or password isn’t right."));
    table.sign_in("Create account", &address);
    table.choose("Sign out");
    table.until(|table| table.shows("Create account"));

    table.submit("Create account", [&address, "Grace", "battery staple"]);
    table.until(|table| table.shows("This player last synced with Ada"));
    table.choose("Cancel");
    table.until(|table| table.shows("Create account"));

    table.submit("Sign in", [&address, "Grace", "battery staple"]);
    table.until(|table| table.shows("Is this someone else?"));
    table.press("enter");
    table.until(|table| {
        table.get::<SyncStatusResource>().last_success.is_some() && table.screen().is_none()
    });
    assert_eq!(table.get::<SyncStatusResource>().account.as_ref().unwrap().name, "Grace");
    assert!(table.toasts().contains("Playing as Grace"));
    assert_eq!(table.stats().games_played, 0);
}

#[test]
fn a_new_password_is_typed_twice_and_an_error_stays_on_the_form_that_caused_it() {
    let (address, _database) = server();
    let mut table = Table::with_deal(1);
    table.sign_in("Create account", &address);
    let change = |table: &mut Table, fields: [&str; 3]| {
        table.choose("Change password…");
        assert!(table.shows("8 to 1024 characters"), "{:?}", table.texts());
        for (text, next) in fields.into_iter().zip(["tab", "tab", "enter"]) {
            table.write(text);
            table.press(next);
        }
    };
    change(&mut table, ["wrong horse", "battery staple", "battery staple"]);
    table.until(|table| table.shows("isn’t your current password"));
    table.press("esc");
    assert!(!table.shows("isn’t your current password"));
    change(&mut table, [ACCOUNT[1], "battery staple", "battery stable"]);
    assert!(table.shows("The two new passwords don’t match."));
    table.press("esc");
    change(&mut table, [ACCOUNT[1], "battery staple", "battery staple"]);
    table.until(|table| table.toasts().contains("Your password has been changed."));
}

#[test]
fn a_password_can_be_shown_until_its_screen_is_left() {
    let mut table = Table::with_deal(1);
    let type_password = |table: &mut Table| {
        table.choose("Sync");
        table.press("tab tab");
        table.write("horse");
        assert!(table.shows("•••••") && !table.shows("horse"));
    };
    table.press("esc");
    type_password(&mut table);
    table.press("tab enter");
    assert!(table.shows("horse"));
    table.press("esc");
    type_password(&mut table);
}

#[test]
fn a_device_that_is_signed_out_from_another_says_so() {
    let (address, _database) = server();
    let [mut desk, mut laptop] = [Table::with_deal(1), Table::with_deal(1)];
    desk.sign_in("Create account", &address);
    laptop.sign_in("Sign in", &address);
    desk.choose("Devices…");
    desk.until(|desk| desk.shows("This device"));
    desk.choose("Sign out");
    desk.until(|desk| desk.shows("This device") && !desk.shows("Sign out"));
    laptop.choose("Sync now");
    laptop.until(|laptop| laptop.shows("You’ve been signed out."));
}
