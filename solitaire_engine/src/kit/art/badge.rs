//! The medals of the achievements. Shape and enamel tell the family, and metal how hard it is.

use resvg::tiny_skia::{BlendMode, Transform};

use super::{
    canvas::Canvas,
    error::ArtError,
    lettering::{self, Line},
    palette::{Colour, INK, IVORY},
};

/// A medal's width and height, in the units that its drawings use.
pub const SIDE: f32 = 128.0;
/// How much of a medal's width is enamel; the rest is its rim.
const ENAMEL: f32 = 0.85;

/// The outline of a medal, and the colour of its enamel.
type Family = (&'static str, Colour);
/// A medal's family, its metal and the drawing of its emblem.
type Design = (Family, Colour, &'static str);

const WINS: Family = (svg!("badges/frames/seal"), Colour::rgb(0x9c1c30));
const HABIT: Family = (svg!("badges/frames/disc"), Colour::rgb(0x12656f));
const STREAK: Family = (svg!("badges/frames/hexagon"), Colour::rgb(0x93380f));
const RICHES: Family = (svg!("badges/frames/octagon"), Colour::rgb(0x1d222d));
const SKILL: Family = (svg!("badges/frames/shield"), Colour::rgb(0x1f4585));
const DAILY: Family = (WINS.0, Colour::rgb(0x175f9c));
const ZEN: Family = (HABIT.0, Colour::rgb(0x2c6240));
const RACE: Family = (STREAK.0, Colour::rgb(0x7d1d58));
const LADDER: Family = (RICHES.0, Colour::rgb(0x33456b));
const CELL: Family = (svg!("badges/frames/cell"), Colour::rgb(0x12656f));
const WEB: Family = (svg!("badges/frames/web"), Colour::rgb(0x1f4585));
const PYLON: Family = (svg!("badges/frames/pylon"), Colour::rgb(0xa3570f));
const PEAKS: Family = (svg!("badges/frames/peaks"), Colour::rgb(0x5d3c9b));
const BREADTH: Family = (svg!("badges/frames/arch"), Colour::rgb(0x135434));
const PUZZLES: Family = (BREADTH.0, Colour::rgb(0x7d1d58));
const SECRET: Family = (svg!("badges/frames/star"), Colour::rgb(0x47287a));
const HIDDEN: Family = (SECRET.0, Colour::rgb(0x232833));

const IRON: Colour = Colour::rgb(0x66707f);
const IRON_ENAMEL: Colour = Colour::rgb(0x272d38);
const BRONZE: Colour = Colour::rgb(0xcd8a55);
const SILVER: Colour = Colour::rgb(0xcfd7e2);
const GOLD: Colour = Colour::rgb(0xf2c250);

/// Draws the medal of the achievement `id`.
pub fn draw(canvas: &mut Canvas, id: &'static str) -> Result<(), ArtError> {
    strike(canvas, id, design(id).ok_or(ArtError::UnknownBadge(id))?)
}

/// Draws the medal of the achievement `id` all in dull iron.
pub fn draw_in_iron(canvas: &mut Canvas, id: &'static str) -> Result<(), ArtError> {
    let ((frame, _), _, emblem) = design(id).ok_or(ArtError::UnknownBadge(id))?;
    strike(canvas, id, ((frame, IRON_ENAMEL), IRON, emblem))?;
    // An emblem has colours of its own. One wash takes their hue, and the other their shine.
    canvas.wash(IRON, BlendMode::Color);
    canvas.wash(IRON.with_alpha(150), BlendMode::Darken);
    canvas.trim_to(frame)
}

fn strike(canvas: &mut Canvas, id: &str, design: Design) -> Result<(), ArtError> {
    let ((frame, enamel), metal, emblem) = design;
    let rim = SIDE * (1.0 - ENAMEL) / 2.0;
    canvas.draw_in(frame, metal)?;
    canvas.stamp(frame, enamel, &[Transform::from_row(ENAMEL, 0.0, 0.0, ENAMEL, rim, rim)])?;
    canvas.draw(emblem)?;
    let (number, baseline, height, max_width, colour) = match id {
        "ten_wins" => ("10", 78.0, 26.0, 37.0, IVORY),
        "hundred_wins" => ("100", 62.0, 18.0, 37.0, INK),
        "five_hundred_wins" => ("500", 95.0, 21.0, 54.0, IVORY),
        "cell_keeper" => ("25", 75.0, 19.0, 34.0, INK),
        "locksmith" => ("100", 78.0, 17.0, 46.0, INK),
        "weaver" => ("25", 73.0, 18.0, 32.0, INK),
        "stonemason" => ("25", 92.0, 19.0, 34.0, INK),
        "mountaineer" => ("25", 94.0, 18.0, 32.0, INK),
        "ridge_runner" => ("12", 99.0, 19.0, 32.0, IVORY),
        "light_pack" => ("8", 91.0, 16.0, 20.0, INK),
        _ => return Ok(()),
    };
    let line = Line { centre: SIDE / 2.0, baseline, height, max_width };
    lettering::write(canvas, number, line, colour)
}

fn design(id: &str) -> Option<Design> {
    Some(match id {
        "first_win" => (WINS, BRONZE, svg!("badges/first_win")),
        "ten_wins" => (WINS, SILVER, svg!("badges/ten_wins")),
        "hundred_wins" => (WINS, GOLD, svg!("badges/hundred_wins")),
        "five_hundred_wins" => (WINS, GOLD, svg!("badges/five_hundred_wins")),
        "regular" => (HABIT, BRONZE, svg!("badges/regular")),
        "devoted" => (HABIT, GOLD, svg!("badges/devoted")),
        "tempered" => (HABIT, SILVER, svg!("badges/tempered")),
        "full_week" => (HABIT, SILVER, svg!("badges/full_week")),
        "hat_trick" => (STREAK, BRONZE, svg!("badges/hat_trick")),
        "on_a_roll" => (STREAK, SILVER, svg!("badges/on_a_roll")),
        "iron_streak" => (STREAK, GOLD, svg!("badges/iron_streak")),
        "hoard" => (RICHES, GOLD, svg!("badges/hoard")),
        "in_the_black" => (RICHES, BRONZE, svg!("badges/in_the_black")),
        "break_the_bank" => (RICHES, GOLD, svg!("badges/break_the_bank")),
        "three_at_a_time" => (SKILL, BRONZE, svg!("badges/three_at_a_time")),
        "draw_three_master" => (SKILL, GOLD, svg!("badges/draw_three_master")),
        "brisk" => (SKILL, BRONZE, svg!("badges/brisk")),
        "lightning" => (SKILL, GOLD, svg!("badges/lightning")),
        "no_regrets" => (SKILL, BRONZE, svg!("badges/no_regrets")),
        "one_pass" => (SKILL, SILVER, svg!("badges/one_pass")),
        "step_back" => (SKILL, BRONZE, svg!("badges/step_back")),
        "purist" => (SKILL, GOLD, svg!("badges/purist")),
        "hard_won" => (SKILL, SILVER, svg!("badges/hard_won")),
        "expert_hand" => (SKILL, GOLD, svg!("badges/expert_hand")),
        "daybreak" => (DAILY, BRONZE, svg!("badges/daybreak")),
        "seven_suns" => (DAILY, SILVER, svg!("badges/seven_suns")),
        "full_moon" => (DAILY, GOLD, svg!("badges/full_moon")),
        "full_house" => (DAILY, GOLD, svg!("badges/full_house")),
        "still_water" => (ZEN, BRONZE, svg!("badges/still_water")),
        "stone_garden" => (ZEN, SILVER, svg!("badges/stone_garden")),
        "against_the_clock" => (RACE, BRONZE, svg!("badges/against_the_clock")),
        "whirlwind" => (RACE, GOLD, svg!("badges/whirlwind")),
        "foothold" => (LADDER, BRONZE, svg!("badges/foothold")),
        "high_climber" => (LADDER, SILVER, svg!("badges/high_climber")),
        "summit" => (LADDER, GOLD, svg!("badges/summit")),
        "open_book" => (CELL, BRONZE, svg!("badges/open_book")),
        "cell_keeper" => (CELL, SILVER, svg!("badges/cell_keeper")),
        "locksmith" => (CELL, GOLD, svg!("badges/locksmith")),
        "unbroken" => (CELL, GOLD, svg!("badges/unbroken")),
        "room_to_spare" => (CELL, SILVER, svg!("badges/room_to_spare")),
        "convoy" => (CELL, BRONZE, svg!("badges/convoy")),
        "master_key" => (CELL, GOLD, svg!("badges/master_key")),
        "top_floor" => (CELL, GOLD, svg!("badges/top_floor")),
        "first_thread" => (WEB, BRONZE, svg!("badges/first_thread")),
        "two_tone" => (WEB, SILVER, svg!("badges/two_tone")),
        "full_web" => (WEB, GOLD, svg!("badges/full_web")),
        "weaver" => (WEB, SILVER, svg!("badges/weaver")),
        "early_catch" => (WEB, BRONZE, svg!("badges/early_catch")),
        "tight_weave" => (WEB, SILVER, svg!("badges/tight_weave")),
        "steady_spinner" => (WEB, GOLD, svg!("badges/steady_spinner")),
        "top_of_the_web" => (WEB, GOLD, svg!("badges/top_of_the_web")),
        "first_stone" => (PYLON, BRONZE, svg!("badges/first_stone")),
        "stonemason" => (PYLON, SILVER, svg!("badges/stonemason")),
        "pharaoh" => (PYLON, GOLD, svg!("badges/pharaoh")),
        "clean_sweep" => (PYLON, GOLD, svg!("badges/clean_sweep")),
        "one_sitting" => (PYLON, SILVER, svg!("badges/one_sitting")),
        "sphinx" => (PYLON, GOLD, svg!("badges/sphinx")),
        "capstone" => (PYLON, GOLD, svg!("badges/capstone")),
        "base_camp" => (PEAKS, BRONZE, svg!("badges/base_camp")),
        "mountaineer" => (PEAKS, SILVER, svg!("badges/mountaineer")),
        "ridge_runner" => (PEAKS, SILVER, svg!("badges/ridge_runner")),
        "avalanche" => (PEAKS, GOLD, svg!("badges/avalanche")),
        "light_pack" => (PEAKS, SILVER, svg!("badges/light_pack")),
        "thin_air" => (PEAKS, GOLD, svg!("badges/thin_air")),
        "three_flags" => (PEAKS, GOLD, svg!("badges/three_flags")),
        "sampler" => (BREADTH, BRONZE, svg!("badges/sampler")),
        "globetrotter" => (BREADTH, SILVER, svg!("badges/globetrotter")),
        "polymath" => (BREADTH, GOLD, svg!("badges/polymath")),
        "eureka" => (PUZZLES, BRONZE, svg!("badges/eureka")),
        "puzzler" => (PUZZLES, SILVER, svg!("badges/puzzler")),
        "wildfire" => (PUZZLES, GOLD, svg!("badges/wildfire")),
        "lesson_learned" => (PUZZLES, SILVER, svg!("badges/lesson_learned")),
        "graduate" => (PUZZLES, GOLD, svg!("badges/graduate")),
        "night_owl" => (SECRET, SILVER, svg!("badges/night_owl")),
        "comeback" => (SECRET, GOLD, svg!("badges/comeback")),
        "time_traveller" => (SECRET, GOLD, svg!("badges/time_traveller")),
        "four_aces" => (SECRET, SILVER, svg!("badges/four_aces")),
        "secret" => (HIDDEN, IRON, svg!("badges/secret")),
        _ => return None,
    })
}
