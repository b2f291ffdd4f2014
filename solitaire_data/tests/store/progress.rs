//! XP, levels, weekly goals and personal bests.

use solitaire_core::session::{Aids, Game};
use solitaire_core::{Goal, GoalKind, Level, Xp};
use solitaire_data::PersonalBest;

use crate::harness::*;

fn done(game: &Running) -> [u32; 3] {
    game.summary().progress.goals.map(|goal| goal.done)
}

#[test]
fn a_win_says_what_it_earned_and_a_loss_earns_nothing() {
    let home = Home::new();
    let mut game = home.start();
    let quick = Game { elapsed: won_in(295).elapsed, ..won_under(draw_three()) };
    game.finish([begun(), Game { undos: 1, ..won() }, quick]);
    let earned: Vec<_> = game.earned().iter().map(|win| (win.xp, win.level_up)).collect();
    let plain = Xp { win: 50, ..Xp::default() };
    let full = Xp { win: 50, speed: 30, suits: 0, daily: 0, draw_three: 25, no_undo: 25 };
    assert_eq!(earned, [(plain, None), (full, Some(2))]);
    assert_eq!(game.summary().progress.level, Level { number: 2, earned: 80, needed: 200 });

    let saved = home.json("progress.json");
    assert!(saved["format"] == 1 && saved["xp"] == 180 && saved["level"] == 2, "{saved}");
}

#[test]
fn personal_bests_are_named_from_the_second_win_on() {
    let home = Home::new();
    let (mut game, faster) = (home.start(), won_in(200));
    let score = faster.score() as u64;
    game.finish([won_in(300), faster, begun(), won_in(200)]);
    let bests: Vec<_> = game.earned().into_iter().map(|win| win.bests).collect();
    let broken = vec![PersonalBest::Time(200), PersonalBest::Score(score), PersonalBest::Streak(2)];
    assert_eq!(bests, [vec![], broken, vec![]]);
}

#[test]
fn a_goal_pays_once_and_counts_only_its_own_kind_of_game() {
    // This week: play ten, win three in draw one, win three unaided.
    let home = Home::new();
    let mut game = home.start();
    let hinted = || Game { aids: Aids { hints: 1, ..Aids::default() }, ..won() };
    game.finish([begun(), hinted(), hinted(), won_under(draw_three())]);
    assert_eq!((done(&game), game.summary().progress.xp), ([4, 2, 1], 250));
    game.finish([hinted(), hinted()]);
    assert_eq!((done(&game), game.summary().progress.xp), ([6, 3, 1], 500));
    let met: Vec<_> = game.earned().into_iter().map(|win| win.goals).collect();
    assert_eq!(met[3..], [vec![Goal { kind: GoalKind::DrawOneWins, target: 3 }], vec![]]);
}

#[test]
fn goals_start_afresh_on_monday_by_the_local_date_and_their_xp_stays() {
    let home = Home::new();
    home.set_clock("2027-01-10T23:59:00-08:00");
    let mut game = home.start();
    game.finish([won(), won(), won()]);
    assert_eq!((done(&game), game.summary().progress.xp), ([3, 3, 3], 425));
    drop(game);

    home.set_clock("2027-01-11T00:01:00-08:00");
    let game = home.start();
    assert_eq!((done(&game), game.summary().progress.xp), ([0, 0, 0], 425));
    assert_eq!(home.json("progress.json")["week"], "2027-01-11");
}
