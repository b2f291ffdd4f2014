//! A game that ends on one device while another has it.

use super::*;

#[test]
fn a_game_that_ended_elsewhere_goes_quietly_and_counts_once() {
    for case in 0..12 {
        let (on_laptop, is_waiting, ending) = (case & 1 == 1, case & 2 == 2, case / 4);
        let [mut ends, mut other] = with_one_game();
        if on_laptop {
            (ends, other) = (other, ends);
        }
        other.wait(500);
        if is_waiting {
            other.switch(SwitchRequest::GoTo(Variant::SPIDER, ModeChoice::Zen));
        }
        ends.undo(if ending == 0 { 0 } else { 5 });
        if ending < 2 {
            ends.switch(SwitchRequest::Next);
        } else {
            assert!(ends.try_to_win());
        }
        ends.send_to(&mut other);
        assert_eq!(other.offers(), [OfferKind::Ended], "case {case}");
        other.sync_with(&mut ends);
        let totals = if ending < 2 { (0, 1) } else { (1, 0) };
        assert_eq!([ends.won_and_lost(), other.won_and_lost()], [totals; 2], "case {case}");
        assert_eq!((other.games(), ends.games()), (vec![], vec![]));
        assert_eq!(other.table().variant() == Variant::SPIDER, is_waiting);
    }
}

#[test]
fn the_next_game_takes_the_place_of_the_one_that_ended_without_a_question() {
    let [mut desk, mut laptop] = with_one_game();
    desk.switch(SwitchRequest::Next);
    let next = desk.draw(1);
    desk.send_to(&mut laptop);
    assert_eq!(laptop.offers(), [OfferKind::Ended, OfferKind::New]);
    laptop.follow();
    assert_eq!((laptop.table().id, laptop.games().len()), (next.id, 1));
}

#[test]
fn a_game_that_went_on_here_outlives_being_given_up_elsewhere() {
    let [mut desk, mut laptop] = with_one_game();
    desk.move_a_card();
    let went_on = desk.games();
    laptop.undo(1);
    laptop.wait(500);
    laptop.switch(SwitchRequest::Next);
    laptop.sync_with(&mut desk);
    assert_eq!([desk.games(), laptop.games()], [went_on.clone(), went_on]);
    assert_eq!([desk.won_and_lost(), laptop.won_and_lost()], [(0, 0); 2]);
}

#[test]
fn a_game_that_is_brought_back_stays_and_follows_again() {
    for on_laptop in [false, true] {
        let [mut here, mut there] = with_one_game();
        if on_laptop {
            (here, there) = (there, here);
        }
        let games = here.games();
        here.switch(SwitchRequest::Next);
        here.sync_with(&mut there);
        here.undo(1);
        here.sync_with(&mut there);
        assert_eq!(here.games(), games);
        here.draw(1);
        here.sync_with(&mut there);
        assert_eq!((there.games(), there.won_and_lost()), (here.games(), (0, 0)));
    }
}
