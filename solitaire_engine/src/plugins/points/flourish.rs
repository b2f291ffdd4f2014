//! The points that a move earned, which pop up over the cards and are gone within a second.

use std::time::Duration;

use bevy::prelude::*;
use solitaire_core::{Move, PileType, Position};

use super::captions::{centred_at, row_area, tag, text_size};
use crate::{
    contract::{
        AnnounceEvent, GameStateResource, ScreenStack, SettingsResource, ShownTableResource,
        StateChangedEvent, Waker,
    },
    kit::{
        layout::LayoutResource,
        text::Strings,
        theme::{BackgroundPaint, Colour},
        ui::{AccessRole, Element, row},
    },
};

const LIFETIME: f32 = 0.95;
/// The share of that which a flourish takes to come, and to go.
const POP: f32 = 0.16;

#[derive(Clone, Copy, PartialEq)]
pub enum Gain {
    /// A card of a streak.
    Card,
    /// This row from the front.
    Row(usize),
    /// The peak at this place.
    Peak(PileType),
}

pub struct Flourish {
    pub gain: Gain,
    points: i32,
    since: Duration,
    /// How much of its life has passed, from 0 to 1.
    pub age: f32,
}

#[derive(Resource, Default)]
pub struct Flourishes(pub Vec<Flourish>);

/// What the move `mv` from `before` to `after` earned.
fn gains(before: &Position, mv: Move, after: &Position) -> Vec<(Gain, i32)> {
    let Ok((from, ..)) = before.resolve(mv) else { return Vec::new() };
    let game = after.description();
    let for_clearing = after.points_for_clearing() - before.points_for_clearing();
    let emptied =
        game.column_piles().filter(|&it| before.top(it).is_some() && after.top(it).is_none());
    let cleared = match game.points.peaks.is_empty() {
        true => emptied.map(|it| game.columns.rows[it.index()]).min().map(Gain::Row),
        false => Some(Gain::Peak(from)),
    };
    let card =
        (after.streak() > 0).then(|| (Gain::Card, after.points() - before.points() - for_clearing));
    card.into_iter()
        .chain(cleared.filter(|_| for_clearing > 0).map(|it| (it, for_clearing)))
        .collect()
}

fn words(gain: Gain, strings: &Strings) -> Option<String> {
    match gain {
        Gain::Card => None,
        Gain::Row(_) => Some(strings.get("row-cleared")),
        Gain::Peak(_) => Some(strings.get("peak-cleared")),
    }
}

pub fn begin(
    change: On<StateChangedEvent>,
    table: Res<GameStateResource>,
    mut flourishes: ResMut<Flourishes>,
    strings: Res<Strings>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let StateChangedEvent::Moved(mv) = *change else { return flourishes.0.clear() };
    let before = table.state().position(table.state().moves().len().saturating_sub(1));
    for (gain, points) in gains(&before, mv, table.board()) {
        flourishes.0.retain(|old| old.gain != gain);
        flourishes.0.push(Flourish { gain, points, since: time.elapsed(), age: 0.0 });
        words(gain, &strings).into_iter().for_each(|it| commands.trigger(AnnounceEvent(it)));
    }
}

pub fn advance(mut flourishes: ResMut<Flourishes>, time: Res<Time<Real>>, waker: Res<Waker>) {
    if !flourishes.0.is_empty() {
        flourishes.0.retain_mut(|it| {
            it.age = (time.elapsed() - it.since).as_secs_f32() / LIFETIME;
            it.age < 1.0
        });
        waker.wake();
    }
}

pub fn all(
    flourishes: Res<Flourishes>,
    table: Res<ShownTableResource>,
    game: Res<GameStateResource>,
    screens: Res<ScreenStack>,
    layout: Res<LayoutResource>,
    settings: Res<SettingsResource>,
    strings: Res<Strings>,
) -> Option<Element> {
    if flourishes.0.is_empty() || screens.paused() || screens.hides_cards() {
        return None;
    }
    let (size, shows_points) = (text_size(&layout), settings.show_score && game.game().has_score());
    let place = |pile| table.view.pile(pile).map(|it| layout.bottom_card(it.place));
    let shown = flourishes.0.iter().filter_map(|it| {
        let middle = match it.gain {
            Gain::Card => place(PileType::Waste)
                .map(|card| card.center().with_y(card.min.y - 0.16 * card.height()))?,
            Gain::Row(row) => row_area(row, &table, &layout).center(),
            Gain::Peak(pile) => place(pile)?.center() + Vec2::Y * 1.1 * layout.card.y,
        };
        let points = (format!("+{}", strings.number(it.points)), 2.0 * size, Colour::Gold);
        let words = words(it.gain, &strings).map(|words| (words, size + 2.0, Colour::Text));
        let parts: Vec<_> = shows_points.then_some(points).into_iter().chain(words).collect();
        let is_still = settings.duration_scale() == 0.0;
        let come = EaseFunction::BackOut.sample_clamped(it.age / POP);
        let scale = if is_still { 1.0 } else { come * ((1.0 - it.age) / POP).min(1.0) };
        let tag = (!parts.is_empty()).then(|| tag(parts))?.with(BackgroundPaint(Colour::Panel));
        let tag = tag.with(UiTransform::from_scale(Vec2::splat(scale.max(0.01))));
        Some(centred_at(
            middle,
            tag.style(|node| node.padding = UiRect::axes(px(size), px(2))),
            &layout,
        ))
    });
    Some(row(0.0, shown).with(AccessRole::Decoration).placed_at(Vec2::ZERO))
}
