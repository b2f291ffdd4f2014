//! The rings around a drop's target, the held cards and the keyboard cursor.

use bevy::prelude::*;
use solitaire_core::{PileType, Position};

use crate::{
    contract::{
        CardRun, DragState, Held, ScreenStack, SelectionResource, SettingsResource,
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

#[derive(Component, Clone, Copy)]
pub enum Glow {
    Target,
    Held,
    Cursor,
}

pub fn spawn(mut commands: Commands) {
    commands
        .spawn_batch([Glow::Target, Glow::Held, Glow::Cursor].map(|glow| (glow, blank_sprite())));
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
            (Glow::Held, Some(Held::Foundations)) => PileType::foundations()
                .map(|pile| placement.outline(pile))
                .reduce(|a, b| a.union(b)),
            (Glow::Held, _) => None,
            // On the held cards, it gives way so that they are seen to be held.
            (Glow::Cursor, held) => hand
                .cursor
                .filter(|&run| held != Some(Held::Run(run)))
                .map(|run| placement.run(run)),
        };
        let visible = area.is_some() && !screens.paused() && !table.board().is_won();
        let colour = if matches!(glow, Glow::Cursor) { Colour::Cursor } else { Colour::Gold };
        sprite.color = settings.theme().colour(colour);
        let z = Depth::Glows.z(*glow as usize);
        let ring = ring(&mut sprite, area.unwrap_or(layout.card_at(Vec2::ZERO)), z, &layout);
        commands.entity(entity).insert((ring, visible_if(visible)));
    }
}
