//! The record of a finished game. It is also a line that its variant's tool reads.

use std::{num::NonZeroU8, time::Duration};

use chrono::{DateTime, NaiveDate, Utc};
use serde::{Deserialize, Deserializer, Serialize, de::IgnoredAny};
use solitaire_core::{
    DealNumber, Difficulty, DrawMode, FinishedGame, GameMode, GameState, Rules, Scoring,
    SharedGame, Suits, Variant, Xp,
    session::{Aids, Game, Outcome},
};
use solitaire_sync::Record;
use uuid::Uuid;

use super::{
    defaults::is_default, saved_game::SavedGame, stored_mode::StoredMode,
    stored_options::StoredOptions,
};

/// A finished game, as the history holds it.
///
/// `Moves` is `String` while a record is written or replayed. Everywhere else the moves are left on
/// disk, because they are most of a history's bytes and no total depends on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameRecord<Moves = WithoutMoves> {
    /// The record's id, for [`Store::load_replay`](crate::Store::load_replay).
    #[serde(skip)]
    pub record: Uuid,
    /// The game's id. A game that was brought back has more than one record.
    pub game: Uuid,
    /// Its deal.
    pub deal: DealNumber,
    /// Its variant.
    #[serde(default, skip_serializing_if = "is_default")]
    pub variant: Variant,
    // These are `StoredOptions`. Flattening that would make a long history slow to read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) draw: Option<DrawMode>,
    pub(crate) passes: Option<NonZeroU8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) scoring: Option<Scoring>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) suits: Option<Suits>,
    /// Its mode, unless only a newer version knows it.
    #[serde(default = "classic", deserialize_with = "StoredMode::read_known")]
    pub mode: Option<GameMode>,
    pub(crate) moves: Moves,
    /// How it ended.
    pub outcome: Outcome,
    /// Its final score.
    pub score: i32,
    /// How long it took.
    pub seconds: u64,
    pub(crate) timed: bool,
    pub(crate) undos: u32,
    /// Moves taken back by rewinds. Records without it count those among their `undos`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) rewound: u32,
    pub(crate) hints: u32,
    pub(crate) verdicts: u32,
    pub(crate) rewinds: u32,
    #[serde(rename = "shown")]
    pub(crate) played_out: bool,
    pub(crate) handovers: u32,
    pub(crate) xp: u32,
    pub(crate) ended: DateTime<Utc>,
    /// How many times its device knew a clock to have gone back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) era: u16,
    /// The local date on which it ended.
    pub date: NaiveDate,
    /// The winning streak that it reached on its own device.
    pub(crate) streak: u64,
    /// Whether it is a win of a deal that had been won before under the same rules.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) repeat: bool,
    /// Whether its rules were not built in and asked so little that it counts for no XP or goal.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) trivial: bool,
    /// The latest reset of the statistics that its device had seen.
    pub(crate) reset: Option<ResetMark>,
}

/// Takes the place of the moves in a [`GameRecord`] that was read without them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WithoutMoves;

/// Names a `reset` record. The greatest is the latest. A game's copy of it shows that the reset
/// happened, even if the reset's own record is damaged or has yet to arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ResetMark {
    pub counter: u32,
    pub id: Uuid,
}

impl<Moves> GameRecord<Moves> {
    /// The rules that it was dealt under.
    pub fn rules(&self) -> Rules {
        let Self { draw, passes, scoring, suits, .. } = *self;
        StoredOptions { draw, passes: Some(passes), scoring, suits }.rules(self.variant)
    }
}

impl GameRecord<String> {
    /// The record of `game`, with no era, XP or streak yet.
    pub(crate) fn new(
        game: &Game,
        ended: DateTime<Utc>,
        date: NaiveDate,
        reset: Option<ResetMark>,
    ) -> Self {
        let StoredOptions { draw, passes, scoring, suits } = StoredOptions::of(game.rules());
        let passes = passes.flatten();
        Self {
            record: Uuid::nil(),
            game: game.id,
            deal: game.deal,
            variant: game.variant(),
            draw,
            passes,
            scoring,
            suits,
            mode: Some(game.mode),
            moves: game.state.board().rules().write_moves(game.state.moves()),
            outcome: game.outcome(),
            score: game.score(),
            seconds: game.seconds(),
            timed: game.timed,
            undos: game.undos,
            rewound: game.rewound,
            hints: game.aids.hints,
            verdicts: game.aids.verdicts,
            rewinds: game.aids.rewinds,
            played_out: game.aids.played_out,
            handovers: game.handovers,
            xp: 0,
            ended,
            era: 0,
            date,
            streak: 0,
            repeat: false,
            trivial: Xp::is_trivial(game),
            reset,
        }
    }
}

impl GameRecord {
    /// The key that sorts records by their clocks, to choose among those of one game or deal.
    pub(crate) fn order(&self) -> (DateTime<Utc>, Uuid) {
        (self.ended, self.record)
    }

    /// Whether it states every option of its variant, and no other.
    pub(crate) fn has_its_options(&self) -> bool {
        let Self { draw, passes, scoring, suits, .. } = *self;
        let own = StoredOptions::of(self.rules());
        (own.draw, own.passes.flatten(), own.scoring, own.suits) == (draw, passes, scoring, suits)
    }

    /// What it adds to the Vegas balance.
    pub(crate) fn vegas_winnings(&self) -> i32 {
        self.rules().winnings(self.score, self.played_out).unwrap_or(0)
    }
}

impl FinishedGame for GameRecord {
    fn rules(&self) -> Rules {
        self.rules()
    }

    fn chosen_difficulty(&self) -> Option<Difficulty> {
        self.mode?.chosen_difficulty()
    }

    fn is_won(&self) -> bool {
        self.outcome == Outcome::Won
    }

    fn seconds(&self) -> u64 {
        self.seconds
    }

    fn took_moves_back(&self) -> bool {
        self.undos > 0 || self.rewound > 0
    }

    fn is_aided(&self) -> bool {
        let Self { hints, verdicts, rewinds, played_out, .. } = *self;
        Aids { hints, verdicts, rewinds, played_out }.any()
    }
}

impl<'de> Deserialize<'de> for WithoutMoves {
    fn deserialize<D: Deserializer<'de>>(moves: D) -> Result<Self, D::Error> {
        // Reading an `Option` lets the field be missing.
        Option::<IgnoredAny>::deserialize(moves).map(|_| Self)
    }
}

/// Reads the record of a game with its moves, and plays them. The error says why that cannot be done.
pub fn replay(record: &Record) -> Result<SharedGame, String> {
    let finished: GameRecord<String> =
        serde_json::from_str(record.body.get()).map_err(|why| why.to_string())?;
    let mut game = GameState::new(finished.rules().deal(finished.deal));
    game.play_text(&finished.moves).map_err(|why| why.to_string())?;
    Ok(SharedGame { deal: finished.deal, game })
}

/// The game as it ended, with all that its record says of it.
pub fn ended_game(record: &Record) -> Option<Game> {
    let finished: GameRecord = serde_json::from_str(record.body.get()).ok()?;
    let saved: SavedGame = serde_json::from_str(record.body.get()).ok()?;
    Some(Game { elapsed: Duration::from_secs(finished.seconds), ..saved.to_game().ok()? })
}

fn classic() -> Option<GameMode> {
    Some(GameMode::default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_in_memory_stays_small_enough_for_a_million_games() {
        assert!(size_of::<GameRecord>() <= 160);
    }
}
