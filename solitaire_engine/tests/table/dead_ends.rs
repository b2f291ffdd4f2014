//! A game that has no useful move left.

use solitaire_core::{
    Choice, GameMode, Rules, Scoring,
    coach::Outlook,
    session::{Game, SwitchRequest},
    solver::is_dead_end,
};
use solitaire_engine::contract::{CoachResource, GameStateResource, Screen};

use crate::harness::*;

fn stuck(rules: Rules) -> Table {
    let (deal, moves) = find_position(rules, is_dead_end);
    let scoring: &str = rules.options().scoring.into();
    let mut table = Table::with_settings(deal, &format!(r#""scoring": "{scoring}""#));
    table.request_moves(&moves);
    table.wait_for_dead_end();
    table
}

fn outlook(table: &mut Table) -> Outlook {
    table.until(|table| table.get::<CoachResource>().advice.is_some());
    table.get::<CoachResource>().advice.unwrap().outlook
}

#[test]
fn the_coach_says_so_once_on_the_bright_table_and_gives_no_verdict_unasked() {
    let mut table = stuck(Rules::default());
    assert!(table.shows("No useful moves left") && table.screen().is_none());
    table.press("esc d");
    table.wait_for_dead_end();
    assert!(!table.shows("No useful moves left") && table.screen().is_none());

    table.press("h");
    table.until(|table| table.get::<CoachResource>().rewind.is_some());
    assert!(table.shows("No useful moves left") && !table.shows("could still have won"));
    assert!(!table.game().aids.any());
}

#[test]
fn the_menu_leads_to_the_verdict_and_that_rewinds_to_a_position_that_wins() {
    let mut table = stuck(Rules::default());
    table.choose("More");
    table.choose("Can I still win?");
    table.until(|table| table.shows("could still have won"));
    assert_eq!(table.game().aids.verdicts, 1);
    table.choose("Rewind");
    assert_eq!((outlook(&mut table), table.game().aids.rewinds), (Outlook::Winnable, 1));
    assert_eq!(table.game().undos, 0);
    table.press("r");
    assert_eq!(outlook(&mut table), Outlook::Unwinnable);
}

#[test]
fn a_new_game_is_dealt_with_no_question() {
    let mut table = stuck(Rules::default());
    let lost = table.game().clone();
    assert!(lost.is_well_under_way());
    table.choose("New");
    assert!(table.screen().is_none() && table.game().id != lost.id);
}

#[test]
fn a_vegas_hand_that_is_over_is_in_the_one_bankroll_and_home_offers_a_new_hand() {
    let mut table =
        stuck(Rules::default().with(Choice::Scoring(Scoring::Vegas)).with_vegas_passes());
    assert_eq!(table.screen(), Some(Screen::GameOver));
    let (hand, bankroll) = (table.game().id, table.figure("Bankroll"));
    table.press("esc s");
    table.catch_up();
    assert_eq!(table.figure("Vegas bankroll"), bankroll);
    table.press("esc esc");
    assert!(table.shows("New hand") && !table.shows("Continue"));
    table.choose("New hand");
    assert!(table.screen().is_none() && table.game().id != hand);
}

#[test]
fn after_winning_its_practice_a_new_deal_is_offered_first() {
    let mut table = stuck(Rules::default());
    let lost = table.game().clone();
    let shared = solitaire_core::SharedGame { deal: lost.deal, game: lost.state };
    table.switch(SwitchRequest::Practise(Box::new(shared), 0));
    table.win();
    table.press("enter");
    assert!(table.game().mode != GameMode::Practice && table.game().id != lost.id);
    assert_eq!(table.moves(), "");
}

#[test]
fn a_demonstration_that_is_left_half_way_is_not_kept() {
    let mut table = Table::with_deal(1);
    let shared =
        solitaire_core::SharedGame { deal: table.game().deal, game: table.game().state.clone() };
    table.switch(SwitchRequest::Practise(Box::new(shared), 0));
    table.press("v");
    table.until(|table| table.shows("You can still win!"));
    table.choose("Show me");
    table.until(|table| {
        table.wait(0.5);
        table.game().state.moves().len() > 3
    });
    table.go_to("Classic");
    let is_practice = |game: &Game| game.mode == GameMode::Practice;
    assert!(!table.get::<GameStateResource>().session().under_way().any(is_practice));
}
