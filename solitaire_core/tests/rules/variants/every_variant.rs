use solitaire_core::{
    coach::{Coach, Outlook, Rewind},
    review::Finding,
};

use super::*;
use crate::review::with_finding;
use crate::{column, names};

/// Calls `check` throughout each game's stored playthrough, and some random games.
fn in_every_game(games: u64, check: fn(&GameState)) {
    for rules in every_rules() {
        in_random_games(rules, games, |_, game| check(game));
        playthroughs::replay(rules, |_, game| check(game));
    }
}

#[test]
fn each_id_is_on_the_table_once_and_keeps_its_card() {
    in_every_game(8, checks::no_card_is_lost_or_doubled);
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
    in_every_game(4, checks::legal_moves_play_and_undo);
}

#[test]
fn any_other_move_is_refused_and_changes_nothing() {
    in_every_game(2, |game| {
        if game.moves().len().is_multiple_of(7) || game.board().is_won() {
            checks::other_moves_are_refused(game);
        }
    });
}

#[test]
fn moves_chosen_for_the_player_are_legal_and_a_finish_wins() {
    in_every_game(4, checks::chosen_moves_are_legal);
}

#[test]
fn the_view_agrees_with_the_position_and_its_moves() {
    in_every_game(4, checks::view_is_true);
}

#[test]
fn shuffling_the_unseen_cards_changes_nothing_in_sight() {
    in_every_game(2, checks::unseen_cards_do_not_show);
}

#[test]
fn a_game_that_builds_suits_finishes_itself_and_sends_safe_cards_up() {
    for rules in Variant::all().map(Rules::from) {
        let (mut finishes, mut has_safe_move) = (false, false);
        let is_won = playthroughs::replay(rules, |_, game| {
            finishes |= game.board().finishing_moves().is_some();
            has_safe_move |= game.board().safe_move().is_some();
        });
        let game = rules.description();
        if is_won == Some(true) && game.win == WinRule::AllHome {
            let builds = game.foundations == Some(FoundationRule::Suits);
            assert_eq!((finishes, has_safe_move), (builds, builds), "{rules:?}");
        }
    }
}

#[test]
fn no_two_piles_share_a_place_on_either_hand() {
    Variant::all().for_each(|variant| checks::piles_lie_apart(variant.description()));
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
        let finding = with_finding(&game).finding.unwrap();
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
    assert_eq!(with_finding(&won).finding.unwrap(), Finding::Won);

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
    let check = |deal, game: &GameState| {
        if game.moves().len().is_multiple_of(25) || game.board().is_won() {
            let line = SharedGame::game_line(deal, game).unwrap();
            assert_eq!(line.parse(), Ok(SharedGame { deal, game: game.clone() }));
        }
    };
    for rules in every_rules() {
        in_random_games(rules, 3, check);
        playthroughs::replay(rules, check);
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
