//! The games that build, other than Klondike, FreeCell and Spider.

use super::*;

const KING_TO_TWO: &str = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S";

#[test]
fn in_yukon_and_russian_any_face_up_card_moves_with_all_that_lies_on_it() {
    let piles = "t1: 3D | 8S 2H JC; t2: 9H; t3: 9S; t7: * | 5C";
    assert_eq!(moves_from(&table("yukon", piles), "t1"), "t1-t2x3");
    assert_eq!(moves_from(&table("russian", piles), "t1"), "t1-t3x3");
    let board = after(&table("yukon", piles), "t1-t2x3");
    assert_eq!(pile(&board, "t2"), "9H 8S 2H JC");
    assert_eq!(board.face_down(PileType::Tableau(0)), 0);
}

#[test]
fn an_empty_column_takes_a_king_in_some_games_and_anything_in_the_others() {
    let allows = |id, mv| legal(&table(id, "t1: 5C; t2: KC; t4: *")).contains(&String::from(mv));
    for id in ["yukon", "russian", "scorpion", "eight-off", "seahaven"] {
        assert!(allows(id, "t2-t3") && !allows(id, "t1-t3"), "{id}");
    }
    for id in ["simple-simon", "easthaven", "canfield", "forty-thieves", "bakers-game"] {
        assert!(allows(id, "t2-t3") && allows(id, "t1-t3"), "{id}");
    }
}

#[test]
fn scorpion_deals_three_cards_to_the_first_columns_even_if_they_are_empty() {
    let board = after(&table("scorpion", "t2: 5C; t7: *; s: 3D 2D AD"), "+");
    assert_eq!(["t1", "t2", "t3", "t4"].map(|name| pile(&board, name)), ["AD", "5C 2D", "3D", ""]);
    assert_eq!(refusal(&board, "+"), MoveError::StockEmpty);
}

#[test]
fn a_whole_suit_leaves_by_itself_after_a_move_or_a_deal() {
    for id in ["scorpion", "simple-simon"] {
        let board = table(id, &format!("t1: 4D {KING_TO_TWO}; t2: AS; t7: *"));
        assert_eq!(refusal(&board, "t2-f"), MoveError::WrongTarget);
        let board = after(&board, "t2-t1");
        assert_eq!((pile(&board, "t1"), board.cards_home()), ("4D".into(), 13));
    }
    let board = table("scorpion", &format!("t1: {KING_TO_TWO}; t7: *; s: 2D AD AS"));
    assert_eq!(after(&board, "+").cards_home(), 13);
}

#[test]
fn a_suit_whose_king_is_face_down_stays() {
    let board = table("scorpion", &format!("t1: KS | {}; t2: AS; t7: *", &KING_TO_TWO[3..]));
    assert_eq!(after(&board, "t2-t1").cards_home(), 0);
}

#[test]
fn in_simple_simon_a_card_goes_on_any_suit_but_only_one_suit_moves_together() {
    let board = table("simple-simon", "t1: 9H 8S 7S; t2: 9D; t3: TC; t10: *");
    assert_eq!(pile(&after(&board, "t1-t2x2"), "t2"), "9D 8S 7S");
    assert_eq!(refusal(&board, "t1-t3x3"), MoveError::WrongCount);
}

#[test]
fn easthaven_deals_to_every_column_and_its_last_deal_has_three_cards() {
    let game = played(dealt("easthaven", 1), "+ + + + +");
    let stocks: Vec<_> = game.positions().map(|it| it.pile(PileType::Stock).len()).collect();
    assert_eq!(stocks, [31, 24, 17, 10, 3, 0]);
    let lengths = PileType::columns::<7>().map(|column| game.board().pile(column).len());
    assert_eq!(lengths, [8, 8, 8, 7, 7, 7, 7]);
    assert_eq!(pile(&after(&table("easthaven", "t7: KC; s: * 5D"), "+"), "t1"), "5D");
}

#[test]
fn a_card_comes_back_from_a_foundation_only_in_easthaven() {
    let piles = "fh: AH 2H; t1: 3S; t2: 3H; t4: *";
    assert_eq!(pile(&after(&table("easthaven", piles), "fh-t1"), "t1"), "3S 2H");
    for id in
        ["yukon", "russian", "canfield", "forty-thieves", "bakers-game", "eight-off", "seahaven"]
    {
        assert_eq!(moves_from(&table(id, piles), "f"), "", "{id}");
    }
}

#[test]
fn in_canfield_the_first_card_sets_the_rank_of_every_foundation() {
    let start = dealt("canfield", 1);
    assert_eq!((pile(&start, "fd"), start.face_down(PileType::Reserve)), ("JD".into(), 12));
    let board = table("canfield", "fd: QD; t1: AD KD; t2: QS; t3: AC; s: *");
    assert_eq!(after(&board, "t1-f t1-f t2-f").cards_home(), 4);
    assert!(matches!(refusal(&board, "t3-f"), MoveError::NotNext(_)));
}

#[test]
fn in_canfield_a_king_goes_on_an_ace_and_nothing_on_the_first_rank() {
    let board = table("canfield", "fd: 5D; t1: KD; t2: AC; t3: 4H; t4: 5S; s: *");
    assert_eq!(moves_from(&board, "t"), "t1-t2 t4-f");
}

#[test]
fn canfields_reserve_is_in_play_and_fills_an_empty_column_by_itself() {
    let board = table("canfield", "fd: 5D; r: 2C 9C 7H; t1: 6D; t2: 8S; t3: KS; t4: KC; s: *");
    assert_eq!(moves_from(&board, "r"), "r-t2");
    let board = after(&board, "t1-f");
    assert_eq!((pile(&board, "t1"), pile(&board, "r")), ("7H".into(), "2C 9C".into()));
    assert_eq!(board.face_down(PileType::Reserve), 1);
}

#[test]
fn canfield_draws_three_with_no_limit_on_passes_and_forty_thieves_one_in_one_pass() {
    let start = dealt("canfield", 1);
    assert_eq!(after(&start, "+").pile(PileType::Waste).len(), 3);
    assert_eq!(pile(&after(&start, &"+ ".repeat(13 * 10)), "s"), pile(&start, "s"));
    let end = after(&dealt("forty-thieves", 1), &"+ ".repeat(64));
    assert_eq!(refusal(&end, "+"), MoveError::NoPassesLeft);
}

#[test]
fn in_forty_thieves_a_card_that_fits_two_foundations_has_one_move() {
    let board = table("forty-thieves", "t1: AC AC 2C; t2: 2C; t3: AD; s: *");
    let board = after(&board, "t1-t4 t1-f t1-f");
    assert_eq!(moves_from(&board, "t2-f"), "t2-f");
    assert_eq!(after(&board, "t2-f t4-f").cards_home(), 4);
}

#[test]
fn a_run_moves_if_it_could_go_card_by_card() {
    let refused = |id, others: &str| {
        let piles = format!("t1: {KING_TO_TWO}; t3: 5D; t4: 5H; t5: 5C; t6: 6D; t8: *; {others}");
        refusal(&table(id, &piles), "t1-t2x12")
    };
    let most = |most| MoveError::RunTooLong { count: 12, most };
    // Each has one empty column besides the target. It helps only where it takes any card.
    assert_eq!(refused("bakers-game", ""), most(10));
    assert_eq!(refused("bakers-game", "c1: 7D; c3: 7H"), most(6));
    assert_eq!(refused("forty-thieves", "t9: 7D; t10: 7H"), most(2));
    assert_eq!(refused("seahaven", "t9: 7D; t10: 7H"), most(5));
    assert_eq!(refused("eight-off", ""), most(9));
}

#[test]
fn a_card_goes_to_each_empty_cell_even_from_another() {
    let start = dealt("seahaven", 1);
    assert_eq!(moves_from(&start, "c2-c"), "c2-c1 c2-c4");
    assert_eq!(moves_from(&dealt("eight-off", 1), "c1-c"), "c1-c2 c1-c4 c1-c6 c1-c8");
    assert_eq!(refusal(&start, "t1-c2"), MoveError::CellTaken);
}

#[test]
fn a_move_has_a_count_if_and_only_if_several_cards_move() {
    let board = table("bakers-game", "t1: 8S 7S; t2: 9S; t8: *");
    assert!(matches!(refusal(&board, "t1-t2"), MoveError::DoesNotFit { .. }));
    assert_eq!(pile(&after(&board, "t1-t2x2"), "t2"), "9S 8S 7S");
    for text in ["t1-t2x1", "t1-t2x", "t1-fx2", "t1-fs", "f-t1", "t9-t1", "w-t1", "t0-t1", "12", ""]
    {
        assert!(board.rules().parse_move(text).is_err(), "{text}");
    }
}

#[test]
fn a_finish_that_cannot_win_is_given_up_however_often_the_waste_was_turned_over() {
    let mut setup = Setup { recycles: u32::MAX, ..Setup::default() };
    let (aces, others) = Card::ALL.split_at(4);
    setup.piles.insert(PileType::Tableau(0), [aces, &cards("KS")].concat());
    setup.piles.insert(PileType::Stock, others[..47].to_vec());
    assert_eq!(Position::from_setup(Rules::default(), &setup).unwrap().finishing_moves(), None);
}
