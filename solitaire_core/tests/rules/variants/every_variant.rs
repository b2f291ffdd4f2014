use solitaire_core::{
    coach::{Coach, Outlook, Rewind},
    review::{Finding, review},
};

use super::*;
use crate::{column, names};

#[test]
fn each_id_is_on_the_table_once_and_keeps_its_card() {
    for rules in EVERY_VARIANT {
        let deck: Vec<(usize, Card)> = rules.deck().into_iter().enumerate().collect();
        in_random_games(rules, 8, |_, game| {
            let cards = game.view().piles.into_iter().flat_map(|pile| pile.cards);
            let mut cards: Vec<_> = cards.map(|it| (it.id.index(), it.card)).collect();
            cards.sort();
            assert_eq!(cards, deck);
        });
    }
}

#[test]
fn twins_keep_their_ids_as_they_move() {
    let start = VariantRules::Spider(Suits::One).deal(DealNumber::MIN);
    let sevens = ['6', '9'].map(|digit| *start.card_ids(column(digit)).last().unwrap());
    assert_ne!(sevens[0], sevens[1]);
    assert_eq!(played(start, "91").board().card_ids(column('1')).last(), Some(&sevens[1]));
}

#[test]
fn a_legal_move_has_one_name_and_can_be_undone() {
    for rules in EVERY_VARIANT {
        in_random_games(rules, 4, |_, game| {
            let board = game.board();
            for mv in board.legal_moves() {
                assert_eq!(board.parse_move(&board.write_move(mv)), Ok(mv));
                if mv != Move::Draw {
                    let (from, to, count) = board.resolve(mv).unwrap();
                    assert_eq!(board.validate(from, to, count), Ok(mv));
                }
                let mut after = GameState::new(board.clone());
                after.play(mv).unwrap();
                assert!(
                    after.board().is_won() || (after.undo() == Ok(mv) && after.board() == board)
                );
            }
        });
    }
}

#[test]
fn any_other_move_is_refused_and_changes_nothing() {
    let every_pile = |rules: VariantRules| rules.deal(DealNumber::MIN).grid().places;
    let mut moves = vec![Move::Draw];
    for from in EVERY_VARIANT[..3].iter().copied().flat_map(every_pile).map(|place| place.pile) {
        moves.push(Move::ToFoundation(from));
        moves.extend(Cell::ALL.map(|cell| Move::ToCell(from, cell)));
        for to in Column::first::<10>() {
            moves.push(Move::ToColumn(from, to));
            if let PileType::Tableau(from) = from {
                moves.extend([0, 1, 2, 255].map(|count| Move::RunToEmptyColumn {
                    from,
                    to,
                    count,
                }));
            }
        }
    }
    for rules in EVERY_VARIANT {
        in_random_games(rules, 2, |_, game| {
            let (mut board, legal) = (game.board().clone(), game.board().legal_moves());
            for &mv in moves.iter().filter(|mv| !legal.contains(mv)) {
                assert!(board.play(mv).is_err(), "{mv:?}");
            }
            assert_eq!(&board, game.board());
        });
    }
}

#[test]
fn moves_chosen_for_the_player_are_legal() {
    for rules in EVERY_VARIANT {
        in_random_games(rules, 4, |_, game| {
            let board = game.board();
            assert!(board.safe_move().is_none_or(|mv| board.resolve(mv).is_ok()));
            for pile in game.view().piles {
                for count in 0..=pile.movable + 1 {
                    let (from, to) = (pile.place.pile, board.best_target(pile.place.pile, count));
                    assert!(to.is_none_or(|to| board.validate(from, to, count).is_ok()));
                }
            }
        });
    }
}

#[test]
fn no_two_piles_share_a_place_on_either_hand() {
    for rules in EVERY_VARIANT {
        let grid = rules.deal(DealNumber::MIN).grid();
        assert!(grid.place(grid.dealt_from).is_some());
        assert!(grid.places.is_sorted_by(|a, b| (a.y, a.x, a.stacked) < (b.y, b.x, b.stacked)));
        let mut mirrored: Vec<_> =
            grid.places.iter().map(|it| (it.y, it.mirrored_x, it.stacked)).collect();
        mirrored.sort();
        assert!(mirrored.is_sorted_by(|a, b| a < b));
        assert!(grid.places.iter().all(|place| place.x.max(place.mirrored_x) < grid.width));
    }
}

#[test]
fn the_view_says_what_can_be_read_and_what_can_be_lifted() {
    let view = played(EVERY_VARIANT[0].deal(DealNumber::MIN), "+ +").view();
    let counts = |view: &TableView, pile| {
        let pile = view.pile(pile).unwrap();
        (pile.cards.iter().filter(|card| card.face_up).count(), pile.readable, pile.movable)
    };
    assert_eq!(counts(&view, PileType::Stock), (0, 0, 0));
    assert_eq!(counts(&view, PileType::Waste), (6, 3, 1));
    assert_eq!(counts(&view, column('7')), (1, 1, 1));
    assert_eq!(view.pile(column('8')), None);

    let view = played(VariantRules::FreeCell.deal(DealNumber::MIN), "").view();
    assert_eq!(counts(&view, column('1')), (7, 7, 1));
    let dealt: Vec<Card> = view.dealing_order().iter().map(|id| Card::ALL[id.index()]).collect();
    assert_eq!(names(&dealt[..9]), "JD 2D 9H JC 5D 7H 7C 5H KD");
}

#[test]
fn one_coach_serves_every_variant() {
    let mut coach = Coach::default();
    for rules in EVERY_VARIANT {
        let game = GameState::new(rules.deal(DealNumber::MIN));
        let advice = coach.advise(game.board(), &|| false);
        let rewind = coach.last_winnable(&game, &|| false);
        let finding = review(&game, &|_| {}, &|| false).unwrap().finding;
        assert_eq!((advice.outlook, rewind), (Outlook::Winnable, Rewind::Undo(0)), "{rules:?}");
        assert!(advice.hint.is_some() && matches!(finding, Finding::StillWinnable(_)));
        if let VariantRules::Klondike(rules) = rules {
            let board = Board::deal(DealNumber::MIN, rules);
            assert_eq!(advice, Coach::default().advise(&board, &|| false));
        }
    }
}

#[test]
fn a_game_that_has_ended_gets_its_verdict_and_a_way_back() {
    let won = played(VariantRules::FreeCell.deal(DealNumber::MIN), FREECELL_1);
    assert_eq!(review(&won, &|_| {}, &|| false).unwrap().finding, Finding::Won);

    let mut stuck = 0;
    in_random_games(VariantRules::FreeCell, 30, |_, game| {
        if game.board().legal_moves().is_empty() && !game.board().is_won() {
            let advice = Coach::default().advise(game.board(), &|| false);
            assert_eq!(advice.outlook, Outlook::Unwinnable);
            let rewind = Coach::default().last_winnable(game, &|| false);
            assert!(matches!(rewind, Rewind::Undo(1..)), "{rewind:?}");
            stuck += 1;
        }
    });
    assert!(stuck > 0);
}

#[test]
fn a_game_of_any_variant_comes_back_from_its_shared_line() {
    for rules in EVERY_VARIANT {
        in_random_games(rules, 3, |deal, game| {
            if game.moves().len() % 25 == 0 {
                let line = SharedGame::game_line(deal, game).unwrap();
                assert_eq!(line.parse(), Ok(SharedGame { deal, game: game.clone() }));
                let is_klondike = rules.variant() == Variant::Klondike;
                let refusal = line.parse::<SharedGame<Board>>().err();
                assert_eq!(refusal, (!is_klondike).then_some(ShareError::BadRules));
            }
        });
    }
}

#[test]
fn shared_lines_never_change() {
    let line = |rules: VariantRules, moves| {
        SharedGame::game_line(DealNumber::MIN, &played(rules.deal(DealNumber::MIN), moves)).unwrap()
    };
    let lines = [line(VariantRules::FreeCell, "5a 5b 5c 5d 5h"), line(EVERY_VARIANT[3], "47 +")];
    assert_eq!(lines, ["ferrous1-1-freecell-8q4n8-geev", "ferrous1-1-spider2-g8-c850"]);
}
