//! Their rules in the history, and what their games count for.

use std::{path::Path, time::Duration};

use serde_json::json;
use solitaire_core::{Choice, Difficulty, Scoring};
use solitaire_sync::Record;

use super::*;

#[test]
fn a_game_with_house_rules_has_its_own_statistics_and_no_achievement() {
    let home = Home::new();
    let mut game = home.start();
    let (win, rule) = (won_of(cells(3)), [HouseRule::AnyCardFills]);
    let vegas = Rules::from(Variant::KLONDIKE.with_house_rules(&rule).unwrap());
    let vegas = solved(vegas.with(Choice::Scoring(Scoring::Vegas))).next().unwrap();
    game.finish([again(&earlier(&win, 3)), win, vegas.clone()]);
    assert_eq!([cells(3), Variant::FREECELL].map(|it| won_and_lost(&game, it)), [(1, 1), (0, 0)]);
    assert_eq!((game.unlocked(), game.won_and_lost()), (vec![], (0, 0)));
    assert_eq!(Vec::from_iter(game.earned().iter().map(|it| it.xp.total())), [75, 75]);
    assert!(
        home.bodies("rules").len() == 2
            && home.text(HISTORY).lines().next().unwrap().contains("rules")
    );
    assert!(home.bodies("game").is_empty() && home.json(STATS)[cells(3).id()]["games_won"] == 1);

    game.finish([freecell_won(), won()]);
    let (summary, mut own) = (game.summary(), [cells(3), vegas.variant()]);
    own.sort_by_key(|variant| variant.id());
    assert_eq!(summary.played(), [[Variant::KLONDIKE, Variant::FREECELL], own].concat());
    let all = summary.all_games();
    assert_eq!((all.stats.games_won, all.stats.games_lost, all.seconds_played), (4, 1, 2403));
    game.reset();
    assert_eq!((game.summary().played(), game.summary().has_games()), (vec![], false));
}

#[test]
fn a_game_that_asks_too_little_earns_no_xp_and_no_goal() {
    let home = Home::new();
    let mut game = home.start();
    // Every card has a column to itself, so the game finishes itself.
    let places = Vec::from_iter((0..52).map(|at| [at % 13, 1 + at / 13]));
    let text = format!(
        "name = 'Easy'\ndeal = ['t1..t52']\nfoundations = {{at = [0, 0], take = 'suits'}}\n\
        columns = {{count = 52, places = {places:?}}}"
    );
    let easy = won_of(Variant::from_description("easy.toml", &text).unwrap());
    let quick = Game { elapsed: Duration::from_secs(44), ..won_of(cells(5)) };
    game.finish((0..12).flat_map(|_| [&easy, &quick, &earlier(&quick, 2)].map(again)));
    let progress = game.summary().progress.clone();
    assert_eq!((progress.xp, progress.goals.map(|goal| goal.done)), (0, [0; 3]));
    assert!(game.earned().iter().all(|it| it.trivial) && won_and_lost(&game, cells(5)) == (12, 12));

    let standard = Game { elapsed: Duration::from_secs(1), ..freecell_won() };
    game.finish([Game { elapsed: Duration::from_secs(45), ..again(&quick) }, standard]);
    assert_eq!(game.summary().progress.xp, 75 + 125);
}

#[test]
fn games_settings_and_an_unfinished_game_follow_the_player() {
    let homes = [Home::new(), Home::new()];
    let [mut desk, mut laptop] = homes.each_ref().map(Home::start);
    let unfinished = earlier(&won_of(cells(5)), 9);
    desk.finish_as_dealt([won_of(cells(3))]);
    desk.change(|it| it.change_options(cells(3), |it| it.difficulty = Some(Difficulty::Hard)));
    desk.offer(&unfinished);
    // The rules come last.
    desk.records().into_iter().rev().for_each(|record| laptop.receive(vec![record]));
    desk.sync_with(&mut laptop);
    assert_eq!((&laptop.summary().offers[0].game, &laptop.settings), (&unfinished, &desk.settings));
    assert!(last_game_replays_to_a_win(&laptop, cells(3)));
    let publication = desk.published.values().find_map(|it| it.1.clone()).unwrap();
    assert!(publication.body.get().contains("[cells]"));

    homes[1].advance_clock(1000);
    laptop.change(|it| it.change_options(cells(3), |it| it.difficulty = None));
    desk.sync_with(&mut laptop);
    assert!(desk.settings.games.is_empty() && desk.notices().is_empty());
}

#[test]
fn rules_that_cannot_be_read_are_kept_and_count_for_nothing() {
    let home = Home::new();
    let mut game = home.start();
    let records = [
        json!({"kind": "rules", "id": "own-1", "description": "from = 'a later version'"}),
        json!({"kind": "game_name", "name": "Later", "description": "x = 1", "counter": 1}),
        json!({"kind": "game_name", "name": "Other", "description": BY_HAND, "counter": 1}),
        json!({"kind": "help", "variant": "own-1", "deal": 1}),
    ];
    game.receive(records.iter().map(|body| Record::new(body).unwrap()).collect());
    let own = look(&mut game);
    assert_eq!((own.games.len(), own.bad_files.len(), game.records().len()), (0, 1, 4));
    assert!(!home.path().join("games").exists());
}

/// No other test has these rules, so the first opening meets them as a new launch does.
#[test]
fn a_folder_with_games_of_ones_own_opens_in_any_order_and_without_their_files() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/own-games");
    let files = files_in(&folder);
    let history = String::from_utf8(files[HISTORY].clone()).unwrap();
    let reversed = String::from_iter(history.lines().rev().map(|line| format!("{line}\n")));
    for (history, has_file) in [(reversed, false), (history, true)] {
        let home = Home::with(&files);
        home.write(HISTORY, &history);
        fs::create_dir(home.path().join("games")).unwrap();
        if has_file {
            write_game(&home, "gran.toml", fs::read(folder.join("games/gran.toml")).unwrap());
        }
        let mut game = home.start();
        let waiting = game.table.clone().unwrap().table().clone();
        assert_eq!((waiting.state.moves().len(), waiting.rules().description().cells), (4, 7));
        assert_eq!(listed(&mut game), if has_file { "Gran’s: 6" } else { "" });
        assert!(game.notices().is_empty() && (home.text(HISTORY) == history) == has_file);

        let played = game.summary().played();
        let with = |cells| *played.iter().find(|it| it.description().cells == cells).unwrap();
        let (house, own) = (with(3), with(6));
        assert_eq!([house, own].map(|it| won_and_lost(&game, it)), [(0, 1), (1, 0)]);
        assert_eq!(house.house_origin().unwrap().1, [HouseRule::Cells(3)]);
        assert!(game.summary().progress.xp == 75 && !game.settings.options_for(own).auto_safe);
        assert!(last_game_replays_to_a_win(&game, own));

        game.store.export_games(home.path().join("games.csv").to_str().unwrap(), "en");
        next_update(&game.store, |it| matches!(it, Update::Exported(_)));
        assert!(home.text("games.csv").contains(own.id()));
    }
}
