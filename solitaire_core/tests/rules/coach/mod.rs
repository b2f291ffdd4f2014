mod following;
mod reasons;
mod secrecy;

use std::collections::HashSet;

use solitaire_core::{
    coach::{Advice, Coach, Hint, MovedCards, Outlook, Reason, Rewind, klondike::useful_move},
    solver::{Limits, is_dead_end},
};

use super::{
    small_games::SmallGame,
    solver::{NEVER, varied_deal, wins},
    unpruned::{Allowed, EVERY_MOVE},
    *,
};

/// What a player who goes in circles comes back to.
fn cards_of(board: &Position) -> (Vec<(Vec<Card>, usize)>, Option<u32>) {
    let piles = board.grid().piles().map(|pile| (board.pile(pile).to_vec(), board.face_down(pile)));
    (piles.collect(), board.recycles_left())
}

fn after(board: &Position, moves: &[Move]) -> Position {
    let mut board = board.clone();
    moves.iter().for_each(|&mv| _ = board.play(mv).unwrap());
    board
}

/// A coach that gives up on hard deals, which keeps the tests quick.
fn quick_coach() -> Coach {
    Coach::with_limits(Limits::nodes(60_000))
}

/// Plays the most useful move until there is none, and fails if that ever circles.
fn play_usefully(game: &mut GameState) {
    let mut seen = HashSet::new();
    while let Some(hint) = useful_move(game.board()) {
        let board = game.board();
        assert!(seen.insert(cards_of(board)), "{}", write_moves(game.moves()));
        game.play(hint.mv).unwrap();
    }
}

#[test]
fn in_a_dead_position_the_hint_says_so_and_never_cycles_the_stock() {
    let mut dead_with_stock = 0;
    for number in 1..=200 {
        let mut game = varied_deal(number);
        play_usefully(&mut game);
        let board = game.board();
        assert_ne!(is_dead_end(board), board.is_won());
        if is_dead_end(board) {
            let advice = Coach::default().advise(board, NEVER);
            assert_eq!(
                (advice.outlook, advice.hint, advice.trap),
                (Outlook::Unwinnable, None, None)
            );
            dead_with_stock += usize::from(board.resolve(Move::Draw).is_ok());
        }
    }
    assert!(dead_with_stock > 30, "{dead_with_stock}");
}

#[test]
fn where_only_a_draw_helps_the_hint_points_at_the_stock() {
    let mut found = 0;
    for game in (1..=200).map(varied_deal).filter(|game| game.board().legal_moves() == [Move::Draw])
    {
        let advice = Coach::with_limits(Limits::nodes(20_000)).advise(game.board(), NEVER);
        for hint in advice.hint.into_iter().chain(useful_move(game.board())) {
            assert_eq!(hint.mv, Move::Draw);
            assert!(matches!(hint.reason, Reason::DrawsUnseen | Reason::DrawsForHolder(_)));
            found += 1;
        }
    }
    assert!(found > 10, "{found}");
}

#[test]
fn a_game_that_needs_part_of_a_run_moved_or_a_card_taken_back_is_not_called_lost() {
    for without in
        [Allowed { part_runs: false, ..EVERY_MOVE }, Allowed { taking_back: false, ..EVERY_MOVE }]
    {
        let needs_it = |game: &SmallGame| !game.can_be_won(without) && game.can_be_won(EVERY_MOVE);
        for game in (0..).map(SmallGame::seeded).filter(needs_it).take(3) {
            assert!(!is_dead_end(&game.board));
            assert_eq!(Coach::default().advise(&game.board, NEVER).outlook, Outlook::Winnable);
        }
    }
}

#[test]
fn a_search_that_gave_up_offers_a_useful_move_and_claims_nothing() {
    let game = varied_deal(7);
    let unknown = Coach::without_peeking().advise(game.board(), NEVER);
    assert!(unknown.hint.is_some() && unknown.outlook == Outlook::Unknown);
    assert_eq!(Coach::with_limits(Limits::nodes(5)).advise(game.board(), NEVER), unknown);

    let mut coach = Coach::default();
    assert_eq!(coach.advise(game.board(), &|| true), unknown);
    assert_eq!(coach.last_winnable(&game, &|| true), Rewind::Unknown);
    assert_eq!(coach.advise(game.board(), NEVER).outlook, Outlook::Winnable);
}

#[test]
fn rewinding_stops_at_the_last_position_that_could_be_won() {
    let (mut rewound, mut hopeless) = (0, 0);
    for number in 1..=60 {
        let mut game = game(number, rules(3, 0, Scoring::Standard), "");
        play_usefully(&mut game);
        let limits = Limits::nodes(200_000);
        let back = |undos| wins(&game.position(game.moves().len() - undos), limits);
        match Coach::with_limits(limits).last_winnable(&game, NEVER) {
            Rewind::Undo(0) => assert!(game.board().is_won()),
            Rewind::Undo(undos) => {
                assert!(back(undos) == Some(true) && back(undos - 1) != Some(true));
                rewound += 1;
            }
            Rewind::NeverWinnable => {
                assert_eq!(back(game.moves().len()), Some(false));
                hopeless += 1;
            }
            Rewind::Unknown => assert_eq!(back(game.moves().len()), None),
        }
    }
    assert!(rewound > 10 && hopeless > 3, "{rewound} {hopeless}");
}
