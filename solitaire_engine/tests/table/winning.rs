//! What happens around a win.

use solitaire_engine::contract::{
    AchievementUnlockedEvent, CardLandedEvent, CelebrationResource, ChangeSettingsEvent, Screen,
};

use crate::harness::*;

#[test]
fn turning_the_clock_on_before_the_last_move_earns_no_bonus() {
    let mut table = Table::with_settings(1, r#""show_clock": false"#);
    table.press("6 f");
    table.app.world_mut().trigger(ChangeSettingsEvent::new(|settings| settings.show_clock = true));
    table.win();
    assert_eq!(table.stats().best_single_score, table.board().points() as u64);
}

#[test]
fn the_summary_of_a_deal_won_again_says_why_it_earns_nothing() {
    let mut table = Table::with_deal(1);
    table.win();
    table.choose("Same deal again");
    table.win();
    assert!(table.shows("You’ve won this deal before.") && !table.shows("+50 XP"));
    assert_eq!((table.stats().games_won, table.stats().win_streak_current), (2, 1));
}

#[test]
fn after_a_win_home_offers_a_new_game_and_nothing_to_continue() {
    let mut table = Table::with_deal(1);
    table.win();
    table.press("esc esc");
    assert_eq!(table.screen(), Some(Screen::Home));
    assert!(!table.shows("Continue") && !table.shows("still win"));
    table.press("enter");
    assert!(table.screen().is_none() && !table.game().has_begun());
}

#[test]
fn keys_that_work_anywhere_work_during_the_cascade() {
    let mut table = Table::with_deal(1);
    table.play_to_the_finish();
    table.wait(0.5);
    assert!(table.get::<CelebrationResource>().0);
    table.press("ctrl-q");
    assert!(table.has_quit());
}

#[test]
fn a_badge_is_announced_only_once_the_last_card_has_landed() {
    for mode in ["Classic", "Time attack"] {
        let mut table = Table::with_deal(1);
        table.go_to(mode);
        table.record::<AchievementUnlockedEvent>();
        table.record::<CardLandedEvent>();
        table.play_to_the_finish();
        table.until(|table| {
            table.frame();
            table.board().is_won()
        });
        table.catch_up();
        let mut kings_landed = 0;
        while table.events::<AchievementUnlockedEvent>().is_empty() {
            table.frame();
            let landed = table.events::<CardLandedEvent>().into_iter();
            kings_landed += landed
                .filter(|it| {
                    it.card.rank().value() == 13 && table.board().top(it.pile) == Some(it.card)
                })
                .count();
        }
        assert!(kings_landed == 4 || !table.board().is_won(), "{kings_landed} in {mode}");
    }
}
