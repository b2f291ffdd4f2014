//! Games with house rules, and those of the player's own.

mod files;
mod history;
mod names;

use std::fs;

use solitaire_core::{HouseRule, Rules, Variant, session::Game};
use solitaire_data::{Filter, OwnGames, Update};

use crate::harness::*;

/// A file as a player writes it. Nearly every deal of it is won at once.
const BY_HAND: &str = "# For Gran\nname = 'Mine'\ndeal = ['t1..t13 x4']\n\n[foundations]\n\
    at = [0, 0]\ntake = 'suits'\n\n[cells]\ncount = 9\nat = [4, 0]\n\n[columns]\ncount = 13\n\
    at = [0, 1]\nbuild = 'any-suit'\nlift = 'run'\nempty = 'any'\n";

fn cells(count: u8) -> Variant {
    Variant::FREECELL.with_house_rules(&[HouseRule::Cells(count)]).unwrap()
}

fn won_of(variant: Variant) -> Game {
    solved(variant.into()).next().unwrap()
}

fn write_game(home: &Home, file: &str, text: impl AsRef<[u8]>) {
    fs::create_dir_all(home.path().join("games")).unwrap();
    home.write(&format!("games/{file}"), text);
}

fn game_files(home: &Home) -> Vec<String> {
    files_in(&home.path().join("games")).into_keys().collect()
}

fn look(game: &mut Running) -> OwnGames {
    game.store.look_at_own_games();
    game.settle();
    OwnGames::clone(&game.summary().own_games)
}

/// Each game's name, and how many cells it has.
fn listed(game: &mut Running) -> String {
    let games = look(game).games.into_iter();
    Vec::from_iter(games.map(|it| format!("{}: {}", it.name, it.variant.description().cells)))
        .join(", ")
}

fn won_and_lost(game: &Running, variant: Variant) -> (u64, u64) {
    let stats = game.summary().figures(Filter::all_of(variant)).stats.clone();
    (stats.games_won, stats.games_lost)
}

fn last_game_replays_to_a_win(game: &Running, variant: Variant) -> bool {
    game.store.load_replay(game.summary().figures(Filter::all_of(variant)).recent[0].record);
    let replay = next_update(&game.store, |it| matches!(it, Update::Replay { .. }));
    matches!(replay, Update::Replay { game: Ok(it), .. } if it.game.board().is_won())
}
