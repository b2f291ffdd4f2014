//! A data folder that a sync program keeps on two computers.

use solitaire_core::DeckStyle;
use solitaire_data::Notice;

use crate::harness::*;

const COPY: &str = "history.sync-conflict-20270104-120000-ABCDEFG.jsonl";

/// After one win on both, the desk has won again, and the laptop has lost twice and chosen a deck.
fn played_apart() -> (Home, Home) {
    let desk = Home::new();
    desk.start().finish([won()]);
    let laptop = Home::with(&desk.files());
    desk.start().finish([won()]);
    let mut game = laptop.start();
    game.finish([begun(), begun()]);
    game.change(|settings| settings.deck = DeckStyle::Dark);
    (desk, laptop)
}

#[test]
fn the_games_and_settings_of_a_conflict_copy_join_the_history_once() {
    let (desk, laptop) = played_apart();
    desk.write(COPY, laptop.text(HISTORY));
    desk.write(STATS, laptop.text(STATS));
    let game = desk.start();
    assert_eq!((game.won_and_lost(), game.settings.deck), ((2, 2), DeckStyle::Dark));
    assert_eq!(game.notices(), [Notice::CopyJoined { copy: desk.path().join(COPY) }]);
    drop(game);

    assert_eq!(desk.text(&format!("{COPY}.set-aside-1")), laptop.text(HISTORY));
    let game = desk.start();
    assert_eq!((game.won_and_lost(), game.notices()), ((2, 2), vec![]));
}

#[test]
fn both_computers_preferences_stay_whichever_settings_file_was_chosen() {
    let (desk, laptop) = played_apart();
    desk.start().change(|settings| settings.guard = true);
    desk.write(COPY, laptop.text(HISTORY));
    desk.write("settings (1).json", desk.text(SETTINGS));
    desk.write(SETTINGS, laptop.text(SETTINGS));
    let settings = desk.start().settings;
    assert_eq!((settings.guard, settings.deck), (true, DeckStyle::Dark));
}

#[test]
fn nothing_is_lost_when_the_history_is_replaced_while_the_game_runs() {
    let (desk, laptop) = played_apart();
    let mut game = desk.start();
    desk.write(COPY, desk.text(HISTORY));
    desk.write(HISTORY, laptop.text(HISTORY));
    assert!(game.finish([won()]));
    assert_eq!((game.won_and_lost(), desk.bodies("game").len()), ((3, 2), 5));
    assert_eq!(game.records().len(), desk.text(HISTORY).lines().count());
}

#[test]
fn a_copy_that_is_still_arriving_is_read_again() {
    let (desk, laptop) = played_apart();
    let (mut game, text) = (desk.start(), laptop.text(HISTORY));
    for arrived in [0, 100, text.len()] {
        desk.write(COPY, &text[..arrived]);
        game.settle();
        assert_eq!(desk.files().contains_key(COPY), arrived < text.len());
    }
    assert_eq!(game.won_and_lost(), (2, 2));
}

#[test]
fn two_players_who_were_given_one_folder_are_not_mixed() {
    let (desk, laptop) = played_apart();
    desk.write(COPY, laptop.text(HISTORY));
    desk.write("player.json", r#"{"format": 1, "name": "Bo"}"#);
    desk.write("player 2.json", r#"{"format": 1, "name": "Cy"}"#);
    let (mut game, name_file) = (desk.start(), desk.path().join("player 2.json"));
    assert_eq!(game.won_and_lost(), (2, 0));
    assert_eq!(game.notices(), [Notice::TwoPlayersInFolder { name_file: name_file.clone() }]);

    std::fs::remove_file(name_file).unwrap();
    game.settle();
    assert_eq!(game.won_and_lost(), (2, 2));
}
