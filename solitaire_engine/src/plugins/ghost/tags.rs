//! Words on a review's two arrows, so that more than their colours tells them apart.

use bevy::prelude::*;

use super::playback::Mark;
use crate::{
    contract::{Frame, ReviewResource, ScreenStack, ShownTableResource},
    kit::{
        layout::LayoutResource,
        text::Strings,
        theme::{BorderPaint, Colour},
        ui::{AccessRole, pill, row},
    },
};

/// The box in which a tag is centred.
const ROOM: Vec2 = Vec2::new(200.0, 22.0);

#[derive(Component)]
struct Tag;

pub fn plugin(app: &mut App) {
    let is_outdated = resource_exists_and_changed::<ReviewResource>
        .or_eager(resource_changed::<ScreenStack>)
        .or_eager(resource_changed::<ShownTableResource>)
        .or_eager(resource_changed::<LayoutResource>)
        .or_eager(resource_changed::<Strings>);
    app.add_systems(Update, build.run_if(is_outdated).in_set(Frame::Place));
}

fn build(
    old: Query<Entity, With<Tag>>,
    review: Option<Res<ReviewResource>>,
    screens: Res<ScreenStack>,
    table: Res<ShownTableResource>,
    layout: Res<LayoutResource>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    old.iter().for_each(|tag| commands.entity(tag).despawn());
    let marked = review
        .as_ref()
        .and_then(|it| it.better.as_ref())
        .filter(|_| screens.shows_replay() && !layout.is_low());
    let Some((&better, played)) = marked.and_then(|it| it.moves.first().zip(it.mistake)) else {
        return;
    };
    let mut taken: Option<Vec2> = None;
    for (mv, id, tint, edge) in [
        (played, "review-played", Colour::BadTint, Colour::Mistake),
        (better, "review-better", Colour::GoodTint, Colour::Better),
    ] {
        // It lies on the foot of the card that the move takes, or under the other tag.
        let Some(&source) = Mark::on_table(mv, &table, &layout).rings.first() else { continue };
        let place =
            Vec2::new(source.center().x, source.max.y) / layout.ui_scale - Vec2::Y * ROOM.y / 4.0;
        let place = place + Vec2::Y * ROOM.y * f32::from(taken.replace(place) == Some(place));
        let tag = pill(strings.get(id), Colour::Text, tint).with(BorderPaint(edge));
        let tag = row(0.0, [tag.style(|node| node.border = UiRect::all(px(1)))]).centred();
        let tag = tag.with((Tag, AccessRole::Decoration)).placed_at((place - ROOM / 2.0).round());
        commands.queue(tag.style(|node| (node.width, node.height) = (px(ROOM.x), px(ROOM.y))));
    }
}
