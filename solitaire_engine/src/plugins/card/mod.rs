//! The 52 cards: where each belongs, and how it is drawn.

mod parts;

use bevy::prelude::*;
use solitaire_core::{Card, PileType};

use crate::{contract::*, kit::placement::Placement};

/// Keeps one entity for each card, and works out where it belongs.
#[derive(Default)]
pub struct CardPlugin;

impl Plugin for CardPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(Startup, spawn)
            .add_systems(Update, place.in_set(Frame::Place))
            .add_systems(Update, (parts::hide_while_paused, parts::show).in_set(Frame::Present));
    }
}

fn spawn(mut commands: Commands) {
    for card in Card::ALL {
        commands.spawn((CardEntity(card), parts::all()));
    }
}

fn place(
    cards: Query<(Entity, &CardEntity)>,
    game: Stage,
    layout: Res<LayoutResource>,
    drag: Res<DragState>,
    hand: Res<HandResource>,
    mut commands: Commands,
) {
    let placement = Placement { state: game.state(), layout: &layout };
    let mut entities = [Entity::PLACEHOLDER; 52];
    for (entity, card) in &cards {
        entities[card.0.index()] = entity;
    }
    for pile in PileType::all() {
        let drag = drag.0.filter(|drag| drag.run.pile == pile);
        let mut below = None;
        for (index, card) in game.board().pile(pile).iter().enumerate() {
            let dragged = drag.and_then(|drag| index.checked_sub(placement.start(drag.run)));
            let pull = drag.zip(dragged).map_or(Vec2::ZERO, |(drag, _)| drag.offset);
            let held = !game.is_review()
                && matches!(hand.held, Some(Held::Run(run)) if run.pile == pile && index >= placement.start(run));
            let pull = if held && drag.is_none() { layout.held_offset() } else { pull };
            let position = placement.card(pile, index).min + layout.snap(pull);
            commands.entity(entities[card.index()]).insert(CardPlace {
                pile,
                index,
                position,
                face_up: index >= game.board().face_down(pile),
                dragged,
                squared: below.replace(position) == Some(position),
            });
        }
    }
}
