use super::*;

#[test]
fn a_click_prefers_the_foundation_and_then_a_column() {
    let game = game(1, Rules::default(), "+");
    let best = |pile| game.board().best_target(pile, 1);
    assert_eq!(best(column('6')), Some(PileType::foundation(Suit::Hearts)));
    assert_eq!(best(PileType::Waste), Some(column('3')));
    assert_eq!(best(column('1')), None);
}

#[test]
fn cards_that_go_up_by_themselves_are_never_still_needed_below() {
    let mut sent = 0;
    in_random_games(150, |game| {
        let board = game.board();
        let Some(Move::ToFoundation(from)) = board.safe_move() else { return };
        let card = board.top(from).unwrap();
        // Whatever could be built on it is up already, or is next on its own foundation.
        for other in Card::ALL.into_iter().filter(|other| other.fits_on(card)) {
            assert!(other.rank().value() <= board.height(other.suit()) + 1, "{card} for {other}");
        }
        sent += 1;
    });
    assert!(sent > 100);
}

#[test]
fn in_draw_three_a_waste_card_never_goes_up_by_itself_while_that_shifts_the_triples() {
    let game = game(1, rules(3, 0, Scoring::Standard), "6f 7f + w3");
    assert_eq!(names(game.board().movable(PileType::Waste)), "AC");
    assert_eq!(game.board().safe_move(), None);
}

#[test]
fn auto_finish_starts_only_where_it_is_certain_to_win() {
    let (mut finished, mut with_stock, mut declined) = (0, 0, 0);
    in_random_games(900, |game| {
        let board = game.board();
        let all_up = COLUMNS.into_iter().all(|column| board.face_down(column) == 0);
        let Some(line) = board.finishing_moves() else {
            let always_finishes =
                board.rules().options().draw == DrawMode::One && board.recycles_left().is_none();
            assert!(!(all_up && always_finishes) || board.is_won());
            declined += usize::from(all_up && !board.is_won());
            return;
        };
        assert!(all_up);
        let mut board = board.clone();
        with_stock += usize::from(board.top(PileType::Stock).is_some());
        line.into_iter().for_each(|mv| _ = board.play(mv).unwrap());
        assert!(board.is_won() && board.legal_moves().is_empty());
        finished += 1;
    });
    assert!(finished > 0 && with_stock > 0 && declined > 0, "{finished} {with_stock} {declined}");
}
