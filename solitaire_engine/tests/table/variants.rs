//! The table lays out, animates, takes moves in and speaks any variant, from its view alone.

use bevy::{a11y::AccessibilityRequested, prelude::*};
use solitaire_core::{
    Choice, DealNumber, Move, Rules, SharedGame, Suits, Variant,
    solver::{Limits, Verdict, solve},
};
use solitaire_data::Filter;
use solitaire_engine::{
    contract::StatsResource, plugins::access::AccessTree, plugins::clipboard::PrivateClipboard,
};

use crate::harness::*;

#[test]
fn each_variant_fits_the_window_and_is_played_by_dragging_and_by_the_stock() {
    let mut table = Table::with_deal(617);
    table.resize(800.0, 600.0);
    for rules in [
        Variant::FREECELL.into(),
        Rules::from(Variant::SPIDER).with(Choice::Suits(Suits::Two)),
        Variant::SPIDER.into(),
        Variant::KLONDIKE.into(),
    ] {
        table.deal(rules, 1);
        for step in 0..6 {
            assert!(table.cards_are_home(), "{rules:?} after {}", table.moves());
            let board = table.game().state.board().clone();
            let window = Rect::new(0.0, 0.0, 800.0, 600.0);
            assert!(
                board
                    .grid()
                    .piles()
                    .all(|pile| window.union(table.placement().pile(pile)) == window)
            );

            let made = table.game().state.moves().len();
            let legal = board.legal_moves();
            let mv = legal[step * 5 % legal.len()];
            let (from, to, count) = board.resolve(mv).unwrap();
            match mv {
                Move::Draw => table.click(table.point_on(from, 1)),
                _ => table.drag(table.point_on(from, count), table.point_on(to, 1)),
            }
            table.wait(2.0);
            assert_eq!(table.game().state.moves().get(made), Some(&mv), "{rules:?}, move {step}");
        }
    }
}

#[test]
fn a_screen_reader_meets_every_face_up_card_of_any_variant_twins_included() {
    let mut table = Table::with_deal(617);
    table.get::<AccessibilityRequested>().set(true);
    for (variant, face_up) in [(Variant::FREECELL, 52), (Variant::SPIDER, 10)] {
        table.deal(variant, 1);
        let tree = table.get::<AccessTree>().update();
        let cards = tree.nodes.iter().filter(|(_, node)| node.role() == accesskit::Role::ListItem);
        assert_eq!(cards.count(), face_up);
    }
}

#[test]
fn a_pasted_deal_is_played_in_its_own_variant_while_the_other_game_waits() {
    let mut table = Table::with_deal(617);
    table.press("d");
    let (waiting, rules) =
        (table.game().clone(), Rules::from(Variant::SPIDER).with(Choice::Suits(Suits::Four)));
    table.app.insert_resource(PrivateClipboard(SharedGame::deal_line(DealNumber::MIN, rules)));
    table.press("ctrl-v");
    assert_eq!((table.game().rules(), table.game().deal), (rules, DealNumber::MIN));
    table.press("d");

    let table = table.restart(|launch| launch.flags.variant = Some(Variant::KLONDIKE));
    assert_eq!((table.game().id, table.moves()), (waiting.id, "+".into()));
    let mut table = table.restart(|launch| launch.flags.variant = Some(Variant::SPIDER));
    assert_eq!((table.game().rules(), table.moves()), (rules, "+".into()));
    assert_eq!(table.stats().games_played, 0);
}

#[test]
fn a_players_own_key_beats_the_key_of_a_new_column() {
    let mut table = Table::with_settings(617, r#""keys": {"draw": "8", "undo": "x"}"#);
    table.press("8 8 x");
    assert_eq!(table.moves(), "+");
    assert!(!table.toasts().contains("skipped"));
}

#[test]
fn each_variant_is_won_by_dragging_and_pays_its_own_statistics() {
    for variant in [Variant::FREECELL, Variant::SPIDER] {
        let mut table =
            Table::with_settings(617, r#""freecell_auto_safe": false, "auto_finish": false"#);
        table.deal(variant, 1);
        let Verdict::Winnable(line) = solve(table.board(), Limits::default(), &|| false).verdict
        else {
            panic!()
        };
        line.into_iter().for_each(|mv| table.drag_move(mv));
        assert!(table.game().is_won(), "{variant:?} after {}", table.moves());
        assert_eq!(table.stats().games_won, 0);
        assert_eq!(
            table.get::<StatsResource>().figures(Filter::all_of(variant)).stats.games_won,
            1
        );
    }
}
