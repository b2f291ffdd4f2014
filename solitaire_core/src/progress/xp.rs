//! Experience points, and the levels that they add up to.

use serde::Serialize;

use crate::{
    cards::Suits,
    modes::GameMode,
    rules::{DrawMode, Move, Position, Rules},
    session::Game,
};

/// A game that is not built in is trivial unless it takes this long,
const LEAST_SECONDS: u64 = 45;
/// and has this many moves that would not have made themselves.
const LEAST_MOVES: usize = 15;

/// What one win earns, by part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Xp {
    /// For the win itself.
    pub win: u32,
    /// One point for each full 10 seconds under ten minutes, up to 50.
    pub speed: u32,
    /// For choosing draw three.
    pub draw_three: u32,
    /// For choosing more than one suit.
    pub suits: u32,
    /// For a daily deal.
    pub daily: u32,
    /// For taking no move back.
    pub no_undo: u32,
}

impl Xp {
    /// The bonus for a daily deal.
    pub const DAILY: u32 = 50;

    /// Whether `game` is not built in and asked so little that it earns no XP and counts for no goal.
    pub fn is_trivial(game: &Game) -> bool {
        let is_a_choice = |(board, mv): &(Position, &Move)| {
            board.safe_move() != Some(**mv) && board.finishing_moves().is_none()
        };
        let mut choices = game.state.positions().zip(game.state.moves()).filter(is_a_choice);
        !game.variant().is_built_in()
            && (game.seconds() < LEAST_SECONDS || choices.nth(LEAST_MOVES - 1).is_none())
    }

    /// What a win in `seconds` earns, with or without taking a move back.
    pub fn for_win(rules: Rules, mode: GameMode, seconds: u64, took_moves_back: bool) -> Self {
        let plain =
            Self { win: 50, no_undo: if took_moves_back { 0 } else { 25 }, ..Self::default() };
        // Whoever makes the rules could make the other bonuses easy.
        if !rules.variant().is_built_in() {
            return plain;
        }
        Self {
            speed: (600_u64.saturating_sub(seconds) / 10).min(50) as u32,
            draw_three: if rules.chosen_draw() == Some(DrawMode::Three) { 25 } else { 0 },
            suits: match rules.chosen_suits() {
                None | Some(Suits::One) => 0,
                Some(Suits::Two) => 50,
                Some(Suits::Four) => 150,
            },
            daily: if matches!(mode, GameMode::Daily { .. }) { Self::DAILY } else { 0 },
            ..plain
        }
    }

    /// All the parts together.
    pub const fn total(self) -> u32 {
        self.win + self.speed + self.draw_three + self.suits + self.daily + self.no_undo
    }
}

/// A level, and the way through it. Level `n` takes `100 × n` XP to leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Level {
    /// The level, from 1.
    #[serde(rename = "level")]
    pub number: u32,
    /// XP earned since this level began.
    #[serde(rename = "level_xp")]
    pub earned: u64,
    /// XP from this level's start to the next.
    #[serde(rename = "level_xp_needed")]
    pub needed: u64,
}

impl Level {
    /// Where a player with `xp` in all stands.
    pub const fn at(xp: u64) -> Self {
        // Level n starts at 50·n·(n − 1).
        let number = (1 + 4 * (xp / 50)).isqrt().div_ceil(2);
        Self {
            number: number as u32,
            earned: xp - 50 * number * (number - 1),
            needed: 100 * number,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Choice, Variant};

    #[test]
    fn a_win_earns_more_for_speed_harder_rules_and_no_undo() {
        let drawing = |draw| Rules::default().with(Choice::Draw(draw));
        assert_eq!(Xp::for_win(drawing(DrawMode::One), GameMode::Zen, 900, true).total(), 50);
        assert_eq!(Xp::for_win(Variant::FREECELL.into(), GameMode::Zen, 300, true).total(), 80);
        assert_eq!(Xp::for_win(drawing(DrawMode::Three), GameMode::Zen, 0, false).total(), 150);
        assert_eq!(
            Xp::for_win(
                Rules::from(Variant::SPIDER).with(Choice::Suits(Suits::Four)),
                GameMode::Zen,
                900,
                true
            )
            .total(),
            200
        );
        let daily = GameMode::Daily { date: Default::default() };
        assert_eq!(Xp::for_win(Variant::FREECELL.into(), daily, 900, true).total(), 100);
    }

    #[test]
    fn each_level_begins_where_the_last_one_ends() {
        let mut xp = 0;
        for number in 1..1000 {
            let needed = 100 * u64::from(number);
            assert_eq!(Level::at(xp), Level { number, earned: 0, needed });
            xp += needed;
            assert_eq!(Level::at(xp - 1), Level { number, earned: needed - 1, needed });
        }
        assert!(Level::at(u64::MAX).earned < Level::at(u64::MAX).needed);
    }
}
