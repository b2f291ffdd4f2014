//! Going on with a game on another device.

use solitaire_data::{Game, Update};

use crate::harness::*;

#[test]
fn a_game_left_on_one_device_is_won_on_another_and_counts_once() {
    let (homes, win) = ([Home::new(), Home::new()], won());
    let [mut desk, mut laptop] = homes.each_ref().map(Home::start);
    desk.show(&earlier(&win, 20));
    desk.store.history().offer_table();
    desk.store.history().offer_table();
    desk.sync_with(&mut laptop);
    assert_eq!((desk.records().len(), &desk.summary().offer), (1, &None));

    let offer = laptop.summary().offer.clone().unwrap();
    let taken = laptop.store.take_over(&offer, &earlier(&won(), 0));
    assert_eq!(taken, Game { handovers: 1, ..earlier(&win, 20) });
    laptop.show(&Game { handovers: 1, ..win.clone() });
    desk.sync_with(&mut laptop);
    assert!(desk.updates.contains(&Update::WonElsewhere(win.id)));

    desk.deal_over(&earlier(&win, 20));
    assert_eq!((desk.won_and_lost(), &desk.summary().offer), ((1, 0), &None));
}

#[test]
fn dealing_over_a_game_that_went_on_elsewhere_is_no_loss() {
    let (homes, left, put_aside) = ([Home::new(), Home::new()], begun(), begun());
    let [mut desk, mut laptop] = homes.each_ref().map(Home::start);
    desk.store.history().offer(&left);
    desk.sync_with(&mut laptop);
    let taken = laptop.store.take_over(laptop.summary().offer.as_ref().unwrap(), &put_aside);
    laptop.show(&taken);
    desk.deal_over(&left);
    desk.sync_with(&mut laptop);
    assert_eq!((desk.won_and_lost(), laptop.won_and_lost()), ((0, 0), (0, 0)));
    assert_eq!(laptop.summary().offer.as_ref().unwrap().game, put_aside);

    laptop.deal_over(&taken);
    assert_eq!(laptop.won_and_lost(), (0, 1));
}
