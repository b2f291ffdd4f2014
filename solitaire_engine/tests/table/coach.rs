//! Hints, verdicts, rewinds and "show me".

use std::time::Duration;

use solitaire_core::{
    Board, Move, Rules,
    coach::{Outlook, is_dead_end},
    solver::{Limits, Verdict, solve},
};
use solitaire_data::Filter;
use solitaire_engine::contract::{CoachResource, HintResource, StatsResource};

use crate::harness::*;

fn outlook(table: &mut Table) -> Outlook {
    table.until(|table| table.get::<CoachResource>().advice.is_some());
    table.get::<CoachResource>().advice.unwrap().outlook
}

fn hint(table: &mut Table) -> Move {
    table.press("h");
    table.until(|table| table.get::<HintResource>().0.is_some());
    table.get::<HintResource>().0.unwrap().0
}

fn is_lost(board: &Board) -> bool {
    solve(board, Limits::nodes(100_000), &|| false).verdict == Verdict::Unwinnable
}

#[test]
fn following_every_hint_wins_and_the_win_is_not_unaided() {
    let mut table = Table::with_settings(1, r#""draw": 3"#);
    while table.board().finishing_moves().is_none() {
        let mv = hint(&mut table);
        assert!(table.toasts().ends_with("This leads to a win."));
        table.type_moves(&[mv]);
    }
    table.wait(0.5);
    assert_eq!(table.stats().games_won, 1);
    let unaided = Filter { unaided: true, ..Filter::default() };
    assert_eq!(table.get::<StatsResource>().figures(unaided).stats.games_won, 0);
}

#[test]
fn where_only_a_draw_helps_the_hint_points_at_the_stock() {
    let only_a_draw = |board: &Board| board.legal_moves() == [Move::Draw] && !is_dead_end(board);
    let (deal, moves) = find_position(Rules::default(), only_a_draw);
    let mut table = Table::with_deal(deal);
    table.type_moves(&moves);
    assert_eq!(hint(&mut table), Move::Draw);
    assert!(table.toasts().starts_with("Draw: you need the "));
    table.press("h h");
    assert_eq!(table.game().aids.hints, 1);
}

#[test]
fn at_a_dead_end_the_game_says_so_once_and_rewinds_to_a_position_that_wins() {
    let (deal, moves) = find_position(Rules::default(), is_dead_end);
    let mut table = Table::with_deal(deal);
    table.type_moves(&moves);
    table.wait(1.0);
    assert!(table.shows("No useful move is left"));
    table.press("esc d");
    table.wait(1.0);
    assert_eq!(table.screen(), None);

    table.press("h");
    table.until(|table| table.get::<CoachResource>().rewind.is_some());
    table.wait(0.5);
    assert!(table.shows("No useful move is left") && !table.shows("could still be won"));
    assert!(!table.game().aids.any());
    table.choose("Could I have won?");
    assert!(table.shows("could still be won") && table.game().aids.verdicts == 1);
    table.choose("Rewind");
    assert_eq!((outlook(&mut table), table.game().aids.rewinds), (Outlook::Winnable, 1));
    assert_eq!(table.game().undos, 0);
    table.press("r");
    assert_eq!(outlook(&mut table), Outlook::Unwinnable);
}

#[test]
fn a_deal_asked_for_by_number_is_dealt_as_it_is_and_new_ones_can_be_won() {
    let lost =
        (1_u64..).find(|&deal| is_lost(&Board::deal(deal.try_into().unwrap(), Rules::default())));
    let mut table = Table::with_deal(lost.unwrap());
    table.press("v");
    table.until(|table| table.shows("This deal could never be won."));
    assert_eq!(table.game().aids.verdicts, 1);
    for _ in 0..40 {
        table.press("n");
        assert!(!is_lost(table.board()));
    }
}

#[test]
fn vegas_deals_are_purely_random() {
    let mut table = Table::with_settings(1, r#""scoring": "vegas""#);
    assert!((0..200).any(|_| {
        table.press("n");
        is_lost(table.board())
    }));
}

#[test]
fn show_me_plays_the_win_out_and_it_counts_as_not_won() {
    let mut table = Table::with_deal(1);
    table.press("v");
    table.until(|table| table.shows("This game can be won"));
    table.choose("Show me");
    table.until(|table| {
        table.frame_after(Duration::from_millis(500));
        table.shows("That is how it is won")
    });
    assert!(table.board().is_won());
    assert_eq!((table.stats().games_won, table.stats().games_lost), (0, 1));
}

#[test]
fn a_setting_keeps_the_verdict_in_the_bar_and_that_counts_as_help() {
    let mut table = Table::with_settings(1, r#""show_verdict": true"#);
    table.until(|table| table.shows("Can be won"));
    assert!(table.game().aids.any(), "even before the first move");
}

#[test]
fn a_verdict_costs_no_time_and_a_lost_game_leads_to_its_review() {
    let (deal, moves) = find_position(Rules::default(), is_dead_end);
    let mut table = Table::with_deal(deal);
    table.type_moves(&moves);
    table.press("v");
    table.frame_after(Duration::from_secs(60));
    table.until(|table| table.shows("could still be won"));
    table.choose("What went wrong?");
    table.until(|table| table.shows("lost the game"));
    assert_eq!(table.game().seconds(), 0);
    table.press("esc");
    table.choose("Rewind");
    assert!(table.toasts().contains("From here, the game can be won."));
}
