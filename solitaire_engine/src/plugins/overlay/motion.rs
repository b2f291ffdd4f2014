//! Screens come and go with a short transition, and a result counts up.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    contract::{Screen, ScreenStack, SettingsResource, Waker},
    kit::{
        artwork::visible_if,
        text::{Strings, clock},
        theme::Colour,
        ui::{CountUp, FillUp},
    },
};

// In seconds, at normal speed.
const TRANSITION: f32 = 0.16;
const COUNTING: f32 = 1.1;
/// How far a new screen rises into place.
const RISE: f32 = 14.0;

/// The part of a screen that rises into place.
#[derive(Component)]
pub struct SlidesIn;

/// The shade of a screen that has closed, which fades from the table.
#[derive(Component)]
pub struct FadingShade;

pub fn spawn(mut commands: Commands) {
    let (width, height) = (percent(100), percent(100));
    let node = Node { width, height, position_type: PositionType::Absolute, ..default() };
    commands.spawn((FadingShade, node, Visibility::Hidden, Pickable::IGNORE));
}

pub fn advance(
    mut sliding: Query<&mut UiTransform, With<SlidesIn>>,
    shade: Single<(&mut BackgroundColor, &mut Visibility), With<FadingShade>>,
    mut counts: Query<(&CountUp, &mut Text)>,
    mut bars: Query<(&FillUp, &mut Node)>,
    mut changed: Local<(Option<Screen>, Option<Duration>)>,
    screens: Res<ScreenStack>,
    settings: Res<SettingsResource>,
    strings: Res<Strings>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
) {
    if changed.0 != screens.top() {
        *changed = (screens.top(), Some(time.elapsed()));
    }
    let Some(since) = changed.1 else { return };
    // It begins a frame ago, so that with no animation it is over at once.
    let age = ((time.elapsed() - since).as_secs_f32() + 1.0 / 60.0) / settings.duration_scale();
    let [arrived, counted] =
        [TRANSITION, COUNTING].map(|it| EaseFunction::CubicOut.sample_clamped(age / it));

    for mut place in &mut sliding {
        place.set_if_neq(UiTransform::from_translation(Val2::px(
            0.0,
            (RISE * (1.0 - arrived)).round(),
        )));
    }
    let (mut colour, mut visibility) = shade.into_inner();
    let full = settings.theme().colour(Colour::Shade);
    colour.set_if_neq(BackgroundColor(full.with_alpha(full.alpha() * (1.0 - arrived))));
    visibility.set_if_neq(visible_if(screens.top().is_none() && arrived < 1.0));
    for (count, mut text) in &mut counts {
        let so_far = |value: f64| (value * f64::from(counted)).round();
        text.set_if_neq(Text(match *count {
            CountUp::Number(number) => strings.number(so_far(number as f64) as i64),
            CountUp::Clock(seconds) => clock(so_far(seconds as f64) as u64),
        }));
    }
    for (bar, node) in &mut bars {
        node.map_unchanged(|node| &mut node.width)
            .set_if_neq(percent(100.0 * bar.from.lerp(bar.to, counted)));
    }
    if arrived < 1.0 || (counted < 1.0 && !(counts.is_empty() && bars.is_empty())) {
        waker.wake();
    }
}
