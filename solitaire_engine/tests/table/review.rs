//! Replays, practice and sharing.

use bevy::prelude::*;
use solitaire_core::{Choice, GameMode, Move, Rules, Suits, Variant, solver::is_dead_end};
use solitaire_engine::{
    contract::{AccuracyResource, ReviewResource, Screen, ShownTableResource},
    kit::ui::AccessRole,
    plugins::clipboard::PrivateClipboard,
};

use crate::{
    harness::*,
    screens::{review_an_avoidable_loss, review_loss},
};

/// A lost game under review, and two draws made in the game on the table.
fn reviewing() -> Table {
    let (deal, moves) = find_position(Rules::default(), is_dead_end);
    let mut table = Table::with_deal(deal);
    table.type_moves(&moves);
    table.press("n d d s");
    table.catch_up();
    table.choose("All games…");
    table.catch_up();
    table.choose("Review");
    table.until(|table| table.shows("LOST THE GAME") && !table.texts().contains(&"…".into()));
    table
}

fn marked(table: &Table) -> (Vec<Move>, Option<Move>) {
    let marked = table.get::<ReviewResource>().marked.clone();
    marked.map(|it| (it.moves, it.mistake)).unwrap_or_default()
}

/// Drags `mv` on the table that shows.
fn attempt(table: &mut Table, mv: Move) {
    let (from, to, count) = table.get::<ShownTableResource>().board().resolve(mv).unwrap();
    table.drag(table.point_on(from, count), table.point_on(to, 1));
}

fn position(table: &Table) -> usize {
    table.get::<ReviewResource>().state.as_ref().unwrap().moves().len()
}

#[test]
fn a_replay_steps_plays_pauses_and_scrubs_and_leaves_the_table_untouched() {
    let mut table = reviewing();
    let game = table.game().clone();
    assert!(marked(&table).1.is_some());
    table.hold("left", 99);
    table.press("right right right left d");
    assert_eq!((position(&table), table.visible_cards()), (2, 52));
    table.choose("Play");
    table.wait(1.0);
    table.press("enter");
    let paused = position(&table);
    table.wait(2.0);
    assert!(paused > 2 && position(&table) == paused);

    let mut roles = table.app.world_mut().query::<(Entity, &AccessRole)>();
    let graph = roles.iter(table.app.world()).find(|it| matches!(it.1, AccessRole::Meter(_)));
    let timeline = table.area(graph.unwrap().0);
    table.drag(Vec2::new(200.0, timeline.center().y), Vec2::new(0.0, 500.0));
    assert_eq!((position(&table), table.game()), (0, &game));
    table.press("esc esc esc");
    table.wait(1.0);
    assert!(table.cards_are_home());
}

#[test]
fn trying_the_better_move_wins_as_practice_while_the_real_game_waits() {
    let mut table = reviewing();
    let waiting = table.game().id;
    table.press("end");
    table.choose("Go to that moment");
    table.choose("Show me");
    let better = marked(&table).0[0];
    table.choose("Try from here");
    table.type_moves(&[better]);

    let mut table = table.restart(|_| ());
    assert_eq!(table.game().mode, GameMode::Practice);
    table.win();
    assert_eq!((table.stats().games_played, table.stats().games_won), (1, 0));
    table.choose("Back to my game");
    assert_eq!((table.game().id, table.moves().as_str()), (waiting, "+ +"));
}

#[test]
fn a_pasted_deal_is_dealt_a_pasted_game_is_shown_and_other_text_is_refused() {
    let mut table = Table::with_settings(617, r#""draw": 3"#);
    table.press("ctrl-c");
    let deal = table.get::<PrivateClipboard>().0.clone();
    table.press("d d ctrl-c");
    let game = table.get::<PrivateClipboard>().0.clone();

    let mut friend = Table::with_deal(1);
    let mut paste = |text: &str| {
        friend.app.insert_resource(PrivateClipboard(text.into()));
        friend.press("ctrl-v");
        (friend.game().deal.get(), friend.game().rules(), friend.screen(), friend.toasts())
    };
    assert!(paste("hello").3.contains("no game in the text"));
    assert!(paste(&game[..game.len() - 2]).3.contains("end of that line is missing"));
    let (number, rules, ..) = paste(&format!(" {}\r\n{} ", deal[..9].to_uppercase(), &deal[9..]));
    assert_eq!((number, rules), (617, table.game().rules()));
    assert_eq!(paste(&game).2, Some(Screen::Review));
}

#[test]
fn a_deal_can_be_pasted_on_home() {
    let mut table = Table::with_deal(1);
    table.app.insert_resource(PrivateClipboard("ferrous1-617-3v3-t8rs".into()));
    table.press("esc ctrl-v");
    assert_eq!((table.game().deal.get(), table.screen()), (617, None));
}

#[test]
fn reviewing_the_game_in_play_is_help_and_a_challenge_forbids_it() {
    let mut table = Table::with_deal(1);
    table.press("d ctrl-c ctrl-v");
    assert_eq!((table.screen(), table.game().aids.verdicts), (Some(Screen::Review), 1));
    table.press("esc");
    table.go_to("Challenge");
    table.press("d ctrl-c ctrl-v");
    assert_eq!(table.screen(), None);
    table.press("n ctrl-v esc u");
    assert_eq!(table.moves(), "");
}

#[test]
fn in_a_narrow_window_the_coachs_headline_shows() {
    let mut table = reviewing();
    table.resize(480.0, 800.0);
    table.wait(0.5);
    let (headline, ..) = table.labels().into_iter().find(|it| it.1.starts_with("MOVE")).unwrap();
    assert_eq!(table.visible_area(headline), table.area(headline));
}

#[test]
fn home_and_end_go_to_either_end_of_a_replay() {
    let mut table = reviewing();
    table.press("home");
    assert_eq!(position(&table), 0);
    table.press("end");
    let end = position(&table);
    assert!(end > 0 && table.shows(&format!("{end} of {end} moves")));
}

#[test]
fn a_game_that_was_brought_back_is_no_loss_while_it_waits_for_practice_to_end() {
    let mut table = Table::with_deal(1);
    table.press("6 f n u ctrl-c ctrl-v");
    table.until(|table| {
        table.shows("You could still have won") && !table.texts().contains(&"…".into())
    });
    table.choose("Try from here");
    assert_eq!((table.game().mode, table.stats().games_lost), (GameMode::Practice, 0));
}

#[test]
fn a_review_of_the_game_that_was_left_stays_with_it_through_a_relaunch() {
    for (mode, comes_back) in [("Classic", true), ("Challenge", false)] {
        let mut table = Table::with_deal(1);
        table.go_to(mode);
        table.press("d ctrl-c n");
        table.catch_up();
        table.press("ctrl-v esc");
        let mut table = table.restart(|_| ());
        table.press("u");
        assert_eq!((table.moves() == "+", table.game().aids.any()), (comes_back, true));
    }
}

#[test]
fn the_win_is_stepped_through_in_the_review_with_a_reason_for_each_move() {
    let mut table = reviewing();
    let (game, lost_at) = (table.game().clone(), position(&table));
    table.choose("Show me");
    table.choose("Show me the win");
    table.until(|table| table.shows("THE WIN · 1 OF"));
    table.press("right right");
    assert!(table.shows("THE WIN · 3 OF") && marked(&table).0.len() == 1);
    table.press("end");
    assert!(table.get::<ShownTableResource>().board().is_won());
    table.choose("My moves");
    assert_eq!((position(&table), table.game()), (lost_at, &game));
}

#[test]
fn the_cause_rings_its_cards_and_does_not_give_the_better_move_away() {
    let mut table = reviewing();
    let named = table.get::<ReviewResource>().named.len();
    assert!(
        (1..=3).contains(&named) && marked(&table).0.is_empty() && table.shows("LOST THE GAME")
    );
    let shows_hidden = |table: &Table| table.get::<ShownTableResource>().shows_hidden;
    let before = shows_hidden(&table);
    table.choose("Show the hidden cards");
    assert_eq!(shows_hidden(&table), !before);
}

#[test]
fn looking_for_a_better_move_hides_the_answer_judges_each_try_and_leaves_the_game_alone() {
    let mut table = Table::with_deal(1);
    review_an_avoidable_loss(&mut table);
    let (game, lost_at, played) =
        (table.game().clone(), position(&table), marked(&table).1.unwrap());
    table.choose("Show me");
    let better = marked(&table).0[0];
    table.press("left right");
    table.choose("Find a better move");
    let review = table.get::<ReviewResource>();
    assert!(review.marked.is_none() && review.named.is_empty() && !review.shows_hidden);

    attempt(&mut table, played);
    table.until(|table| table.shows("NOT THAT ONE"));
    table.choose("Try again");
    assert_eq!(position(&table), lost_at);
    // Any column's card can be typed into a cell.
    table.press("5 w");
    assert_eq!((table.screen(), position(&table)), (Some(Screen::Review), lost_at + 1));
    table.press("left right");
    table.choose("Find a better move");
    attempt(&mut table, better);
    table.until(|table| table.shows("THAT’S IT"));
    assert_eq!((table.screen(), table.game()), (Some(Screen::Review), &game));
}

#[test]
fn a_cause_leaves_out_the_card_of_the_move_that_is_to_be_found() {
    let rules = Rules::from(Variant::SPIDER).with(Choice::Suits(Suits::Two));
    let mut table = Table::with_deal(1);
    review_loss(&mut table, rules, 5, "+ + + + +");
    let named = table.get::<ReviewResource>().named.clone();
    table.choose("Show me");
    let board = table.get::<ShownTableResource>().board();
    let (from, _, count) = board.resolve(marked(&table).0[0]).unwrap();
    let better = board.card_ids(from).iter().nth_back(count - 1).unwrap();
    assert!(!named.is_empty() && !named.contains(better));
    assert!(table.get::<ReviewResource>().named.contains(better));
}

#[test]
fn a_draw_can_be_tried_by_a_button_where_the_stocks_card_is_in_play() {
    let mut table = Table::with_deal(1);
    review_loss(&mut table, Variant::PYRAMID.into(), 7319, "t23-t28");
    table.choose("Find a better move");
    table.choose("Draw from the stock");
    table.until(|table| table.shows("THAT’S IT"));
    assert_eq!(table.get::<ReviewResource>().state.as_ref().unwrap().moves(), [Move::Draw]);
}

#[test]
fn every_ending_shows_its_accuracy_which_is_no_help() {
    let (deal, moves) = find_position(Rules::default(), is_dead_end);
    let mut stuck = Table::with_deal(deal);
    stuck.type_moves(&moves);
    stuck.wait_for_dead_end();
    let mut won = Table::with_deal(1);
    won.win();
    for mut table in [stuck, won] {
        table.until(|table| table.get::<AccuracyResource>().0.is_some());
        let accuracy = table.get::<AccuracyResource>().0.unwrap();
        assert!(table.shows(&format!("{accuracy}%")) && !table.game().aids.any());
    }
}
