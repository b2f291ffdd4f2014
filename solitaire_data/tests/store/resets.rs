//! Which games a reset of the statistics removes, on any device.

use serde_json::json;
use solitaire_sync::Record;

use crate::harness::*;

fn in_month(home: &Home, month: u32) {
    home.set_clock(&format!("2027-{month:02}-15T12:00:00Z"));
}

fn released_reset(counter: u32, at: &str) -> Vec<Record> {
    vec![Record::new(&json!({ "kind": "reset", "counter": counter, "at": at })).unwrap()]
}

#[test]
fn a_reset_removes_another_devices_earlier_games_and_keeps_its_later_ones() {
    let homes = [Home::new(), Home::new()];
    let [mut desk, mut laptop] = homes.each_ref().map(Home::start);
    laptop.finish([won(), won(), won()]);
    in_month(&homes[0], 2);
    desk.reset();
    in_month(&homes[1], 6);
    laptop.finish([won(), begun()]);
    desk.sync_with(&mut laptop);
    assert_eq!([desk.won_and_lost(), laptop.won_and_lost()], [(1, 1); 2]);
    assert_eq!(desk.stats().win_streak_best, 1, "three wins of that streak were removed");
}

#[test]
fn a_reset_of_an_earlier_release_keeps_the_games_that_ended_after_it() {
    let home = Home::new();
    let mut game = home.start();
    game.finish([begun()]);
    in_month(&home, 6);
    game.finish([won()]);
    game.receive(released_reset(1, "2027-02-01T00:00:00Z"));
    assert_eq!(game.won_and_lost(), (1, 0));
}

#[test]
fn of_resets_on_two_devices_that_are_apart_the_later_applies() {
    let homes = [Home::new(), Home::new()];
    let [mut desk, mut laptop] = homes.each_ref().map(Home::start);
    desk.reset();
    desk.reset();
    desk.finish([begun()]);
    in_month(&homes[1], 2);
    laptop.finish([begun()]);
    laptop.reset();
    in_month(&homes[0], 3);
    desk.finish([won()]);
    desk.sync_with(&mut laptop);
    assert_eq!([desk.won_and_lost(), laptop.won_and_lost()], [(1, 0); 2]);
}

#[test]
fn a_reset_removes_a_game_that_was_played_with_the_clock_ahead() {
    let home = Home::new();
    let mut game = home.start();
    in_month(&home, 12);
    game.finish([won()]);
    in_month(&home, 1);
    game.reset();
    assert_eq!(game.won_and_lost(), (0, 0));
}

#[test]
fn a_reset_with_the_clock_ahead_keeps_the_games_played_once_it_is_corrected() {
    let homes = [Home::new(), Home::new()];
    let [mut desk, mut laptop] = homes.each_ref().map(Home::start);
    desk.finish([begun()]);
    in_month(&homes[0], 12);
    desk.reset();
    in_month(&homes[0], 2);
    desk.finish([won()]);
    in_month(&homes[1], 3);
    laptop.finish([won()]);
    desk.sync_with(&mut laptop);
    assert_eq!([desk.won_and_lost(), laptop.won_and_lost()], [(2, 0); 2]);
}

#[test]
fn a_reset_whose_record_has_yet_to_arrive_is_known_from_the_games_after_it() {
    let homes = [Home::new(), Home::new()];
    let [mut desk, mut laptop] = homes.each_ref().map(Home::start);
    desk.finish([begun()]);
    desk.reset();
    desk.finish([won()]);
    let is_reset = |record: &Record| record.body.get().starts_with(r#"{"kind":"reset""#);
    laptop.receive(desk.records().into_iter().filter(|record| !is_reset(record)).collect());
    assert_eq!(laptop.won_and_lost(), (1, 0));
}

#[test]
fn resetting_still_works_once_the_counter_can_go_no_higher() {
    let homes = [Home::new(), Home::new()];
    let [mut here, mut there] = homes.each_ref().map(Home::start);
    here.receive(released_reset(u32::MAX, "2030-01-01T00:00:00Z"));
    for _ in 0..8 {
        here.finish([won()]);
        here.sync_with(&mut there);
        assert_eq!([here.won_and_lost(), there.won_and_lost()], [(1, 0); 2]);
        there.reset();
        here.sync_with(&mut there);
        assert_eq!([here.won_and_lost(), there.won_and_lost()], [(0, 0); 2]);
        (here, there) = (there, here);
    }
}
