//! Reading descriptions.

mod errors;
mod house_rules;
mod identity;
mod mutations;
mod typing;

use std::{collections::BTreeSet, fs};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use solitaire_core::*;

use crate::{
    tool::{Output, patience},
    variants::{checks, in_random_games, with_each_choice},
};

/// The text of a built-in description, with Unix line ends however it was checked out.
fn built_in(id: &str) -> String {
    let path = format!("{}/games/{id}.toml", env!("CARGO_MANIFEST_DIR"));
    fs::read_to_string(path).unwrap().replace('\r', "")
}

/// Runs `patience` with `--rules`, on a file called `mine.toml` that holds `text`.
fn with_rules(text: impl AsRef<[u8]>, arguments: &[&str], input: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    fs::write(&path, text).unwrap();
    patience(&[arguments, &["--rules", path.to_str().unwrap()]].concat(), input.as_bytes())
}

/// Its text is read as the same rules, with the piles in the same places.
fn is_written_as_it_is(game: &Description) {
    let meaning = |game: &Description| {
        let piles = (game.stock, game.waste_takes, game.has_reserve, game.cells, game.foundations);
        let (columns, home) = (&game.columns, (game.gives_back, game.first_home, game.win));
        let covers = Vec::from_iter(columns.covered_by.iter().map(BTreeSet::from_iter));
        let columns = (columns.build, columns.lift, columns.empty, covers, game.grid.long_column);
        let names = (&game.name, &game.also_called, game.family);
        let options = (game.packs, &game.points, game.defaults, &game.offered);
        format!("{:?}", (names, piles, home, columns, options, &game.deal))
    };
    let again = Description::read("again.toml", &game.to_text()).unwrap();
    assert_eq!((meaning(&again), again.id()), (meaning(game), game.id()));
    for (a, b) in game.grid.places.iter().zip(&again.grid.places) {
        let is_near = (a.x - b.x).abs() + (a.y - b.y).abs() < 0.001;
        assert!(is_near && (a.pile, a.fan) == (b.pile, b.fan), "{a:?} and {b:?}");
    }
}

/// Puts the game through what every built-in one must pass.
fn check_all(variant: Variant) {
    checks::piles_lie_apart(variant.description());
    is_written_as_it_is(variant.description());
    for rules in with_each_choice(variant) {
        in_random_games(rules, 1, |_, game| {
            if game.moves().len().is_multiple_of(16) || game.board().is_won() {
                checks::no_card_is_lost_or_doubled(game);
                checks::legal_moves_play_and_undo(game);
                checks::chosen_moves_are_legal(game);
                checks::view_is_true(game);
                checks::unseen_cards_do_not_show(game);
            }
            if game.moves().len() == 20 {
                checks::other_moves_are_refused(game);
            }
        });
    }
}

#[test]
fn the_example_in_the_manual_is_a_game() {
    let page = include_str!("../../../../docs/reference/descriptions.md");
    let example = page.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    check_all(Variant::from_description("mine.toml", example).unwrap());

    let deal = with_rules(example, &["deal", "1", "--json"], "");
    assert_eq!((deal.status, &deal.answers[0]["variant"]), (0, &"mine".into()));
    let [read_back, by_number] =
        [&deal.stdout, r#"{"deal": 1}"#].map(|line| with_rules(example, &["play"], line).stdout);
    assert_eq!(read_back, by_number);
}

#[test]
fn piles_that_lie_among_others_are_mirrored_without_meeting() {
    let ring =
        built_in("black-hole").replace("[4, 1.45]", "[1, 1.5]").replace("[1, 2.3]", "[1, 2.5]");
    let ring = ring.replace("[1, 0.6]", "[1, 0.5]");
    checks::piles_lie_apart(&Description::read("mine.toml", &ring).unwrap());
}
