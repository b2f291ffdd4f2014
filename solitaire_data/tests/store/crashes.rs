//! Every folder that a crash in the middle of a win can leave.

use solitaire_core::session::Game;
use solitaire_data::Notice;

use crate::harness::*;

const REPLACED: [&str; 4] = [TABLE, STATS, "progress.json", "achievements.json"];

/// A third win in a row, and the folder just before and just after its last move.
fn around_a_win() -> (Game, Files, Files) {
    let (home, win) = (Home::new(), won_in(100));
    let mut game = home.start();
    game.finish([won(), won()]);
    game.show(&earlier(&win, win.state.moves().len() - 1));
    let before = home.files();
    game.show(&win);
    (win, before, home.files())
}

/// Starts on what a crash left, and makes the last move if the game is still on the table.
fn recovers(win: &Game, left: &Files, without_a_crash: &Files) {
    let home = Home::with(left);
    let mut game = home.start();
    assert_eq!(game.won_and_lost(), (if game.table.is_some() { 2 } else { 3 }, 0));
    if game.table.is_some() {
        game.show(win);
    }
    let is_torn_line = |notice: &Notice| *notice == Notice::DamagedHistory { lines: 1 };
    assert!(game.notices().iter().all(is_torn_line), "{:?}", game.notices());
    assert_eq!(home.json(STATS)["games_won"], 3);
    assert_eq!(game.summary(), Home::with(without_a_crash).start().summary());
}

#[test]
fn a_crash_while_the_history_is_appended_to_counts_the_win_once() {
    let (win, mut left, after) = around_a_win();
    let (start, history) = (left[HISTORY].len(), &after[HISTORY]);
    let line_ends = (start..history.len()).filter(|&at| history[at] == b'\n');
    let cuts: Vec<_> = line_ends.flat_map(|end| [end - 40, end - 1, end, end + 1]).collect();
    assert_eq!(cuts.len(), 3 * 4, "a feat, the game and a streak");
    for cut in cuts {
        left.insert(HISTORY.into(), history[..cut].into());
        recovers(&win, &left, &after);
    }
}

#[test]
fn a_crash_with_any_of_the_other_files_half_written_counts_the_win_once() {
    let (win, before, after) = around_a_win();
    for unfinished in 0..1 << REPLACED.len() {
        let mut left = after.clone();
        for (_, name) in (0..).zip(REPLACED).filter(|(bit, _)| unfinished >> bit & 1 == 1) {
            left.insert(name.into(), before[name].clone());
            left.insert(format!("{name}.tmp"), after[name][..50].into());
        }
        recovers(&win, &left, &after);
    }
}

#[test]
fn a_won_table_that_the_history_lacks_is_recorded() {
    let (win, mut left, after) = around_a_win();
    left.insert(TABLE.into(), after[TABLE].clone());
    recovers(&win, &left, &after);
}

#[test]
fn a_crash_between_a_loss_and_the_next_deal_resumes_the_game_as_no_loss() {
    let (home, unfinished) = (Home::new(), begun());
    let mut game = home.start();
    game.show(&unfinished);
    let mut left = home.files();
    game.deal_over(&unfinished);
    left.insert(HISTORY.into(), home.files()[HISTORY].clone());

    let home = Home::with(&left);
    let mut game = home.start();
    assert_eq!((game.table.clone(), game.won_and_lost()), (Some(alone(&unfinished)), (0, 0)));
    game.deal_over(&unfinished);
    assert_eq!((game.won_and_lost(), home.bodies("game").len()), ((0, 1), 1));
}
