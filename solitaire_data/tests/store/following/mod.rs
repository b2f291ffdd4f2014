//! Games that follow the player from device to device.

mod endings;
mod model;
mod older_release;
mod questions;

use solitaire_core::{Variant, session::*};

use crate::harness::*;

/// Two devices that have the same game, five moves in, on their tables.
fn with_one_game() -> [Device; 2] {
    let [mut desk, mut laptop] = Device::several();
    let (deal, rules, mode) = (won().deal, won().rules(), Default::default());
    desk.switch(SwitchRequest::DealNumbered { deal, rules, mode });
    desk.draw(5);
    desk.sync_with(&mut laptop);
    assert_eq!((laptop.table().state, laptop.table().id), (desk.table().state, desk.table().id));
    [desk, laptop]
}

#[test]
fn an_untouched_unchanged_or_followed_game_adds_no_record() {
    let [mut desk, mut laptop] = Device::several();
    desk.sync_with(&mut laptop);
    assert_eq!(desk.record_count(), 0);

    let [mut desk, mut laptop] = with_one_game();
    for seed in 10..13 {
        desk.wait(30);
        laptop.wait(100);
        laptop = laptop.relaunch(seed);
        desk.sync_with(&mut laptop);
    }
    assert_eq!((desk.record_count(), desk.offers(), laptop.offers()), (1, vec![], vec![]));
}

#[test]
fn a_game_goes_back_and_forth_unasked_whatever_is_undone() {
    let [mut here, mut there] = with_one_game();
    for turn in 0..40 {
        here.undo(3);
        if turn % 2 == 0 {
            here.move_a_card()
        } else {
            here.draw(1)
        };
        let played = here.draw(2);
        here.send_to(&mut there);
        assert_eq!(there.offers(), [OfferKind::Further]);
        there.follow();
        assert_eq!((there.table().state, there.table().undos), (played.state, played.undos));
        (here, there) = (there, here);
    }
    assert!(here.record_count() <= 2 * 40);
    assert_eq!(here.won_and_lost(), (0, 0));
}

#[test]
fn each_variant_and_mode_follows_without_taking_the_table() {
    let [mut desk, mut laptop] = Device::several();
    for (variant, mode) in [
        (Variant::SPIDER, ModeChoice::Classic),
        (Variant::FREECELL, ModeChoice::Zen),
        (Variant::KLONDIKE, ModeChoice::TimeAttack),
    ] {
        desk.switch(SwitchRequest::GoTo(variant, mode));
        desk.move_a_card();
    }
    let own = laptop.draw(1);
    desk.sync_with(&mut laptop);
    desk.draw(2);
    desk.sync_with(&mut laptop);
    assert_eq!((laptop.table(), laptop.games().len(), laptop.games()), (own, 4, desk.games()));
}

#[test]
fn a_move_made_since_the_offer_is_never_lost() {
    let [mut desk, mut laptop] = with_one_game();
    desk.draw(3);
    desk.send_to(&mut laptop);
    let stale: Vec<_> =
        laptop.player.game.summary().offers_to_follow().map(|offer| offer.follow()).collect();
    laptop.undo(1);
    let own = laptop.move_a_card();
    stale.into_iter().for_each(|request| _ = laptop.ask(request));
    laptop.follow();
    assert_eq!((laptop.table(), laptop.offers()), (own, vec![OfferKind::Parted]));
}

#[test]
fn help_follows_the_game_even_without_a_move() {
    let [mut desk, mut laptop] = with_one_game();
    laptop.ask(Request::Help(HelpRequest::Hint));
    laptop.sync_with(&mut desk);
    assert!(desk.table().aids.any());
    assert_eq!(desk.record_count(), 2);
}

#[test]
fn a_device_that_was_away_for_many_handovers_catches_up_unasked() {
    let ([mut here, mut there], mut away) = (with_one_game(), Device::on(Home::new(), 7));
    here.sync_with(&mut away);
    for _ in 0..40 {
        here.undo(2);
        here.move_a_card();
        here.draw(1);
        here.sync_with(&mut there);
        (here, there) = (there, here);
    }
    here.sync_with(&mut away);
    assert_eq!((away.games(), away.offers()), (here.games(), vec![]));
}

#[test]
fn a_finished_game_stays_on_the_table_and_the_other_devices_game_is_next() {
    let [mut desk, mut laptop] = with_one_game();
    assert!(desk.try_to_win());
    desk.sync_with(&mut laptop);
    let next = laptop.draw(2);
    laptop.sync_with(&mut desk);
    assert!(desk.table().is_won());
    assert_eq!(desk.switch(SwitchRequest::Next).id, next.id);
}
