use std::cell::{Cell, RefCell};

use solitaire_core::{
    coach::{Coach, Outlook, klondike::useful_move},
    review::{Cause, Finding, LosingMove, LossKind, Review, loss_kind, review},
    solver::{Limits, Verdict, klondike::fair::FairPlayer, solve},
};

use super::*;

fn reviewed(game: &GameState) -> Review {
    review(game, &|_| (), &|| false).unwrap()
}

fn is_winnable(board: &Position) -> bool {
    matches!(solve(board, Limits::default(), &|| false).verdict, Verdict::Winnable(_))
}

/// A draw-three game by a player who takes whatever is on offer.
fn hasty(deal: u64) -> GameState {
    let mut game = game(deal, rules(3, 0, Scoring::Standard), "");
    while let Some(hint) = useful_move(game.board()) {
        game.play(hint.mv).unwrap();
    }
    game
}

fn turn_of(game: &GameState) -> Option<LosingMove> {
    if let Finding::Lost(turn) = reviewed(game).finding { Some(turn) } else { None }
}

#[test]
fn a_review_names_the_move_that_lost_and_one_that_keeps_the_win() {
    let mut findings = [0; 3];
    for game in (1..=20).map(hasty) {
        let (review, positions) = (reviewed(&game), game.positions().collect::<Vec<_>>());
        let last = positions.len() - 1;
        match &review.finding {
            Finding::Won => {
                assert!(game.board().is_won() && review.outlook(last) == Outlook::Winnable);
                findings[0] += 1;
            }
            Finding::NeverWinnable => {
                assert!(!is_winnable(&positions[0]) && review.outlook(0) == Outlook::Unwinnable);
                findings[1] += 1;
            }
            &Finding::Lost(LosingMove { position, played, better, .. }) => {
                assert_eq!(game.moves()[position], played);
                let marks = [position, position + 1].map(|at| review.outlook(at));
                assert_eq!(marks, [Outlook::Winnable, Outlook::Unwinnable]);
                assert!(!is_winnable(&positions[position + 1]));
                let mut board = positions[position].clone();
                board.play(better.hint.mv).unwrap();
                assert!(is_winnable(&board));
                findings[2] += 1;
            }
            other => panic!("{other:?}"),
        }
    }
    assert!(!findings.contains(&0), "{findings:?}");
}

#[test]
fn a_game_left_too_soon_shows_how_it_could_have_been_won() {
    let mut game = game(1, Rules::default(), "6f 7f");
    let Finding::StillWinnable(next) = reviewed(&game).finding else { panic!() };
    let line = Coach::default().play_out(game.board(), &|| false);
    assert_eq!(line[0], next.hint.mv);
    game.play_text(&write_moves(&line)).unwrap();
    assert_eq!(reviewed(&game).finding, Finding::Won);
}

#[test]
fn a_loss_with_every_card_seen_is_never_bad_luck() {
    let mut losses = 0;
    for deal in 1..=200 {
        let mut game = game(deal, rules(3, 3, Scoring::None), "");
        let is_hiding = |board: &Position| {
            !board.stock_is_seen() || COLUMNS.into_iter().any(|pile| board.face_down(pile) > 0)
        };
        for mv in FairPlayer::STEADY.play_out(game.board(), 0) {
            if is_hiding(game.board()) {
                game.play(mv).unwrap();
            }
        }
        if !is_hiding(game.board()) && is_winnable(game.board()) {
            while game.draw().is_ok() {}
            if let Some(turn) = turn_of(&game) {
                assert!(turn.cause != Cause::BadLuck && turn.odds.played == 0, "{turn:?}");
                losses += 1;
            }
        }
    }
    assert!(losses >= 3, "{losses}");
}

#[test]
fn a_sound_player_loses_by_bad_luck_more_often_than_a_hasty_one() {
    let steady = |deal| {
        let mut game = game(deal, rules(3, 0, Scoring::Standard), "");
        game.play_text(&write_moves(&FairPlayer::STEADY.play_out(game.board(), 0))).unwrap();
        game
    };
    let unlucky = |play: &dyn Fn(u64) -> GameState| {
        let turns = (1..).filter_map(|deal| turn_of(&play(deal))).take(12);
        turns.filter(|turn| turn.cause == Cause::BadLuck).count()
    };
    assert!(unlucky(&steady) > unlucky(&hasty));
}

#[test]
fn progress_only_rises_and_a_cancelled_review_says_nothing() {
    let game = (1..).map(hasty).find(|game| turn_of(game).is_some()).unwrap();
    let (told, asked) = (RefCell::new(Vec::new()), Cell::new(0));
    let never = || asked.replace(asked.get() + 1) == usize::MAX;
    assert_eq!(review(&game, &|done| told.borrow_mut().push(done), &never), Some(reviewed(&game)));
    let told = told.into_inner();
    assert!(told.len() > 3 && told.is_sorted() && told.last() == Some(&1.0), "{told:?}");

    for patience in [0, asked.get() / 2, asked.get() - 1] {
        asked.set(0);
        assert_eq!(review(&game, &|_| (), &|| asked.replace(asked.get() + 1) >= patience), None);
    }
}

#[test]
fn drawing_past_an_ace_is_not_called_bad_luck() {
    let game = game(1_246_994_536, rules(3, 1, Scoring::Standard), "+ + + + + + + +");
    let turn = turn_of(&game).unwrap();
    assert_eq!((turn.cause, write_moves(&[turn.better.hint.mv])), (Cause::Overlooked, "5f".into()));
}

#[test]
fn an_ace_that_would_not_have_helped_is_not_blamed_for_a_buried_card() {
    let game = game(1_126_681_805, rules(1, 1, Scoring::Vegas), "+ + + +");
    let turn = turn_of(&game).unwrap();
    assert!(
        turn.cause != Cause::Overlooked && write_moves(&[turn.better.hint.mv]) == "w1",
        "{turn:?}"
    );
}

#[test]
fn the_better_move_is_the_hint_and_a_draw_names_its_card() {
    let (mut losses, mut draws) = (0, 0);
    for game in (1..=30).chain([1_002_724]).map(hasty) {
        let Some(LosingMove { position, better, .. }) = turn_of(&game) else { continue };
        let mut board = game.position(position);
        let mut coach = Coach::default();
        assert_eq!(coach.advise(&board, &|| false).hint, Some(better.hint));
        assert_eq!(better.draws_toward.is_some(), better.hint.mv == Move::Draw);
        losses += 1;
        if better.draws_toward.is_some() {
            for mv in coach.play_out(&board, &|| false) {
                if mv != Move::Draw && board.resolve(mv).unwrap().0 == PileType::Waste {
                    break;
                }
                board.play(mv).unwrap();
            }
            assert_eq!(board.top(PileType::Waste), better.draws_toward);
            draws += 1;
        }
    }
    assert!(losses > 8 && draws > 2, "{losses} {draws}");
}

#[test]
fn a_loss_is_sorted_as_its_review_would() {
    let mut kinds = std::collections::HashSet::new();
    let left_early = game(1, Rules::default(), "6f 7f");
    for game in (1..=20).map(hasty).chain([left_early]) {
        let expected = match reviewed(&game).finding {
            Finding::Won => None,
            Finding::StillWinnable(_) => Some(LossKind::StillWinnable),
            Finding::NeverWinnable => Some(LossKind::NeverWinnable),
            Finding::Lost(LosingMove { cause: Cause::BadLuck, .. }) => Some(LossKind::BadLuck),
            Finding::Lost(_) => Some(LossKind::Foreseeable),
            Finding::Undecided => Some(LossKind::Undecided),
        };
        assert_eq!(loss_kind(&game, &|| false), expected);
        assert_eq!(loss_kind(&game, &|| true), None);
        kinds.extend(expected);
    }
    assert_eq!(kinds.len(), 4, "{kinds:?}");
}
