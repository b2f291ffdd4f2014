//! Wins of daily deals, as the players of a household show them to each other.
//!
//! Posts pass between releases, so a field may be added but never renamed or given another meaning.

use std::time::Duration;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use solitaire_core::{GameMode, SharedGame, Variant, daily_deal, session::Game};
use uuid::Uuid;

/// One win of a daily deal, ready to be sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyPost {
    /// The variant that was won.
    pub variant: Variant,
    /// The date that the deal is for.
    pub date: NaiveDate,
    /// One line of ASCII JSON, for [`DailyResult::verify`].
    pub body: String,
}

/// A post whose moves have been played here, and win the daily deal of its date.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyResult {
    /// The variant that was won.
    pub variant: Variant,
    /// The date that the deal is for.
    pub date: NaiveDate,
    /// How long it took, which is taken on trust.
    pub seconds: u64,
    /// Whether the coach helped, which is also taken on trust.
    pub helped: bool,
    /// What those moves score in that time, unless the variant keeps no score.
    pub score: Option<i32>,
    /// The deal and its moves, for a review.
    pub game: SharedGame,
}

#[derive(Serialize, Deserialize)]
struct PostBody {
    date: NaiveDate,
    /// A share line, which has the variant, the deal, the rules and the moves.
    game: String,
    seconds: u32,
    timed: bool,
    helped: bool,
}

impl DailyPost {
    /// The longest body. It has room for some thousands of moves.
    pub const MAX_BYTES: usize = 4096;

    /// The post for `game`, if that is a win of a daily deal and its moves fit.
    pub fn new(game: &Game) -> Option<Self> {
        let GameMode::Daily { date } = game.mode else { return None };
        let body = PostBody {
            date,
            game: SharedGame::game_line(game.deal, &game.state).ok()?,
            seconds: game.seconds().try_into().unwrap_or(u32::MAX),
            timed: game.timed,
            helped: game.aids.any(),
        };
        let body = serde_json::to_string(&body).ok()?;
        let can_be_posted = game.is_won() && body.len() <= Self::MAX_BYTES;
        can_be_posted.then(|| Self { variant: game.variant(), date, body })
    }
}

impl DailyResult {
    /// Plays the moves of a post. `None` unless they win its date's deal under the daily's rules.
    pub fn verify(body: &str) -> Option<Self> {
        let body = Some(body).filter(|body| body.len() <= DailyPost::MAX_BYTES)?;
        let PostBody { date, game, seconds, timed, helped } = serde_json::from_str(body).ok()?;
        let game: SharedGame = game.parse().ok()?;
        let (rules, seconds) = (game.game.board().rules(), seconds.into());
        let (variant, mode) = (rules.variant(), GameMode::Daily { date });
        let dealt = Game::in_mode(Uuid::nil(), daily_deal(variant, date)?, variant.into(), mode);
        let is_the_daily = (game.deal, rules) == (dealt.deal, dealt.rules());
        let elapsed = Duration::from_secs(seconds);
        let played = Game { state: game.game.clone(), elapsed, timed, ..dealt };
        let score = played.has_score().then(|| played.score());
        (is_the_daily && played.is_won()).then_some(Self {
            variant,
            date,
            seconds,
            helped,
            score,
            game,
        })
    }

    /// How many moves the win took, net of undos.
    pub fn moves(&self) -> usize {
        self.game.game.moves().len()
    }
}
