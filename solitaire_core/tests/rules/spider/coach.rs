use solitaire_core::coach::{Outlook, Rewind};

use super::*;

/// A deal of four suits that takes more nodes than a first answer gets.
const HARD_DEAL: u64 = 2;

#[test]
fn the_hints_win_a_proven_deal_and_repeat_no_position() {
    for board in deals(6) {
        let mut game = GameState::new(board.clone());
        for mv in Coach::default().play_out(&board, NEVER) {
            game.play(mv).unwrap();
        }
        assert!(game.board().is_won());
        let positions: Vec<_> = game.positions().collect();
        for (at, position) in positions.iter().enumerate() {
            assert!(!positions[..at].iter().any(|earlier| earlier.has_same_future(position)));
        }
    }
}

#[test]
fn any_of_the_hints_may_be_followed_to_a_win() {
    let mut rng = StdRng::seed_from_u64(0);
    for mut board in deals(1) {
        let mut coach = Coach::with_limits(Limits::nodes(20_000));
        while let Some(hint) = coach.hints(&board, NEVER).choose(&mut rng) {
            board.play(hint.mv).unwrap();
        }
        assert!(board.is_won());
    }
}

#[test]
fn ideas_and_their_reasons_depend_only_on_the_cards_seen() {
    let mut rng = StdRng::seed_from_u64(0);
    for (seed, start) in (0..).zip(deals(3)) {
        for board in careless_game(start, 5, seed).positions() {
            let (other, offered) = (board.with_unseen_shuffled(&mut rng), ideas(&board));
            assert_eq!(
                (ideas(&other), is_dead_end(&other)),
                (offered.clone(), is_dead_end(&board))
            );
            for idea in offered {
                assert_eq!(explain(&other, &idea.moves), explain(&board, &idea.moves));
                let (&last, others) = idea.moves.split_last().unwrap();
                let before_last = after(&board, others);
                assert_eq!(before_last.unseen_count(), board.unseen_count());
                assert!(is_progress(&before_last, last));
            }
        }
    }
}

#[test]
fn the_hints_of_a_lost_game_end_at_a_dead_end() {
    for (seed, start) in (0..).zip(deals(30)) {
        let game = careless_game(start, 10, seed);
        let end = game.board();
        assert!(end.is_won() || is_dead_end(end) && end.pile(PileType::Stock).is_empty(), "{seed}");
    }
}

#[test]
fn moves_to_and_fro_do_not_hide_a_dead_end() {
    let ends = (1..=20).map(|at| careless_game(deal(at, Suits::Four), 10, at).board().clone());
    assert!(ends.filter(is_dead_end).any(|end| !end.legal_moves().is_empty()));
}

#[test]
fn a_move_that_can_be_taken_back_keeps_the_proof() {
    // This search is so short that it often fails where the earlier win still serves.
    let (limits, mut reused) = (Limits::nodes(2_000), 0);
    for start in (1..=12).map(|at| deal(at, Suits::Four)) {
        let (mut board, mut coach) = (start, Coach::with_limits(limits));
        while coach.advise(&board, NEVER).outlook == Outlook::Winnable && board.unseen_count() > 50
        {
            for next in board.legal_moves().into_iter().take(2).map(|mv| after(&board, &[mv])) {
                let returns = |mv| after(&next, &[mv]).has_same_future(&board);
                if next.legal_moves().into_iter().any(returns) && wins(&next, limits).is_none() {
                    assert_eq!(coach.clone().advise(&next, NEVER).outlook, Outlook::Winnable);
                    reused += 1;
                }
            }
            let hint = coach.advise(&board, NEVER).hint.unwrap();
            board.play(hint.mv).unwrap();
        }
    }
    assert!(reused > 0);
}

#[test]
fn a_study_proves_a_deal_that_the_first_answer_leaves_open() {
    let board = deal(HARD_DEAL, Suits::Four);
    let mut coach = Coach::default();
    let first = coach.advise(&board, NEVER);
    assert!(first.outlook == Outlook::Unknown && first.hint.is_some());
    let studied = coach.study(&board, NEVER);
    assert_eq!((studied.outlook, coach.recall(&board)), (Outlook::Winnable, Some(studied)));
}

#[test]
fn a_lost_game_is_taken_back_to_a_position_that_is_proven() {
    let game = careless_game(deal(1, Suits::Two), 2, 0);
    let mut coach = Coach::with_limits(Limits::nodes(30_000));
    assert_eq!(coach.advise(game.board(), NEVER).outlook, Outlook::Unwinnable);
    let Rewind::Undo(undos) = coach.last_winnable(&game, NEVER) else { panic!("no way back") };
    let board = game.position(game.moves().len() - undos);
    assert_eq!(coach.advise(&board, NEVER).outlook, Outlook::Winnable);
}
