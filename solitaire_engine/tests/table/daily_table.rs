//! The daily table of two accounts on a real server.

use solitaire_engine::contract::{Screen, ScreenEvent, SyncStatusResource};

use crate::harness::*;

fn open_table(table: &mut Table) {
    table.app.world_mut().trigger(ScreenEvent::CloseAll);
    table.press("k");
    table.choose("Daily");
    table.choose("Daily table");
}

fn member(name: &str, address: &str) -> Table {
    let mut table = Table::with_deal(1);
    table.sign_in_as(name, "Create account", address);
    assert!(!table.get::<SyncStatusResource>().in_daily_table);
    open_table(&mut table);
    table.choose("Join");
    table.until(|table| table.shows("Times are taken on trust"));
    table
}

fn win_the_daily(table: &mut Table, name: &str) {
    table.app.world_mut().trigger(ScreenEvent::CloseAll);
    table.go_to("Daily");
    table.win();
    open_table(table);
    table.until(|table| table.shows(name));
}

#[test]
fn members_see_each_others_wins_and_replay_them_only_after_their_own() {
    let (address, _database) = server();
    let [mut ada, mut grace] = ["Ada", "Grace"].map(|name| member(name, &address));
    win_the_daily(&mut ada, "Ada");
    let replay = |grace: &mut Table| {
        open_table(grace);
        grace.until(|grace| grace.shows("Ada"));
        grace.press("enter");
        grace.screen()
    };
    assert_eq!(replay(&mut grace), Some(Screen::DailyTable));
    assert!(grace.shows("Win it yourself"));
    win_the_daily(&mut grace, "Grace");
    assert_eq!(replay(&mut grace), Some(Screen::Review));
}
