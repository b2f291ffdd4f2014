//! Playing on, and quitting, when saving fails or a thread stops.

use std::{fs, sync::Arc};

use bevy::window::WindowCloseRequested;
use solitaire_data::{Language, ThreadJob};
use solitaire_engine::contract::{
    ChangeSettingsEvent, HistoryLoadingResource, HistoryProgress, Screen, ThreadsResource,
};

use crate::{harness::*, screens::flaws};

/// A game just won, whose history cannot be written, as a folder has taken its name.
fn with_an_unsaved_win() -> Table {
    let mut table = Table::with_deal(1);
    fs::create_dir(table.file("history.jsonl")).unwrap();
    table.win();
    table
}

#[test]
fn a_sign_stays_while_something_is_unsaved_and_quitting_asks_until_it_is_saved() {
    let mut table = with_an_unsaved_win();
    table.press("n");
    table.wait(120.0);
    table.choose("Not saved");
    assert!(table.shows("can’t save to") && !table.shows("Quit anyway"));
    table.press("esc");

    table.app.world_mut().write_message(WindowCloseRequested { window: table.window });
    table.wait(0.2);
    table.choose("Try again");
    table.frame();
    assert!(!table.has_quit() && table.shows("Still no luck after 2 tries."));
    fs::remove_dir(table.file("history.jsonl")).unwrap();
    table.press("enter");
    assert!(table.has_quit());
    let mut table = table.restart(|_| ());
    assert!(table.stats().games_won == 1 && !table.shows("Not saved"));
}

#[test]
fn the_question_offers_to_save_elsewhere_or_to_quit_anyway() {
    let (mut table, elsewhere) = (with_an_unsaved_win(), tempfile::tempdir().unwrap());
    table.press("ctrl-q");
    table.frame();
    table.choose("Save elsewhere…");
    table.press("ctrl-a");
    table.write(&elsewhere.path().display().to_string());
    table.press("enter");
    table.until(|table| table.shows("Saved in a new folder"));
    table.press("esc");
    table.choose("Quit anyway");
    assert!(table.has_quit());

    let restored = tempfile::tempdir().unwrap();
    let copy = fs::read_dir(elsewhere.path()).unwrap().next().unwrap().unwrap().path();
    for file in fs::read_dir(copy).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), restored.path().join(file.file_name())).unwrap();
    }
    assert_eq!(Table::open(Arc::new(restored), |_| ()).stats().games_won, 1);
}

#[test]
fn the_question_fits_the_smallest_window_in_any_language_or_size() {
    let mut table = with_an_unsaved_win();
    table.resize(800.0, 600.0);
    table.press("ctrl-q");
    for (language, scale) in Language::ALL.into_iter().flat_map(|it| [(it, 100), (it, 200)]) {
        table.app.world_mut().trigger(ChangeSettingsEvent::new(move |settings| {
            (settings.language, settings.interface_scale) = (Some(language), scale);
        }));
        table.wait(0.2);
        assert_eq!(
            (table.screen(), flaws(&mut table)),
            (Some(Screen::Trouble), vec![]),
            "{language:?}"
        );
    }
}

#[test]
fn any_thread_that_stops_is_named_and_quitting_asks_nothing() {
    use ThreadJob::*;
    let mut table = Table::with_deal(1);
    for job in
        [Sync, Coach, Review, Dealer, Pictures, Sound, Timer, ScreenReader, SecondCopy, Signals]
    {
        table.get::<ThreadsResource>().watch(job, || panic!("broken on purpose"));
    }
    table.frame();
    table.choose("Something has stopped");
    assert!(table.shows("stopped working: the coach (broken on purpose).") && !table.shows("job-"));
    table.press("ctrl-q");
    assert!(table.has_quit());
}

#[test]
fn the_statistics_say_when_the_history_cannot_be_read() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("history.jsonl")).unwrap();
    let mut table = Table::open(Arc::new(folder), |_| ());
    table.press("s");
    table.until(|table| table.shows("Your past games can’t be read"));
}

#[test]
fn screens_that_show_the_history_say_how_far_it_has_loaded() {
    let mut table = Table::with_deal(1);
    table.app.insert_resource(HistoryLoadingResource(Some(HistoryProgress::Percent(40))));
    for key in ["s", "a", "l", "k"] {
        table.press(key);
        assert!(table.shows("Loading your games: 40%") && !table.shows("No games here yet"));
        assert!(!table.shows("rung 1"));
        table.press("esc");
    }
}
