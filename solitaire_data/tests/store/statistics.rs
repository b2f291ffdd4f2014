//! What counts as a game, and what the statistics make of it.

use solitaire_core::{
    Choice, OptionKey,
    session::{Aids, Game},
};
use solitaire_core::{DrawMode, Scoring};
use solitaire_data::{Figures, Filter};

use crate::harness::*;

#[test]
fn restarting_a_deal_and_winning_it_again_never_makes_wins_exceed_games() {
    let home = Home::new();
    let (mut game, win) = (home.start(), won());
    game.show(&win);
    game.finish([win.clone(), win.clone()]);
    assert_eq!(game.won_and_lost(), (1, 0));
    game.deal_over(&earlier(&again(&win), 20));
    game.show(&again(&win));
    assert_eq!((game.won_and_lost(), game.earned().len()), ((2, 1), 2));
}

#[test]
fn a_deal_that_was_never_touched_is_not_a_game_played() {
    let home = Home::new();
    let (mut game, untouched) = (home.start(), earlier(&won(), 0));
    game.deal_over(&untouched);
    assert_eq!((game.won_and_lost(), game.stats().win_rate()), ((0, 0), None));

    let mut undone = earlier(&won(), 1);
    undone.state.undo().unwrap();
    game.deal_over(&undone);
    assert_eq!(game.won_and_lost(), (0, 1));
}

#[test]
fn a_new_deal_during_the_win_animation_keeps_that_win_and_the_next_counts_too() {
    let (home, next) = (Home::new(), won());
    let game = home.start();
    for table in [of_another_deal(won()), earlier(&next, 0), next] {
        game.put(&table);
    }
    drop(game);
    let game = home.start();
    assert_eq!((game.won_and_lost(), game.stats().win_streak_current), ((2, 0), 2));
}

#[test]
fn quitting_is_no_loss_and_quitting_on_the_last_move_records_the_win() {
    let (home, win) = (Home::new(), won());
    home.start().put(&earlier(&win, 40));
    assert_eq!(home.start().won_and_lost(), (0, 0));

    home.start().put(&win);
    assert_eq!(home.json(STATS)["games_won"], 1);
    let game = home.start();
    assert_eq!((game.won_and_lost(), game.table), ((1, 0), None));
}

#[test]
fn a_statistics_file_that_cannot_be_read_is_never_replaced_by_zeros() {
    let (home, cut_off) = (Home::new(), r#"{"games_played": 310, "games_w"#);
    home.write(STATS, cut_off);
    let game = home.start();
    assert_eq!(game.set_aside(STATS).unwrap().0, cut_off.as_bytes());
    assert!(!home.files().contains_key(STATS));
}

#[test]
fn the_statistics_file_has_its_fields_at_the_top_level() {
    let home = Home::new();
    let (fast, slow) = (won_in(100), won_under(draw_three()));
    let scores = [fast.score(), slow.score()];
    home.start().finish([fast, slow, begun()]);
    let expected = serde_json::json!({
        "format": 1, "games_played": 3, "games_won": 2, "games_lost": 1,
        "win_streak_current": 0, "win_streak_best": 2,
        "avg_time_seconds": 350, "fastest_win_seconds": 100,
        "lifetime_score": scores[0] + scores[1], "best_single_score": scores[0],
        "draw_one_wins": 1, "draw_three_wins": 1, "last_modified": "2027-01-04T11:00:00.002Z",
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&home.json(STATS)[field], value, "{field}");
    }
}

#[test]
fn filters_pick_by_draw_by_scoring_and_by_unaided_wins() {
    let home = Home::new();
    let mut game = home.start();
    let aided = |aids, game| Game { aids, ..game };
    game.finish([
        won(),
        won_under(vegas()),
        earlier(&won_under(vegas()), 1),
        aided(Aids { hints: 1, ..Aids::default() }, won()),
        aided(Aids { verdicts: 1, ..Aids::default() }, won()),
        aided(Aids { rewinds: 1, ..Aids::default() }, won_under(draw_three())),
        aided(Aids { hints: 1, ..Aids::default() }, begun()),
    ]);
    let count = |draw: Option<_>, scoring: Option<_>, unaided| {
        let filter = Filter { unaided, ..Filter::default() }
            .with(OptionKey::Draw, draw.map(Choice::Draw))
            .with(OptionKey::Scoring, scoring.map(Choice::Scoring));
        let stats = game.summary().figures(filter).stats.clone();
        (stats.games_won, stats.games_lost)
    };
    assert_eq!(count(None, None, false), (5, 2));
    assert_eq!(count(None, None, true), (2, 2));
    assert_eq!(count(Some(DrawMode::One), None, false), (3, 1));
    assert_eq!(count(Some(DrawMode::Three), Some(Scoring::Standard), false), (1, 0));
    assert_eq!(count(None, Some(Scoring::Vegas), true), (1, 1));
    assert_eq!(count(None, Some(Scoring::None), false), (0, 0));
}

#[test]
fn a_game_that_the_coach_played_out_is_not_won_and_earns_nothing() {
    let home = Home::new();
    let played_out =
        Game { aids: Aids { played_out: true, ..Aids::default() }, ..won_under(vegas()) };
    home.start().show(&played_out);
    let game = home.start();
    assert_eq!((game.won_and_lost(), home.bodies("game").len()), ((0, 1), 1));
    assert_eq!(game.summary().figures(Filter::default()).vegas_balance, 0);
    assert_eq!((game.summary().progress.xp, home.bodies("unlock")), (0, vec![]));
}

#[test]
fn the_vegas_balance_adds_up_wins_and_losses() {
    let home = Home::new();
    let (mut game, win) = (home.start(), won_under(vegas()));
    let mut loss = earlier(&again(&win), 0);
    loss.state.draw().unwrap();
    game.finish([win, won(), loss]);
    assert_eq!(game.summary().figures(Filter::default()).vegas_balance, 208 - 52);
}

#[test]
fn the_plots_cover_every_game_and_the_list_has_the_newest_first() {
    let home = Home::new();
    let mut game = home.start();
    game.finish((0..150).flat_map(|number| [begun(), won_in(10 * number)]));
    let figures = game.summary().figures(Filter::default()).clone();
    let runs: Vec<_> = figures.win_rates.iter().map(|run| (run.games, run.wins)).collect();
    assert_eq!(runs, [vec![(8, 4); 37], vec![(4, 2)]].concat());
    assert_eq!(figures.win_times[..], [vec![3; 29], vec![63]].concat());
    assert_eq!((figures.recent.len(), figures.recent[0].seconds), (Figures::RECENT, 1490));
}

#[test]
fn a_reset_hides_the_games_and_keeps_xp_and_achievements() {
    let home = Home::new();
    let mut game = home.start();
    game.finish([won(), won()]);
    let before = game.summary();
    game.reset();
    drop(game);

    let mut game = home.start();
    assert_eq!((game.stats(), game.notices()), (Default::default(), vec![]));
    assert_eq!(game.summary().progress, before.progress);
    assert_eq!(game.summary().achievements, before.achievements);
    game.finish([won()]);
    assert_eq!((game.won_and_lost(), game.stats().win_streak_best), ((1, 0), 1));
}
