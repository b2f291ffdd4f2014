//! Wins of daily deals, as other players get them.

use std::time::Duration;

use chrono::NaiveDate;
use serde_json::{Value, json};
use solitaire_core::{
    Choice, GameState, Rules, Scoring, SharedGame, Variant, daily_deal,
    session::{Aids, Game},
    solver::{Limits, Verdict, solve},
};
use solitaire_data::{DailyPost, DailyResult};

use crate::harness::*;

fn monday() -> NaiveDate {
    "2027-01-04".parse().unwrap()
}

fn daily_won(variant: Variant) -> Game {
    let mut game = Game::in_mode(
        won().id,
        daily_deal(variant, monday()).unwrap(),
        variant.into(),
        daily(monday()),
    );
    let Verdict::Winnable(line) = solve(game.state.board(), Limits::default(), &|| false).verdict
    else {
        panic!("no win")
    };
    line.into_iter().for_each(|mv| _ = game.state.play(mv).unwrap());
    Game { elapsed: Duration::from_secs(300), touched: true, ..game }
}

#[test]
fn the_first_win_of_each_daily_deal_is_posted_and_verified() {
    let (home, mut wins) = (Home::new(), Variant::HEADLINERS.map(daily_won));
    wins[1].aids = Aids { hints: 1, ..Aids::default() };
    let mut game = home.start();
    game.finish_as_dealt([won(), played_as(daily(monday()), begun())]);
    game.finish_as_dealt(wins.clone());
    game.finish_as_dealt([Game { elapsed: Duration::from_secs(40), ..again(&wins[0]) }]);

    let history = game.store.history();
    let posts = history.daily_posts(monday()).unwrap();
    assert_eq!((posts.len(), history.daily_posts(monday().succ_opt().unwrap())), (5, Ok(vec![])));
    for (post, win) in posts.iter().zip(wins) {
        assert!((post.variant, post.date) == (win.variant(), monday()) && post.body.len() < 600);
        let expected = DailyResult {
            variant: win.variant(),
            date: monday(),
            seconds: 300,
            helped: win.aids.any(),
            score: win.has_score().then(|| win.score()),
            game: SharedGame { deal: win.deal, game: win.state },
        };
        assert_eq!(DailyResult::verify(&post.body), Some(expected));
    }
}

#[test]
fn only_a_win_of_that_dates_deal_under_its_rules_is_shown() {
    let win = daily_won(Variant::KLONDIKE);
    let post: Value = serde_json::from_str(&DailyPost::new(&win).unwrap().body).unwrap();
    let verify_with = |field: &str, value: Value| {
        let mut post = post.clone();
        post[field] = value;
        DailyResult::verify(&post.to_string())
    };
    let line = |deal, state: &GameState| json!(SharedGame::game_line(deal, state).unwrap());
    let unscored = Rules::default().with(Choice::Scoring(Scoring::None));
    let mut under_other_rules = GameState::new(unscored.deal(win.deal));
    win.state.moves().iter().for_each(|&mv| _ = under_other_rules.play(mv).unwrap());
    assert!(under_other_rules.board().is_won());
    for (field, value) in [
        ("date", json!("2027-01-05")),
        ("game", line(win.deal, &win.state.up_to(win.state.moves().len() - 1))),
        ("game", line(win.deal, &under_other_rules)),
        ("game", line(won().deal, &won().state)),
        ("seconds", json!(-1)),
        ("padding", json!("x".repeat(DailyPost::MAX_BYTES))),
    ] {
        assert_eq!(verify_with(field, value), None, "{field}");
    }
    assert_eq!(verify_with("score", json!(99_999)).unwrap().score, Some(win.score()));
    assert!(verify_with("seconds", json!(0)).is_some());
    assert!(verify_with("seconds", json!(u32::MAX)).is_some());
}
