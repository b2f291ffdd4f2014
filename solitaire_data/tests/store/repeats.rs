//! Winning a deal that has been won before.

use chrono::NaiveDate;
use solitaire_core::{Choice, Variant};
use solitaire_core::{Rules, Scoring, Xp, session::Game};
use solitaire_data::Filter;

use crate::harness::*;

#[test]
fn a_repeat_is_a_win_and_earns_no_xp_best_streak_or_goal() {
    let home = Home::new();
    let mut game = home.start();
    game.finish_as_dealt([won_in(300)]);
    let first = game.summary();
    game.finish_as_dealt([won_in(40), won_in(40)]);

    let (stats, before) = (game.stats(), first.stats());
    assert_eq!((stats.games_won, stats.win_streak_current, stats.win_streak_best), (3, 1, 1));
    assert_eq!(
        (stats.fastest_win_seconds, stats.best_single_score),
        (300, before.best_single_score)
    );
    assert_eq!(game.summary().progress, first.progress);
    let earned = game.earned().pop().unwrap();
    assert_eq!(
        (earned.repeat, earned.xp, earned.bests, earned.goals),
        (true, Xp::default(), vec![], vec![])
    );
    let marks: Vec<_> = home.bodies("game").iter().map(|body| body["repeat"].as_bool()).collect();
    assert_eq!(marks, [None, Some(true), Some(true)]);
}

#[test]
fn a_repeat_counts_for_the_calendar_the_ladder_and_the_run() {
    let (home, run) = (Home::new(), new_run());
    let today = NaiveDate::from_ymd_opt(2027, 1, 4).unwrap();
    let mut game = home.start();
    game.finish_as_dealt([won(), played_as(daily(today), won()), played_as(challenge(1), won())]);
    game.finish_as_dealt(run_of(run, &[100]));
    let modes = game.summary().modes.clone();
    assert_eq!(
        (
            modes.daily_streak(today),
            modes.current_rung(Variant::KLONDIKE).get(),
            modes.run_wins(run.id)
        ),
        (1, 2, 1)
    );
    assert!(game.earned()[1..].iter().all(|earned| earned.repeat));
}

#[test]
fn other_rules_make_a_new_win_and_a_reset_does_not() {
    let (home, win) = (Home::new(), won());
    let mut unscored =
        Game::new(won().id, win.deal, Rules::default().with(Choice::Scoring(Scoring::None)));
    win.state.moves().iter().for_each(|&mv| _ = unscored.state.play(mv).unwrap());
    let mut game = home.start();
    game.finish_as_dealt([win, unscored]);
    game.reset();
    game.finish_as_dealt([won()]);
    let repeats: Vec<bool> = game.earned().iter().map(|earned| earned.repeat).collect();
    assert_eq!(repeats, [false, false, true]);
}

#[test]
fn repeats_that_were_recorded_without_the_mark_keep_their_totals() {
    let homes = [Home::new(), Home::new()];
    let [mut desk, mut laptop] = homes.each_ref().map(Home::start);
    desk.finish_as_dealt([won()]);
    laptop.finish_as_dealt([won_in(590)]);
    desk.sync_with(&mut laptop);
    assert_eq!((desk.summary().progress.xp, desk.stats().win_streak_current), (151, 2));
}

#[test]
fn a_rewind_earns_neither_what_undos_do_nor_what_playing_without_one_does() {
    let home = Home::new();
    let mut game = home.start();
    game.finish([Game { rewound: 25, ..won() }]);
    let unlocked: Vec<_> = game.unlocked().iter().map(|earned| earned.id()).collect();
    assert_eq!((unlocked, game.summary().progress.xp), (vec!["first_win"], 50));
}

#[test]
fn the_time_played_counts_lost_games_too() {
    let home = Home::new();
    let mut game = home.start();
    game.finish([won_in(100), earlier(&won(), 20)]);
    assert_eq!(game.summary().figures(Filter::default()).seconds_played, 120);
    assert_eq!(home.json(STATS)["total_seconds"], 120);
}
