//! The games as a CSV file.

use std::{collections::HashMap, fs, path::Path};

use serde_json::json;
use solitaire_data::{ExportError, ExportedGames, Update};
use solitaire_sync::Record;

use crate::harness::*;

fn export(game: &Running, path: &Path) -> Result<ExportedGames, ExportError> {
    export_typed(game, &format!(" \"{}\"\n", path.display()), "en-GB")
}

fn export_typed(game: &Running, typed: &str, locale: &str) -> Result<ExportedGames, ExportError> {
    game.store.export_games(typed, locale);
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
    assert_eq!(export(&game, &first), Err(ExportError::AlreadyExists(first.clone())));
    assert_eq!(fs::read_to_string(&first).unwrap(), "mine");
    let missing = target.path().join("missing");
    for path in [missing.join("games.csv"), missing] {
        let error = export(&game, &path).unwrap_err().to_string();
        assert!(error.starts_with(&*path.to_string_lossy()), "{error}");
    }
    assert_eq!(export_typed(&game, " ", "en"), Err(ExportError::NoPath));
}

#[test]
fn cells_are_separated_as_the_systems_spreadsheet_expects() {
    let (home, target) = (Home::new(), Home::new());
    let mut game = home.start();
    game.finish([won()]);
    for (locales, separator) in
        [("de-DE fr_CA.UTF-8 pt-BR es-ES es", b';'), ("en-US es-MX ja C", b',')]
    {
        for locale in locales.split(' ') {
            let file = export_typed(&game, target.path().to_str().unwrap(), locale).unwrap();
            let table = csv::ReaderBuilder::new().delimiter(separator).from_path(file.path);
            let widths = table.unwrap().into_records().map(|row| row.unwrap().len());
            assert_eq!(Vec::from_iter(widths), [21], "{locale}");
        }
    }
}

/// It runs again in a process of its own, because all tests share this one's home folder.
#[cfg(unix)]
#[test]
fn a_relative_path_starts_at_the_home_folder() {
    if std::env::var_os("HAS_OWN_HOME").is_some() {
        let home = Home::new();
        export_typed(&home.start(), "Documents", "en").unwrap();
        return;
    }
    let (user, working) = (Home::new(), Home::new());
    fs::create_dir(user.path().join("Documents")).unwrap();
    let mut command = std::process::Command::new(this_binary());
    command.env("HAS_OWN_HOME", "1").env("HOME", user.path()).current_dir(working.path());
    let test = "csv_export::a_relative_path_starts_at_the_home_folder";
    assert!(run_test(&mut command, test).output().unwrap().status.success());
    assert_eq!((files_in(&user.path().join("Documents")).len(), working.files().len()), (1, 0));
}
