//! The achievements, and what earns each.
//!
//! Histories store an achievement by its id, so an id is never renamed or reused.

use serde::{Deserialize, Serialize};

use crate::{
    Difficulty, DrawMode, GameMode, Move, PileType, Position, Rung, Scoring, Suit, VariantPosition,
    session::Game,
};

/// Something to be earned once. Its id is its name in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[derive(strum::IntoStaticStr)]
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
}

/// A total over the whole history. Resetting the statistics does not lower it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Achievement {
    /// Every achievement, in the order shown.
    pub const ALL: [Self; 38] = {
        use Achievement::*;
        [
            FirstWin,
            TenWins,
            HundredWins,
            FiveHundredWins,
            Regular,
            Devoted,
            HatTrick,
            OnARoll,
            IronStreak,
            ThreeAtATime,
            DrawThreeMaster,
            Hoard,
            InTheBlack,
            BreakTheBank,
            Tempered,
            FullWeek,
            Brisk,
            Lightning,
            NoRegrets,
            OnePass,
            StepBack,
            Purist,
            HardWon,
            ExpertHand,
            Daybreak,
            SevenSuns,
            FullMoon,
            StillWater,
            StoneGarden,
            AgainstTheClock,
            Whirlwind,
            Foothold,
            HighClimber,
            Summit,
            NightOwl,
            Comeback,
            TimeTraveller,
            FourAces,
        ]
    };

    /// The name that files, texts and badges know it by, such as `first_win`.
    pub const fn id(self) -> &'static str {
        self.definition().0
    }

    /// What earns it.
    pub const fn condition(self) -> Condition {
        self.definition().1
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
            Self::BreakTheBank => ("break_the_bank", Win(is_vegas)),
            Self::Tempered => ("tempered", Reach(Measure::Level, 10)),
            Self::FullWeek => ("full_week", Reach(Measure::FullWeeks, 1)),
            Self::Brisk => ("brisk", Win(|win| win.game.seconds() < 180)),
            Self::Lightning => ("lightning", Win(|win| win.game.seconds() < 90)),
            Self::NoRegrets => ("no_regrets", Win(|win| !win.game.took_moves_back())),
            Self::OnePass => ("one_pass", Win(took_one_pass)),
            Self::StepBack => ("step_back", Win(took_a_card_back)),
            Self::Purist => ("purist", Win(is_pure_draw_three)),
            Self::HardWon => ("hard_won", Win(|win| grade(win) >= Some(Difficulty::Hard))),
            Self::ExpertHand => (
                "expert_hand",
                Win(|win| grade(win) == Some(Difficulty::Expert) && !win.game.aids.any()),
            ),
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
        }
    }
}

fn grade(win: &Win) -> Option<Difficulty> {
    if let GameMode::Classic { difficulty } = win.game.mode { difficulty } else { None }
}

fn is_vegas(win: &Win) -> bool {
    win.game.rules().klondike().is_some_and(|rules| rules.scoring == Scoring::Vegas)
}

fn took_one_pass(win: &Win) -> bool {
    matches!(win.game.state.board(), VariantPosition::Klondike(board) if board.recycles() == 0)
}

fn took_a_card_back(win: &Win) -> bool {
    win.game.state.moves().iter().any(|mv| matches!(mv, Move::ToColumn(PileType::Foundation(_), _)))
}

fn is_pure_draw_three(win: &Win) -> bool {
    win.game.rules().klondike().is_some_and(|rules| rules.draw == DrawMode::Three)
        && !win.game.took_moves_back()
        && !win.game.aids.any()
}

fn sent_the_aces_first(win: &Win) -> bool {
    let heights =
        |board: VariantPosition| Suit::ALL.map(|suit| board.pile(PileType::Foundation(suit)).len());
    let mut before_any_two =
        win.game.state.positions().map(heights).take_while(|up| !up.contains(&2));
    before_any_two.any(|up| up == [1; 4])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_is_listed_once_and_stored_by_its_id() {
        for (place, achievement) in Achievement::ALL.into_iter().enumerate() {
            assert_eq!(achievement as usize, place);
            assert_eq!(serde_json::to_value(achievement).unwrap(), achievement.id());
        }
    }
}
