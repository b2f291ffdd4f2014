//! Which change of a preference wins between devices.

use serde_json::json;
use solitaire_core::DeckStyle::{Classic, Dark, FourColour, LargeIndex};
use solitaire_sync::Record;

use crate::harness::*;

#[test]
fn one_later_change_beats_many_earlier_ones() {
    let homes = [Home::new(), Home::new()];
    let [mut desk, mut laptop] = homes.each_ref().map(Home::start);
    for deck in [Dark, Classic, FourColour, Dark] {
        desk.change(|settings| settings.deck = deck);
    }
    homes[1].advance_clock(1000);
    laptop.change(|settings| settings.deck = LargeIndex);
    desk.sync_with(&mut laptop);
    assert_eq!([desk.settings.deck, laptop.settings.deck], [LargeIndex; 2]);
}

#[test]
fn a_clock_far_ahead_pins_no_value_and_disturbs_no_other_setting() {
    let homes = [Home::new(), Home::new()];
    let [mut desk, mut laptop] = homes.each_ref().map(Home::start);
    homes[0].set_clock("2099-01-01T00:00:00Z");
    desk.change(|settings| settings.guard = true);
    desk.sync_with(&mut laptop);
    homes[0].set_clock("2027-01-04T10:00:00Z");
    for deck in [Dark, FourColour, Dark] {
        desk.change(|settings| settings.deck = deck);
    }
    laptop.change(|settings| (settings.guard, settings.deck) = (false, LargeIndex));
    desk.sync_with(&mut laptop);
    assert_eq!((desk.settings.guard, desk.settings.deck), (false, LargeIndex));
}

#[test]
fn the_highest_counter_pins_no_value() {
    const MAX: u64 = u64::MAX;
    for (counter, overflow, beyond) in [
        (MAX - 1, 0, vec![]),
        (MAX, 0, vec![]),
        (MAX, MAX - 1, vec![]),
        (MAX, MAX, vec![]),
        (MAX, MAX, vec![MAX]),
    ] {
        let homes = [Home::new(), Home::new()];
        let [mut here, mut there] = homes.each_ref().map(Home::start);
        let body = json!({
            "kind": "setting", "key": "deck", "value": "dark",
            "counter": counter, "overflow": overflow, "beyond": beyond,
        });
        here.receive(vec![Record::new(&body).unwrap()]);
        for deck in [Classic, FourColour, LargeIndex, Dark].repeat(3) {
            here.change(|settings| settings.deck = deck);
            here.sync_with(&mut there);
            assert_eq!([here.settings.deck, there.settings.deck], [deck; 2]);
            (here, there) = (there, here);
        }
    }
}

#[test]
fn the_defaults_of_a_later_first_launch_beat_no_choice() {
    let homes = [Home::new(), Home::new()];
    let mut desk = homes[0].start();
    desk.change(|settings| settings.deck = Dark);
    homes[1].set_clock("2030-01-01T00:00:00Z");
    drop(homes[1].start());
    let mut laptop = homes[1].start();
    desk.sync_with(&mut laptop);
    assert_eq!([desk.settings.deck, laptop.settings.deck], [Dark; 2]);
}

#[test]
fn the_defaults_of_a_launch_that_cannot_read_the_history_beat_no_choice() {
    let home = Home::new();
    home.start().change(|settings| settings.deck = Dark);
    let (history, path) = (home.text(HISTORY), home.path().join(HISTORY));
    std::fs::remove_file(home.path().join(SETTINGS)).unwrap();
    std::fs::remove_file(&path).unwrap();
    std::fs::create_dir(&path).unwrap();
    drop(home.start());
    std::fs::remove_dir(&path).unwrap();
    home.write(HISTORY, &history);
    assert_eq!((home.start().settings.deck, home.text(HISTORY)), (Dark, history));
}
