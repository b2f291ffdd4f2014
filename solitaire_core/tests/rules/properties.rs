use super::*;

/// Klondike's piles.
fn piles() -> impl Iterator<Item = PileType> {
    Variant::KLONDIKE.description().grid.piles()
}

#[test]
fn there_are_always_52_distinct_cards() {
    in_random_games(100, |game| {
        let mut cards: Vec<Card> =
            piles().flat_map(|pile| game.board().pile(pile).to_vec()).collect();
        cards.sort();
        assert_eq!(cards, Card::ALL);
    });
}

#[test]
fn face_up_cards_always_form_one_run_per_column() {
    in_random_games(100, |game| {
        for pile in COLUMNS.into_iter() {
            let run = game.board().movable(pile);
            assert_eq!(run.is_empty(), game.board().pile(pile).is_empty());
            assert!(run.windows(2).all(|pair| pair[1].fits_on(pair[0])));
        }
    });
}

#[test]
fn the_move_list_agrees_with_the_validator() {
    in_random_games(15, |game| {
        let board = game.board();
        let mut allowed: Vec<String> = Vec::new();
        for (from, to) in piles().flat_map(|from| piles().map(move |to| (from, to))) {
            let moves = (0..=14).filter_map(|count| board.validate(from, to, count).ok());
            allowed.extend(moves.map(|mv| write_moves(&[mv])));
        }
        allowed.extend(board.clone().play(Move::Draw).map(|_| "+".to_owned()));
        allowed.sort();
        allowed.dedup();
        let mut listed: Vec<String> =
            board.legal_moves().iter().map(|&mv| write_moves(&[mv])).collect();
        listed.sort();
        assert_eq!(listed, allowed);
    });
}

#[test]
fn undo_restores_exactly_and_redo_goes_forward_again() {
    in_random_games(6, |before| {
        for mv in before.board().legal_moves() {
            let mut game = before.clone();
            game.play(mv).unwrap();
            let after = game.clone();
            if game.undo().is_ok() {
                assert_eq!(game.board(), before.board());
                assert_eq!(game.board().legal_moves(), before.board().legal_moves());
                assert_eq!((game.moves(), game.waste_fan()), (before.moves(), before.waste_fan()));
                game.redo().unwrap();
                assert_eq!(game, after);
            }
        }
    });
}

#[test]
fn a_refused_move_changes_nothing() {
    in_random_games(6, |before| {
        let mut game = before.clone();
        for (from, to) in piles().flat_map(|from| piles().map(move |to| (from, to))) {
            for count in [0, 1, 2, 3, usize::MAX] {
                if before.board().validate(from, to, count).is_err() {
                    assert!(game.move_cards(from, to, count).is_err());
                }
            }
        }
        assert_eq!(game.redo(), Err(MoveError::NothingToRedo));
        assert_eq!(&game, before);
    });
}

#[test]
fn every_move_reads_back_as_it_was_written() {
    in_random_games(20, |game| {
        for mv in game.board().legal_moves() {
            assert_eq!(Rules::default().parse_move(&write_moves(&[mv])), Ok(mv));
            assert_eq!(Rules::default().parse_move(&write_moves(&[mv]).to_uppercase()), Ok(mv));
        }
    });
}

#[test]
fn any_earlier_position_is_the_one_that_was_played_through() {
    let mut played = Vec::new();
    in_random_games(3, |game| {
        played.truncate(game.moves().len());
        played.push((game.board().clone(), game.waste_fan()));
        assert!(game.positions().eq(played.iter().map(|(board, _)| board.clone())));
        for at in [0, 1, 63, 64, 65, 128].into_iter().filter(|&at| at < played.len()) {
            let earlier = game.up_to(at);
            assert_eq!((earlier.board().clone(), earlier.waste_fan()), played[at]);
        }
    });
}

#[test]
fn a_game_at_the_limit_refuses_another_move_and_can_still_be_undone() {
    let mut game = game(1, Rules::default(), "");
    let refusal = game.play_text(&"+ ".repeat(500_000)).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "move 20001 (+) is illegal: a game can have at most 20000 moves"
    );
    assert_eq!(game.moves().len(), GameState::MAX_MOVES);
    game.play_text("u +").unwrap();
}
