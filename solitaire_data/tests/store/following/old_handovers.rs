//! The `handover` records that releases up to 0.5.0 wrote.

use super::*;

#[test]
fn a_game_that_is_only_in_a_handover_can_be_played_on_and_counts_once() {
    let ([mut desk], win) = (Device::several(), won());
    desk.player.game.receive([9, 20, 5].map(|moves| handover(&earlier(&win, moves))).into());
    desk.follow();
    assert_eq!((desk.table().id, desk.table().state), (win.id, earlier(&win, 20).state));
    desk.switch(SwitchRequest::Next);
    desk.follow();
    assert_eq!((desk.won_and_lost(), desk.games()), ((0, 1), vec![]));
}

#[test]
fn a_loss_does_not_count_if_a_handover_shows_that_its_game_went_on() {
    for (moves, totals) in [(5, (0, 1)), (6, (0, 0))] {
        let (home, win) = (Home::new(), won());
        let mut game = home.start();
        game.finish_as_dealt([earlier(&win, 5)]);
        game.receive(vec![handover(&earlier(&win, moves))]);
        assert_eq!(game.won_and_lost(), totals);
    }
}

#[test]
fn a_game_that_was_taken_over_and_left_alone_can_still_be_given_up_here() {
    let (home, win) = (Home::new(), won());
    let mut game = home.start();
    game.receive(vec![handover(&Game { handovers: 1, ..earlier(&win, 5) })]);
    game.deal_over(&earlier(&win, 9));
    assert_eq!((game.won_and_lost(), game.summary().offers.len()), ((0, 1), 0));
}
