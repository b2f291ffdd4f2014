//! What is heard, and when nothing is.

use solitaire_core::Rank;
use solitaire_engine::plugins::sound::{Sound, SoundEvent};

use crate::harness::*;

fn listening() -> Table {
    let mut table = Table::with_deal(1);
    table.record::<SoundEvent>();
    table
}

fn heard(table: &mut Table, keys: &str) -> Vec<Sound> {
    table.press(keys);
    table.wait(1.5);
    table.events::<SoundEvent>().into_iter().map(|event| event.0).collect()
}

#[test]
fn each_thing_has_its_sound() {
    let table = &mut listening();
    assert_eq!(heard(table, "d"), [Sound::Draw]);
    assert_eq!(heard(table, "w 3"), [Sound::Place]);
    assert_eq!(heard(table, "6 f"), [Sound::Flip, Sound::Foundation(Rank::ACE)]);
    assert_eq!(heard(table, "u"), [Sound::Undo]);
    assert_eq!(heard(table, "1 f"), [Sound::Refusal]);
    assert_eq!(heard(table, "n"), [Sound::Deal]);
}

#[test]
fn a_win_and_an_unlock_are_heard() {
    let table = &mut listening();
    table.play_to_the_finish();
    table.wait(4.0);
    table.catch_up();
    let sounds = heard(table, "");
    assert!(sounds.contains(&Sound::Win) && sounds.contains(&Sound::Unlock));
}

#[test]
fn many_cards_at_once_make_one_sound() {
    assert_eq!(heard(&mut listening(), "d d d d d d"), [Sound::Draw]);
}

#[test]
fn muted_or_unfocused_the_game_is_silent() {
    let table = &mut listening();
    assert_eq!(heard(table, "m d"), []);
    assert_ne!(heard(table, "m d"), []);
    table.press("6 f");
    table.events::<SoundEvent>();
    table.focus(false);
    assert_eq!(heard(table, ""), []);
}
