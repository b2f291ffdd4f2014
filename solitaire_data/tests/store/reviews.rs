//! Reviewing the latest games, in the background.

use std::{
    cell::Cell,
    fs,
    sync::LazyLock,
    thread,
    time::{Duration, Instant},
};

use serde_json::json;
use solitaire_core::{
    Choice, DrawMode, GameMode, OptionKey,
    review::{Finding, Habit, Review, review},
    session::Game,
};
use solitaire_data::{Filter, LossCounts, ReviewTotals, Update};
use uuid::Uuid;

use crate::{harness::*, plain_games::plain_games};

const CACHE: &str = "reviews.json";

/// A draw-three game that drew past an ace in its only pass.
fn foreseeable() -> Game {
    let rules = draw_three().with(Choice::Passes(1.try_into().ok()));
    let mut game = Game::new(Uuid::nil(), "1246994536".parse().unwrap(), rules);
    game.state.play_text("+ + + + + + + +").unwrap();
    again(&Game { touched: true, ..game })
}

/// Two draw-three games: one lost by bad luck, and one that was never winnable.
fn blameless() -> [Game; 2] {
    static GAMES: LazyLock<[Game; 2]> = LazyLock::new(|| {
        let is_bad_luck = |it: &Review| it.losing_move().is_some_and(|it| !it.was_foreseeable());
        let is_hopeless = |it: &Review| it.finding == Some(Finding::NeverWinnable);
        [is_bad_luck, is_hopeless].map(|is_of_kind| {
            let mut games = plain_games(draw_three());
            // The moves after the losing one would only make the review longer.
            games
                .find_map(|game| {
                    let found = Cell::new(None);
                    let report = |it: &Review| {
                        let is_known = it.finding.is_some() || !it.moves.is_empty();
                        found.set(is_known.then(|| it.first_lost.filter(|_| is_of_kind(it))));
                    };
                    review(&game.state, &report, &|| found.get().is_some());
                    Some(Game { state: game.state.up_to(found.get()??.max(1)), ..game })
                })
                .unwrap()
        })
    });
    GAMES.each_ref().map(again)
}

fn no_games() -> ReviewTotals {
    ReviewTotals { filter: Some(Filter::default()), ..ReviewTotals::default() }
}

fn none() -> LossCounts {
    LossCounts::default()
}

/// The counts that come from now on, up to those with nothing pending.
fn answers(game: &mut Running) -> Vec<ReviewTotals> {
    let (start, mut answers) = (Instant::now(), Vec::<ReviewTotals>::new());
    while answers.last().is_none_or(|counts| counts.pending > 0) {
        assert!(start.elapsed() < Duration::from_secs(120), "{answers:?}");
        thread::sleep(Duration::from_millis(2));
        for update in game.store.poll() {
            match update {
                Update::Reviews(counts) => answers.push((*counts).clone()),
                other => game.updates.push(other),
            }
        }
    }
    answers
}

fn ask(game: &mut Running, filter: Filter) -> Vec<ReviewTotals> {
    game.store.review_games(Some(filter));
    answers(game)
}

fn count(game: &mut Running) -> LossCounts {
    ask(game, Filter::default()).pop().unwrap().losses
}

/// The losses of a request that needs no work, and so has one answer.
fn at_once(game: &mut Running) -> LossCounts {
    let [only] = &ask(game, Filter::default())[..] else { panic!("there was work to do") };
    only.losses
}

fn home_with_two_losses() -> (Home, LossCounts) {
    let home = Home::new();
    home.start().finish_as_dealt([foreseeable(), begun()]);
    (home, LossCounts { foreseeable: 1, still_winnable: 1, ..none() })
}

#[test]
fn each_loss_is_counted_under_its_kind() {
    let (home, mut played_out) = (Home::new(), won());
    played_out.aids.played_out = true;
    let unplayable = of_another_deal(earlier(&won(), 60));
    let mut game = home.start();
    game.finish_as_dealt([won(), played_as(GameMode::Zen, begun())]);
    game.finish_as_dealt([foreseeable(), begun(), played_out, unplayable]);
    game.finish_as_dealt(blameless());

    let answers = ask(&mut game, Filter::default());
    assert_eq!(answers[0], ReviewTotals { games: 8, pending: 8, ..no_games() });
    let totals = answers.last().unwrap();
    let judged = LossCounts { foreseeable: 1, bad_luck: 1, never_winnable: 1, ..none() };
    assert_eq!(totals.losses, LossCounts { still_winnable: 2, undecided: 1, ..judged });
    assert_eq!(game.won_and_lost(), (1, 6));
    // The coach's play is not the player's.
    assert_eq!(totals.accuracies.iter().filter(|game| game.is_won).count(), 1);
}

#[test]
fn accuracies_come_oldest_first_and_the_habits_of_the_games_add_up() {
    let (home, games) =
        (Home::new(), [foreseeable(), earlier(&won(), 90), earlier(&won(), 2), foreseeable()]);
    let mut running = home.start();
    for game in games.clone() {
        running.finish_as_dealt([game]);
        home.advance_clock(86_400_000);
    }
    let totals = ask(&mut running, Filter::default()).pop().unwrap();
    let [lost, left] =
        [0, 1].map(|at| review(&games[at].state, &|_| {}, &|| false).unwrap().summary().unwrap());
    let accuracies = Vec::from_iter(totals.accuracies.iter().map(|game| game.accuracy));
    assert_eq!(accuracies, [lost.accuracy, left.accuracy, lost.accuracy]);
    assert!(totals.accuracies.is_sorted_by(|a, b| a.date < b.date));
    let mean = accuracies.iter().copied().map(f32::from).sum::<f32>() / 3.0;
    assert_eq!(totals.usual_accuracy(), Some(mean.round() as u8));
    let drawing = totals.habits.iter().find(|it| it.habit == Habit::DrawingEarly).unwrap();
    assert_eq!(drawing.mistakes, 2 * lost.habits[0].mistakes);
}

#[test]
fn a_cache_of_another_method_or_release_is_not_used() {
    let (home, both) = home_with_two_losses();
    assert_eq!(count(&mut home.start()), both);
    let mut cache = home.json(CACHE);
    cache["method"] = 0.into();
    home.write(CACHE, cache.to_string());
    home.write("loss_kinds.json", "{}");
    assert_eq!(ask(&mut home.start(), Filter::default())[0].pending, 2);
    assert!(!home.files().contains_key("loss_kinds.json"));
}

#[test]
fn only_the_latest_filter_is_answered() {
    let (home, _) = home_with_two_losses();
    let mut game = home.start();
    game.store.review_games(Some(Filter::default()));
    game.store.flush(Duration::from_secs(120));
    let filter = Filter::default().with(OptionKey::Draw, Some(Choice::Draw(DrawMode::Three)));
    let answers = ask(&mut game, filter);
    assert!(answers.iter().all(|counts| counts.filter == Some(filter)));
    assert_eq!(answers.last().unwrap().losses, LossCounts { foreseeable: 1, ..none() });
}

#[test]
fn the_counts_follow_a_reset_and_the_losses_after_it() {
    let (home, both) = home_with_two_losses();
    let mut game = home.start();
    assert_eq!(count(&mut game), both);
    game.store.reset_statistics();
    assert_eq!(answers(&mut game), [no_games()]);
    game.end(&foreseeable());
    assert_eq!(answers(&mut game).pop().unwrap().losses, LossCounts { foreseeable: 1, ..none() });
}

#[test]
fn a_game_that_is_in_play_again_is_not_counted() {
    let (home, lost) = (Home::new(), foreseeable());
    let mut game = home.start();
    game.deal_over(&lost);
    assert_eq!(count(&mut game).foreseeable, 1);
    game.put(&lost);
    assert_eq!(answers(&mut game), [no_games()]);
}

#[test]
fn only_the_latest_games_are_reviewed() {
    let (home, unplayable) = (Home::new(), of_another_deal(earlier(&won(), 60)));
    let mut game = home.start();
    game.finish_as_dealt([foreseeable()]);
    home.set_clock("2027-01-05T12:00:00+01:00");
    game.finish_as_dealt((0..ReviewTotals::MOST_GAMES).map(|_| again(&unplayable)));
    assert_eq!(count(&mut game), LossCounts { undecided: 200, ..none() });
}

#[test]
fn nothing_is_judged_before_it_is_asked_for_or_told_after_a_stop() {
    let (home, _) = home_with_two_losses();
    assert!(!home.files().contains_key(CACHE));
    let mut game = home.start();
    game.store.review_games(Some(Filter::default()));
    game.store.flush(Duration::from_secs(120));
    game.store.stop_reviewing();
    game.finish_as_dealt([begun()]);
    thread::sleep(Duration::from_millis(100));
    game.settle();
    assert!(!game.updates.iter().any(|update| matches!(update, Update::Reviews(_))));
}

#[test]
fn quitting_in_the_middle_frees_the_folder() {
    let home = Home::new();
    let mut game = home.start();
    game.finish_as_dealt((0..20).flat_map(|_| blameless()));
    game.store.review_games(Some(Filter::default()));
    game.settle();
    drop(game);
    assert_eq!(home.start().won_and_lost(), (0, 40));
}

#[test]
fn the_next_launch_has_nothing_to_work_out() {
    let (home, both) = home_with_two_losses();
    assert_eq!(count(&mut home.start()), both);
    let mut game = home.open(Some(home.path().into()));
    assert_eq!(at_once(&mut game), both);
}

#[test]
fn a_damaged_cache_is_made_again_without_a_notice() {
    let (home, both) = home_with_two_losses();
    for damaged in [&b""[..], b"\xff", b"{\"games\":[[", b"{\"method\":1,\"games\":[[1,2]]}"] {
        home.write(CACHE, damaged);
        let mut game = home.start();
        assert_eq!((count(&mut game), game.settle(), game.notices()), (both, true, vec![]));
        drop(game);
        assert_eq!(at_once(&mut home.start()), both);
    }
}

#[test]
fn a_cache_that_cannot_be_written_is_not_a_failure_to_save() {
    let (home, both) = home_with_two_losses();
    fs::create_dir(home.path().join(CACHE)).unwrap();
    let mut game = home.start();
    assert_eq!(count(&mut game), both);
    assert_eq!(at_once(&mut game), both);
    assert_eq!((game.settle(), game.notices(), game.store.save_failure()), (true, vec![], None));
}

#[test]
fn losses_are_counted_with_no_data_folder() {
    let mut game = Home::new().start_in(None);
    game.finish_as_dealt([foreseeable()]);
    assert_eq!(count(&mut game), LossCounts { foreseeable: 1, ..none() });
}

#[test]
fn a_full_cache_drops_its_oldest_entries() {
    let (home, both) = home_with_two_losses();
    let summary =
        json!({ "accuracy": 80, "choices": 9, "loss": "badluck", "habits": [], "mistakes": [] });
    let games: Vec<_> = (0..6000).map(|id| (Uuid::from_u128(id), &summary)).collect();
    home.write(CACHE, json!({ "format": 1, "method": 2, "games": games }).to_string());
    assert_eq!(count(&mut home.start()), both);
    let kept = home.json(CACHE)["games"].take();
    assert_eq!((kept.as_array().unwrap().len(), &kept[0]), (5000, &json!(games[1002])));
    assert_eq!(at_once(&mut home.start()), both);
}
