//! Games that follow the player from device to device.

mod endings;
mod help;
mod model;
mod old_handovers;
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
fn an_untouched_unchanged_or_followed_game_is_not_published() {
    let [mut desk, mut laptop] = Device::several();
    desk.sync_with(&mut laptop);
    assert_eq!(desk.publication_count(), 0);

    let [mut desk, mut laptop] = with_one_game();
    for seed in 10..13 {
        desk.wait(30);
        laptop.wait(100);
        laptop = laptop.relaunch(seed);
        desk.sync_with(&mut laptop);
    }
    assert_eq!((desk.publication_count(), desk.offers(), laptop.offers()), (1, vec![], vec![]));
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
    assert_eq!((here.record_count(), here.won_and_lost()), (0, (0, 0)));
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

#[test]
fn a_device_that_has_lost_its_save_gets_its_games_back_from_what_it_published() {
    let [mut desk] = Device::several();
    let game = desk.draw(3);
    desk.player.game.publish();
    let (published, Device { player, home }) = (desk.player.game.published.clone(), desk);
    drop(player);
    std::fs::remove_file(home.path().join(TABLE)).unwrap();
    let mut desk = Device::on(home, 1);
    desk.player.game.hear_of(&published);
    desk.player.game.publish();
    desk.follow();
    assert_eq!((desk.table().id, desk.table().state), (game.id, game.state));
}

#[test]
fn a_conflict_copy_of_the_save_loses_no_game_and_takes_none_back() {
    let [mut desk] = Device::several();
    let shared = desk.draw(2);
    let mut desk = desk.relaunch(5);
    let mut laptop = Device::on(Home::with(&desk.home.files()), 6);
    let further = laptop.draw(3);
    let mut own = Vec::new();
    for (device, variant) in [(&mut desk, Variant::SPIDER), (&mut laptop, Variant::FREECELL)] {
        device.switch(SwitchRequest::GoTo(variant, ModeChoice::Classic));
        own.push(device.move_a_card().id);
        device.player.settle();
    }
    let (copy, text) = ("game_state.sync-conflict-20270104-1-A.json", laptop.home.text(TABLE));

    desk.home.write(copy, &text[..text.len() / 2]);
    let desk = desk.relaunch(7);
    assert_eq!((desk.games().len(), desk.home.files().contains_key(copy)), (2, true));
    desk.home.write(copy, &text);
    let desk = desk.relaunch(8);
    assert_eq!(desk.home.text(&format!("{copy}.set-aside-1")), text);
    let desk = desk.relaunch(9);
    assert_eq!((desk.table().id, desk.games().len()), (own[0], 3));
    assert!(desk.games().contains(&(shared.id, further.state.moves().into())));
    assert!(desk.games().iter().any(|(id, _)| *id == own[1]));
}
