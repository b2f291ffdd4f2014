//! What a game's record says.

use super::*;

#[test]
fn whether_a_game_is_timed_is_fixed_at_its_first_move() {
    for timed in [false, true] {
        let mut player = Player::new(1);
        player.options.timed = timed;
        player.draw(1);
        player.options.timed = !timed;
        player.undo().unwrap();
        player.wait(100);
        let won = player.win();
        let for_time = if timed { time_bonus(100) - 20 } else { 0 };
        assert_eq!((won.timed, won.score()), (timed, won.state.board().score(None) + for_time));
    }
}

#[test]
fn a_rewind_is_no_undo_and_still_takes_moves_back() {
    let mut player = Player::new(1);
    player.draw(25);
    player.help(HelpRequest::Rewind(25)).unwrap();
    let game = player.table();
    assert_eq!((game.aids.rewinds, game.undos, game.took_moves_back()), (1, 0, true));
}

#[test]
fn help_with_a_deal_stays_with_every_unfinished_game_of_it() {
    let mut player = Player::new(1);
    let left = player.draw(1);
    player.switch(SwitchRequest::Next);
    player.help(HelpRequest::Review(Variant::KLONDIKE, left.deal)).unwrap();
    assert!(!player.table().aids.any() && player.undo().unwrap().aids.any());

    let todays = player.go_to(daily(4));
    player.deal_numbered(todays.deal);
    player.help(HelpRequest::Hint).unwrap();
    assert!(player.switch(SwitchRequest::Restart).aids.any());
    assert!(player.go_to(daily(4)).aids.any());
}

#[test]
fn a_deal_that_was_studied_is_aided_when_it_is_dealt_again() {
    let mut player = Player::new(1);
    let studied = player.draw(1).deal;
    player.switch(SwitchRequest::Next);
    player.draw(1);
    player.help(HelpRequest::Review(Variant::KLONDIKE, studied)).unwrap();
    assert!(!player.table().aids.any());
    player.deal_numbered(studied);
    assert!(player.table().aids.any());
    assert!(!player.switch(SwitchRequest::Next).aids.any());
}

#[test]
fn a_challenge_cannot_be_studied_and_then_resumed() {
    let mut player = Player::new(1);
    player.go_to(CHALLENGE);
    let deal = player.draw(1).deal;
    player.deal_numbered(deal);
    for help in
        [HelpRequest::Hint, HelpRequest::Verdict, HelpRequest::Review(Variant::KLONDIKE, deal)]
    {
        assert_eq!(player.help(help), Err(Refusal::ChallengeWaits));
    }
    player.go_to(CHALLENGE);
    player.switch(SwitchRequest::Next);
    player.help(HelpRequest::Review(Variant::KLONDIKE, deal)).unwrap();
    assert_eq!((player.undo(), player.table().aids.any()), (Err(Refusal::InChallenge), true));
}

#[test]
fn a_game_that_was_about_to_finish_itself_is_won_however_it_is_left() {
    for leave in [
        SwitchRequest::Next,
        SwitchRequest::Restart,
        SwitchRequest::GoTo(Variant::KLONDIKE, daily(4)),
    ] {
        let mut player = Player::new(1);
        player.play_until(2);
        player.options.auto_finish = true;
        player.switch(leave);
        assert_eq!(player.outcomes(), [Outcome::Won]);
    }
}

#[test]
fn the_game_that_the_end_of_a_run_cuts_short_is_no_loss_and_ends_once() {
    let mut player = Player::new(1);
    player.go_to(ModeChoice::TimeAttack);
    player.draw(1);
    player.wait(700);
    player.wait(1);
    assert_eq!(player.ask(Request::Play(CardRequest::Draw)), Err(Refusal::TimeIsUp));
    player.switch(SwitchRequest::Next);
    assert_eq!((player.outcomes(), player.ended[0].seconds()), (vec![Outcome::Left], 600));
}
