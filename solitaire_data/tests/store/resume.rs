//! Closing the game and opening it again.

use std::{
    sync::{Arc, mpsc},
    time::Duration,
};

use solitaire_core::session::{Aids, EndedGame, Game};
use solitaire_data::{AlreadyRunning, HistoryError, Notice, SaveFailure, Store, Update};

use crate::harness::*;

#[test]
fn the_table_comes_back_with_its_clock_score_aids_and_undo_history() {
    let home = Home::new();
    let mut game = Game {
        elapsed: Duration::from_millis(83_250),
        timed: false,
        undos: 3,
        rewound: 7,
        aids: Aids { hints: 4, verdicts: 2, rewinds: 1, played_out: true },
        ..earlier(&won_under(vegas()), 30)
    };
    game.state.play_text("u u u").unwrap();
    home.start().put(&game);
    assert_eq!(home.start().table, Some(alone(&game)));
}

#[test]
fn the_saved_game_is_one_klondike_line_and_any_such_line_can_be_resumed() {
    let home = Home::new();
    home.write(TABLE, r#"{"deal": 1, "draw": 3, "moves": "6f 7f + u"}"#);
    let game = home.start();
    let table = game.table.clone().unwrap();
    game.store.save_session(table.clone());
    drop(game);
    assert_eq!(table.table().state.board().score(None), 30);
    assert_eq!(home.text(TABLE).lines().count(), 1);
    let saved = home.json(TABLE);
    let fields =
        ["format", "variant", "deal", "draw", "passes", "scoring", "moves"].map(|key| &saved[key]);
    assert_eq!(
        serde_json::to_string(&fields).unwrap(),
        r#"[2,"klondike",1,3,null,"standard","6f 7f"]"#
    );
    assert_eq!(home.start().table, Some(table));
}

#[test]
fn a_game_given_up_comes_back_after_a_restart_and_is_then_no_loss() {
    let (home, win) = (Home::new(), won());
    let table = home.start().deal_over(&earlier(&win, 9));

    let mut game = home.start();
    assert_eq!((game.table.as_ref(), game.won_and_lost()), (Some(&table), (0, 1)));
    game.show(table.replaced_game().unwrap());
    assert_eq!(game.won_and_lost(), (0, 0));
    assert_eq!(home.json(STATS)["games_lost"], 0);

    drop(game);
    let mut game = home.start();
    assert_eq!((game.won_and_lost(), game.notices()), ((0, 0), vec![]));
    game.show(&win);
    assert_eq!(game.won_and_lost(), (1, 0));
}

#[test]
fn a_game_brought_back_and_left_again_is_one_loss() {
    let (home, win) = (Home::new(), won());
    let mut game = home.start();
    game.deal_over(&earlier(&win, 3));
    game.show(&earlier(&win, 4));
    game.deal_over(&earlier(&win, 4));
    assert_eq!(game.won_and_lost(), (0, 1));
}

#[test]
fn a_second_copy_says_that_the_game_is_already_running() {
    let home = Home::new();
    let mut first = home.start();
    first.show(&begun());
    let before = home.files();
    let second = Store::open(Some(home.path().into()), Arc::new(Default::default), Arc::new(|| ()));
    let refusal = second.err().unwrap();
    assert_eq!(refusal, AlreadyRunning(home.path().into()));
    assert!(refusal.to_string().contains("already running"));
    assert_eq!(home.files(), before);

    drop(first);
    assert!(home.start().table.is_some());
}

#[test]
fn with_no_data_folder_play_goes_on_and_the_player_is_told() {
    let mut game = Home::new().start_in(None);
    assert!(!game.finish([won(), begun()]));
    assert_eq!(
        (game.won_and_lost(), game.notices()),
        ((1, 1), vec![Notice::CannotSave(SaveFailure::NoFolder)])
    );
    assert_eq!(game.store.history().ids(0), Err(HistoryError::NoFolder));
}

#[test]
fn a_folder_that_cannot_be_made_is_tried_again_without_being_asked() {
    let home = Home::new();
    home.write("in the way", "");
    let folder = home.path().join("in the way/data");
    let (wake, woken) = mpsc::channel();
    let wake = Arc::new(move || _ = wake.send(()));
    let store = Store::open(Some(folder.clone()), Arc::new(Default::default), wake).unwrap().store;
    store.record(EndedGame { game: won(), at: Default::default() });
    assert!(!store.flush(Duration::from_secs(120)));
    let is_told = |update: &Update| matches!(update, Update::Notice(Notice::CannotSave { .. }));
    assert!(store.poll().iter().any(is_told));

    std::fs::remove_file(home.path().join("in the way")).unwrap();
    while !store.poll().contains(&Update::Notice(Notice::SavingAgain)) {
        woken.recv_timeout(Duration::from_secs(120)).unwrap();
    }
    assert_eq!(Home::with(&files_in(&folder)).start().won_and_lost(), (1, 0));
}

#[test]
fn a_saved_game_that_states_no_limit_on_passes_has_that_of_its_game() {
    for (field, passes) in [("", Some(3)), (r#", "passes": null"#, None)] {
        let home = Home::new();
        home.write(TABLE, format!(r#"{{"format": 2, "variant": "pyramid", "deal": 1{field}}}"#));
        let session = home.start().table.unwrap();
        assert_eq!(session.table().rules().options().passes.map(u8::from), passes);
    }
}
