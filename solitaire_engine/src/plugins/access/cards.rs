//! The piles and their face-up cards. Of face-down cards, only the number is told.

use accesskit::{Action, NodeId, Role};
use bevy::{ecs::system::SystemParam, prelude::*};
use solitaire_core::{CardView, PileName, PileView, Position};

use super::tree::{AccessTree, NodeKey, Target, node_at};
use crate::{
    contract::{CardRun, Held, SelectionResource, ShownTableResource},
    kit::{layout::LayoutResource, placement::Placement, text::Strings},
};

#[derive(SystemParam)]
pub struct Cards<'w> {
    table: Res<'w, ShownTableResource>,
    layout: Res<'w, LayoutResource>,
    hand: Res<'w, SelectionResource>,
    strings: Res<'w, Strings>,
}

/// The cards of `pile` that a sighted player can read, bottom first.
pub fn readable(pile: &PileView) -> &[CardView] {
    &pile.cards[pile.cards.len() - pile.readable..]
}

/// A pile's name, with what cannot be learnt from its readable cards: "Column 3, 2 face down".
pub fn pile_name(board: &Position, pile: &PileView, strings: &Strings) -> String {
    let is_stock = pile.place.name == PileName::Stock;
    let contents = match (pile.cards.len(), pile.cards.iter().filter(|it| !it.face_up).count()) {
        (0, _) => Some(strings.get("pile-empty")),
        (count, _) if is_stock => Some(strings.with("pile-cards", [("count", count.into())])),
        (_, 0) => None,
        (_, count) => Some(strings.with("pile-face-down", [("count", count.into())])),
    };
    let passes = is_stock.then(|| strings.passes_left(board)).flatten();
    let covered = pile.is_covered.then(|| strings.get("pile-covered"));
    let parts = [Some(strings.pile(pile.place.name)), contents, covered, passes];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

impl Cards<'_> {
    pub fn describe(&self, tree: &mut AccessTree) -> NodeId {
        let piles: Vec<NodeId> =
            self.table.view.piles.iter().map(|pile| self.pile(pile, tree)).collect();
        let area = self.physical(Rect::from_corners(Vec2::ZERO, self.layout.window));
        let mut table = node_at(Role::Group, self.strings.get("table"), area);
        table.set_description(self.strings.explanation("table").unwrap_or_default());
        table.set_children(piles);
        table.add_action(Action::Focus);
        let id = tree.add(NodeKey::Table, table, None);
        tree.focus.get_or_insert(id);
        id
    }

    fn pile(&self, view: &PileView, tree: &mut AccessTree) -> NodeId {
        let (pile, placement) =
            (view.place.pile, Placement { view: &self.table.view, layout: &self.layout });
        let held = match self.hand.held {
            Some(Held::Run(held)) if held.pile == pile && !self.hand.typing => held.count,
            _ => 0,
        };
        let cards = readable(view).iter().zip((1..=view.readable).rev()).map(|(card, count)| {
            let run = CardRun { pile, count };
            let area = self.physical(placement.head(run));
            let mut node = node_at(Role::ListItem, self.strings.card(card.card), area);
            // It is left unset on the other cards, which would each be called "not selected".
            if count <= held {
                node.set_selected(true);
            }
            let id = tree.add(NodeKey::Card(pile, card.id), node, Some(Target::Cards(run)));
            if self.hand.cursor == Some(run) {
                tree.focus.get_or_insert(id);
            }
            id
        });
        let cards: Vec<NodeId> = cards.collect();

        let role = if view.draws { Role::Button } else { Role::List };
        let mut node = node_at(
            role,
            pile_name(self.table.board(), view, &self.strings),
            self.physical(placement.pile(pile)),
        );
        node.set_children(cards);
        let id =
            tree.add(NodeKey::Pile(pile), node, Some(Target::Cards(CardRun { pile, count: 1 })));
        if self.hand.cursor.is_some_and(|cursor| cursor.pile == pile) {
            tree.focus.get_or_insert(id);
        }
        id
    }

    fn physical(&self, area: Rect) -> Rect {
        Rect { min: area.min * self.layout.scale_factor, max: area.max * self.layout.scale_factor }
    }
}
