//! Counting losses by kind, in the background.

use std::{
    fs,
    sync::LazyLock,
    thread,
    time::{Duration, Instant},
};

use serde_json::json;
use solitaire_core::{
    Choice, DrawMode, GameMode, OptionKey,
    review::{LossKind, loss_kind},
    session::Game,
};
use solitaire_data::{Filter, LossCounts, Update};
use uuid::Uuid;

use crate::{harness::*, plain_games::plain_games};

const CACHE: &str = "loss_kinds.json";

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
        [LossKind::BadLuck, LossKind::NeverWinnable].map(|kind| {
            let is_of_kind = |game: &Game| loss_kind(&game.state, &|| false) == Some(kind);
            plain_games(draw_three()).find(is_of_kind).unwrap()
        })
    });
    GAMES.each_ref().map(again)
}

fn none() -> LossCounts {
    LossCounts::default()
}

/// The counts that come from now on, up to those with nothing pending.
fn answers(game: &mut Running) -> Vec<LossCounts> {
    let (start, mut answers) = (Instant::now(), Vec::<LossCounts>::new());
    while answers.last().is_none_or(|counts| counts.pending > 0) {
        assert!(start.elapsed() < Duration::from_secs(120), "{answers:?}");
        thread::sleep(Duration::from_millis(2));
        for update in game.store.poll() {
            match update {
                Update::Losses(counts) => answers.push(counts),
                other => game.updates.push(other),
            }
        }
    }
    answers
}

fn ask(game: &mut Running, filter: Filter) -> Vec<LossCounts> {
    game.store.count_losses(Some(filter));
    answers(game)
}

fn count(game: &mut Running) -> LossCounts {
    ask(game, Filter::default()).pop().unwrap()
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
    assert_eq!((answers[0], game.won_and_lost()), (LossCounts { pending: 6, ..none() }, (1, 6)));
    let judged = LossCounts { foreseeable: 1, bad_luck: 1, never_winnable: 1, ..none() };
    assert_eq!(answers.last(), Some(&LossCounts { still_winnable: 2, undecided: 1, ..judged }));
}

#[test]
fn only_the_latest_filter_is_answered() {
    let (home, _) = home_with_two_losses();
    let mut game = home.start();
    game.store.count_losses(Some(Filter::default()));
    game.store.flush(Duration::from_secs(120));
    let filter = Filter::default().with(OptionKey::Draw, Some(Choice::Draw(DrawMode::Three)));
    let answers = ask(&mut game, filter);
    assert!(answers.iter().all(|counts| counts.filter == filter));
    assert_eq!(answers.last(), Some(&LossCounts { filter, foreseeable: 1, ..none() }));
}

#[test]
fn the_counts_follow_a_reset_and_the_losses_after_it() {
    let (home, both) = home_with_two_losses();
    let mut game = home.start();
    assert_eq!(count(&mut game), both);
    game.store.reset_statistics();
    assert_eq!(answers(&mut game), [none()]);
    game.end(&foreseeable());
    assert_eq!(answers(&mut game).pop(), Some(LossCounts { foreseeable: 1, ..none() }));
}

#[test]
fn a_game_that_is_in_play_again_is_not_counted() {
    let (home, lost) = (Home::new(), foreseeable());
    let mut game = home.start();
    game.deal_over(&lost);
    assert_eq!(count(&mut game).foreseeable, 1);
    game.put(&lost);
    assert_eq!(answers(&mut game), [none()]);
}

#[test]
fn only_the_latest_losses_are_counted() {
    let (home, unplayable) = (Home::new(), of_another_deal(earlier(&won(), 60)));
    let mut game = home.start();
    game.finish_as_dealt([foreseeable()]);
    home.set_clock("2027-01-05T12:00:00+01:00");
    game.finish_as_dealt((0..LossCounts::MOST_LOSSES).map(|_| again(&unplayable)));
    assert_eq!(count(&mut game), LossCounts { undecided: 1000, ..none() });
}

#[test]
fn nothing_is_judged_before_it_is_asked_for_or_told_after_a_stop() {
    let (home, _) = home_with_two_losses();
    assert!(!home.files().contains_key(CACHE));
    let mut game = home.start();
    game.store.count_losses(Some(Filter::default()));
    game.store.flush(Duration::from_secs(120));
    game.store.count_losses(None);
    game.finish_as_dealt([begun()]);
    thread::sleep(Duration::from_millis(100));
    game.settle();
    assert!(!game.updates.iter().any(|update| matches!(update, Update::Losses(_))));
}

#[test]
fn quitting_in_the_middle_frees_the_folder() {
    let home = Home::new();
    let mut game = home.start();
    game.finish_as_dealt((0..200).flat_map(|_| blameless()));
    game.store.count_losses(Some(Filter::default()));
    game.settle();
    drop(game);
    assert_eq!(home.start().won_and_lost(), (0, 400));
}

#[test]
fn the_next_launch_has_nothing_to_work_out() {
    let (home, both) = home_with_two_losses();
    assert_eq!(count(&mut home.start()), both);
    let mut game = home.open(Some(home.path().into()));
    assert_eq!(ask(&mut game, Filter::default()), [both]);
}

#[test]
fn a_damaged_cache_is_made_again_without_a_notice() {
    let (home, both) = home_with_two_losses();
    for damaged in [&b""[..], b"\xff", b"{\"losses\":[[", b"{\"losses\":[[1,2]]}"] {
        home.write(CACHE, damaged);
        let mut game = home.start();
        assert_eq!((count(&mut game), game.settle(), game.notices()), (both, true, vec![]));
        drop(game);
        assert_eq!(ask(&mut home.start(), Filter::default()), [both]);
    }
}

#[test]
fn a_cache_that_cannot_be_written_is_not_a_failure_to_save() {
    let (home, both) = home_with_two_losses();
    fs::create_dir(home.path().join(CACHE)).unwrap();
    let mut game = home.start();
    assert_eq!(count(&mut game), both);
    assert_eq!(ask(&mut game, Filter::default()), [both]);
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
    let losses: Vec<_> = (0..6000).map(|id| (Uuid::from_u128(id), LossKind::BadLuck)).collect();
    home.write(CACHE, json!({ "format": 1, "losses": losses }).to_string());
    assert_eq!(count(&mut home.start()), both);
    let kept = home.json(CACHE)["losses"].take();
    assert_eq!((kept.as_array().unwrap().len(), &kept[0]), (5000, &json!(losses[1002])));
    assert_eq!(ask(&mut home.start(), Filter::default()), [both]);
}
