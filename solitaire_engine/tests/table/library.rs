//! The library, house rules and the player's own games.

use std::fs;

use solitaire_core::{HouseRule, Variant};
use solitaire_data::Filter;
use solitaire_engine::{
    contract::{Screen, StatsResource},
    plugins::clipboard::PrivateClipboard,
};

use crate::{harness::*, screens::open};

fn in_the_library(typed: &str) -> Table {
    let mut table = Table::with_deal(1);
    table.press("k");
    table.choose("All games");
    table.write(typed);
    table
}

fn games_won(table: &mut Table, variant: Variant) -> u64 {
    table.catch_up();
    table.get::<StatsResource>().figures(Filter::all_of(variant)).stats.games_won
}

#[test]
fn typing_finds_a_game_by_any_of_its_names_and_enter_plays_it() {
    for (typed, id) in [("yUk", "yukon"), ("demon", "canfield"), (" bakers ", "bakers-game")] {
        let mut table = in_the_library(typed);
        assert!(!table.shows("Scorpion"));
        table.press("enter");
        assert_eq!((table.game().variant().id(), table.screen()), (id, None));
    }
}

#[test]
fn a_name_that_no_game_has_plays_nothing() {
    let mut table = in_the_library("chess");
    table.press("enter");
    assert!(table.shows("No game goes by that name"));
}

#[test]
fn house_rules_show_their_odds_and_keep_their_statistics_apart() {
    let mut table = in_the_library("golf");
    table.choose("Kings meet aces");
    table.until(|table| table.texts().iter().any(|it| it.contains('–') && it.ends_with('%')));
    table.choose("Play");
    let golf: Variant = "golf".parse().unwrap();
    let changed = golf.with_house_rules(&[HouseRule::RoundTheCorner]).unwrap();
    assert_eq!(table.game().variant(), changed);
    assert!(table.shows("Golf, Kings meet aces"), "{:?}", table.texts());
    table.request_moves(&winning_line(table.board()));
    table.wait(3.0);
    assert_eq!([changed, golf].map(|it| games_won(&mut table, it)), [1, 0]);
}

#[test]
fn a_saved_game_is_a_file_can_be_shared_and_outlasts_that_file() {
    const NAME: &str = "<Mine> { $x }";
    let mut table = in_the_library("golf");
    table.choose("2 passes");
    table.choose("Save as my game");
    table.write(NAME);
    table.press("enter");
    table.catch_up();
    table.choose("Play");
    table.press("d ctrl-c");
    let (game, line) = (table.game().clone(), table.get::<PrivateClipboard>().0.clone());
    assert!(table.shows(NAME));

    let mut friend = Table::with_deal(1);
    friend.app.insert_resource(PrivateClipboard(line));
    friend.press("ctrl-v");
    assert_eq!(friend.screen(), Some(Screen::Review));

    let file = table.file("games").read_dir().unwrap().next().unwrap().unwrap().path();
    assert!(fs::read_to_string(&file).unwrap().contains(NAME));
    fs::remove_file(file).unwrap();
    let table = table.restart(|_| ());
    assert_eq!((table.game().id, &table.game().state), (game.id, &game.state));
}

#[test]
fn a_bad_file_is_listed_with_its_error_and_stops_nothing_else() {
    let mut table = Table::with_deal(1);
    fs::create_dir_all(table.file("games")).unwrap();
    fs::write(table.file("games/mine.toml"), "name = \"Mine\"\ncolour = 3\n").unwrap();
    open(&mut table, Screen::Library);
    table.catch_up();
    assert!(table.shows("mine.toml, line 2") && table.shows("Scorpion"));
}
