//! A folder in format 1. Every release must open it, so it is never rewritten.

use std::path::Path;

use solitaire_core::{Achievement, DeckStyle, DrawMode, write_moves};
use solitaire_data::{Filter, StatsSnapshot};

use crate::harness::*;

#[test]
fn a_format_1_folder_opens_with_everything_in_it() {
    let files = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1"));
    let home = Home::with(&files);
    let game = home.start();
    assert_eq!((game.notices(), game.unlocked()), (vec![], vec![]));
    assert!(home.files()[HISTORY] == files[HISTORY]);

    let settings = &game.settings;
    assert_eq!((settings.rules.draw, settings.deck), (DrawMode::Three, DeckStyle::Dark));
    assert_eq!((settings.volume, settings.window.unwrap().width), (40, 1100));

    let table = game.table.as_ref().unwrap();
    let (current, state) = (&table.current, &table.current.state);
    assert_eq!((current.rules(), current.seconds(), current.undos), (DRAW_THREE, 25, 2));
    assert_eq!((state.moves().len(), write_moves(state.undone())), (23, "w5 +".into()));
    assert_eq!(write_moves(table.displaced.as_ref().unwrap().state.moves()), "6f 7f 71 72 74");

    let summary = game.summary();
    let stats: StatsSnapshot = serde_json::from_slice(&files[STATS]).unwrap();
    assert_eq!((game.won_and_lost(), game.stats()), ((3, 2), stats));
    let unaided = summary.figures(Filter { unaided: true, ..Filter::default() });
    assert_eq!((unaided.stats.games_won, unaided.vegas_balance), (2, 208));
    assert_eq!((summary.progress.xp, summary.offer.as_ref().unwrap().game.seconds()), (486, 12));
    let unlocked = summary.achievements.iter().filter(|state| state.unlocked.is_some());
    assert_eq!(unlocked.count(), 8);
    let wins_ever = summary.achievements[Achievement::TenWins as usize].progress;
    assert_eq!(wins_ever, 6, "two imported, one before the reset and three after");
}
