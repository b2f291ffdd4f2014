//! The bar that shows how long the game could be won, and that scrubs through it.

use std::sync::Arc;

use bevy::prelude::*;
use solitaire_core::{GameState, Position};

use super::playback::{Control, OpenReview, Playback};
use crate::{
    contract::{PointerEvent, PointerPhase},
    kit::{
        art::Symbol,
        layout::LayoutResource,
        text::Strings,
        theme::{BackgroundPaint, Colour},
        ui::{
            AccessRole, BUTTON_HEIGHT, ControlAction, Element, Focusable, SetLevel, pill, row,
            styled, symbol,
        },
    },
};

/// The shortest stretches, in percent of the timeline, that have words and a symbol.
const WITH_LABEL: f32 = 24.0;
const WITH_SYMBOL: f32 = 5.0;

/// From one number of the scale to the next. The first that gives few enough is taken.
const SCALE_STEPS: [usize; 8] = [1, 5, 10, 20, 50, 100, 500, 2500];

#[derive(Component)]
pub struct Timeline;

/// How far along the timeline `position` lies, in percent.
fn share(position: usize, playback: &Playback) -> f32 {
    100.0 * position as f32 / playback.length().max(1) as f32
}

/// The positions of `game` in which a hidden card has just been turned.
pub fn turns(game: &GameState) -> Vec<usize> {
    let columns = game.board().description().column_piles();
    let hidden = |board: Position| columns.clone().map(|pile| board.face_down(pile)).sum();
    let hidden: Vec<usize> = game.positions().map(hidden).collect();
    (1..hidden.len()).filter(|&at| hidden[at] < hidden[at - 1]).collect()
}

/// A strip as wide as the timeline, with each of `parts` at its position.
fn strip(
    height: f32,
    parts: impl Iterator<Item = (usize, Element)>,
    playback: &Playback,
) -> Element {
    let parts = parts.map(|(position, part)| {
        let left = percent(share(position, playback));
        // It shifts from its left edge to its right along the way, and so keeps within the ends.
        let shift = UiTransform::from_translation(Val2::percent(-share(position, playback), 0.0));
        part.with(shift).style(move |node| {
            (node.position_type, node.left, node.bottom) = (PositionType::Absolute, left, px(0));
        })
    });
    row(0.0, parts).with(AccessRole::Decoration).style(move |node| {
        (node.height, node.margin) = (px(height), UiRect::horizontal(px(6)));
    })
}

fn small_card() -> Element {
    let card =
        Node { width: px(7), height: px(10), border_radius: BorderRadius::all(px(2)), ..default() };
    Element::new((card, BackgroundPaint(Colour::Chosen), Outline::new(px(1), px(0), Color::BLACK)))
}

/// What the small cards mean, if there are any.
pub fn legend(playback: &Playback, strings: &Strings) -> Option<Element> {
    let words = styled(strings.get("timeline-turned"), 12.0, 400, Colour::Muted);
    let card = small_card().style(|node| node.flex_shrink = 0.0);
    (!playback.turns.is_empty()).then(|| row(6.0, [card, words]).with(AccessRole::Decoration))
}

/// What lies over the timeline: a small card wherever one was turned, and a flag on the move that lost.
pub fn marks(playback: &Playback, strings: &Strings) -> Element {
    let lost = playback.worker.review.as_ref().and_then(|review| review.first_lost);
    let flag = lost.filter(|&lost| lost > 0).map(|lost| {
        let name = strings.with("timeline-flag", [("number", lost.into())]);
        (lost - 1, pill(name, Colour::Text, Colour::BadTint))
    });
    strip(20.0, playback.turns.iter().map(|&at| (at, small_card())).chain(flag), playback)
}

/// The numbers of the moves, under the timeline.
pub fn scale(playback: &Playback) -> Element {
    let length = playback.length();
    let step = SCALE_STEPS.into_iter().find(|step| length / step <= 8).unwrap_or(length);
    let numbers = (0..length - length / 16).step_by(step.max(1)).chain([length]);
    strip(15.0, numbers.map(|at| (at, styled(at.to_string(), 11.0, 400, Colour::Muted))), playback)
}

pub fn timeline(playback: &Playback, has_words: bool, strings: &Strings) -> Element {
    let share = |position| share(position, playback);
    let span = |from: f32, to: f32, colour, label: Option<(Symbol, &str)>| {
        // A stretch too short for its words keeps its symbol, so that colour is not the only sign.
        let words = label.filter(|_| has_words && to - from >= WITH_LABEL).map(|(_, id)| {
            styled(strings.get(id), 12.0, 600, Colour::Text).with(TextLayout::no_wrap())
        });
        let label = label
            .filter(|_| to - from >= WITH_SYMBOL)
            .map(|(icon, _)| symbol(icon, 14.0, Colour::Text));
        row(4.0, label)
            .holding(words)
            .centred()
            .with((BackgroundPaint(colour), AccessRole::Decoration))
            .style(move |node| {
                (node.position_type, node.left, node.width) =
                    (PositionType::Absolute, percent(from), percent(to - from));
                (node.height, node.border_radius, node.overflow) =
                    (px(26), BorderRadius::all(px(6)), Overflow::clip());
            })
    };
    let review = playback.worker.review.as_ref();
    let (last_winnable, first_lost) =
        review.map_or((None, None), |it| (it.last_winnable, it.first_lost));
    let winnable = last_winnable.map(|last| {
        span(0.0, share(last), Colour::GoodTint, Some((Symbol::Check, "timeline-winnable")))
    });
    // The move that lost lies between two positions, and belongs to the lost stretch.
    let lost = first_lost.map(|first| {
        span(
            share(first.saturating_sub(1)),
            100.0,
            Colour::BadTint,
            Some((Symbol::Close, "timeline-lost")),
        )
    });
    let at = share(playback.position);
    let thumb = span(at, at, Colour::Gold, None)
        .style(|node| (node.width, node.height, node.margin.left) = (px(12), px(36), px(-6)));

    let length = playback.length() as f64;
    let seek = |position| ControlAction::send(Control::Seek(position));
    let sideways = Some([seek(playback.position.saturating_sub(1)), seek(playback.position + 1)]);
    row(0.0, [span(0.0, 100.0, Colour::Lit, None)])
        .holding(winnable.into_iter().chain(lost).chain([thumb]))
        .with((
            Timeline,
            AccessRole::Meter(at as u8),
            SetLevel(Arc::new(move |level| seek((level / 100.0 * length).round() as usize))),
            Focusable { enter: Some(ControlAction::send(Control::PlayOrPause)), sideways },
        ))
        .grow()
        .style(|node| {
            (node.height, node.flex_basis) = (px(BUTTON_HEIGHT), px(120));
            (node.margin, node.border_radius) =
                (UiRect::horizontal(px(6)), BorderRadius::all(px(8)));
        })
}

pub fn scrub(
    pointer: On<PointerEvent>,
    timeline: Single<(&ComputedNode, &UiGlobalTransform), With<Timeline>>,
    open_review: Res<OpenReview>,
    layout: Res<LayoutResource>,
    mut held: Local<Option<Rect>>,
    mut commands: Commands,
) {
    let at = pointer.position * layout.scale_factor;
    match pointer.phase {
        // Its place is kept, since a timeline that has just been rebuilt has none yet.
        PointerPhase::Pressed => {
            let area = Rect::from_center_size(timeline.1.translation, timeline.0.size());
            *held = area.inflate(6.0).contains(at).then_some(area);
        }
        PointerPhase::Moved => {}
        PointerPhase::Released | PointerPhase::Cancelled => *held = None,
    }
    if let Some((area, playback)) = held.zip(open_review.0.as_ref()) {
        let position =
            ((at.x - area.min.x) / area.width() * playback.length() as f32).round() as usize;
        commands.trigger(Control::Seek(position));
    }
}
