//! What must hold, whatever the monkey has done.

use std::{
    collections::{HashMap, HashSet},
    fs,
    time::Duration,
};

use serde_json::Value;
use solitaire_core::{Card, Variant, session::Game};
use solitaire_data::Filter;

use solitaire_engine::{
    contract::{ScreenEvent, ScreenStack, StatsResource},
    plugins::access::AccessTree,
};

use crate::harness::Table;

pub fn the_access_tree_is_sound(table: &Table) {
    let tree = table.get::<AccessTree>().update();
    let ids: HashSet<_> = tree.nodes.iter().map(|(id, _)| *id).collect();
    assert!(ids.len() == tree.nodes.len() && ids.contains(&tree.focus), "at {:?}", table.screen());
}

pub fn every_screen_can_be_left(table: &mut Table) {
    table.release();
    table.focus(true);
    let open = table.get::<ScreenStack>().0.clone();
    // A run may end and a win may show its summary meanwhile.
    for _ in 0..open.len() + 2 {
        if table.screen().is_some() {
            table.press("esc");
        }
    }
    assert_eq!(table.screen(), None, "from {open:?}");
}

pub fn every_card_is_home(table: &mut Table) {
    let (board, mut deck) = (table.board(), table.game().rules().deck());
    let mut cards: Vec<Card> =
        board.grid().piles().flat_map(|pile| board.pile(pile).to_vec()).collect();
    cards.sort();
    deck.sort();
    assert_eq!(cards, deck);
    // One Esc puts down what is in the hand, and another stops the coach from playing.
    table.press("esc esc");
    table.app.world_mut().trigger(ScreenEvent::CloseAll);
    let at_rest = (0..12).any(|_| {
        table.frame_after(Duration::from_secs(2));
        table.cards_are_home()
    });
    assert!(at_rest, "at {:?}, after {}", table.screen(), table.moves());
}

/// Counts `history.jsonl` by the rules in the manual, with none of the game's code.
pub fn the_statistics_equal_the_history(table: &mut Table, ended: &[Game]) {
    table.catch_up();
    let history = fs::read_to_string(table.file("history.jsonl")).unwrap();
    let bodies: Vec<Value> = history
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["body"].take())
        .collect();
    let of_kind = |kind: &'static str| bodies.iter().filter(move |body| body["kind"] == kind);

    let mut endings = HashMap::<&str, Vec<&Value>>::new();
    for game in of_kind("game").chain(of_kind("variant_game")) {
        endings.entry(game["game"].as_str().unwrap()).or_default().push(game);
    }
    for game in ended.iter().filter(|game| game.has_begun() && game.mode.is_recorded()) {
        let recorded = endings.get(game.id.to_string().as_str()).expect("a finished game is lost");
        assert!(recorded.iter().any(|ending| ending["outcome"] == "won") || !game.is_won());
    }

    let saved: Value =
        serde_json::from_slice(&fs::read(table.file("game_state.json")).unwrap()).unwrap();
    let on_table = table.game().is_playable().then_some(&saved);
    let in_play: Vec<&Value> = saved["kept"]
        .as_array()
        .unwrap()
        .iter()
        .chain(on_table)
        .map(|game| &game["game"])
        .collect();
    let went_on = |game: &Value| in_play.contains(&&game["game"]);
    let era = |game: &Value| game["reset"]["counter"].as_u64();
    let results = endings.values().filter_map(|endings| {
        let standing = endings.iter().filter(|game| game["outcome"] == "won" || !went_on(game));
        standing.max_by_key(|game| (game["outcome"] == "won", era(game), game["seconds"].as_u64()))
    });
    let reset = of_kind("reset").map(|reset| reset["counter"].as_u64()).max().flatten();
    let results: Vec<_> = results.filter(|game| era(game) == reset).collect();
    for variant in Variant::all().chain(table.get::<StatsResource>().played()) {
        let own = results
            .iter()
            .filter(|game| game["variant"].as_str().unwrap_or("klondike") == variant.id());
        let [won, lost] = ["won", "lost"]
            .map(|outcome| own.clone().filter(|game| game["outcome"] == outcome).count() as u64);
        let stats = &table.get::<StatsResource>().figures(Filter::all_of(variant)).stats;
        assert_eq!(
            (stats.games_played, stats.games_won, stats.games_lost),
            (won + lost, won, lost),
            "{variant:?}, with {in_play:?} in play and the history in {}",
            keep(&history),
        );
    }
}

/// Saves the evidence of a failure, as no run can be repeated exactly.
fn keep(history: &str) -> String {
    let path = format!("{}/monkey-{}.jsonl", env!("CARGO_TARGET_TMPDIR"), std::process::id());
    fs::write(&path, history).unwrap();
    path
}
