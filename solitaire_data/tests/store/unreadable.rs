//! Files that are whole, and cannot be read for a while.

use std::{fs, os::unix::fs::symlink};

use solitaire_core::Variant;
use solitaire_core::session::{ModeChoice, SwitchRequest};
use solitaire_data::{Notice, SetAsideReason};

use crate::harness::*;

/// Makes a file unreadable even for root, as a link to a drive that is away, until it is dropped.
struct Away<'a>(&'a Home, &'a str, Home);

impl<'a> Away<'a> {
    fn new(home: &'a Home, name: &'a str) -> Self {
        let drive = Home::new();
        fs::rename(home.path().join(name), drive.path().join("away")).unwrap();
        symlink(drive.path().join(name), home.path().join(name)).unwrap();
        Self(home, name, drive)
    }
}

impl Drop for Away<'_> {
    fn drop(&mut self) {
        let Self(home, name, drive) = self;
        let path = home.path().join(&name);
        assert!(path.is_symlink() && !path.exists(), "{name} was not left as it was");
        fs::rename(drive.path().join("away"), path).unwrap();
    }
}

fn is_told_once(game: &Running, name: &str) -> bool {
    matches!(game.notices()[..], [Notice::Unreadable { file, .. }] if file == name)
}

#[test]
fn saved_games_come_back_whole_with_those_played_meanwhile_at_once_or_at_the_next_launch() {
    for relaunches in [false, true] {
        let home = Home::new();
        let mut player = Player::launch(&home, 1);
        let classic = player.draw();
        player.switch(SwitchRequest::GoTo(Variant::KLONDIKE, ModeChoice::Zen));
        let zen = player.draw();
        drop(player);

        let away = Away::new(&home, TABLE);
        let mut player = Player::launch(&home, 2);
        let meanwhile = player.draw();
        assert!(player.settle() && is_told_once(&player.game, TABLE));
        if relaunches {
            drop(player);
            drop(away);
            player = Player::launch(&home, 3);
        } else {
            drop(away);
        }
        assert!(player.settle());
        drop(player);

        let mut player = Player::launch(&home, 4);
        assert!(player.settle());
        assert_eq!(player.session.under_way().collect::<Vec<_>>(), [&meanwhile, &zen, &classic]);
        assert_eq!(player.game.won_and_lost(), (0, 0));
        assert!(home.files().keys().eq([TABLE, SETTINGS]));
    }
}

#[test]
fn with_nothing_played_meanwhile_the_saved_table_comes_back_as_it_was() {
    let home = Home::new();
    let saved = Player::launch(&home, 1).draw();
    let away = Away::new(&home, TABLE);
    drop(Player::launch(&home, 2));
    drop(away);
    assert_eq!(Player::launch(&home, 3).session, alone(&saved));
}

#[test]
fn settings_come_back_whole_with_the_changes_made_meanwhile() {
    let home = Home::new();
    home.start().change(|settings| {
        settings.volume = 5;
        settings.change_options(Variant::KLONDIKE, |it| it.auto_safe = true);
    });
    let away = Away::new(&home, SETTINGS);
    let mut game = home.start();
    game.change(|settings| (settings.muted, settings.show_score) = (true, false));
    assert!(game.settle() && is_told_once(&game, SETTINGS));
    drop(game);
    assert!(home.start().settings.muted);

    drop(away);
    let settings = home.start().settings;
    assert!(
        settings.volume == 5
            && settings.options_for(Variant::KLONDIKE).auto_safe
            && settings.muted
            && !settings.show_score
    );
    assert!(home.files().keys().eq([HISTORY, SETTINGS]));
}

#[test]
fn totals_are_left_alone_and_brought_up_to_date_later() {
    let home = Home::new();
    home.start().finish([won()]);
    let away = Away::new(&home, STATS);
    let mut game = home.start();
    assert!(game.finish([won()]) && is_told_once(&game, STATS));
    drop(away);
    game.settle();
    assert_eq!(home.json(STATS)["games_won"], 2);
}

#[test]
fn games_that_end_while_the_history_is_away_are_saved_and_join_it_in_order() {
    let home = Home::new();
    home.start().finish([won()]);
    let away = Away::new(&home, HISTORY);
    let (mut game, next) = (home.start(), begun());
    game.finish_as_dealt([won()]);
    assert!(!game.show(&next) && game.store.save_failure().is_some());
    drop(game);

    drop(away);
    let game = home.start();
    assert_eq!((game.stats().win_streak_current, game.notices()), (2, vec![]));
    assert_eq!((game.table, &home.bodies("game")[1]["streak"]), (Some(alone(&next)), &2.into()));
}

#[test]
fn a_link_stays_when_its_target_has_a_typo() {
    let (home, dotfiles, text) = (Home::new(), Home::new(), "{\"volume\": 5,\n deck: dark\n}");
    dotfiles.write(SETTINGS, text);
    symlink(dotfiles.path().join(SETTINGS), home.path().join(SETTINGS)).unwrap();
    let mut game = home.start();
    game.change(|settings| settings.muted = true);
    assert_eq!(game.set_aside(SETTINGS), Some((text.into(), SetAsideReason::BadLine(2))));
    assert!(home.path().join(SETTINGS).is_symlink());
    assert_eq!(dotfiles.json(SETTINGS)["volume"], 5);
}
