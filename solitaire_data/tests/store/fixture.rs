//! A folder of each released format. Every release must open them, so they are never rewritten.

use std::{collections::BTreeMap, path::Path};

use solitaire_core::{
    Achievement, DeckStyle, DrawMode, FinishedGame, GameMode, Rules, Variant,
    session::{CardRequest, KeptStatus, ModeChoice, Request, SwitchRequest},
};
use solitaire_data::{Filter, StatsSnapshot, Update};
use solitaire_sync::Record;

use crate::harness::*;

fn fixture(name: &str) -> Files {
    files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name))
}

#[test]
fn a_format_1_folder_opens_with_everything_in_it() {
    let files = fixture("format-1");
    let home = Home::with(&files);
    let game = home.start();
    assert_eq!((game.notices(), game.unlocked()), (vec![], vec![]));
    assert!(home.files()[HISTORY] == files[HISTORY]);

    let settings = &game.settings;
    assert_eq!(
        (settings.options_for(Variant::KLONDIKE).rules.options().draw, settings.deck),
        (DrawMode::Three, DeckStyle::Dark)
    );
    assert_eq!((settings.volume, settings.window.unwrap().width), (40, 1100));

    let table = game.table.as_ref().unwrap();
    let (current, state) = (table.table(), &table.table().state);
    assert_eq!((current.rules(), current.seconds(), current.undos), (draw_three(), 25, 2));
    assert_eq!(
        (state.moves().len(), Rules::default().write_moves(state.undone())),
        (23, "w5 +".into())
    );
    assert_eq!(Rules::default().write_moves(table.kept()[0].game.state.moves()), "6f 7f 71 72 74");

    let summary = game.summary();
    let stats: StatsSnapshot = serde_json::from_slice(&files[STATS]).unwrap();
    assert_eq!((game.won_and_lost(), game.stats()), ((3, 2), stats));
    let unaided = summary.figures(Filter { unaided: true, ..Filter::default() });
    assert_eq!((unaided.stats.games_won, unaided.vegas_balance), (2, 208));
    assert_eq!((summary.progress.xp, summary.offers[0].game.seconds()), (486, 12));
    let unlocked = summary.achievements.iter().filter(|state| state.unlocked.is_some());
    assert_eq!(unlocked.count(), 8);
    let wins_ever = summary.achievements[Achievement::TenWins as usize].progress;
    assert_eq!(wins_ever, 6, "two imported, one before the reset and three after");
}

#[test]
fn the_displaced_game_of_format_1_waits_and_its_loss_counts_until_it_is_brought_back() {
    let home = Home::with(&fixture("format-1"));
    let mut player = Player::launch(&home, 1);
    player.draw();
    player.switch(SwitchRequest::GoTo(Variant::KLONDIKE, ModeChoice::Zen));
    drop(player);
    assert_eq!(home.json(TABLE)["format"], 2);

    let mut player = Player::launch(&home, 2);
    player.settle();
    assert_eq!(player.game.won_and_lost(), (3, 2));
    let displaced = player.session.kept()[0].game.id;
    let resumed = player.switch(SwitchRequest::Resume(displaced));
    player.settle();
    assert_eq!((resumed.state.moves().len(), player.game.won_and_lost()), (5, (3, 1)));
}

#[test]
fn undo_still_brings_back_what_an_untouched_deal_of_format_1_displaced() {
    for (mode, status) in [("zen", KeptStatus::WaitingAsLost), ("practice", KeptStatus::Waiting)] {
        let home = Home::new();
        let displaced = r#"{"deal": 1, "moves": "6f"}"#;
        home.write(
            TABLE,
            format!(r#"{{"format": 1, "deal": 2, "mode": "{mode}", "displaced": {displaced}}}"#),
        );
        let mut player = Player::launch(&home, 1);
        assert_eq!(player.session.kept()[0].status, status);
        let came_back = player.ask(Request::Play(CardRequest::Undo)).is_ok();
        assert_eq!(
            (came_back, player.session.table().mode == GameMode::default()),
            (mode == "zen", mode == "zen")
        );
    }
}

#[test]
fn a_format_2_folder_opens_with_every_game_in_it() {
    let home = Home::with(&fixture("format-2"));
    let game = home.start();
    // One loss was still waiting for the history, and one of the two wins is a repeat.
    assert_eq!((game.notices(), game.won_and_lost()), (vec![], (2, 2)));
    assert_eq!((game.summary().progress.xp, game.stats().win_streak_best), (125, 1));

    let session = game.table.unwrap();
    let waiting = session.under_way().map(|game| (game.mode.kind(), game.state.moves().len()));
    use solitaire_core::ModeKind::{Challenge, Daily, TimeAttack, Zen};
    assert!(waiting.eq([TimeAttack, Challenge, Zen, Daily].map(|mode| (mode, 3))));
    assert_eq!(Rules::default().write_moves(session.replaced_game().unwrap().state.moves()), "6f");
}

#[test]
fn a_folder_with_freecell_and_spider_opens_with_every_game_in_it() {
    let home = Home::with(&fixture("variants"));
    let game = home.start();
    let results = Variant::HEADLINERS.map(|variant| {
        let stats = game.summary().figures(Filter::all_of(variant)).stats.clone();
        (stats.games_won, stats.games_lost)
    });
    assert_eq!((game.notices(), results), (vec![], [(2, 0), (1, 1), (1, 0), (0, 0), (0, 0)]));
    assert!(game.summary().progress.xp == 600 && home.bodies("variant_handover").len() == 2);

    let session = game.table.unwrap();
    let waiting = session.under_way().map(|game| (game.variant(), game.state.moves().len()));
    assert!(waiting.eq([(Variant::SPIDER, 2), (Variant::FREECELL, 3)]));
}

#[test]
fn a_folder_with_games_of_the_library_opens_with_every_game_in_it() {
    let files = fixture("library");
    let home = Home::with(&files);
    let game = home.start();
    let named = |id: &str| id.parse::<Variant>().unwrap();
    let ids = ["klondike", "pyramid", "black-hole", "yukon", "canfield", "golf", "forty-thieves"];
    let results = ids.map(|id| {
        let stats = game.summary().figures(Filter::all_of(named(id))).stats.clone();
        (stats.games_won, stats.games_lost)
    });
    assert_eq!(results, [(1, 0), (1, 1), (1, 0), (1, 0), (1, 0), (0, 1), (0, 1)]);
    assert_eq!((game.notices(), game.summary().progress.xp), (vec![], 713));
    // It gains the achievements that its games have since come to earn.
    assert!(home.files()[HISTORY].starts_with(&files[HISTORY]));
    assert!(!game.settings.options_for(named("forty-thieves")).auto_safe);
    assert!(game.settings.options_for(named("seahaven")).light_next);

    for id in ["pyramid", "black-hole", "yukon", "canfield"] {
        let summary = game.summary();
        let mut recent = summary.figures(Filter::all_of(named(id))).recent.iter();
        game.store.load_replay(recent.find(|it| it.is_won()).unwrap().record);
        let replay = next_update(&game.store, |it| matches!(it, Update::Replay { .. }));
        assert!(matches!(replay, Update::Replay { game: Ok(it), .. } if it.game.board().is_won()));
    }
    let session = game.table.unwrap();
    let games = session.games().map(|game| (game.variant().id(), game.state.moves().len()));
    assert_eq!(
        BTreeMap::from_iter(games),
        [("tripeaks", 5), ("klondike", 4), ("eight-off", 6)].into()
    );
}

#[test]
fn the_records_of_a_game_that_this_release_lacks_are_kept_and_count_for_no_other() {
    let history = String::from_utf8(fixture("library").remove(HISTORY).unwrap()).unwrap();
    let renamed = |line: &str| {
        let body = serde_json::from_str::<Record>(line).unwrap().body;
        let record = Record::from_json(body.get().replace("pyramid", "a-later-game")).unwrap();
        serde_json::to_string(&record).unwrap() + "\n"
    };
    let (home, history) = (Home::new(), String::from_iter(history.lines().map(renamed)));
    home.write(HISTORY, &history);
    let mut game = home.start();
    game.finish([won()]);
    assert_eq!((game.notices(), game.won_and_lost()), (vec![], (2, 0)));
    assert!(home.text(HISTORY).starts_with(&history));
}

#[test]
fn practice_on_a_pasted_board_opens_where_it_was_left() {
    let home = Home::with(&fixture("pasted-board"));
    let game = home.start();
    assert_eq!(game.notices(), []);
    let session = game.table.unwrap();
    assert_eq!((session.table().number(), session.table().state.board().cards_home()), (None, 3));
}
