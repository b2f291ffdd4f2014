//! Work that the history does not have yet, and threads that stop.

use std::{
    fs,
    sync::{Arc, Mutex, mpsc},
    thread,
    time::Duration,
};

use solitaire_core::session::EndedGame;
use solitaire_data::{Clock, ExportError, Notice, SaveFailure, Store, ThreadJob, Update};

use crate::harness::*;

const PATIENCE: Duration = Duration::from_secs(120);

/// A store whose thread of this name runs `interruption` whenever it asks for the time.
fn interrupted(home: &Home, name: &str, interruption: impl Fn() + Send + Sync + 'static) -> Store {
    let name = name.to_owned();
    let clock: Clock = Arc::new(move || {
        if thread::current().name() == Some(&name) {
            interruption();
        }
        Default::default()
    });
    Store::open(Some(home.path().into()), clock, Arc::new(|| ())).unwrap().store
}

fn win_and_go_on(store: &Store) -> solitaire_core::session::Session {
    let next = alone(&begun());
    store.record(EndedGame { game: won(), at: Default::default() });
    store.save_session(next.clone());
    next
}

#[test]
fn moves_and_wins_are_saved_while_the_history_is_still_being_read() {
    let (home, (release, held)) = (Home::new(), mpsc::channel::<()>());
    let held = Mutex::new(held);
    let store = interrupted(&home, "history", move || _ = held.lock().unwrap().recv());
    let next = win_and_go_on(&store);
    assert!(store.is_safe_to_quit(PATIENCE));

    let killed = Home::with(&home.files());
    assert!(!killed.files().contains_key(HISTORY));
    let game = killed.start();
    assert_eq!((game.won_and_lost(), game.table), ((1, 0), Some(next)));

    drop(release);
    assert!(store.flush(PATIENCE));
    assert_eq!(home.json(TABLE)["unrecorded"], serde_json::json!([]));
}

#[test]
fn a_thread_that_panics_is_reported_and_the_games_can_be_saved_elsewhere() {
    for (name, job) in [("history", ThreadJob::History), ("saving", ThreadJob::Saving)] {
        let (home, elsewhere) = (Home::new(), Home::new());
        home.start().finish([won()]);
        let store = interrupted(&home, name, || panic!("broken on purpose"));
        let next = win_and_go_on(&store);
        assert!(!store.flush(PATIENCE));
        let stopped = SaveFailure::Stopped("broken on purpose".into());
        next_update(&store, |update| {
            *update == Update::Notice(Notice::CannotSave(stopped.clone()))
        });
        assert!(!store.is_safe_to_quit(PATIENCE));
        assert_eq!((store.save_failure(), store.threads().stopped()[0].job), (Some(stopped), job));

        let copy =
            save_elsewhere(&store, &format!(" \"{}\" ", elsewhere.path().display())).unwrap();
        let game = elsewhere.start_in(Some(copy));
        assert_eq!((game.won_and_lost(), game.table), ((2, 0), Some(next)));
    }
}

#[test]
fn a_place_that_cannot_be_saved_to_is_named_and_nothing_is_left_there() {
    let (home, elsewhere) = (Home::new(), Home::new());
    let missing = elsewhere.path().join("missing").display().to_string();
    let game = home.start();
    assert!(save_elsewhere(&game.store, &missing).unwrap_err().to_string().starts_with(&missing));
    assert_eq!(save_elsewhere(&game.store, ""), Err(ExportError::NoPath));
    assert_eq!(fs::read_dir(elsewhere.path()).unwrap().count(), 0);
}

#[test]
fn copying_back_what_was_saved_elsewhere_keeps_the_games_played_since() {
    let (home, elsewhere) = (Home::new(), Home::new());
    let mut game = home.start();
    game.finish([won()]);
    let saved = save_elsewhere(&game.store, elsewhere.path().to_str().unwrap()).unwrap();
    game.finish([begun()]);
    drop(game);
    files_in(&saved).iter().for_each(|(name, bytes)| home.write(name, bytes));
    assert_eq!(home.start().won_and_lost(), (1, 1));
}

fn save_elsewhere(store: &Store, typed: &str) -> Result<std::path::PathBuf, ExportError> {
    store.save_elsewhere(typed);
    match next_update(store, |update| matches!(update, Update::SavedElsewhere(_))) {
        Update::SavedElsewhere(answer) => answer,
        _ => unreachable!(),
    }
}
