//! The achievements, and what earns each.
//!
//! Histories store an achievement by its id, so an id is never renamed or reused.

mod condition;
mod wins;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub use self::condition::{Condition, Measure, Win};
use self::wins::*;
use crate::{
    cards::Suits,
    modes::{Difficulty, Rung},
    rules::Variant,
};

/// Something to be earned once. Its id is its name in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[derive(strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Achievement {
    /// Win a game.
    FirstWin,
    /// Win 10 games.
    TenWins,
    /// Win 100 games.
    HundredWins,
    /// Win 500 games.
    FiveHundredWins,
    /// Play 50 games.
    Regular,
    /// Play 1,000 games.
    Devoted,
    /// Win 3 games in a row.
    HatTrick,
    /// Win 5 games in a row.
    OnARoll,
    /// Win 10 games in a row.
    IronStreak,
    /// Win a game of draw three.
    ThreeAtATime,
    /// Win 25 games of draw three.
    DrawThreeMaster,
    /// Score 100,000 points in wins, all told.
    Hoard,
    /// End a Vegas game with a profit.
    InTheBlack,
    /// Win a Vegas game.
    BreakTheBank,
    /// Reach level 10.
    Tempered,
    /// Meet all three goals of one week.
    FullWeek,
    /// Win in under three minutes.
    Brisk,
    /// Win in under 90 seconds.
    Lightning,
    /// Win without an undo.
    NoRegrets,
    /// Win without recycling the waste.
    OnePass,
    /// Win after taking a card back from a foundation.
    StepBack,
    /// Win draw three with no undo and no aid.
    Purist,
    /// Win a classic game of Hard or Expert.
    HardWon,
    /// Win a classic game of Expert with no aid.
    ExpertHand,
    /// Win a daily deal.
    Daybreak,
    /// Win the daily deals of 7 dates in a row.
    SevenSuns,
    /// Win the daily deals of 30 dates in a row.
    FullMoon,
    /// Win a game of zen.
    StillWater,
    /// Win 25 games of zen.
    StoneGarden,
    /// Win 2 games in one run of time attack.
    AgainstTheClock,
    /// Win 5 games in one run of time attack.
    Whirlwind,
    /// Win rung 5 of the ladder.
    Foothold,
    /// Win rung 25 of the ladder.
    HighClimber,
    /// Win the last rung of the ladder.
    Summit,
    /// Secret: win between midnight and four in the morning.
    NightOwl,
    /// Secret: win after five losses in a row.
    Comeback,
    /// Secret: win a game with 25 undos or more.
    TimeTraveller,
    /// Secret: win a game in which all four aces went up before any two.
    FourAces,
    /// Win a game of FreeCell.
    OpenBook,
    /// Win 25 games of FreeCell.
    CellKeeper,
    /// Win 100 games of FreeCell.
    Locksmith,
    /// Win 10 games of FreeCell in a row.
    Unbroken,
    /// Win FreeCell with never more than two cards in the cells.
    RoomToSpare,
    /// Win FreeCell after moving eight cards or more at once.
    Convoy,
    /// Win a classic FreeCell game of Expert with no aid.
    MasterKey,
    /// Win the last rung of FreeCell's ladder.
    TopFloor,
    /// Win a game of Spider.
    FirstThread,
    /// Win Spider with two suits.
    TwoTone,
    /// Win Spider with four suits.
    FullWeb,
    /// Win 25 games of Spider.
    Weaver,
    /// Win Spider after finishing a suit while three deals or more were left.
    EarlyCatch,
    /// Win Spider with 1,180 points or more.
    TightWeave,
    /// Win Spider with two or four suits, with no undo and no aid.
    SteadySpinner,
    /// Win the last rung of Spider's ladder.
    TopOfTheWeb,
    /// Win a game of Pyramid.
    FirstStone,
    /// Win 25 games of Pyramid.
    Stonemason,
    /// Win 100 games of Pyramid.
    Pharaoh,
    /// Win Pyramid in the first pass.
    OneSitting,
    /// Win Pyramid with no card left in the stock or the waste.
    CleanSweep,
    /// Win a classic Pyramid game of Expert with no aid.
    Sphinx,
    /// Win the last rung of Pyramid's ladder.
    Capstone,
    /// Win a game of TriPeaks.
    BaseCamp,
    /// Win 25 games of TriPeaks.
    Mountaineer,
    /// Win TriPeaks after a streak of 12 cards.
    RidgeRunner,
    /// Win TriPeaks after a streak of 18 cards.
    Avalanche,
    /// Win TriPeaks with 8 cards left in the stock.
    LightPack,
    /// Win a classic TriPeaks game of Expert with no aid.
    ThinAir,
    /// Win the last rung of TriPeaks' ladder.
    ThreeFlags,
    /// Win all five of a day's deals.
    FullHouse,
    /// Win 5 different games.
    Sampler,
    /// Win 10 different games.
    Globetrotter,
    /// Win all 17 games.
    Polymath,
    /// Solve a puzzle.
    Eureka,
    /// Solve 100 puzzles.
    Puzzler,
    /// Solve 10 puzzles in one streak.
    Wildfire,
    /// Put right 5 mistakes of your own.
    LessonLearned,
    /// Earn every star of one game's course.
    Graduate,
}

impl Achievement {
    /// Every achievement, in the order shown.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The variant whose games count towards it.
    pub fn variant(self) -> Variant {
        // Each variant's achievements stand together.
        if self < Self::OpenBook {
            Variant::KLONDIKE
        } else if self < Self::FirstThread {
            Variant::FREECELL
        } else if self < Self::FirstStone {
            Variant::SPIDER
        } else if self < Self::BaseCamp {
            Variant::PYRAMID
        } else if self < Self::FullHouse {
            Variant::TRIPEAKS
        } else {
            Variant::default()
        }
    }

    /// The name that files, texts and badges know it by, such as `first_win`.
    pub const fn id(self) -> &'static str {
        self.definition().0
    }

    /// What earns it.
    pub const fn condition(self) -> Condition {
        self.definition().1
    }

    /// Whether any game can earn it, and not only its [`Self::variant`].
    pub const fn is_shared(self) -> bool {
        use Measure::{DailyStreak, DealsInADay, FullWeeks, GamesWon, Level};
        self.is_for_puzzles()
            || matches!(
                self.condition(),
                Condition::Reach(Level | FullWeeks | DailyStreak | DealsInADay | GamesWon, _)
            )
    }

    /// Whether puzzles earn it, and no game.
    pub const fn is_for_puzzles(self) -> bool {
        self as u8 >= Self::Eureka as u8
    }

    /// Whether its name and condition stay hidden until it is earned.
    pub const fn is_secret(self) -> bool {
        matches!(self, Self::NightOwl | Self::Comeback | Self::TimeTraveller | Self::FourAces)
    }

    const fn definition(self) -> (&'static str, Condition) {
        use Condition::{Reach, Win};
        match self {
            Self::FirstWin => ("first_win", Reach(Measure::Wins, 1)),
            Self::TenWins => ("ten_wins", Reach(Measure::Wins, 10)),
            Self::HundredWins => ("hundred_wins", Reach(Measure::Wins, 100)),
            Self::FiveHundredWins => ("five_hundred_wins", Reach(Measure::Wins, 500)),
            Self::Regular => ("regular", Reach(Measure::Games, 50)),
            Self::Devoted => ("devoted", Reach(Measure::Games, 1000)),
            Self::HatTrick => ("hat_trick", Reach(Measure::Streak, 3)),
            Self::OnARoll => ("on_a_roll", Reach(Measure::Streak, 5)),
            Self::IronStreak => ("iron_streak", Reach(Measure::Streak, 10)),
            Self::ThreeAtATime => ("three_at_a_time", Reach(Measure::DrawThreeWins, 1)),
            Self::DrawThreeMaster => ("draw_three_master", Reach(Measure::DrawThreeWins, 25)),
            Self::Hoard => ("hoard", Reach(Measure::Score, 100_000)),
            Self::InTheBlack => ("in_the_black", Reach(Measure::VegasProfits, 1)),
            Self::BreakTheBank => ("break_the_bank", Win(|win| win.game.rules().is_vegas())),
            Self::Tempered => ("tempered", Reach(Measure::Level, 10)),
            Self::FullWeek => ("full_week", Reach(Measure::FullWeeks, 1)),
            Self::Brisk => ("brisk", Win(|win| win.game.seconds() < 180)),
            Self::Lightning => ("lightning", Win(|win| win.game.seconds() < 90)),
            Self::NoRegrets => ("no_regrets", Win(|win| !win.game.took_moves_back())),
            Self::OnePass => ("one_pass", Win(took_one_pass)),
            Self::StepBack => ("step_back", Win(took_a_card_back)),
            Self::Purist => ("purist", Win(is_pure_draw_three)),
            Self::HardWon => ("hard_won", Win(|win| grade(win) >= Some(Difficulty::Hard))),
            Self::ExpertHand => ("expert_hand", Win(is_unaided_expert)),
            Self::Daybreak => ("daybreak", Reach(Measure::DailyStreak, 1)),
            Self::SevenSuns => ("seven_suns", Reach(Measure::DailyStreak, 7)),
            Self::FullMoon => ("full_moon", Reach(Measure::DailyStreak, 30)),
            Self::StillWater => ("still_water", Reach(Measure::ZenWins, 1)),
            Self::StoneGarden => ("stone_garden", Reach(Measure::ZenWins, 25)),
            Self::AgainstTheClock => ("against_the_clock", Reach(Measure::BestRun, 2)),
            Self::Whirlwind => ("whirlwind", Reach(Measure::BestRun, 5)),
            Self::Foothold => ("foothold", Reach(Measure::Rung, 5)),
            Self::HighClimber => ("high_climber", Reach(Measure::Rung, 25)),
            Self::Summit => ("summit", Reach(Measure::Rung, Rung::LAST.get() as u64)),
            Self::NightOwl => ("night_owl", Win(|win| win.hour < 4)),
            Self::Comeback => ("comeback", Win(|win| win.losses_before >= 5)),
            Self::TimeTraveller => ("time_traveller", Win(|win| win.game.undos >= 25)),
            Self::FourAces => ("four_aces", Win(sent_the_aces_first)),
            Self::OpenBook => ("open_book", Reach(Measure::Wins, 1)),
            Self::CellKeeper => ("cell_keeper", Reach(Measure::Wins, 25)),
            Self::Locksmith => ("locksmith", Reach(Measure::Wins, 100)),
            Self::Unbroken => ("unbroken", Reach(Measure::Streak, 10)),
            Self::RoomToSpare => ("room_to_spare", Win(|win| most_cells_taken(win) <= 2)),
            Self::Convoy => ("convoy", Win(|win| longest_move(win) >= 8)),
            Self::MasterKey => ("master_key", Win(is_unaided_expert)),
            Self::TopFloor => ("top_floor", Reach(Measure::Rung, Rung::LAST.get() as u64)),
            Self::FirstThread => ("first_thread", Reach(Measure::Wins, 1)),
            Self::TwoTone => ("two_tone", Win(|win| suits(win) == Some(Suits::Two))),
            Self::FullWeb => ("full_web", Win(|win| suits(win) == Some(Suits::Four))),
            Self::Weaver => ("weaver", Reach(Measure::Wins, 25)),
            Self::EarlyCatch => ("early_catch", Win(finished_a_suit_early)),
            Self::TightWeave => ("tight_weave", Win(|win| win.game.score() >= 1180)),
            Self::SteadySpinner => {
                ("steady_spinner", Win(|win| suits(win) != Some(Suits::One) && is_pure(win)))
            }
            Self::TopOfTheWeb => ("top_of_the_web", Reach(Measure::Rung, Rung::LAST.get() as u64)),
            Self::FirstStone => ("first_stone", Reach(Measure::Wins, 1)),
            Self::Stonemason => ("stonemason", Reach(Measure::Wins, 25)),
            Self::Pharaoh => ("pharaoh", Reach(Measure::Wins, 100)),
            Self::OneSitting => ("one_sitting", Win(took_one_pass)),
            Self::CleanSweep => ("clean_sweep", Win(left_no_card)),
            Self::Sphinx => ("sphinx", Win(is_unaided_expert)),
            Self::Capstone => ("capstone", Reach(Measure::Rung, Rung::LAST.get() as u64)),
            Self::BaseCamp => ("base_camp", Reach(Measure::Wins, 1)),
            Self::Mountaineer => ("mountaineer", Reach(Measure::Wins, 25)),
            Self::RidgeRunner => ("ridge_runner", Win(|win| longest_streak(win) >= 12)),
            Self::Avalanche => ("avalanche", Win(|win| longest_streak(win) >= 18)),
            Self::LightPack => ("light_pack", Win(|win| cards_in_stock(win) >= 8)),
            Self::ThinAir => ("thin_air", Win(is_unaided_expert)),
            Self::ThreeFlags => ("three_flags", Reach(Measure::Rung, Rung::LAST.get() as u64)),
            Self::FullHouse => ("full_house", Reach(Measure::DealsInADay, 5)),
            Self::Sampler => ("sampler", Reach(Measure::GamesWon, 5)),
            Self::Globetrotter => ("globetrotter", Reach(Measure::GamesWon, 10)),
            Self::Polymath => ("polymath", Reach(Measure::GamesWon, 17)),
            Self::Eureka => ("eureka", Reach(Measure::PuzzlesSolved, 1)),
            Self::Puzzler => ("puzzler", Reach(Measure::PuzzlesSolved, 100)),
            Self::Wildfire => ("wildfire", Reach(Measure::PuzzleStreak, 10)),
            Self::LessonLearned => ("lesson_learned", Reach(Measure::MistakesPutRight, 5)),
            Self::Graduate => ("graduate", Reach(Measure::CoursesFinished, 1)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_is_stored_by_its_id() {
        for achievement in Achievement::ALL {
            assert_eq!(serde_json::to_value(achievement).unwrap(), achievement.id());
        }
    }
}
