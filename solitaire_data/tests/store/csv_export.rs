//! The games as a CSV file.

use std::{collections::HashMap, fs, path::Path};

use serde_json::json;
use solitaire_data::{ExportedGames, Update};
use solitaire_sync::Record;

use crate::harness::*;

fn export(game: &Running, path: &Path) -> Result<ExportedGames, String> {
    game.store.export_games(&format!(" \"{}\"\n", path.display()));
    match next_update(&game.store, |update| matches!(update, Update::Exported(_))) {
        Update::Exported(answer) => answer,
        _ => unreachable!(),
    }
}

fn rows(path: &Path) -> Vec<HashMap<String, String>> {
    csv::Reader::from_path(path).unwrap().deserialize().map(Result::unwrap).collect()
}

#[test]
fn each_game_is_one_row_with_the_result_that_counts() {
    let (home, target, win) = (Home::new(), Home::new(), won_under(vegas()));
    let mut game = home.start();
    let freecell = played_as(daily("2027-01-03".parse().unwrap()), earlier(&freecell_won(), 2));
    game.finish_as_dealt([earlier(&win, 5), win.clone(), freecell]);
    let exported = export(&game, &target.path().join("my games.csv")).unwrap();
    let rows = rows(&exported.path);
    assert_eq!((exported.games, rows.len()), (2, 2));
    let cells = |row: usize, columns: &str| {
        Vec::from_iter(columns.split(' ').map(|column| rows[row][column].as_str())).join(",")
    };
    assert_eq!(
        cells(0, "date ended variant mode draw passes scoring outcome seconds helped"),
        "2027-01-04,2027-01-04T11:00:00Z,klondike,classic,3,3,vegas,won,600,false"
    );
    assert_eq!(cells(0, "deal score"), format!("{},{}", win.deal, win.score()));
    assert_eq!(
        cells(1, "variant mode daily_date draw score outcome move_count"),
        "freecell,daily,2027-01-03,,,lost,2"
    );
}

#[test]
fn text_stays_text_whatever_a_record_holds() {
    let (home, target) = (Home::new(), Home::new());
    let mut game = home.start();
    game.finish([begun()]);
    let (mut body, moves) = (home.bodies("game").remove(0), "=1+1,\"\n@A1");
    (body["game"], body["moves"], body["mode"]) = (json!(won().id), json!(moves), json!("=2+2"));
    game.receive(vec![Record::new(&body).unwrap()]);
    let rows = rows(&export(&game, target.path()).unwrap().path);
    assert!(rows.iter().any(|row| row["moves"] == format!("'{moves}") && row["mode"].is_empty()));
    assert!(rows.iter().flat_map(HashMap::values).all(|cell| !cell.starts_with(['=', '+', '@'])));
}

#[test]
fn no_file_is_overwritten_and_a_missing_folder_is_named() {
    let (home, target) = (Home::new(), Home::new());
    let game = home.start();
    let [first, second] = [(); 2].map(|()| export(&game, target.path()).unwrap().path);
    assert!(first.ends_with("ferrous-solitaire-2027-01-04.csv") && first != second);
    fs::write(&first, "mine").unwrap();
    assert!(export(&game, &first).unwrap_err().ends_with("already exists"));
    assert_eq!(fs::read_to_string(&first).unwrap(), "mine");
    let missing = target.path().join("missing").join("games.csv");
    assert!(export(&game, &missing).unwrap_err().starts_with(&*missing.to_string_lossy()));
}
