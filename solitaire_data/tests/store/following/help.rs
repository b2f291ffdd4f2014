//! Help from the coach, which stays with a deal on every device.

use solitaire_data::Filter;

use super::*;

fn deal(device: &mut Device, mode: solitaire_core::GameMode) {
    device.switch(SwitchRequest::DealNumbered { deal: won().deal, rules: won().rules(), mode });
}

#[test]
fn help_follows_the_game_even_without_a_move() {
    let [mut desk, mut laptop] = with_one_game();
    laptop.ask(Request::Help(HelpRequest::Hint));
    laptop.sync_with(&mut desk);
    assert!(desk.table().aids.any());
    assert_eq!(desk.record_count(), 0);
}

#[test]
fn any_help_with_a_deal_makes_a_later_win_on_another_device_helped() {
    let review = HelpRequest::Review(Variant::KLONDIKE, won().deal);
    // The moves made first, the help that is taken, and whether the game is given up before it.
    for (moves, help, ends_first) in [
        (3, Some(HelpRequest::Hint), false),
        (0, Some(HelpRequest::Hint), false),
        (3, Some(review), true),
        (3, None, false),
    ] {
        let [mut desk, mut laptop] = Device::several();
        deal(&mut desk, Default::default());
        desk.draw(moves);
        if ends_first {
            desk.switch(SwitchRequest::Next);
        }
        help.into_iter().for_each(|help| _ = desk.ask(Request::Help(help)));
        desk.switch(SwitchRequest::Next);
        desk.sync_with(&mut laptop);

        deal(&mut laptop, Default::default());
        laptop.draw(1);
        laptop.follow();
        assert!(laptop.try_to_win());
        laptop.player.settle();
        let summary = laptop.player.game.summary();
        let unaided = &summary.figures(Filter { unaided: true, ..Filter::default() }).stats;
        assert_eq!(unaided.games_won, u64::from(help.is_none()), "{moves} moves, {help:?}");
    }
}

#[test]
fn so_does_help_in_a_game_that_still_waits_in_another_mode() {
    let [mut desk, mut laptop] = Device::several();
    deal(&mut desk, solitaire_core::GameMode::Zen);
    desk.draw(1);
    desk.ask(Request::Help(HelpRequest::Hint));
    deal(&mut laptop, Default::default());
    laptop.draw(1);
    desk.sync_with(&mut laptop);
    assert!(laptop.table().aids.any());
}
