//! What each mode records, and what is folded from it.

use std::time::Duration;

use chrono::NaiveDate;
use solitaire_core::session::{Aids, Game};
use solitaire_core::{Choice, Variant};
use solitaire_core::{GameMode, ModeKind, Rung, Scoring, SharedGame};
use solitaire_data::Filter;

use crate::harness::*;

fn date(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2027, 1, day).unwrap()
}

fn won_and_lost_in(game: &Running, mode: ModeKind) -> (u64, u64) {
    let stats =
        game.summary().figures(Filter { mode: Some(mode), ..Filter::default() }).stats.clone();
    (stats.games_won, stats.games_lost)
}

#[test]
fn each_mode_has_its_own_statistics_and_is_resumed_as_itself() {
    let (home, run) = (Home::new(), GameMode::TimeAttack(new_run()));
    let modes = [GameMode::default(), daily(date(4)), GameMode::Zen, run, challenge(1)];
    for (wins, mode) in (1..).zip(modes) {
        let (mut game, left) = (home.start(), played_as(mode, begun()));
        game.finish((0..wins).map(|_| played_as(mode, won_in(100))));
        game.finish([played_as(mode, begun())]);
        game.show(&left);
        drop(game);
        assert_eq!(home.start().table, Some(alone(&left)));
    }
    let game = home.start();
    let each = ModeKind::RECORDED.map(|mode| won_and_lost_in(&game, mode));
    assert_eq!(each, [(1, 1), (2, 1), (3, 0), (4, 1), (5, 1)]);
    assert_eq!(game.won_and_lost(), (15, 4));
}

#[test]
fn zen_neither_ends_a_streak_nor_lengthens_one() {
    let (home, zen) = (Home::new(), |game| played_as(GameMode::Zen, game));
    let played_out = Game { aids: Aids { played_out: true, ..Aids::default() }, ..won() };
    let mut game = home.start();
    game.finish([won(), zen(begun()), zen(played_out), zen(won()), won(), zen(won())]);
    assert_eq!(game.won_and_lost(), (4, 0));
    assert_eq!((game.stats().win_streak_current, game.stats().win_streak_best), (2, 2));

    let dealt = Game::in_mode(won().id, won().deal, vegas(), GameMode::Zen);
    assert_eq!(
        (dealt.timed, dealt.rules()),
        (false, draw_three().with(Choice::Scoring(Scoring::None)).into())
    );
}

#[test]
fn a_zen_game_that_is_left_is_no_longer_offered_to_other_devices() {
    let (homes, zen) = ([Home::new(), Home::new()], played_as(GameMode::Zen, begun()));
    let [mut desk, mut laptop] = homes.each_ref().map(Home::start);
    desk.offer(&zen);
    desk.sync_with(&mut laptop);
    assert_eq!(laptop.summary().offers[0].game, zen);
    desk.deal_over(&zen);
    desk.sync_with(&mut laptop);
    assert_eq!((laptop.summary().offers.len(), laptop.won_and_lost()), (0, (0, 0)));
}

#[test]
fn practice_is_resumed_but_never_recorded_or_offered() {
    let (home, win) = (Home::new(), won());
    let replay = SharedGame { deal: win.deal, game: win.state };
    let practice = Game::practice(win.id, &replay, 9);
    assert_eq!(practice.state.moves(), &replay.game.moves()[..9]);
    home.start().show(&practice);

    let mut game = home.start();
    assert_eq!(game.table, Some(alone(&practice)));
    game.store.history().offer_games();
    game.deal_over(&practice);
    game.show(&Game::practice(won().id, &replay, usize::MAX));
    assert_eq!((game.records(), game.earned(), game.unlocked()), (vec![], vec![], vec![]));
}

#[test]
fn a_daily_win_belongs_to_the_date_dealt_for_across_midnight_zones_and_devices() {
    let homes = [Home::new(), Home::new()];
    let [mut desk, mut laptop] = homes.each_ref().map(Home::start);
    homes[0].set_clock("2027-01-05T00:10:00+01:00");
    desk.finish([played_as(daily(date(4)), won_in(200)), played_as(daily(date(5)), won_in(300))]);
    homes[1].set_clock("2027-01-06T01:00:00+13:00");
    laptop.finish([played_as(daily(date(6)), won()), played_as(daily(date(5)), won_in(250))]);
    desk.sync_with(&mut laptop);

    let modes = desk.summary().modes.clone();
    assert_eq!(modes, laptop.summary().modes);
    let wins =
        [3, 4, 5, 6].map(|day| modes.daily_win(Variant::KLONDIKE, date(day)).map(|w| w.seconds));
    assert_eq!(wins, [None, Some(200), Some(250), Some(600)]);
    assert_eq!([5, 6, 7, 8].map(|today| modes.daily_streak(date(today))), [3, 3, 3, 0]);
}

#[test]
fn winning_a_missed_day_mends_the_streak_and_a_reset_keeps_the_calendar() {
    let home = Home::new();
    let mut game = home.start();
    let streaks = |game: &Running| {
        let modes = game.summary().modes.clone();
        (modes.daily_streak(date(4)), modes.best_daily_streak())
    };
    game.finish([1, 2, 4].map(|day| played_as(daily(date(day)), won())));
    game.finish([played_as(daily(date(3)), begun())]);
    assert_eq!(streaks(&game), (1, 2));
    game.finish([played_as(daily(date(3)), won())]);
    game.reset();
    assert_eq!((streaks(&game), won_and_lost_in(&game, ModeKind::Daily)), ((4, 4), (0, 0)));
}

#[test]
fn a_run_of_time_attack_goes_on_after_a_restart_and_ends_with_no_loss() {
    let (home, run) = (Home::new(), new_run());
    let third = run.next(Duration::from_secs(400)).unwrap();
    let mut game = home.start();
    game.finish(run_of(run, &[250, 150]));
    game.show(&played_as(GameMode::TimeAttack(third), begun()));
    drop(game);

    let mut game = home.start();
    let resumed = game.table.take().unwrap().table().clone();
    assert_eq!(resumed.time_left(), Some(Duration::from_secs(195)));
    assert_eq!(game.summary().modes.run_wins(run.id), 2);
    game.finish([Game { elapsed: Duration::from_secs(200), ..resumed }]);
    assert_eq!((game.won_and_lost(), game.stats().win_streak_current), ((2, 0), 2));

    let late = new_run();
    game.finish(run_of(late, &[500, 100]));
    let modes = game.summary().modes.clone();
    assert_eq!((modes.run_wins(late.id), modes.best_run(Variant::KLONDIKE)), (1, 2));
}

#[test]
fn the_ladder_is_climbed_by_wins_alone() {
    let home = Home::new();
    let mut game = home.start();
    assert_eq!(game.summary().modes.next_rung(Variant::KLONDIKE), Some(Rung::FIRST));
    game.finish([1, 2, 1].map(|rung| played_as(challenge(rung), won())));
    game.finish([played_as(challenge(3), begun())]);
    assert_eq!(game.summary().modes.next_rung(Variant::KLONDIKE).map(Rung::get), Some(3));
    game.finish([played_as(challenge(50), won())]);
    assert_eq!(game.summary().modes.next_rung(Variant::KLONDIKE), None);
}
