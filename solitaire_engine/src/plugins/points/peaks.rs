//! The mountain that rises under a peak once its top card is taken.

use bevy::prelude::*;
use solitaire_core::PileType;

use super::flourish::{Flourishes, Gain};
use crate::{
    contract::{ScreenStack, SettingsResource, ShownTableResource},
    kit::{
        art::Picture,
        artwork::{Artwork, blank_sprite, visible_if},
        depth::Depth,
        layout::{LayoutResource, translation},
    },
};

/// A mountain's width, in cards.
const WIDTH: f32 = 3.7;
/// How much of it still shows once its flourish is over.
const AT_REST: f32 = 0.5;

/// The mountain of the peak that comes at this place among a game's peaks.
#[derive(Component)]
pub struct Mountain(usize);

pub fn show(
    mut mountains: Query<(Entity, &Mountain, &mut Sprite)>,
    table: Res<ShownTableResource>,
    flourishes: Res<Flourishes>,
    screens: Res<ScreenStack>,
    layout: Res<LayoutResource>,
    settings: Res<SettingsResource>,
    mut commands: Commands,
) {
    let game = table.board().description();
    let peaks = game.columns.peaks().take(game.points.peaks.len()).map(PileType::Tableau);
    let peaks: Vec<_> = peaks.filter_map(|pile| table.view.pile(pile)).collect();
    for index in mountains.iter().len()..peaks.len() {
        commands.spawn((Mountain(index), blank_sprite(), Visibility::Hidden));
    }
    for (entity, mountain, mut sprite) in &mut mountains {
        let Some(peak) = peaks.get(mountain.0) else {
            commands.entity(entity).despawn();
            continue;
        };
        let flourish = flourishes.0.iter().find(|it| it.gain == Gain::Peak(peak.place.pile));
        let age = flourish.filter(|_| settings.duration_scale() > 0.0).map_or(1.0, |it| it.age);
        let risen = EaseFunction::BackOut.sample_clamped(3.0 * age);
        let opacity = (6.0 * age).min(1.0).min(AT_REST + 3.0 * (1.0 - age));
        sprite.color = Color::WHITE.with_alpha(opacity);

        let size = (Vec2::new(1.0, Picture::Peak.aspect()) * WIDTH * layout.card.x).round();
        let top = layout.bottom_card(peak.place);
        let middle = Vec2::new(
            top.center().x,
            top.min.y - 0.15 * top.height() + size.y * (0.5 + 0.15 * (1.0 - risen)),
        );
        commands.entity(entity).insert((
            Artwork { picture: Picture::Peak, size },
            Transform::from_translation(translation(
                Rect::from_center_size(middle, size),
                Depth::Felt.z(1 + mountain.0),
            )),
            visible_if(peak.cards.is_empty() && !screens.hides_cards() && !settings.high_contrast),
        ));
    }
}
