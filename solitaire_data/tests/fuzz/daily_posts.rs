//! Other players' posts of their daily wins.

use solitaire_core::{
    GameMode, Variant, daily_deal,
    session::Game,
    solver::{Limits, Verdict, solve},
};
use solitaire_data::{DailyPost, DailyResult};

use crate::{
    mutator::{check_inputs, mutate},
    share::with_check,
};

const WORDS: &str = r#"{ } [ " , null true - 0 z "date":"+262142-12-31", "date":"-262143-01-01","#;

fn post(variant: Variant) -> String {
    let date = "2027-01-04".parse().unwrap();
    let (deal, mode) = (daily_deal(variant, date).unwrap(), GameMode::Daily { date });
    let mut game = Game::in_mode(Default::default(), deal, variant.into(), mode);
    if let Verdict::Winnable(line) = solve(game.state.board(), Limits::default(), &|| false).verdict
    {
        line.into_iter().for_each(|mv| _ = game.state.play(mv).unwrap());
    }
    DailyPost::new(&game).unwrap().body
}

fn check(body: &str) {
    if let Some(DailyResult { variant, date, game, .. }) = DailyResult::verify(body) {
        assert!(game.game.board().is_won() && game.deal == daily_deal(variant, date).unwrap());
    }
}

#[test]
fn a_mutated_post_is_refused_or_wins_the_deal_of_its_date() {
    let posts = Variant::HEADLINERS.map(post);
    check_inputs(2000, |rng| mutate(rng, &posts.each_ref().map(String::as_str), WORDS), check);

    // With the right check at its end, a changed line has its moves played.
    let mut fields: serde_json::Value = serde_json::from_str(&posts[0]).unwrap();
    let line = fields["game"].take();
    let (unchecked, _) = line.as_str().unwrap().rsplit_once('-').unwrap();
    let with_changed_moves = |rng: &mut _| {
        let mut fields = fields.clone();
        fields["game"] = with_check(&mutate(rng, &[unchecked], WORDS)).into();
        fields.to_string()
    };
    check_inputs(1000, with_changed_moves, check);
}
