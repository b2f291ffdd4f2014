//! FreeCell at the table: cards that go up by themselves, and boards from elsewhere.

use solitaire_core::coach::{Coach, Outlook};

use super::*;

fn at_deal(number: u64) -> Player {
    let (mut player, deal) = (Player::new(0), number.try_into().unwrap());
    let (rules, mode) = (Variant::FREECELL.into(), GameMode::default());
    player.switch(SwitchRequest::DealNumbered { deal, rules, mode });
    player
}

fn make(player: &mut Player, mv: Move) {
    let (from, to, count) = player.session.table().state.board().resolve(mv).unwrap();
    player.ask(Request::Play(CardRequest::Move { from, to, count })).unwrap();
}

fn follow_hints(player: &mut Player) {
    let mut coach = Coach::default();
    loop {
        let advice = coach.advise(player.session.table().state.board(), &|| false);
        assert_eq!(advice.outlook, Outlook::Winnable);
        let Some(hint) = advice.hint else { return assert!(player.table().is_won()) };
        make(player, hint.mv);
    }
}

#[test]
fn a_catalogues_solution_can_be_followed_as_no_card_goes_up_early() {
    let mut player = at_deal(3);
    let rules = player.table().rules();
    for word in "28 5a 5b 56 27 72 b7 37".split(' ') {
        make(&mut player, rules.parse_move(word).unwrap());
    }
    let position = player.table().state.board().clone();
    assert_eq!(position.height(Suit::Hearts), 2);
    assert!(position.safe_move().is_some());
    make(&mut player, rules.parse_move("38").unwrap());
}

#[test]
fn hints_win_while_cards_go_up_by_themselves_even_in_a_very_hard_deal() {
    for number in (1..=10).chain([94_717_719]) {
        follow_hints(&mut at_deal(number));
    }
}

#[test]
fn a_pasted_board_is_practice_that_restarts_and_can_be_saved() {
    let mut player = at_deal(1);
    let text = write_board(game(617, Variant::FREECELL.into(), "7a 7b").board());
    let start = read_board(&text).unwrap();
    let pasted = player.switch(SwitchRequest::PractisePosition(Box::new(start.clone())));
    assert_eq!((pasted.mode, pasted.given_start()), (GameMode::Practice, Some(start.clone())));

    make(&mut player, start.legal_moves()[0]);
    player.help(HelpRequest::Hint).unwrap();
    assert_eq!(player.session.helped_deals(), []);
    let played = player.table();
    let saved = write_board(&played.given_start().unwrap());
    let mut resumed = Game::practice_from(played.id, read_board(&saved).unwrap());
    resumed.state.play_text(&played.rules().write_moves(played.state.moves())).unwrap();
    assert_eq!((resumed.deal, resumed.state), (played.deal, played.state));

    assert_eq!(player.switch(SwitchRequest::Restart).state.board(), &start);
    follow_hints(&mut player);
    assert_eq!(player.ended, []);
}

#[test]
fn practice_of_a_numbered_deal_has_no_given_start() {
    let replay = SharedGame {
        deal: DealNumber::MAX,
        game: game(2_147_483_647, Variant::FREECELL.into(), "1a"),
    };
    assert_eq!(Game::practice(Uuid::nil(), &replay, 1).given_start(), None);
}
