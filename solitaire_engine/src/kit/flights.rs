//! The ways in which the cards of a won game fly off: pure functions of time.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use solitaire_core::Celebration;

use super::layout::Layout;

/// Seconds from the first card's start to the last one's.
const LAUNCHING: f32 = 2.2;
/// Seconds that a card takes to join a figure, that the whole figure stays, and that it takes to leave.
const JOINING: f32 = 0.7;
const STAYING: f32 = 1.3;
const LEAVING: f32 = 0.7;
/// How many cards make one firework.
const FIREWORK: usize = 13;
/// In window heights per second squared.
const GRAVITY: f32 = 3.2;
/// The share of its speed that a card keeps when it bounces.
const BOUNCE: f32 = 0.74;
/// How fast each suit crosses the window, in window widths a second.
const SPEEDS_ACROSS: [f32; 4] = [-0.5, 0.26, -0.38, -0.27];
/// How far a card turns as it crosses the whole window, in radians.
const SPIN: f32 = 2.2;

/// Where a flying card is.
#[derive(Clone, Copy, Debug)]
pub struct FlyingCard {
    /// Its top left corner.
    pub position: Vec2,
    /// How far it has turned, in radians.
    pub turn: f32,
    /// Its size, against a card on the table.
    pub size: f32,
}

/// Where the `order`th of `count` cards is, `seconds` into the celebration, once it has left `start`.
pub fn flying_card(
    flight: Celebration,
    order: usize,
    count: usize,
    start: Vec2,
    seconds: f32,
    layout: &Layout,
) -> Option<FlyingCard> {
    let group = if flight == Celebration::Fireworks { order - order % FIREWORK } else { order };
    let share = group as f32 / count as f32;
    let flown = Some(seconds - LAUNCHING * share).filter(|&flown| flown > 0.0)?;
    let window = layout.window;
    // Each card's middle, turn and size in the figure that it joins.
    let (middle, turn, size) = match flight {
        Celebration::Cascade | Celebration::Surprise => {
            let (position, turn) = bounce(order, start, flown, layout);
            return Some(FlyingCard { position, turn, size: 1.0 });
        }
        Celebration::Wheel => {
            let angle = TAU * share + 0.9 * seconds;
            (
                window / 2.0
                    + Vec2::from_angle(angle) * 0.34 * window.min_element() * spread(seconds),
                -angle - PI / 2.0,
                0.8,
            )
        }
        Celebration::Heart => {
            let (sin, cos) = (TAU * share).sin_cos();
            let down = -(13.0 * cos
                - 5.0 * (2.0 * TAU * share).cos()
                - 2.0 * (3.0 * TAU * share).cos()
                - (4.0 * TAU * share).cos());
            let beat = 1.0 + 0.05 * (7.0 * seconds).sin();
            let place = Vec2::new(16.0 * sin.powi(3), down - 2.0) * window.min_element() / 40.0;
            (window / 2.0 + place * beat * spread(seconds), 0.0, 0.55)
        }
        Celebration::Wave => {
            let across = 0.42 * flown - 0.1;
            let (sin, cos) = (1.5 * TAU * across).sin_cos();
            (window * Vec2::new(across, 0.55 + 0.24 * sin), -0.7 * cos, 0.85)
        }
        Celebration::Fountain => {
            // Each card gathers at the foot of the window, and is thrown up from there.
            let thrown = (flown - JOINING).max(0.0);
            let aim = (order % 9) as f32 / 4.0 - 1.0;
            let height = (1.75 - 0.35 * aim * aim) * thrown - 0.9 * thrown * thrown;
            (
                window * Vec2::new(0.5 + 0.24 * aim * thrown, 0.92 - height),
                -3.0 * aim * thrown,
                0.65,
            )
        }
        Celebration::Spiral => {
            // Three arms wind out from the middle, and their cards grow as they go.
            let out = (flown - 0.5 * JOINING).max(0.0);
            let angle = TAU * (order % 3) as f32 / 3.0 + 2.1 * out - 0.6 * seconds;
            let radius = (0.06 + 0.13 * out + 0.012 * out.powi(4)) * window.min_element();
            (window / 2.0 + Vec2::from_angle(angle) * radius, -angle - PI / 2.0, 0.3 + 0.2 * out)
        }
        Celebration::Rain => {
            // They fall like leaves. The golden ratio spreads them evenly.
            let (fallen, phase) = ((flown - JOINING).max(0.0), order as f32 * 0.618);
            let (sin, cos) = (3.2 * fallen + TAU * phase * 3.0).sin_cos();
            let place = Vec2::new(0.04 + 0.92 * phase.fract() + 0.035 * sin, 0.05 + 0.36 * fallen);
            (window * place, 0.55 * cos, 0.5 + 0.1 * (order % 3) as f32)
        }
        Celebration::Fireworks => {
            let burst = (flown - JOINING).max(0.0);
            let (angle, place) =
                (TAU * (order % FIREWORK) as f32 / FIREWORK as f32, (order / FIREWORK) as f32);
            let centre = window * Vec2::new(0.5 + 0.3 * (2.4 * place + 4.0).sin(), 0.38);
            let radius = 0.34 * window.y * (1.0 - (-3.0 * burst).exp());
            let fallen = Vec2::Y * 0.3 * window.y * burst.powi(3);
            (
                centre + Vec2::from_angle(angle) * radius + fallen,
                (PI / 2.0 - angle + PI * burst) * (4.0 * burst).min(1.0),
                0.6,
            )
        }
    };
    let joined = EaseFunction::CubicInOut.sample_clamped(flown / JOINING);
    Some(FlyingCard {
        position: start.lerp(middle - layout.card / 2.0, joined),
        turn: turn * joined,
        size: 1.0.lerp(size, joined),
    })
}

/// How many times its own size a figure is. It flies apart once it has been seen whole.
fn spread(seconds: f32) -> f32 {
    let leaving = (seconds - LAUNCHING - JOINING - STAYING).max(0.0) / LEAVING;
    1.0 + 9.0 * leaving.powi(3)
}

/// Where the `order`th card to leap is after `seconds`, and how far it has turned.
fn bounce(order: usize, start: Vec2, seconds: f32, layout: &Layout) -> (Vec2, f32) {
    // Each suit streams off as a ribbon that slowly changes its course.
    let (suit, rank) = (order % 4, (order / 4 % 13) as f32);
    let side = if layout.arrangement.mirrored { -1.0 } else { 1.0 };
    let across = side * SPEEDS_ACROSS[suit] * (1.0 + 0.025 * rank);
    let gravity = GRAVITY * layout.window.y;
    let leap = (0.3 + 0.12 * suit as f32) * layout.window.y;
    let floor = layout.window.y - layout.card.y;

    // The first arc is counted from the floor, as if the card had been thrown from there.
    let mut speed = (leap * leap + 2.0 * gravity * (floor - start.y).max(0.0)).sqrt();
    let mut time = seconds + (speed - leap) / gravity;
    while speed > 1.0 && time > 2.0 * speed / gravity {
        time -= 2.0 * speed / gravity;
        speed *= BOUNCE;
    }
    let height = (speed * time - gravity * time * time / 2.0).max(0.0);
    let position = Vec2::new(start.x + across * layout.window.x * seconds, floor - height);
    (position, -across * seconds * SPIN)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::layout::compute_layout;

    #[test]
    fn every_flight_differs_shows_its_cards_and_clears_the_window_within_eight_seconds() {
        for (window, count) in [(Vec2::new(480.0, 900.0), 52), (Vec2::new(3440.0, 1440.0), 104)] {
            let layout = compute_layout(window, 1.0, default());
            let places = |flight: Celebration, seconds| -> Vec<Vec2> {
                let cards = (0..count).filter_map(|order| {
                    flying_card(flight, order, count, window * 0.2, seconds, &layout)
                });
                let in_sight = |&place: &Vec2| {
                    !layout
                        .card_at(place)
                        .intersect(Rect::from_corners(Vec2::ZERO, window))
                        .is_empty()
                };
                cards.map(|card| card.position).filter(in_sight).collect()
            };
            for (&flight, other) in
                Celebration::ALL.iter().zip(Celebration::ALL.into_iter().cycle().skip(2)).skip(1)
            {
                assert!(
                    places(flight, 2.0).len() >= 13 && places(flight, 2.0) != places(other, 2.0),
                    "{flight:?}"
                );
                assert!(places(flight, 8.0).is_empty(), "{flight:?}");
            }
        }
    }
}
