//! Files that another program has open, which on Windows keeps them from being replaced.

use std::{fs::File, os::windows::fs::OpenOptionsExt, thread, time::Duration};

use solitaire_data::Notice;

use crate::harness::*;

const SHARE_NOTHING: u32 = 0;
const SHARE_READING: u32 = 1;

fn hold(home: &Home, name: &str, sharing: u32) -> File {
    File::options().read(true).share_mode(sharing).open(home.path().join(name)).unwrap()
}

fn played_on(home: &Home) -> Running {
    let mut game = home.start();
    assert!(game.finish([won()]) && game.show(&begun()));
    game
}

#[test]
fn a_brief_hold_brings_no_warning() {
    for sharing in [SHARE_NOTHING, SHARE_READING] {
        let home = Home::new();
        let mut game = played_on(&home);
        let held = [TABLE, HISTORY, STATS, SETTINGS].map(|name| hold(&home, name, sharing));
        thread::spawn(move || {
            thread::sleep(Duration::from_millis(100));
            drop(held);
        });
        game.put(&won());
        game.change(|settings| settings.volume = 5);
        assert!(game.settle());
        assert_eq!((game.notices(), home.json(STATS)["games_won"].as_u64()), (vec![], Some(2)));
    }
}

#[test]
fn a_hold_that_outlasts_the_game_loses_nothing() {
    let (home, next) = (Home::new(), begun());
    let mut game = played_on(&home);
    let held = [TABLE, HISTORY, STATS, SETTINGS].map(|name| hold(&home, name, SHARE_READING));
    game.put(&won());
    game.put(&next);
    game.change(|settings| settings.volume = 5);
    assert!(matches!(game.notices()[..], [Notice::CannotSave(_)]));
    drop(game);
    drop(held);

    let mut player = Player::launch(&home, 1);
    assert!(player.settle());
    assert_eq!((player.session.table(), player.game.settings.volume), (&next, 5));
    assert_eq!(player.game.won_and_lost(), (2, 0));
    assert!(home.files().keys().all(|name| !name.contains("spare") && !name.ends_with(".tmp")));
}
