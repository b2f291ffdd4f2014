use super::*;

fn refusal(game: &GameState, mv: &str) -> MoveError {
    game.board().resolve(Rules::default().parse_move(mv).unwrap()).unwrap_err()
}

#[test]
fn refusals_name_their_reason() {
    let game = game(1, Rules::default(), "");
    let card = |name: &str| name.parse().unwrap();
    let (build, onto) = (Build::AlternatingColours, card("TS"));
    assert_eq!(refusal(&game, "12"), MoveError::DoesNotFit { build, card: card("QH"), onto });
    assert_eq!(refusal(&game, "1f"), MoveError::NotNext(card("QH")));
    assert_eq!(refusal(&game, "wf"), MoveError::NothingToMove);
    assert_eq!(refusal(&game, "11"), MoveError::WrongTarget);
}

#[test]
fn a_card_dropped_on_any_foundation_goes_to_its_own_and_uncovers_the_next() {
    let mut game = game(1, Rules::default(), "");
    let turned = game.move_cards(column('7'), PileType::foundation(Suit::Clubs), 1).unwrap();
    assert_eq!(game.board().height(Suit::Spades), 1);
    assert_eq!(names(&turned.turned_up), "JS");
}

#[test]
fn draw_undo_draw_shows_the_same_three_and_undo_restores_the_fan() {
    let mut game = game(1, rules(3, 0, Scoring::Standard), "+ u +");
    assert_eq!(names(game.board().pile(PileType::Waste)), "4H AC 4D");
    game.play_text("w3").unwrap();
    assert_eq!(game.waste_fan(), 2);
    game.play_text("+").unwrap();
    assert_eq!(game.waste_fan(), 3);
    game.play_text("u").unwrap();
    assert_eq!(game.waste_fan(), 2);
}

#[test]
fn a_recycled_stock_comes_round_in_the_same_order() {
    let fresh = game(1, rules(3, 0, Scoring::None), "");
    let recycled = game(1, rules(3, 0, Scoring::None), &"+ ".repeat(9));
    assert_eq!(recycled.board().pile(PileType::Stock), fresh.board().pile(PileType::Stock));
}

#[test]
fn a_pass_limit_ends_recycling_and_undo_gives_the_pass_back() {
    let mut game = game(1, rules(3, 2, Scoring::Standard), &"+ ".repeat(17));
    assert_eq!(refusal(&game, "+"), MoveError::NoPassesLeft);
    game.play_text(&"u ".repeat(9)).unwrap();
    assert_eq!(game.board().recycles_left(), Some(1));
}

#[test]
fn a_new_move_ends_what_could_be_redone() {
    let mut game = game(1, Rules::default(), "6f u 7f");
    assert_eq!(game.redo(), Err(MoveError::NothingToRedo));
}

#[test]
fn only_kings_go_to_empty_columns() {
    let mut seen = 0;
    in_random_games(40, |game| {
        for mv in game.board().legal_moves() {
            let (from, to, count) = game.board().resolve(mv).unwrap();
            if matches!(to, PileType::Tableau(_)) && game.board().top(to).is_none() {
                let cards = game.board().pile(from);
                assert_eq!(cards[cards.len() - count].rank(), Rank::KING);
                seen += 1;
            }
        }
    });
    assert!(seen > 0);
}
