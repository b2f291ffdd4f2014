//! The table lays out, animates, takes moves in and speaks any variant, from its view alone.

use bevy::{a11y::AccessibilityRequested, prelude::*};
use solitaire_core::{
    DealNumber, Move, Position, SharedGame, Variant, VariantRules, session::SwitchRequest,
    spider::Suits,
};
use solitaire_engine::{
    contract::ScreenEvent, kit::clipboard::PrivateClipboard, plugins::access::AccessTree,
};

use crate::harness::*;

fn deal(table: &mut Table, rules: VariantRules) {
    // The last game may have reached a dead end.
    table.app.world_mut().trigger(ScreenEvent::CloseAll);
    table.switch(SwitchRequest::DealNumbered { deal: DealNumber::MIN, rules, mode: default() });
    table.wait(3.0);
}

#[test]
fn each_variant_fits_the_window_and_is_played_by_dragging_and_by_the_stock() {
    let mut table = Table::with_deal(617);
    table.resize(800.0, 600.0);
    for rules in [
        Variant::FreeCell.into(),
        VariantRules::Spider(Suits::Two),
        Variant::Spider.into(),
        Variant::Klondike.into(),
    ] {
        deal(&mut table, rules);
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

            let legal = board.legal_moves();
            let mv = legal[step * 5 % legal.len()];
            let (from, to, count) = board.resolve(mv).unwrap();
            match mv {
                Move::Draw => table.click(table.point_on(from, 1)),
                _ => table.drag(table.point_on(from, count), table.point_on(to, 1)),
            }
            table.wait(1.0);
            assert_eq!(table.game().state.moves().last(), Some(&mv), "{rules:?}, move {step}");
        }
    }
}

#[test]
fn a_screen_reader_meets_every_face_up_card_of_any_variant_twins_included() {
    let mut table = Table::with_deal(617);
    table.get::<AccessibilityRequested>().set(true);
    for (variant, face_up) in [(Variant::FreeCell, 52), (Variant::Spider, 10)] {
        deal(&mut table, variant.into());
        let tree = table.get::<AccessTree>().update();
        let cards = tree.nodes.iter().filter(|(_, node)| node.role() == accesskit::Role::ListItem);
        assert_eq!(cards.count(), face_up);
    }
}

#[test]
fn a_share_line_of_a_variant_that_is_not_offered_is_refused() {
    let mut table = Table::with_deal(617);
    table
        .app
        .insert_resource(PrivateClipboard(SharedGame::deal_line(DealNumber::MIN, Variant::Spider)));
    table.press("ctrl-v");
    assert!(table.toasts().contains("newer version") && table.game().deal.get() == 617);
}
