//! Achievements, levels and looks.

use solitaire_core::{Achievement, CardBack, DeckStyle};
use solitaire_engine::{
    contract::{AchievementUnlockedEvent, SettingsResource},
    kit::{art::Picture, artwork::Artwork},
};

use crate::harness::*;

#[test]
fn an_unlock_is_told_once_and_shows_with_its_date() {
    let mut table = Table::with_deal(1);
    table.record::<AchievementUnlockedEvent>();
    table.win();
    assert!(table.toasts().contains("First win"));
    table.choose("Same deal again");
    table.win();
    let unlocks = table.events::<AchievementUnlockedEvent>();
    assert_eq!(unlocks.iter().filter(|unlock| unlock.0 == Achievement::FirstWin).count(), 1);

    let mut table = table.restart(|_| ());
    table.press("a");
    assert!(
        table.shows("Earned 4 Jan 2027")
            && table.shows("2 of 10 games won")
            && table.shows("A secret")
    );
    assert!(!table.shows("Night owl") && table.toasts().is_empty());
}

#[test]
fn the_summary_of_a_win_shows_what_it_earned_and_any_record() {
    let mut table = Table::with_deal(1);
    table.press("d u");
    table.wait(2.0);
    table.win();
    assert!(
        table.shows("Win\u{a0}+50") && !table.shows("No\u{a0}undo") && !table.shows("New best")
    );
    table.choose("New game");
    table.win();
    assert!(table.shows("No\u{a0}undo") && table.shows("New best"));
}

#[test]
fn a_look_applies_at_once_but_only_from_its_level() {
    let mut table = Table::with_deal(1);
    table.press("l");
    ["Rosette", "Waves", "Decks", "Dark"].into_iter().for_each(|words| table.choose(words));
    table.press("esc");
    let settings = table.get::<SettingsResource>();
    assert_eq!((settings.deck, settings.card_back), (DeckStyle::Dark, CardBack::Rosette));
    let mut artworks = table.app.world_mut().query::<&Artwork>();
    let dark = artworks.iter(table.app.world()).filter(
        |art| matches!(art.picture, Picture::Face(_, faces) if faces.style == DeckStyle::Dark),
    );
    assert_eq!(dark.count(), 52);

    table.win();
    table.press("l");
    ["Backs", "Waves"].into_iter().for_each(|words| table.choose(words));
    assert_eq!(table.get::<SettingsResource>().card_back, CardBack::Waves);
}
