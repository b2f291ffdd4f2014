//! The sprites that make up a card.

use bevy::prelude::*;

use crate::{
    contract::{
        CardEntity, CardPlace, CardPose, Emphasis, GhostedCardsResource, ScreenStack,
        SettingsResource,
    },
    kit::{
        art::Picture,
        artwork::{Artwork, blank_sprite, visible_if},
        layout::LayoutResource,
    },
};

const SHADED: Color = Color::srgb(0.82, 0.79, 0.72);
const HIDDEN: Color = Color::srgb(0.66, 0.73, 0.93);
const LIT: Color = Color::srgb(1.0, 0.88, 0.42);

#[derive(Component, Clone, Copy)]
pub enum Part {
    Face,
    Back,
    Shadow,
    LiftedShadow,
}

pub fn all() -> impl Bundle {
    let parts = [Part::Face, Part::Back, Part::Shadow, Part::LiftedShadow];
    let unsized_yet = Artwork { picture: Picture::Shadow, size: Vec2::ZERO };
    Children::spawn(SpawnIter(
        parts.into_iter().map(move |part| (part, unsized_yet, blank_sprite())),
    ))
}

/// Hides the cards of a paused game, and any that a copy stands in for.
pub fn hide(
    mut cards: Query<(&CardEntity, &mut Visibility)>,
    ghosted: Option<Res<GhostedCardsResource>>,
    screens: Res<ScreenStack>,
) {
    for (card, mut visibility) in &mut cards {
        let has_copy = ghosted.as_ref().is_some_and(|ghosted| ghosted.0.contains(&card.id));
        visibility.set_if_neq(visible_if(!screens.hides_cards() && !has_copy));
    }
}

pub fn show(
    mut parts: Query<(&Part, &ChildOf, &mut Artwork, &mut Sprite, &mut Transform, &mut Visibility)>,
    cards: Query<(&CardEntity, &CardPlace, &CardPose)>,
    layout: Res<LayoutResource>,
    settings: Res<SettingsResource>,
) {
    for (part, parent, mut current, sprite, mut transform, mut visibility) in &mut parts {
        let Ok((card, place, pose)) = cards.get(parent.parent()) else { continue };
        let (artwork, opacity, offset) = match part {
            Part::Face => {
                let face = Artwork::card(Picture::Face(card.card, settings.deck.into()), &layout);
                (face, f32::from(pose.face_up), Vec3::ZERO)
            }
            Part::Back => {
                let back = Artwork::card(Picture::Back(settings.card_back), &layout);
                (back, f32::from(!pose.face_up), Vec3::ZERO)
            }
            Part::Shadow => {
                let opacity = if place.squared && pose.resting { 0.0 } else { 0.75 };
                (Artwork::halo(Picture::Shadow, &layout), opacity, Vec3::new(0.0, -0.008, -0.4))
            }
            // It falls on the table, under the whole of a dragged run, whose cards share it.
            Part::LiftedShadow => {
                let share = if place.dragged.is_some_and(|k| k > 0) { 0.45 } else { 0.8 };
                let offset = Vec3::new(0.035 * pose.lift, -0.1 * pose.lift, -30.0);
                (Artwork::halo(Picture::LiftedShadow, &layout), share * pose.lift, offset)
            }
        };
        let tint = match (part, place.emphasis) {
            (Part::Face, Emphasis::Shaded) => SHADED,
            (Part::Face, Emphasis::Lit) => LIT,
            (Part::Face, Emphasis::Hidden) => HIDDEN,
            _ => Color::WHITE,
        };
        *current = artwork;
        visibility.set_if_neq(visible_if(opacity > 0.0));
        // Bevy measures and places a sprite afresh whenever it is written to.
        sprite.map_unchanged(|sprite| &mut sprite.color).set_if_neq(tint.with_alpha(opacity));
        let offset = offset * Vec2::splat(layout.card.x).extend(1.0);
        transform.set_if_neq(Transform::from_translation(offset));
    }
}
