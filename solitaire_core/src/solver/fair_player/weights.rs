//! What each feature costs.

use strum::EnumCount;

use super::{
    family::Family,
    features::{Feature, PerFeature},
};

/// A row for each [`Feature`], and a column for each [`Family`]. `patience tune` refits a column.
///
/// A feature that none of a family's built-in games has cannot be fitted, and keeps a likely value.
#[rustfmt::skip]
const WEIGHTS: [[i32; Family::COUNT]; Feature::COUNT] = [
    [   6,   12,    5,    9,    6,    0,    0,    1], // Move
    [   2,    2,    2,    4,    2,   20,    0,   15], // Draw
    [   0,    0,    0,  -20,  -10,  -30,    0,  -23], // DrawUnseen
    [  30,   13,   59,   19,   50,  100,  101,   22], // Left
    [ 120,  100,  100,  198,  100,   30,   30,   30], // FaceDown
    [  10,    5,    5,   -2,    5,    0,    0,    0], // FaceDownSquared
    [ 100,  100,  100,  129,  100,  100,  100,  100], // Reserve
    [  40,   40,   40,   12,   70,    0,    0,    3], // Undrawn
    [  40,   40,   94,   40,   40,   50,   50,    0], // CellTaken
    [   2,    5,    5,    3,    5,    0,    0,    0], // OverFaceDown
    [  50,   76,    4,  142,   40,    0,    0,    0], // Break
    [  10,    9,    8,   19,   20,    0,    0,    0], // BreakOverLower
    [ -20,  -53,  -15,  -28,  -10,    0,    0,    0], // BreakCanMove
    [  20,    0,   13,    8,   10,    0,    0,    0], // BreakOverHolder
    [  30,  149,    0,   20,    0,    0,    0,    0], // OffSuit
    [   2,    0,    3,    3,   10,    0,    0,    0], // OverLower
    [   8,    5,    3,   -6,   20,    0,    0,    0], // OverOwnSuit
    [   5,    0,   18,    8,    8,    0,    0,    0], // OverNext
    [   1,    0,    1,    2,    3,    0,    0,    0], // OverSoon
    [  50,   10,   10,   -1,   20,    0,    0,    0], // KingOnCards
    [  40,    7,   14,    4,   10,    0,    0,    0], // OtherBase
    [   0,    1,   -1,    5,    4,    0,    0,    0], // LowBase
    [  20,   55,    0,    0,    0,    0,    0,    0], // AceOnTop
    [ -20, -150,  -13,  -63, -100,    0,    0,    0], // EmptyColumn
    [   0,   11,   19,    8,    8,    0,    0,    0], // Cramped
    [  10,    0,   14,    2,    0,    0,    0,    0], // Uneven
    [   2,    2,    2,    2,    4,    0,    0,    0], // LowInWaste
    [   0,    0,    0,    0,    0,    4,    3,    3], // HeightSquared
    [   0,    0,    0,    0,    0,   15,   10,   11], // Buried
    [   0,    0,    0,    0,    0,    2,    0,    9], // Covering
    [   0,    0,    0,    0,    0,  -10,   -6,   -3], // RanksInPlay
    [   0,    0,    0,    0,    0,    2,   22,    0], // RankSquared
    [   0,    0,    0,    0,    0,    5,   20,    5], // Scarcity
    [   0,    0,    0,    0,    0,  500,  536,  547], // Stranded
    [   0,    0,    0,    0,    0,    0,    0,   42], // OnePartner
    [   0,    0,    0,    0,    0,    0,    0,   11], // TwoPartners
];

pub fn weights(family: Family) -> PerFeature {
    WEIGHTS.map(|row| row[family as usize])
}
