//! The ways in which an achievement can be earned.

use crate::session::Game;

/// A total over the whole history of one variant. The level, the weeks, the daily deals, the
/// games won and the puzzles are shared by all. Resetting the statistics lowers none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Measure {
    /// Games won or lost.
    Games,
    /// Games won.
    Wins,
    /// The longest run of wins.
    Streak,
    /// Games of draw three won.
    DrawThreeWins,
    /// The sum of the scores of wins.
    Score,
    /// Vegas games that ended above zero.
    VegasProfits,
    /// The player's level.
    Level,
    /// Weeks with all three goals met.
    FullWeeks,
    /// The most dates in a row whose daily deal is won.
    DailyStreak,
    /// Games of zen won.
    ZenWins,
    /// The most wins in one run of time attack.
    BestRun,
    /// The highest rung won.
    Rung,
    /// The most daily deals of one date that are won.
    DealsInADay,
    /// How many of the built-in games have been won.
    GamesWon,
    /// Different puzzles solved.
    PuzzlesSolved,
    /// The most puzzles solved in one streak.
    PuzzleStreak,
    /// Mistakes of the player's own that they have since solved twice.
    MistakesPutRight,
    /// Games whose course has every star.
    CoursesFinished,
}

/// A game just won, as achievements judge it.
#[derive(Clone, Copy, Debug)]
pub struct Win<'a> {
    /// The game that was won.
    pub game: &'a Game,
    /// The local hour of the win, from 0 to 23.
    pub hour: u32,
    /// How many games in a row were lost just before.
    pub losses_before: u64,
}

/// What earns an achievement.
#[derive(Clone, Copy, Debug)]
pub enum Condition {
    /// A total reaches a target.
    Reach(Measure, u64),
    /// A win passes a test.
    Win(fn(&Win) -> bool),
}
