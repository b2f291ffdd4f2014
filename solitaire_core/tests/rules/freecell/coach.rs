use std::collections::HashSet;

use solitaire_core::{
    coach::{Coach, Outlook},
    review::{Finding, Odds},
};

use super::{unpruned::can_be_won, *};

/// Follows the hints that `choose` picks until there is none, and checks that no position comes
/// twice. Gives the end and the number of moves.
fn follow(
    mut board: Position,
    safe_cards_go_up: bool,
    mut choose: impl FnMut(&Position) -> Option<Move>,
) -> (Position, usize) {
    let mut seen = HashSet::new();
    while let Some(mv) = board.safe_move().filter(|_| safe_cards_go_up).or_else(|| choose(&board)) {
        assert!(seen.insert(board.clone()), "hints go in a circle at {board:?}");
        board.play(mv).unwrap();
    }
    (board, seen.len())
}

fn first_hints(mut coach: Coach) -> impl FnMut(&Position) -> Option<Move> {
    move |board| coach.advise(board, NEVER).hint.map(|hint| hint.mv)
}

#[test]
fn hints_win_in_few_moves_whether_or_not_safe_cards_go_up_by_themselves() {
    for safe_cards_go_up in [false, true] {
        let moves = |number| {
            let (end, moves) =
                follow(deal(number), safe_cards_go_up, first_hints(Coach::default()));
            assert!(end.is_won() && moves < 130, "deal {number}: {moves} moves");
            moves
        };
        assert!((1..=30).map(moves).sum::<usize>() < 30 * 90);
    }
}

#[test]
fn hints_win_whatever_can_be_won_in_mid_game_and_come_to_an_end_in_the_rest() {
    for seed in 0..60 {
        let (end, _) = follow(mid_game(seed), seed % 2 == 0, first_hints(Coach::default()));
        assert_eq!(end.is_won(), is_winnable(&mid_game(seed)), "seed {seed}");
    }
    assert!(!follow(deal(11982), true, first_hints(Coach::default())).0.is_won());
    follow(deal(11982), false, first_hints(Coach::without_peeking()));
}

#[test]
fn any_of_the_further_hints_may_be_followed() {
    let rng = &mut StdRng::seed_from_u64(0);
    for number in 1..=8 {
        let mut coach = Coach::default();
        let any_hint = |board: &Position| coach.hints(board, NEVER).choose(rng).map(|hint| hint.mv);
        assert!(follow(deal(number), number % 2 == 0, any_hint).0.is_won());
    }
}

#[test]
fn every_idea_ends_in_progress_and_a_safe_card_comes_first() {
    for board in (0..150).map(mid_game) {
        let ideas = ideas(&board);
        if let Some(safe) = board.safe_move() {
            assert_eq!(ideas[0].moves, [safe]);
        }
        for moves in ideas.iter().map(|idea| &idea.moves) {
            let (&last, before) = moves.split_last().unwrap();
            assert!(is_progress(&after(&board, before), last));
        }
    }
}

#[test]
fn progress_is_what_brings_more_order() {
    let disorder = |board: &Position| {
        let columns = COLUMNS.map(|column| board.pile(column));
        let pairs = columns.iter().flat_map(|cards| cards.windows(2));
        let left: u8 = Suit::ALL.map(|suit| 13 - board.height(suit)).iter().sum();
        pairs.filter(|pair| !pair[1].fits_on(pair[0])).count() + usize::from(left)
    };
    for board in (0..300).map(mid_game) {
        for mv in board.legal_moves() {
            let (before, now) = (disorder(&board), disorder(&after(&board, &[mv])));
            assert!(now <= before && is_progress(&board, mv) == (now < before));
        }
    }
}

#[test]
fn a_dead_end_has_no_move_or_only_moves_that_go_to_and_fro() {
    let (mut stuck, mut shuffling) = (0, 0);
    for board in (0..1000).map(|seed| small_game(seed, 9)) {
        let has_no_move = board.legal_moves().is_empty();
        if is_dead_end(&board) {
            assert_eq!(can_be_won(&board, 1000), Some(false));
            *(if has_no_move { &mut stuck } else { &mut shuffling }) += 1;
        } else {
            assert!(!has_no_move);
        }
    }
    assert!(stuck > 0 && shuffling > 0);
    assert!(!is_dead_end(&after(&deal(1), &Coach::default().play_out(&deal(1), NEVER))));
}

#[test]
fn a_review_finds_the_losing_move_and_never_calls_it_bad_luck() {
    let rng = &mut StdRng::seed_from_u64(0);
    for number in 1..=10 {
        let mut game = GameState::new(deal(number));
        while is_winnable(game.board()) {
            let mut moves = game.board().legal_moves();
            moves.shuffle(rng);
            let loses = |&mv: &Move| !is_winnable(&after(game.board(), &[mv]));
            game.play(moves.iter().copied().find(loses).unwrap_or(moves[0])).unwrap();
        }
        assert_eq!(Coach::default().advise(game.board(), NEVER).outlook, Outlook::Unwinnable);
        let finding = crate::review::with_finding(&game).finding.unwrap();
        let Finding::Lost(lost) = finding else { panic!("{finding:?}") };
        assert_eq!(lost.position, game.moves().len() - 1);
        assert!(lost.was_foreseeable() && lost.odds == Odds { played: 0, better: 100 });
        assert!(is_winnable(&after(&game.position(lost.position), &[lost.better.hint.mv])));
    }
}
