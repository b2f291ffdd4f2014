//! The rings around a drop's target, the held cards and the keyboard cursor.

use std::collections::BTreeSet;

use bevy::prelude::*;
use solitaire_core::{PileType, Position};

use crate::{
    contract::{
        CardRun, DragState, Dragging, Held, ScreenStack, SelectionResource, SettingsResource,
        ShownTableResource,
    },
    kit::{
        artwork::{blank_sprite, ring, visible_if},
        depth::Depth,
        layout::LayoutResource,
        placement::Placement,
        theme::Colour,
    },
};

/// A whole suit never needs more than a pile for each card but the last.
const MOST_ON_THE_WAY: usize = 12;
const MOST_PARTNERS: usize = 8;

#[derive(Component, Clone, Copy)]
pub enum Glow {
    Target,
    Held,
    Cursor,
    /// One of the empty piles that a dragged run needs on its way.
    OnTheWay(usize),
    /// One of the cards that the picked one makes a pair with.
    Partner(usize),
}

pub fn spawn(mut commands: Commands) {
    let glows = [Glow::Target, Glow::Held, Glow::Cursor].into_iter();
    let glows = glows.chain((0..MOST_ON_THE_WAY).map(Glow::OnTheWay));
    let glows = glows.chain((0..MOST_PARTNERS).map(Glow::Partner));
    commands.spawn_batch(glows.map(|glow| (glow, blank_sprite())));
}

/// The empty piles through which the dragged cards would pass to their target.
fn piles_on_the_way(drag: Dragging, board: &Position) -> Vec<PileType> {
    let mv = drag.target.and_then(|to| board.validate(drag.run.pile, to, drag.run.count).ok());
    let stops = mv.into_iter().flat_map(|mv| board.single_moves(mv)).map(|(_, to)| to);
    BTreeSet::from_iter(stops.filter(|&pile| Some(pile) != drag.target)).into_iter().collect()
}

pub fn show(
    mut glows: Query<(Entity, &Glow, &mut Sprite)>,
    table: Res<ShownTableResource>,
    layout: Res<LayoutResource>,
    settings: Res<SettingsResource>,
    drag: Res<DragState>,
    hand: Res<SelectionResource>,
    screens: Res<ScreenStack>,
    mut commands: Commands,
) {
    let placement = Placement { view: &table.view, layout: &layout };
    let on_the_way = drag.0.map(|drag| piles_on_the_way(drag, table.board())).unwrap_or_default();
    let partners = table.partners(hand.picked(*drag));
    for (entity, glow, mut sprite) in &mut glows {
        let area = match (glow, hand.held) {
            (Glow::Target, _) => drag
                .0
                .and_then(|drag| drag.target)
                .map(|pile| placement.run(CardRun { pile, count: 1 })),
            (Glow::Held, Some(Held::Run(run))) if drag.0.is_none() => {
                let area = placement.run(run);
                Some(Rect {
                    min: area.min + layout.held_offset(),
                    max: area.max + layout.held_offset(),
                })
            }
            (Glow::OnTheWay(index), _) => {
                on_the_way.get(*index).map(|&pile| placement.outline(pile))
            }
            (Glow::Partner(index), _) => {
                partners.get(*index).map(|&pile| placement.head(CardRun { pile, count: 1 }))
            }
            (Glow::Held, Some(Held::AnyOf(key))) => (table.view.named_by(key))
                .map(|pile| placement.outline(pile.place.pile))
                .reduce(|a, b| a.union(b)),
            (Glow::Held, _) => None,
            // On the held cards, it gives way so that they are seen to be held.
            (Glow::Cursor, held) => hand
                .cursor
                .filter(|&run| held != Some(Held::Run(run)))
                .map(|run| placement.run(run)),
        };
        let visible = area.is_some() && screens.takes_moves() && !table.board().is_won();
        let colour = if matches!(glow, Glow::Cursor | Glow::OnTheWay(_)) {
            Colour::Cursor
        } else {
            Colour::Gold
        };
        sprite.color = settings.theme().colour(colour);
        let z = Depth::Glows.z(usize::from(matches!(glow, Glow::Cursor)));
        let ring = ring(&mut sprite, area.unwrap_or(layout.card_at(Vec2::ZERO)), z, &layout);
        commands.entity(entity).insert((ring, visible_if(visible)));
    }
}
