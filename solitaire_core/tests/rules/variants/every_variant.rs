use std::collections::BTreeSet;

use solitaire_core::{
    coach::{Coach, Outlook, Rewind},
    review::{Finding, review},
};

use super::*;
use crate::{column, names};

#[test]
fn each_id_is_on_the_table_once_and_keeps_its_card() {
    for rules in every_rules() {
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
fn copies_of_a_card_keep_their_ids_as_they_move() {
    let start = spider_rules(Suits::One).deal(DealNumber::MIN);
    let sevens = ['6', '9'].map(|digit| *start.card_ids(column(digit)).last().unwrap());
    assert_ne!(sevens[0], sevens[1]);
    assert_eq!(played(start, "91").board().card_ids(column('1')).last(), Some(&sevens[1]));
}

#[test]
fn a_legal_move_has_one_name_and_can_be_undone() {
    for rules in every_rules() {
        in_random_games(rules, 4, |_, game| {
            let board = game.board();
            for mv in board.legal_moves() {
                assert_eq!(rules.parse_move(&rules.write_move(mv)), Ok(mv));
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
    for rules in every_rules() {
        // Some of these piles are not in the game.
        let strangers = [PileType::Stock, PileType::Waste, PileType::Reserve].into_iter();
        let strangers = strangers.chain(
            [PileType::Cell, PileType::Foundation, PileType::Tableau]
                .into_iter()
                .flat_map(|kind| [0, 9, 255].map(kind)),
        );
        let piles: BTreeSet<_> = rules.description().grid.piles().chain(strangers).collect();
        let mut moves = vec![Move::Draw];
        for &from in &piles {
            moves.push(Move::ToFoundation(from));
            for &to in &piles {
                moves.extend([Move::To(from, to), Move::Pair(from, to)]);
                moves.extend([0, 1, 2, 3, 255].map(|count| Move::Run { from, to, count }));
            }
        }
        in_random_games(rules, 2, |_, game| {
            if game.moves().len() % 3 != 0 {
                return;
            }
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
    for rules in every_rules() {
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
    for rules in every_rules() {
        let grid = &rules.description().grid;
        assert!(grid.piles().is_sorted() && grid.piles().any(|pile| pile == grid.dealt_from));
        for across in [|it: &PilePlace| it.x, |it: &PilePlace| it.mirrored_x] {
            for (at, a) in grid.places.iter().enumerate() {
                assert!((-0.001..grid.width - 0.999).contains(&across(a)), "{rules:?}: {a:?}");
                for b in &grid.places[..at] {
                    let overlap = (across(a) - across(b)).abs() < 0.9 && (a.y - b.y).abs() < 0.9;
                    // Only places that cover each other, and finished suits, lie at different depths.
                    let is_meant = a.depth != b.depth
                        && a.pile.is_column() == b.pile.is_column()
                        && a.pile.is_foundation() == b.pile.is_foundation();
                    assert!(!overlap || is_meant, "{rules:?}: {} and {}", a.pile, b.pile);
                }
            }
        }
    }
}

#[test]
fn the_view_says_what_can_be_read_and_what_can_be_lifted() {
    let view = played(tuned_rules()[0].deal(DealNumber::MIN), "+ +").view();
    let counts = |view: &TableView, pile| {
        let pile = view.pile(pile).unwrap();
        (pile.cards.iter().filter(|card| card.face_up).count(), pile.readable, pile.movable)
    };
    assert_eq!(counts(&view, PileType::Stock), (0, 0, 0));
    assert_eq!(counts(&view, PileType::Waste), (6, 3, 1));
    assert_eq!(counts(&view, column('7')), (1, 1, 1));
    assert_eq!(view.pile(column('8')), None);

    let view = played(Rules::from(Variant::FREECELL).deal(DealNumber::MIN), "").view();
    assert_eq!(counts(&view, column('1')), (7, 7, 1));
    let dealt: Vec<Card> = view.dealing_order().iter().map(|id| Card::ALL[id.index()]).collect();
    assert_eq!(names(&dealt[..9]), "JD 2D 9H JC 5D 7H 7C 5H KD");
}

#[test]
fn one_coach_serves_every_variant() {
    let mut coach = Coach::default();
    for rules in tuned_rules() {
        let game = GameState::new(rules.deal(DealNumber::MIN));
        let advice = coach.advise(game.board(), &|| false);
        let rewind = coach.last_winnable(&game, &|| false);
        let finding = review(&game, &|_| {}, &|| false).unwrap().finding;
        assert_eq!((advice.outlook, rewind), (Outlook::Winnable, Rewind::Undo(0)), "{rules:?}");
        assert!(advice.hint.is_some() && matches!(finding, Finding::StillWinnable(_)));
        if rules.variant() == Variant::KLONDIKE {
            assert_eq!(advice, Coach::default().advise(game.board(), &|| false));
        }
    }
}

#[test]
fn a_game_that_has_ended_gets_its_verdict_and_a_way_back() {
    let won = played(Rules::from(Variant::FREECELL).deal(DealNumber::MIN), FREECELL_1);
    assert_eq!(review(&won, &|_| {}, &|| false).unwrap().finding, Finding::Won);

    let mut stuck = 0;
    in_random_games(Variant::FREECELL.into(), 30, |_, game| {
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
    for rules in every_rules() {
        in_random_games(rules, 3, |deal, game| {
            if game.moves().len() % 25 == 0 {
                let line = SharedGame::game_line(deal, game).unwrap();
                assert_eq!(line.parse(), Ok(SharedGame { deal, game: game.clone() }));
            }
        });
    }
}

#[test]
fn shared_lines_never_change() {
    let line = |rules: Rules, moves| {
        SharedGame::game_line(DealNumber::MIN, &played(rules.deal(DealNumber::MIN), moves)).unwrap()
    };
    let lines =
        [line(Variant::FREECELL.into(), "5a 5b 5c 5d 5h"), line(spider_rules(Suits::Two), "47 +")];
    assert_eq!(lines, ["ferrous1-1-freecell-8q4n8-geev", "ferrous1-1-spider2-g8-c850"]);
}
