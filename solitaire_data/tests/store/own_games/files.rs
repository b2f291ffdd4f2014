//! The folder `games`.

use solitaire_data::find_own_game;

use super::*;

#[test]
fn a_saved_game_gets_a_file_that_can_be_edited_renamed_and_deleted() {
    let home = Home::new();
    let mut game = home.start();
    assert_eq!(game.store.save_own_game(" Two\tCells\n", cells(2)).unwrap(), "Two Cells");
    let own = look(&mut game);
    assert_eq!((own.name_of(cells(2)), own.name_of(cells(3))), (Some("Two Cells"), None));
    assert_eq!(own.named("two  CELLS"), own.games.first());

    let text = home.text("games/Two Cells.toml").replace("count = 2", "count = 3");
    write_game(&home, "Two Cells.toml", &text);
    assert_eq!(look(&mut game).games[0].variant, cells(3));
    write_game(&home, "Two Cells.toml", text.replace("Two", "Three"));
    drop(game);
    let mut game = home.start();
    assert_eq!(listed(&mut game), "Three Cells: 3");
    fs::remove_file(home.path().join("games/Two Cells.toml")).unwrap();
    assert_eq!((listed(&mut game), game_files(&home)), (String::new(), vec![]));
    assert_eq!((home.bodies("game_name").len(), game.notices()), (5, vec![]));
}

#[test]
fn any_name_stays_text_and_makes_a_safe_file_name() {
    let home = Home::new();
    let mut game = home.start();
    let long = "é".repeat(60);
    let names =
        ["../../x", "C:\\x", "CON", "com1", "\"]\n[a]", "=1+1", "???", "!!!", "-rf", ".x", &long];
    let saved = names.map(|name| game.store.save_own_game(name, cells(2)).unwrap());
    assert_eq!(game.store.save_own_game(" \u{200b}\n", cells(2)), None);
    assert_eq!(game.store.save_own_game("a\u{202e}b", cells(2)).unwrap(), "ab");
    game.settle();
    drop(game);

    let own = look(&mut home.start());
    assert!(saved.iter().all(|name| own.named(name).unwrap().name == *name), "{own:?}");
    assert_eq!((own.games.len(), own.bad_files), (12, vec![]));
    assert_eq!(
        game_files(&home).join("|").replace(".toml", "").replace(&long[..80], "é"),
        "1+1|C x|CON (1)|Game (2)|Game|a|ab|com1 (1)|rf|x (2)|x|é"
    );
}

#[test]
fn a_bad_file_is_listed_with_its_cause_and_stops_nothing_else() {
    let home = Home::new();
    write_game(&home, "Mine.TOML", format!("\u{feff}{}", BY_HAND.replace('\n', "\r\n")));
    write_game(&home, "Mine - Copy.toml", BY_HAND);
    write_game(&home, "typo.toml", BY_HAND.replace("build", "biuld"));
    write_game(&home, "huge.toml", BY_HAND.repeat(100));
    write_game(&home, "latin.toml", b"name = '\xe9'");
    write_game(&home, "notes.toml.txt", BY_HAND);
    ["._Mine.toml", "readme.md"].into_iter().for_each(|file| write_game(&home, file, "x"));
    let (mut game, files) = (home.start(), game_files(&home));
    let errors = game.summary().own_games.bad_files.clone();
    let expected = [
        "Mine - Copy.toml: Mine.TOML has the same \"name\"",
        "huge.toml: a description has at most 16384 bytes",
        "latin.toml: it is not UTF-8 text",
        "notes.toml.txt: its name must end in .toml",
        "typo.toml, line 16: \"biuld\" is not a word",
    ];
    assert_eq!(errors.len(), expected.len());
    errors
        .iter()
        .zip(expected)
        .for_each(|(it, start)| assert!(it.to_string().starts_with(start), "{it}"));
    assert_eq!(
        (listed(&mut game), game_files(&home), files.len()),
        ("Mine: 9".into(), files.clone(), 8)
    );

    let found = |name| find_own_game(home.path(), name);
    let mine = Ok(Some(look(&mut game).games[0].variant));
    assert_eq!(
        [found(" mine"), found("mine.toml"), found("other")],
        [mine.clone(), mine, Ok(None)]
    );
    assert_eq!(found("Typo"), Err(errors[4].clone()));
}

#[test]
fn a_file_that_goes_bad_leaves_its_game_as_it_was_and_is_kept_when_it_is_replaced() {
    let home = Home::new();
    write_game(&home, "mine.toml", BY_HAND);
    let mut game = home.start();
    write_game(&home, "mine.toml", "name = ");
    assert_eq!((listed(&mut game), look(&mut game).bad_files.len()), ("Mine: 9".into(), 1));
    game.store.save_own_game("MINE", cells(2));
    game.settle();
    assert_eq!(game.summary().own_games.bad_files, []);
    assert_eq!(
        (listed(&mut game), home.text("games/mine.toml.set-aside-1")),
        ("MINE: 2".into(), "name = ".into())
    );
}

#[test]
fn a_folder_that_is_lost_or_cannot_be_made_loses_no_game() {
    let home = Home::new();
    write_game(&home, "mine.toml", BY_HAND);
    drop(home.start());
    fs::remove_dir_all(home.path().join("games")).unwrap();
    home.write("games", "in the way");
    let mut game = home.start();
    assert_eq!((listed(&mut game), look(&mut game).bad_files.len()), ("Mine: 9".into(), 1));
    fs::remove_file(home.path().join("games")).unwrap();
    assert_eq!((look(&mut game).bad_files, home.text("games/Mine.toml")), (vec![], BY_HAND.into()));
}

#[test]
fn a_game_can_be_named_with_no_data_folder() {
    let mut game = Home::new().start_in(None);
    game.store.save_own_game("Tight", cells(2));
    assert_eq!(listed(&mut game), "Tight: 2");
}
