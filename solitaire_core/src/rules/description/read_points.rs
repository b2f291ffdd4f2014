//! Reads `[score]`.

use super::{error::Read, kinds::Points, toml_reader::Value, whole::Description};
use crate::rules::pile::PileType;

const KEYS: &[&str] = &[
    "start",
    "move",
    "home",
    "back",
    "from-waste",
    "turn-up",
    "turn-over",
    "turn-over-drawing-three",
    "streak",
    "rows",
    "peaks",
    "least",
    "timed",
];

/// The most that one thing can add or cost.
const MOST: i32 = 10_000;

/// The points of standard scoring in `game`.
pub fn read(score: &Value, game: &Description) -> Read<Points> {
    let score = score.section(Some(KEYS))?;
    for key in ["from-waste", "turn-over", "turn-over-drawing-three"] {
        score.check(key, "a [waste]", game.has(PileType::Waste))?;
    }
    for key in ["rows", "peaks"] {
        score.check(key, "\"covered-by\"", game.columns.peaks().next().is_some())?;
    }
    let points = |value: &Value| value.integer(-MOST..=MOST);
    let list = |value: &Value| value.list()?.iter().map(points).collect::<Read<Vec<i32>>>();
    let one = |key| Ok(score.read(key, points)?.unwrap_or(0));
    let streak = |value: &Value| {
        let expected = "two numbers: the first card's points, and how many more each next one gets";
        list(value)?.try_into().map_err(|_| value.must_be(expected))
    };
    let turn_over = score.read("turn-over", list)?.unwrap_or_default();
    let drawing_three = score.read("turn-over-drawing-three", list)?;
    Ok(Points {
        start: one("start")?,
        each_move: one("move")?,
        home: one("home")?,
        back: one("back")?,
        from_waste: one("from-waste")?,
        turn_up: one("turn-up")?,
        turn_over_drawing_three: drawing_three.unwrap_or_else(|| turn_over.clone()),
        turn_over,
        streak: score.read("streak", streak)?.unwrap_or_default(),
        rows: score.read("rows", list)?.unwrap_or_default(),
        peaks: score.read("peaks", list)?.unwrap_or_default(),
        least: score.read("least", points)?,
        is_timed: score.flag("timed")?,
    })
}
