//! Published resources and components. Each has one writer; anyone may read.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use solitaire_core::{
    Card, CardId, GameState, Move, PileType, Position,
    coach::{Advice, Rewind},
};
use solitaire_data::{AnimationSpeed, Earned, ReviewTotals, Settings, Summary, sync::SyncStatus};

/// The player's preferences. Written by `StoragePlugin`.
#[derive(Resource, Clone, Debug, PartialEq, Deref)]
pub struct SettingsResource(pub Settings);

impl SettingsResource {
    /// How long animations take, against their normal length.
    pub fn duration_scale(&self) -> f32 {
        match self.animation_speed {
            _ if self.reduced_motion => 0.0,
            AnimationSpeed::Slow => 1.7,
            AnimationSpeed::Normal => 1.0,
            AnimationSpeed::Fast => 0.6,
            AnimationSpeed::Instant => 0.0,
        }
    }
}

/// Statistics, progress and achievements, as folded from the history. Written by `StoragePlugin`.
#[derive(Resource, Clone, Debug, Deref)]
pub struct StatsResource(pub Arc<Summary>);

/// Why [`StatsResource`] is still empty; `None` once the history has been read.
/// Written by `StoragePlugin`.
#[derive(Resource, Clone, Copy, Debug)]
pub struct HistoryLoadingResource(pub Option<HistoryProgress>);

/// How the reading of the history goes.
#[derive(Clone, Copy, Debug)]
pub enum HistoryProgress {
    /// This many percent have been read.
    Percent(u8),
    /// The file cannot be read.
    Unreadable,
}

/// What the latest win earned. Written by `StoragePlugin`.
#[derive(Resource, Clone, Debug, Default)]
pub struct EarnedResource(pub Option<Earned>);

/// What the coach knows of the position on the table, so far. Written by `CoachPlugin`.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct CoachResource {
    /// Whether no useful move is left. That is plain to see, and so is no verdict.
    pub is_dead_end: Option<bool>,
    /// The move by the cards seen alone, once a hint that never peeks has been asked for.
    pub fair_advice: Option<Advice>,
    /// The verdict and the move.
    pub advice: Option<Advice>,
    /// The way back, for a position that cannot be won.
    pub rewind: Option<Rewind>,
}

/// Whether the coach's card shows something that Esc closes. Written by `CoachPlugin`.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct CoachSpeaksResource(pub bool);

/// The moves that the coach is speaking of. Written by `CoachPlugin`.
#[derive(Resource, Clone, Debug, Default)]
pub struct HintResource(pub Option<MarkedMoves>);

/// The cards that copies stand in for, while a line of moves is shown. Written by `GhostPlugin`.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct GhostedCardsResource(pub Vec<solitaire_core::CardId>);

/// Moves to mark on the table.
#[derive(Clone, Debug, PartialEq)]
pub struct MarkedMoves {
    /// The moves to make, one after another, from the position that shows.
    pub moves: Vec<Move>,
    /// A move not to make in that position.
    pub mistake: Option<Move>,
    /// When they were first marked.
    pub since: Duration,
}

/// What the solver makes of the latest deals to end or be reviewed. Written by `ParPlugin`.
#[derive(Resource, Debug, Default)]
pub struct ParResource(pub Vec<DealPar>);

/// The best that can be done with one deal.
#[derive(Clone, Debug)]
pub struct DealPar {
    /// Its first position.
    pub start: Position,
    /// Its par.
    pub par: Par,
    /// Its highest score, once that is proven. Only some games have one.
    pub best_score: Option<i32>,
}

/// The fewest moves in which the solver wins a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Par {
    /// It is being worked out.
    Searching,
    /// It is this many, counted as the player's moves are.
    Moves(usize),
    /// No win is known.
    Unknown,
}

impl ParResource {
    /// The par of the deal that `game` is of.
    pub fn of(&self, game: &GameState) -> Par {
        self.deal_of(game).map_or(Par::Unknown, |deal| deal.par)
    }

    /// The highest score of that deal.
    pub fn best_score(&self, game: &GameState) -> Option<i32> {
        self.deal_of(game)?.best_score
    }

    fn deal_of(&self, game: &GameState) -> Option<&DealPar> {
        let start = game.position(0);
        self.0.iter().find(|deal| deal.start == start)
    }
}

/// What the reviews of the latest games add up to so far. Written by `StoragePlugin`.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct ReviewTotalsResource(pub Option<Arc<ReviewTotals>>);

/// How sync stands. Written by `SyncPlugin`.
#[derive(Resource, Clone, Debug, Default, PartialEq, Deref)]
pub struct SyncStatusResource(pub SyncStatus);

/// Whether the player is at the window. Written by `InputPlugin`.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct FocusResource(pub bool);

/// Whether the win animation is playing. Written by `AnimationPlugin`.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CelebrationResource(pub bool);

/// The outline of a pile's place.
#[derive(Component, Clone, Copy, Debug)]
pub struct PileMarker(pub PileType);

/// A card. Its entity lives for as long as its deck is on the table.
#[derive(Component, Clone, Copy, Debug)]
#[require(CardPose, Transform, Visibility)]
pub struct CardEntity {
    /// Which of the deck's cards it is, even where there are copies.
    pub id: CardId,
    /// Its rank and suit.
    pub card: Card,
}

/// Where a card belongs. Written by `CardPlugin`.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct CardPlace {
    /// Its pile.
    pub pile: PileType,
    /// Its place in the pile, from the bottom.
    pub index: usize,
    /// How high it lies among the cards that it overlaps.
    pub depth: usize,
    /// How it is set apart from the other cards.
    pub emphasis: Emphasis,
    /// Its top left corner.
    pub position: Vec2,
    /// Whether its face shows.
    pub face_up: bool,
    /// Its place in the dragged run, if it is in one.
    pub dragged: Option<usize>,
    /// Whether it lies exactly on the card below, whose shadow serves for both.
    pub squared: bool,
}

/// How a card is set apart from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// It is not.
    Plain,
    /// It cannot move, for the cards that lie on it.
    Shaded,
    /// A foundation needs it next.
    Lit,
    /// It lies face down, and a review shows its face.
    Hidden,
}

/// How a card looks on its way there. Written by `AnimationPlugin`, as its `Transform` is.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct CardPose {
    /// Whether its face is towards the player.
    pub face_up: bool,
    /// How far it is off the table, from 0 to 1.
    pub lift: f32,
    /// Whether it lies still in its place.
    pub resting: bool,
}
