//! Devices that have parted ways.

use super::*;

fn parted() -> [Device; 2] {
    let [mut desk, mut laptop] = with_one_game();
    desk.draw(4);
    laptop.undo(2);
    laptop.move_a_card();
    desk.sync_with(&mut laptop);
    assert_eq!([desk.offers(), laptop.offers()], [[OfferKind::Parted]; 2]);
    [desk, laptop]
}

#[test]
fn the_copy_that_is_chosen_goes_on_everywhere_and_its_loss_counts_once() {
    for (on_laptop, takes) in [(false, false), (false, true), (true, false), (true, true)] {
        let [mut asked, mut other] = parted();
        if on_laptop {
            (asked, other) = (other, asked);
        }
        let (offer, chosen) =
            (asked.questions().remove(0), if takes { &other } else { &asked }.games());
        asked.ask(if takes { Request::Switch(offer.take()) } else { offer.keep_own() });
        let mut asked = asked.relaunch(9);
        assert_eq!(asked.offers(), []);
        asked.sync_with(&mut other);
        assert_eq!(
            (asked.games(), other.games(), other.offers()),
            (chosen.clone(), chosen, vec![])
        );

        asked.switch(SwitchRequest::Next);
        asked.sync_with(&mut other);
        assert_eq!([asked.won_and_lost(), other.won_and_lost()], [(0, 1); 2]);
    }
}

#[test]
fn a_copy_that_was_declined_is_asked_about_again_only_if_it_goes_on() {
    let [mut desk, mut laptop] = parted();
    desk.ask(desk.questions()[0].keep_own());
    laptop.draw(1);
    laptop.sync_with(&mut desk);
    assert_eq!(desk.offers(), [OfferKind::Parted]);
}

#[test]
fn of_two_games_in_one_mode_the_one_not_chosen_waits_through_any_number_of_handovers() {
    for takes in [false, true] {
        let [mut desk, mut laptop] = Device::several();
        let (theirs, own) = (desk.draw(2), laptop.draw(3));
        desk.sync_with(&mut laptop);
        assert_eq!(laptop.offers(), [OfferKind::OtherGame]);
        let offer = laptop.questions().remove(0);
        laptop.ask(if takes { Request::Switch(offer.take()) } else { offer.keep_own() });
        let (chosen, set_aside) = if takes { (theirs, own) } else { (own, theirs) };
        assert_eq!(laptop.table().id, chosen.id);
        for _ in 0..20 {
            laptop.draw(1);
            laptop.sync_with(&mut desk);
        }
        assert_eq!((laptop.offers(), laptop.won_and_lost()), (vec![], (0, 0)));
        assert_eq!(laptop.switch(SwitchRequest::Resume(set_aside.id)).state, set_aside.state);
    }
}

#[test]
fn a_copied_data_folder_parts_ways_like_any_other_device() {
    for moves_before in [0, 5] {
        let [mut desk] = Device::several();
        desk.draw(moves_before);
        let mut desk = desk.relaunch(5);
        let mut copy = Device::on(Home::with(&desk.home.files()), 6);
        let own = desk.draw(9);
        copy.draw(1);
        copy.undo(1);
        copy.sync_with(&mut desk);
        assert_eq!((desk.table(), desk.offers()), (own, vec![OfferKind::Parted]));
    }
}
