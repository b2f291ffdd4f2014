//! FreeCell and Spider in the history: what is their own, and what they share with Klondike.

use solitaire_core::{Achievement, Choice, GoalKind, OptionKey, Rung, Suits, Variant};
use solitaire_data::{Filter, Update};

use crate::harness::*;

fn won_and_lost(game: &Running, filter: Filter) -> (u64, u64) {
    let stats = game.summary().figures(filter).stats.clone();
    (stats.games_won, stats.games_lost)
}

#[test]
fn no_other_variant_is_stored_as_a_kind_that_an_older_release_takes_for_klondike() {
    let home = Home::new();
    let mut game = home.start();
    game.finish([freecell_won(), earlier(&spider_won(Suits::Two), 3)]);
    assert_eq!(["game", "variant_game"].map(|kind| home.bodies(kind).len()), [0, 2]);
    let spider = &home.bodies("variant_game")[1];
    assert!(spider["variant"] == "spider" && spider["suits"] == 2 && spider["draw"].is_null());
}

#[test]
fn each_variant_and_number_of_suits_has_its_own_totals_and_streak() {
    let home = Home::new();
    let mut game = home.start();
    let spider_lost = earlier(&spider_won(Suits::Two), 3);
    game.finish([
        won(),
        freecell_won(),
        spider_won(Suits::One),
        spider_lost,
        freecell_won(),
        won(),
    ]);
    assert_eq!(
        Variant::HEADLINERS.map(|it| won_and_lost(&game, Filter::all_of(it))),
        [(2, 0), (2, 0), (1, 1), (0, 0), (0, 0)]
    );
    let with =
        |suits| Filter::all_of(Variant::SPIDER).with(OptionKey::Suits, Some(Choice::Suits(suits)));
    assert_eq!(Suits::ALL.map(|suits| won_and_lost(&game, with(suits))), [(1, 0), (0, 1), (0, 0)]);

    let stats = home.json(STATS);
    assert!(stats["games_played"] == 2 && stats["win_streak_current"] == 2);
    assert!(
        stats["freecell"]["win_streak_current"] == 2 && stats["freecell"]["lifetime_score"] == 0
    );
    assert!(
        stats["spider"]["games_played"] == 2 && stats["spider"]["suits"]["2"]["games_lost"] == 1
    );
}

#[test]
fn a_win_elsewhere_earns_xp_and_goals_but_none_of_klondikes_achievements() {
    let home = Home::new();
    let mut game = home.start();
    game.finish([freecell_won()]);
    let progress = game.summary().progress.clone();
    assert_eq!(progress.xp, 75);
    use GoalKind::*;
    assert_eq!(
        progress.goals.map(|it| (it.goal.kind, it.done)),
        [(Games, 1), (DrawOneWins, 1), (UnaidedWins, 1)]
    );
    assert!(game.unlocked().contains(&Achievement::OpenBook));
    assert!(game.unlocked().iter().all(|earned| earned.variant() == Variant::FREECELL));
}

#[test]
fn the_goal_for_draw_three_takes_the_harder_forms_of_the_other_games() {
    use solitaire_core::{Difficulty, GameMode};
    let home = Home::new();
    let mut game = home.start();
    let hard = GameMode::Classic { difficulty: Some(Difficulty::Hard) };
    game.finish([
        freecell_won(),
        played_as(hard, freecell_won()),
        spider_won(Suits::One),
        spider_won(Suits::Two),
    ]);
    let counted = |variant| {
        let summary = game.summary();
        let recent = summary.figures(Filter::all_of(variant)).recent.iter();
        recent.filter(|&won| GoalKind::DrawThreeWins.counts(won)).count()
    };
    assert_eq!([Variant::FREECELL, Variant::SPIDER].map(counted), [1, 1]);
}

#[test]
fn the_daily_streak_is_shared_and_the_ladder_is_not() {
    let home = Home::new();
    let mut game = home.start();
    let [sunday, monday] = ["2027-01-03", "2027-01-04"].map(|date| date.parse().unwrap());
    game.finish([
        played_as(daily(sunday), won()),
        played_as(daily(monday), freecell_won()),
        played_as(challenge(1), spider_won(Suits::One)),
    ]);
    let modes = game.summary().modes.clone();
    assert_eq!(modes.daily_streak(monday), 2);
    assert_eq!(
        Variant::HEADLINERS.map(|it| modes.daily_win(it, monday).is_some()),
        [false, true, false, false, false]
    );
    assert_eq!(
        Variant::HEADLINERS.map(|it| modes.current_rung(it) == Rung::FIRST),
        [true, true, false, true, true]
    );
}

#[test]
fn a_game_of_any_variant_is_handed_over_and_replayed_on_another_device() {
    for win in [freecell_won(), spider_won(Suits::Two)] {
        let homes = [Home::new(), Home::new()];
        let [mut desk, mut laptop] = homes.each_ref().map(Home::start);
        let unfinished = again(&earlier(&win, 9));
        desk.finish_as_dealt([win.clone()]);
        desk.offer(&unfinished);
        desk.sync_with(&mut laptop);
        let summary = laptop.summary();
        assert_eq!(summary.offers[0].game, unfinished);

        laptop.store.load_replay(summary.figures(Filter::all_of(win.variant())).recent[0].record);
        laptop.settle();
        let is_the_win = |update: &Update| matches!(update, Update::Replay { game: Ok(it), .. } if it.game == win.state);
        assert!(laptop.updates.iter().any(is_the_win));
    }
}

#[test]
fn a_game_that_was_left_stays_on_offer_however_many_others_have_ended_since() {
    let homes = [Home::new(), Home::new()];
    let [mut desk, mut laptop] = homes.each_ref().map(Home::start);
    let left = again(&earlier(&freecell_won(), 9));
    desk.offer(&left);
    for _ in 0..20 {
        let win = again(&won());
        desk.offer(&earlier(&win, 9));
        desk.finish_as_dealt([win]);
    }
    desk.sync_with(&mut laptop);
    assert_eq!(laptop.summary().offers[0].game, left);
}
