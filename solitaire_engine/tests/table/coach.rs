//! Hints, verdicts, rewinds and "show me".

use std::time::Duration;

use bevy::prelude::*;
use solitaire_core::{
    Choice, DrawMode, GameState, Move, Position, Rules,
    coach::{Coach, Outlook},
    review::trap_cause,
    session::SwitchRequest,
    solver::{Limits, Verdict, is_dead_end, solve},
};
use solitaire_data::Filter;
use solitaire_engine::{
    contract::{
        CoachResource, HintResource, Par, ParResource, ReviewTotalsResource, StatsResource,
    },
    kit::{text::Strings, ui::AccessRole},
};

use crate::harness::*;

fn outlook(table: &mut Table) -> Outlook {
    table.until(|table| table.get::<CoachResource>().advice.is_some());
    table.get::<CoachResource>().advice.unwrap().outlook
}

fn hint(table: &mut Table) -> Move {
    table.press("h");
    table.until(|table| table.get::<HintResource>().0.is_some());
    table.get::<HintResource>().0.as_ref().unwrap().moves[0]
}

fn is_lost(board: &Position) -> bool {
    solve(board, Limits::nodes(100_000), &|| false).verdict == Verdict::Unwinnable
}

#[test]
fn following_every_hint_wins_and_the_win_is_not_unaided() {
    let mut table = Table::with_settings(1, r#""draw": 3"#);
    while table.board().finishing_moves().is_none() {
        let mv = hint(&mut table);
        assert!(table.shows("Another idea") && !table.shows(" win"));
        table.type_moves(&[mv]);
    }
    table.wait(0.5);
    assert_eq!(table.stats().games_won, 1);
    let unaided = Filter { unaided: true, ..Filter::default() };
    assert_eq!(table.get::<StatsResource>().figures(unaided).stats.games_won, 0);
}

#[test]
fn where_only_a_draw_helps_the_hint_points_at_the_stock() {
    let only_a_draw = |board: &Position| board.legal_moves() == [Move::Draw] && !is_dead_end(board);
    let (deal, moves) = find_position(Rules::default(), only_a_draw);
    let mut table = Table::with_deal(deal);
    table.type_moves(&moves);
    assert_eq!(hint(&mut table), Move::Draw);
    assert!(table.shows("Draw from the stock") && table.shows("You’re hoping for"));
    table.press("h h");
    assert_eq!(table.game().aids.hints, 1);
}

#[test]
fn a_deal_asked_for_by_number_is_dealt_as_it_is_and_new_ones_can_be_won() {
    let lost = (1_u64..).find(|&deal| is_lost(&Rules::default().deal(deal.try_into().unwrap())));
    let mut table = Table::with_deal(lost.unwrap());
    table.press("v");
    table.until(|table| table.shows("Nobody could have won this deal."));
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
    table.until(|table| table.shows("You can still win!"));
    table.choose("Show me");
    table.until(|table| {
        table.frame_after(Duration::from_millis(500));
        table.shows("That’s how it’s done")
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
    table.until(|table| table.shows("could still have won"));
    table.choose("What went wrong?");
    table.until(|table| table.shows("LOST THE GAME"));
    assert_eq!(table.game().seconds(), 0);
    table.press("esc");
    table.choose("Rewind");
    assert!(table.shows("From here, you can still win.") && table.shows("where it went wrong"));
    let marked = table.get::<HintResource>().0.clone().unwrap();
    assert!(
        marked.moves.is_empty() && marked.mistake.as_ref() == table.game().state.undone().last()
    );
}

fn marked_moves(table: &Table) -> Vec<Move> {
    table.get::<HintResource>().0.iter().flat_map(|marked| marked.moves.clone()).collect()
}

#[test]
fn asking_again_offers_another_idea_and_why_plays_on_to_an_unseen_card() {
    let mut table = Table::with_deal(1);
    let first = hint(&mut table);
    table.choose("Another idea");
    table.until(|table| marked_moves(table) != [first]);
    let mut board = table.board().clone();
    board.play(marked_moves(&table)[0]).unwrap();
    assert!(!is_lost(&board) && table.game().aids.hints == 1);

    while marked_moves(&table).len() < 2 {
        table.type_moves(&marked_moves(&table));
        hint(&mut table);
        let first = table.get::<CoachResource>().advice.unwrap().hint.unwrap();
        let principle = table.get::<Strings>().principle(table.board(), first);
        table.choose("Why?");
        table.until(|table| table.shows(&principle));
    }
    let before = table.moves();
    table.wait(10.0);
    assert_eq!(table.moves(), before);
    table.press("d");
    assert!(!table.shows("Another idea") && marked_moves(&table).is_empty());
}

#[test]
fn a_hint_in_a_lost_game_gives_a_move_and_no_verdict() {
    let has_moves_but_is_lost = |deal: &u64| {
        let board = Rules::default().deal((*deal).try_into().unwrap());
        is_lost(&board) && !is_dead_end(&board)
    };
    let mut table = Table::with_deal((1..).find(has_moves_but_is_lost).unwrap());
    hint(&mut table);
    assert!(table.screen().is_none() && !table.shows("won") && table.toasts().is_empty());
    assert_eq!(table.game().aids.verdicts, 0);
}

#[test]
fn hints_that_never_peek_are_the_fair_coachs() {
    let mut table = Table::with_settings(1, r#""hints_never_peek": true"#);
    let expected = Coach::without_peeking().play_out(table.board(), &|| false);
    for &mv in &expected[..40] {
        assert_eq!(hint(&mut table), mv);
        table.type_moves(&[mv]);
    }
}

#[test]
fn the_guard_counts_as_help_and_offers_to_undo_the_move_that_lost() {
    let (deal, moves) = find_position(Rules::default(), is_dead_end);
    let mut table = Table::with_settings(deal, r#""guard": true"#);
    for mv in moves {
        table.type_moves(&[mv]);
        if outlook(&mut table) == Outlook::Unwinnable {
            break;
        }
        assert!(!table.shows("cost you the win"));
    }
    table.until(|table| table.shows("that move cost you the win."));
    table.choose("Undo it");
    assert!(outlook(&mut table) == Outlook::Winnable && table.game().aids.any());
}

#[test]
fn the_card_fits_the_smallest_window_and_hides_neither_end_of_its_move() {
    for (scale, width, height) in [(100, 800.0, 600.0), (200, 1280.0, 800.0), (200, 800.0, 600.0)] {
        let mut table = Table::with_settings(1, &format!(r#""interface_scale": {scale}"#));
        table.resize(width, height);
        follow_hints_that_hide_nothing(&mut table, Rect::new(0.0, 0.0, width, height));
    }
}

fn follow_hints_that_hide_nothing(table: &mut Table, window: Rect) {
    while table.board().finishing_moves().is_none() {
        let mv = hint(table);
        table.frame();
        let mut widgets =
            table.app.world_mut().query::<(&AccessRole, &ComputedNode, &UiGlobalTransform)>();
        let (_, node, place) =
            widgets.iter(table.app.world()).find(|it| *it.0 == AccessRole::Banner).unwrap();
        let card = Rect::from_center_size(place.translation, node.size());
        assert_eq!(card.union(window), window);
        let (from, to, count) = table.board().resolve(mv).unwrap();
        assert!(
            !card.contains(table.point_on(from, count)) && !card.contains(table.point_on(to, 1)),
            "{mv}"
        );
        table.type_moves(&[mv]);
    }
}

#[test]
fn a_win_shows_the_par_and_the_statistics_say_why_games_were_lost() {
    let mut table = Table::with_deal(1);
    table.press("d");
    table.switch(SwitchRequest::Restart);
    table.win();
    let par = |table: &Table| table.get::<ParResource>().of(&table.game().state);
    table.until(|table| par(table) != Par::Searching);
    let Par::Moves(par) = par(&table) else { panic!("a deal that was won has a par") };
    assert!((76..=table.game().state.moves().len()).contains(&par));
    table.press("s");
    let counts = |table: &Table| table.get::<ReviewTotalsResource>().0.clone();
    table.until(|table| counts(table).is_some_and(|counts| counts.pending == 0));
    assert_eq!(counts(&table).unwrap().losses.still_winnable, 1);
    assert!(table.shows("LEFT TOO SOON") && table.shows("USUALLY"));
}

#[test]
fn vegas_shows_the_hand_and_the_bankroll_and_counts_each_hand_once() {
    let mut table = Table::with_settings(1, r#""scoring": "vegas""#);
    assert_eq!([table.figure("Hand"), table.figure("Bankroll")], ["−$52", "$0"]);
    table.type_moves(&[table.board().rules().parse_move("6f").unwrap()]);
    table.press("n");
    assert!(table.shows("came to −$47, so your bankroll is −$47."));
    table.stats();
    assert_eq!(table.figure("Bankroll"), "−$47");
    table.press("d n");
    assert!(table.shows("came to −$52, so your bankroll is −$99."));
    table.stats();
    table.press("u");
    table.stats();
    table.frame();
    assert!(table.shows("−$99") && !table.shows("−$151"));
}

#[test]
fn a_trap_is_named_and_marked_each_time_that_its_position_comes_back() {
    let mut table = Table::with_settings(118, r#""draw": 3"#);
    while !table.shows("it’s a trap") {
        table.type_moves(&marked_moves(&table));
        hint(&mut table);
    }
    table.press("d u");
    hint(&mut table);
    let mut board = table.board().clone();
    board.play(table.get::<HintResource>().0.as_ref().unwrap().mistake.unwrap()).unwrap();
    assert!(table.shows("it’s a trap") && is_lost(&board));
}

#[test]
fn esc_closes_a_hint_before_it_goes_home() {
    let mut table = Table::with_deal(1);
    hint(&mut table);
    table.press("esc");
    assert!(table.screen().is_none() && marked_moves(&table).is_empty());
    table.press("esc");
    assert!(table.screen().is_some());
}

#[test]
fn a_trap_is_told_once() {
    let saved = r#"{"deal": 542230093, "draw": 3, "moves": "2f 67 45 +"}"#;
    let (mut table, mut warnings) = (Table::with_game(saved), Vec::new());
    for _ in 0..20 {
        let mv = hint(&mut table);
        let warning = table.texts().into_iter().find(|text| text.contains("it’s a trap"));
        warnings.extend(warning);
        table.request_moves(&[mv]);
    }
    assert!((1..=2).contains(&warnings.len()), "{warnings:?}");
}

#[test]
fn a_trap_is_told_with_what_it_risks() {
    let with_a_risk = |deal: u64| {
        let rules = Rules::default().with(Choice::Draw(DrawMode::Three));
        let (mut game, mut coach) =
            (GameState::new(rules.deal(deal.try_into().ok()?)), Coach::default());
        loop {
            let advice = coach.advise(game.board(), &|| false);
            if let Some(trap) = advice.trap {
                return trap_cause(game.board(), trap, &|| false).map(|_| (deal, game));
            }
            game.play(advice.hint.filter(|_| advice.outlook == Outlook::Winnable)?.mv).ok()?;
        }
    };
    let (deal, game) = (1..200).find_map(with_a_risk).unwrap();
    let mut table = Table::with_settings(deal, r#""draw": 3"#);
    table.request_moves(game.moves());
    hint(&mut table);
    table.until(|table| table.shows("you can’t win after that. "));
}

#[test]
fn a_hint_into_a_dead_end_says_so_first_and_gives_no_verdict() {
    let moves = "82 8a 82 81 8b 8h 28v2 83 18v2 4c 46 48 4d";
    let mut table =
        Table::with_game(&format!(r#"{{"variant": "freecell", "deal": 617, "moves": "{moves}"}}"#));
    table.press("h");
    table.until(|table| table.shows("I see no way forward."));
    assert!(marked_moves(&table).is_empty() && table.game().aids.verdicts == 0);
    table.choose("See what went wrong");
    table.until(|table| table.shows("LOST THE GAME"));
}
