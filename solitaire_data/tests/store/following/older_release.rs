//! Devices of release 0.2.0, which write no lineage and rank copies by handovers and time.

use serde_json::{Value, json};
use solitaire_sync::Record;

use super::*;

/// The handover that 0.2.0 writes once it has taken over the last one of `device`, and made `moves`.
fn taken_over(device: &Device, moves: &str) -> Value {
    let mut body = device.home.bodies("handover").pop().unwrap();
    let fields = body.as_object_mut().unwrap();
    fields.retain(|name, _| !["lineage", "variant", "rewound"].contains(&name.as_str()));
    body["handovers"] = json!(body["handovers"].as_u64().unwrap() + 1);
    body["moves"] = json!(format!("{} {moves}", body["moves"].as_str().unwrap()).trim());
    body
}

fn receive(device: &mut Device, body: &Value) {
    device.player.game.receive(vec![Record::new(body).unwrap()]);
    device.follow();
}

/// Whether 0.2.0 would offer the latest game of `device` in place of its own copy, `old`.
fn outranks(device: &mut Device, old: &Value) -> bool {
    device.player.game.store.history().offer_games();
    device.player.settle();
    let rank = |body: &Value| (body["handovers"].as_u64(), body["millis"].as_u64());
    rank(device.home.bodies("handover").last().unwrap()) > rank(old)
}

#[test]
fn a_game_goes_to_the_older_release_and_back() {
    let [mut desk, _] = with_one_game();
    let mut old = taken_over(&desk, "");
    receive(&mut desk, &old);
    (old["moves"], old["undos"], old["millis"]) = (json!("+ + +"), json!(2), json!(9000));
    receive(&mut desk, &old);
    assert_eq!((desk.table().state.moves().len(), desk.offers()), (3, vec![]));
    assert!(!outranks(&mut desk, &old));
    desk.draw(1);
    assert!(outranks(&mut desk, &old));
}

#[test]
fn a_game_that_it_took_and_left_alone_can_still_be_given_up_here() {
    let [mut desk, _] = with_one_game();
    let old = taken_over(&desk, "");
    desk.draw(2);
    receive(&mut desk, &old);
    assert!(outranks(&mut desk, &old));
    desk.switch(SwitchRequest::Next);
    desk.follow();
    assert_eq!((desk.won_and_lost(), desk.games()), ((0, 1), vec![]));
}

#[test]
fn moves_made_on_both_are_a_question() {
    let [mut desk, _] = with_one_game();
    let old = taken_over(&desk, "+ +");
    desk.undo(1);
    desk.move_a_card();
    receive(&mut desk, &old);
    assert_eq!(desk.offers(), [OfferKind::Parted]);
    desk.ask(desk.questions()[0].keep_own());
    assert!(outranks(&mut desk, &old) && desk.offers().is_empty());
}
