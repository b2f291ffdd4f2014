//! The places that cards pass on their way: the free cells of a long move, or the column in which
//! they finish a suit.

use std::collections::HashMap;

use bevy::prelude::*;
use solitaire_core::{CardId, GameState, Move, PileType};

use crate::{
    contract::CardRun,
    kit::{layout::Layout, placement::Placement},
};

/// Seconds from one card's step to the next, at normal speed.
const BETWEEN_STEPS: f32 = 0.085;
/// The steps of a very long move are quicker, so that it takes no longer than this.
const LONGEST: f32 = 1.1;
/// Seconds from a pair's setting off to its leaving.
const MEETING: f32 = 0.24;

/// A place that a card reaches during a move.
#[derive(Clone, Copy)]
pub struct Stop {
    pub pile: PileType,
    pub position: Vec2,
    /// How many seconds after the move it sets off for there.
    pub delay: f32,
}

/// The stops of each card that one move carries, in order.
#[derive(Default)]
pub struct Routes {
    pub stops: HashMap<CardId, Vec<Stop>>,
    /// When the last step begins.
    pub last_delay: f32,
}

impl Routes {
    /// The routes of the move at `index` in `game`. A run that was dragged is already there.
    pub fn of(game: &GameState, index: usize, dragged: bool, layout: &Layout) -> Option<Self> {
        let mv = *game.moves().get(index).filter(|&&mv| mv != Move::Draw)?;
        let before = game.up_to(index);
        let (board, view) = (before.board(), before.view());
        let (from, to, count) = board.resolve(mv).ok()?;
        let placement = Placement { view: &view, layout };
        if matches!(mv, Move::Pair(..)) {
            return Some(Self::of_pair([from, to], dragged, placement));
        }
        let singles = board.single_moves(mv).into_iter().filter(|_| !dragged);
        let mut steps: Vec<_> = singles.map(|(from, to)| (from, to, 1)).collect();
        if steps.is_empty() {
            steps.push((from, to, count));
        }

        let gap = BETWEEN_STEPS.min(LONGEST / steps.len() as f32);
        let mut piles: HashMap<_, _> =
            board.grid().piles().map(|pile| (pile, board.card_ids(pile).to_vec())).collect();
        let mut routes = Self::default();
        for (step, (from, pile, count)) in steps.into_iter().enumerate() {
            let source = piles.get_mut(&from)?;
            let moved = source.split_off(source.len().checked_sub(count)?);
            let target = piles.get_mut(&pile)?;
            routes.last_delay = gap * step as f32;
            for id in moved {
                let position = placement.card(pile, target.len()).min;
                routes.stops.entry(id).or_default().push(Stop {
                    pile,
                    position,
                    delay: routes.last_delay,
                });
                target.push(id);
            }
        }
        Some(routes)
    }

    /// The two cards meet side by side, half way, and leave together. A drag has joined them already.
    fn of_pair(piles: [PileType; 2], dragged: bool, placement: Placement) -> Self {
        let places = piles.map(|pile| placement.head(CardRun { pile, count: 1 }).min);
        let meeting = places[0].lerp(places[1], 0.5);
        let apart = Vec2::X * 0.22 * placement.layout.card.x * (places[0].x - places[1].x).signum();
        let delay = if dragged { 0.0 } else { MEETING };
        let leaving = Stop { pile: PileType::Foundation(0), position: meeting, delay };
        let stops = piles.into_iter().zip([apart, -apart]).filter_map(|(pile, apart)| {
            let meets = (!dragged).then_some(Stop { pile, position: meeting + apart, delay: 0.0 });
            let card = placement.view.pile(pile)?.cards.last()?;
            Some((card.id, meets.into_iter().chain([leaving]).collect()))
        });
        Self { stops: stops.collect(), last_delay: delay }
    }
}
