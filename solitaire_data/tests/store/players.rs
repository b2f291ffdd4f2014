//! Several players on one computer.

use std::{fs, path::Path, sync::Arc, time::Duration};

use solitaire_core::DeckStyle;
use solitaire_data::{
    Filter, Language, Opened, PlayerError, PlayerId, Players, Settings, Store, WindowSize,
};

use crate::harness::*;

const SECOND: PlayerId = PlayerId(2);

fn open(home: &Home) -> Players {
    Players::open(home.path().into()).unwrap()
}

fn start(players: &Players) -> Running {
    let clock = Arc::new(|| "2027-01-04T12:00:00+01:00".parse().unwrap());
    let mut running =
        Running::new(players.open_store(clock.clone(), Arc::new(|| ())).unwrap(), clock);
    assert!(running.settle());
    running
}

fn names(players: &Players) -> Vec<Option<&str>> {
    players.list().iter().map(|player| player.name.as_deref()).collect()
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy_folder(&from, &to) } else { _ = fs::copy(from, to).unwrap() }
    }
}

fn fixture(name: &str) -> Home {
    let home = Home::new();
    copy_folder(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name),
        home.path(),
    );
    home
}

#[test]
fn a_folder_of_an_earlier_release_is_the_first_player_in_place() {
    let home = fixture("format-1");
    let players = open(&home);
    assert_eq!((names(&players), &*players.current().folder), (vec![None], home.path()));
    assert_eq!(start(&players).won_and_lost(), (3, 2));
}

#[test]
fn a_folder_with_players_opens_on_the_last_of_them() {
    let home = fixture("players");
    let mut players = open(&home);
    assert_eq!(
        (names(&players), players.current().id),
        (vec![Some("Ada"), Some("Zoë")], PlayerId(3))
    );
    let settings = start(&players).settings;
    assert_eq!((settings.language, settings.volume), (Some(Language::German), 40));
    assert_eq!(players.add("Bo", &settings), Ok(PlayerId(4)));
}

#[test]
fn each_has_their_own_games_and_switching_frees_the_last_folder() {
    let home = Home::new();
    let mut players = open(&home);
    players.add("Bo", &Settings::default()).unwrap();
    let wake = Arc::new(|| ());
    for (turn, id) in [PlayerId::FIRST, SECOND, SECOND].into_iter().cycle().take(9).enumerate() {
        players.select(id).unwrap();
        let Opened { store, .. } =
            players.open_store(Arc::new(Default::default), wake.clone()).unwrap();
        store.record(solitaire_core::session::EndedGame { game: begun(), at: Default::default() });
        if turn % 2 == 0 {
            store.review_games(Some(Filter::default()));
        }
    }
    // Each thread of a store holds a clone of `wake`.
    let mut waits = (0..60_000).map(|_| std::thread::sleep(Duration::from_millis(1)));
    assert!(waits.any(|()| Arc::strong_count(&wake) == 1), "a thread has outlived its store");
    drop(players);
    let mut players = open(&home);
    assert_eq!((players.current().id, start(&players).won_and_lost()), (SECOND, (0, 6)));
    players.select(PlayerId::FIRST).unwrap();
    assert_eq!(start(&players).won_and_lost(), (0, 3));
}

#[test]
fn only_one_copy_runs_whichever_player_it_has_open() {
    let home = Home::new();
    let mut players = open(&home);
    drop(start(&players));
    players.add("Bo", &Settings::default()).unwrap();
    players.select(SECOND).unwrap();
    let _playing = start(&players);
    assert!(Players::open(home.path().into()).is_err());
    assert!(
        Store::open(Some(home.path().into()), Arc::new(Default::default), Arc::new(|| ())).is_err()
    );
}

#[test]
fn a_new_player_gets_the_devices_settings_and_their_own_language_wins() {
    let (home, elsewhere) = (Home::new(), Home::new());
    let inherited = Settings {
        window: Some(WindowSize { width: 900, height: 700 }),
        interface_scale: 150,
        language: Some(Language::German),
        volume: 5,
        ..Settings::default()
    };
    let mut players = open(&home);
    let current = Settings { deck: DeckStyle::Dark, server: "here".into(), ..inherited.clone() };
    players.add("Bo", &current).unwrap();
    players.select(SECOND).unwrap();
    let mut new = start(&players);
    assert_eq!((&new.settings, new.notices()), (&inherited, vec![]));

    elsewhere.set_clock("2020-01-01T00:00:00Z");
    let mut own = elsewhere.start();
    own.change(|settings| settings.language = Some(Language::French));
    own.sync_with(&mut new);
    assert_eq!([own.settings.language, new.settings.language], [Some(Language::French); 2]);
}

#[test]
fn a_name_is_kept_as_typed_unless_it_could_be_mistaken() {
    use PlayerError::*;
    let home = Home::new();
    let mut players = open(&home);
    let mut add = |name: &str| players.add(name, &Settings::default()).err();
    let accepted = ["Zoë Groß", "../..", "CON", "李", "Li\u{a0}Na", &"é".repeat(32)];
    assert!(accepted.iter().all(|name| add(&format!(" {name}\r\n")).is_none()));
    for (name, error) in [
        (" \t", EmptyName),
        (&"a".repeat(33), LongName),
        ("ZOE\u{308}  GROSS", NameTaken),
        ("ｃon", NameTaken),
        ("A\nB", InvisibleCharacter('\n')),
        ("A\u{200b}", InvisibleCharacter('\u{200b}')),
        ("\u{202e}A", InvisibleCharacter('\u{202e}')),
        ("\u{3164}", InvisibleCharacter('\u{3164}')),
    ] {
        assert_eq!(add(name), Some(error));
    }
    assert_eq!(players.rename(PlayerId::FIRST, "con"), Err(NameTaken));
    players.rename(PlayerId::FIRST, "ada").unwrap();
    players.rename(PlayerId::FIRST, "Ada").unwrap();
    assert_eq!(players.current().name.as_deref(), Some("Ada"));
    drop(players);
    assert!(names(&open(&home)).into_iter().flatten().eq(["Ada"].into_iter().chain(accepted)));
}

#[test]
fn a_removed_player_is_moved_aside_and_can_be_moved_back() {
    let home = Home::new();
    let mut players = open(&home);
    players.add("Bo", &Settings::default()).unwrap();
    players.select(SECOND).unwrap();
    let (mut playing, folder) = (start(&players), players.current().folder.clone());
    playing.finish([won()]);
    assert_eq!(players.remove(PlayerId::FIRST), Err(PlayerError::IsFirst));
    assert_eq!(players.remove(SECOND), Err(PlayerError::IsPlaying));
    players.select(PlayerId::FIRST).unwrap();
    assert_eq!(players.remove(SECOND), Err(PlayerError::IsPlaying));
    drop(playing);
    let kept_as = players.remove(SECOND).unwrap();
    assert_eq!(players.select(SECOND), Err(PlayerError::NoSuchPlayer));
    assert_eq!(players.add("Cy", &Settings::default()), Ok(PlayerId(3)));
    drop(players);

    fs::rename(kept_as, folder).unwrap();
    let mut players = open(&home);
    players.select(SECOND).unwrap();
    assert_eq!((names(&players).len(), start(&players).won_and_lost()), (3, (1, 0)));
}

#[test]
fn damaged_files_lose_no_player() {
    for damage in ["", "{", "[]", r#"{"last": 99, "name": 5}"#] {
        let home = fixture("players");
        home.write("players.json", damage);
        home.write("players/3/player.json", damage);
        let players = open(&home);
        assert_eq!(
            (names(&players), players.current().id),
            (vec![Some("Ada"), None], PlayerId::FIRST)
        );
    }
}
