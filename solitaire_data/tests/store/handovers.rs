//! Going on with a game on another device.

use solitaire_core::Variant;
use solitaire_core::session::{Game, ModeChoice, SwitchRequest};
use solitaire_data::Update;

use crate::harness::*;

#[test]
fn a_game_left_on_one_device_is_won_on_another_and_counts_once() {
    let (homes, win) = ([Home::new(), Home::new()], won());
    let [mut desk, mut laptop] = homes.each_ref().map(Home::start);
    desk.show(&earlier(&win, 20));
    desk.store.history().offer_games();
    desk.store.history().offer_games();
    desk.sync_with(&mut laptop);
    assert_eq!((desk.records().len(), desk.summary().offers.len()), (1, 0));

    let offer = laptop.summary().offers[0].clone();
    assert_eq!(offer.game, earlier(&win, 20));
    laptop.show(&Game { handovers: 1, ..win.clone() });
    desk.sync_with(&mut laptop);
    assert!(desk.updates.contains(&Update::WonElsewhere(win.id)));

    desk.deal_over(&earlier(&win, 20));
    assert_eq!((desk.won_and_lost(), desk.summary().offers.len()), ((1, 0), 0));
}

#[test]
fn dealing_over_a_game_that_went_on_elsewhere_is_no_loss() {
    let (homes, left) = ([Home::new(), Home::new()], begun());
    let (mut desk, mut laptop) = (homes[0].start(), Player::launch(&homes[1], 1));
    let put_aside = laptop.draw();
    desk.offer(&left);
    desk.sync_with(&mut laptop.game);
    let offer = laptop.game.summary().offers[0].clone();
    laptop.switch(SwitchRequest::TakeOver(Box::new(offer.game)));
    desk.deal_over(&left);
    desk.sync_with(&mut laptop.game);
    assert_eq!((desk.won_and_lost(), laptop.game.won_and_lost()), ((0, 0), (0, 0)));
    assert_eq!(laptop.session.kept()[0].game, put_aside);

    laptop.switch(SwitchRequest::Next);
    laptop.settle();
    assert_eq!(laptop.game.won_and_lost(), (0, 1));
}

#[test]
fn games_that_wait_are_offered_too_after_the_one_on_the_table() {
    let homes = [Home::new(), Home::new()];
    let [mut desk, mut laptop] = [0, 1].map(|at| Player::launch(&homes[at], at as u64));
    let classic = desk.draw();
    desk.switch(SwitchRequest::GoTo(Variant::KLONDIKE, ModeChoice::Zen));
    let zen = desk.draw();
    desk.game.store.history().offer_games();
    desk.game.sync_with(&mut laptop.game);
    for game in [zen, classic] {
        assert_eq!(laptop.game.summary().offers[0].game, game);
        laptop.switch(SwitchRequest::TakeOver(Box::new(game)));
        laptop.settle();
    }
    assert_eq!(laptop.game.summary().offers, []);
}
