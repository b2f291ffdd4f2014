//! How a game went, and what the player is shown and may try.

use std::cell::Cell;

use serde_json::json;
use solitaire_core::coach::{Coach, Outlook, klondike::useful_move};

use super::*;
use crate::tool::patience;

/// A draw-three game by a player who takes whatever is on offer.
fn hasty(deal: u64) -> GameState {
    let mut game = game(deal, rules_of("draw-three"), "");
    while let Some(hint) = useful_move(game.board()) {
        game.play(hint.mv).unwrap();
    }
    game
}

fn losing_move(game: &GameState) -> Option<LosingMove> {
    with_finding(game).losing_move().cloned()
}

#[test]
fn a_review_names_the_move_that_lost_and_one_that_keeps_the_win() {
    let (mut findings, mut draws) = ([0; 3], 0);
    for game in (1..=14).map(hasty) {
        let review = with_finding(&game);
        match review.finding.as_ref().unwrap() {
            Finding::Won => {
                assert_eq!(review.outlook(game.moves().len()), Outlook::Winnable);
                findings[0] += usize::from(game.board().is_won());
            }
            Finding::NeverWinnable => {
                assert!(
                    !wins_after(&game.position(0), &[]) && review.outlook(0) == Outlook::Unwinnable
                );
                findings[1] += 1;
            }
            &Finding::Lost(LosingMove { position, played, better, .. }) => {
                let marks = [position, position + 1].map(|at| review.outlook(at));
                assert_eq!(marks, [Outlook::Winnable, Outlook::Unwinnable]);
                let before = game.position(position);
                assert!(game.moves()[position] == played && !wins_after(&before, &[played]));
                assert!(wins_after(&before, &[better.hint.mv]));
                if let Some(card) = better.draws_toward {
                    let mut drawn = (1..20).map(|draws| before.after(&vec![Move::Draw; draws]));
                    assert!(drawn.any(|it| it.unwrap().top(PileType::Waste) == Some(card)));
                    draws += 1;
                }
                findings[2] += 1;
            }
            other => panic!("{other:?}"),
        }
    }
    assert!(!findings.contains(&0) && draws > 0, "{findings:?} {draws}");
}

#[test]
fn so_it_does_in_the_other_families_of_game() {
    for id in ["tripeaks", "golf", "pyramid", "canfield", "bakers-game", "scorpion"] {
        let mut games = (1..).map(|deal| careless(rules_of(id), deal));
        let (losing, game) = games.find_map(|game| Some((losing_move(&game)?, game))).unwrap();
        let before = game.position(losing.position);
        assert!(!wins_after(&before, &[losing.played]), "{before:?}");
        assert!(wins_after(&before, &[losing.better.hint.mv]), "{before:?}");
    }
}

#[test]
fn a_game_left_too_soon_shows_how_it_could_have_been_won() {
    let mut game = game(1, Rules::default(), "6f 7f");
    let review = reviewed(&game);
    assert_eq!(review.summary().unwrap().loss, Some(LossKind::StillWinnable));
    let Some(Finding::StillWinnable(next)) = review.finding else { panic!() };
    let line = winning_line(game.board(), NEVER).unwrap();
    assert_eq!(
        (line[0], Coach::default().advise(game.board(), NEVER).hint),
        (next.hint, Some(next.hint))
    );
    line.iter().for_each(|hint| _ = game.play(hint.mv).unwrap());
    assert_eq!(with_finding(&game).finding, Some(Finding::Won));
    assert_eq!(winning_line(&game.position(0), &|| true), None);
}

#[test]
fn drawing_past_an_ace_is_not_called_bad_luck() {
    let game = game(1_246_994_536, rules(3, 1, Scoring::Standard), "+ + + + + + + +");
    let review = reviewed(&game);
    let losing = review.losing_move().unwrap();
    assert_eq!(
        (losing.habit, losing.better.hint.mv),
        (Some(Habit::DrawingEarly), Move::ToFoundation(PileType::Tableau(4)))
    );
    assert_eq!(review.summary().unwrap().loss, Some(LossKind::Foreseeable));
    assert!(review.accuracy < Some(90), "{review:?}");
}

#[test]
fn an_ace_that_would_not_have_helped_is_not_blamed_for_a_buried_card() {
    let game = game(1_126_681_805, rules_of("vegas"), "+ + + +");
    assert_eq!(Rules::default().write_move(losing_move(&game).unwrap().better.hint.mv), "w1");
}

#[test]
fn a_sound_player_loses_by_bad_luck_more_often_than_a_hasty_one() {
    let steady = |deal| {
        let mut game = game(deal, rules_of("draw-three"), "");
        let moves = solver::klondike::fair::FairPlayer::STEADY.play_out(game.board(), 0);
        moves.into_iter().for_each(|mv| _ = game.play(mv).unwrap());
        game
    };
    let unlucky = |play: &dyn Fn(u64) -> GameState| {
        let losses = (1..).filter_map(|deal| losing_move(&play(deal))).take(5);
        losses.filter(|losing| !losing.was_foreseeable()).count()
    };
    assert!(unlucky(&steady) > unlucky(&hasty));
}

#[test]
fn with_every_card_in_sight_the_losing_move_is_a_blunder_and_each_try_is_judged() {
    let game = game(617, rules_of("freecell"), "82 8a 82 81 8b 8h 28v2 83 18v2 4c 46 48 4d");
    let review = reviewed(&game);
    let losing = review.losing_move().unwrap();
    let (at, before) = (losing.position, game.position(losing.position));
    assert!(
        losing.was_foreseeable() && losing.cause.is_some() && review.key_moments().contains(&at)
    );
    assert_eq!(review.moves[at].grade, Grade::Blunder);
    assert!(review.chances[at] > 0.0 && review.chances[at + 1..].iter().all(|&it| it == 0.0));

    let attempt = |mv| review.judge_attempt(&game, at, mv, NEVER);
    assert_eq!(attempt(losing.better.hint.mv).unwrap().grade, AttemptGrade::Best);
    for mv in before.distinct_moves() {
        let (attempt, wins) = (attempt(mv).unwrap(), wins_after(&before, &[mv]));
        assert_eq!(attempt.grade != AttemptGrade::Worse, wins, "{mv}");
        assert_eq!(attempt.outlook == Outlook::Winnable, wins, "{mv}");
    }
    assert_eq!(attempt(Move::Draw), None);
}

#[test]
fn reports_only_grow_and_a_cancelled_review_says_nothing_more() {
    let game = game(1_246_994_536, rules(3, 1, Scoring::Standard), "+ + + + + + + +");
    let (told, asked) = (RefCell::new(Vec::new()), Cell::new(0));
    let tell = |so_far: &Review| told.borrow_mut().push(so_far.clone());
    let whole = review(&game, &tell, &|| asked.replace(asked.get() + 1) == usize::MAX).unwrap();
    let (reports, all_asked) = (told.take(), asked.get());
    assert_eq!((reports[0].chances.len(), reports.last()), (1, Some(&whole)));
    assert!(
        reports
            .iter()
            .all(|it| whole.moves.starts_with(&it.moves) && whole.chances.starts_with(&it.chances))
    );
    for patience in [0, all_asked / 2, all_asked - 1] {
        asked.set(0);
        assert_eq!(review(&game, &tell, &|| asked.replace(asked.get() + 1) >= patience), None);
        assert!(reports.starts_with(&told.take()));
    }
}

#[test]
fn the_tool_answers_for_any_line() {
    let lines = [
        json!({"id": 1, "variant": "freecell", "deal": 617, "moves": "82 8a 82 81 8b 8h 28v2 83 18v2 4c 46 48 4d"}),
        json!({"variant": "golf", "deal": 1}),
        json!({"variant": "golf", "deal": 1, "moves": "t1-t2"}),
    ];
    let input: String = lines.iter().map(|line| format!("{line}\n")).collect();
    let [lost, new, illegal] = &patience(&["review"], input.as_bytes()).answers[..] else {
        panic!()
    };
    let length = |name: &str| lost[name].as_array().unwrap().len();
    assert_eq!((length("chances"), length("grades")), (14, 13));
    let number = lost["losing_move"].as_u64().unwrap() as usize;
    assert_eq!(
        (&lost["grades"][number - 1], &lost["chances"][number]),
        (&json!("blunder"), &json!(0.0))
    );
    assert!(
        lost["accuracy"].as_u64().unwrap() < 90
            && lost["cause"]["text"].as_str().unwrap().ends_with('.')
    );
    assert!(lost["cause"]["cards"][0].as_str().unwrap().parse::<Card>().is_ok());
    assert_eq!(
        [&new["grades"], &new["accuracy"], &new["losing_move"], &new["cause"]],
        [&json!([]), &json!(100), &json!(null), &json!(null)]
    );
    assert!(illegal["error"].is_string());
}
