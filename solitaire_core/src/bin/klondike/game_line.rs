//! A game written as one line of JSON.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use solitaire_core::{
    Board, Card, GameState, ParseCardError, PlayTextError, Rules, Scoring, SetupError,
};

use crate::batch::LINE_LIMIT;

/// Why a line is not a game.
#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error("it is longer than {LINE_LIMIT} bytes")]
    TooLong,
    #[error("it is not UTF-8 text; save the file as UTF-8")]
    NotUtf8,
    #[error("each line must be one JSON object, such as {{\"deal\": 1}}: {0}")]
    Json(#[from] serde_json::Error),
    #[error("\"{name}\" must be {expected}, not {found:.40}")]
    Field { name: &'static str, expected: &'static str, found: String },
    #[error("a game needs either \"deal\", or both \"tableau\" and \"stock\"")]
    Start,
    #[error(transparent)]
    Card(#[from] ParseCardError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Moves(#[from] PlayTextError),
}

/// The fields of a line, unread, so that `id` is echoed exactly and an error names its field.
pub struct GameLine<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> GameLine<'a> {
    /// Splits a line into its fields.
    pub fn parse(text: &'a str) -> Result<Self, LineError> {
        let fields: BTreeMap<String, &RawValue> = serde_json::from_str(text)?;
        let tidy = |(name, value): (String, _)| (name.trim().to_lowercase(), value);
        Ok(Self(fields.into_iter().map(tidy).collect()))
    }

    /// The value to echo in the answer.
    pub fn id(&self) -> Option<&'a RawValue> {
        self.0.get("id").copied()
    }

    /// The game, with its moves played.
    pub fn game(&self) -> Result<GameState, LineError> {
        let rules = Rules {
            draw: self.field("draw", "1 or 3")?.unwrap_or_default(),
            passes: self.field("passes", "null or a whole number from 1 to 255")?,
            scoring: self.scoring()?,
        };
        let board = match (
            self.field("deal", "a whole number from 1 to 2147483647")?,
            self.field::<Vec<Vec<String>>>("tableau", "7 lists of cards")?,
            self.field::<Vec<String>>("stock", "a list of 24 cards")?,
        ) {
            (Some(number), None, None) => Board::deal(number, rules),
            (None, Some(tableau), Some(stock)) => {
                let columns = tableau.iter().map(|column| cards(column));
                Board::from_cards(columns.collect::<Result<_, _>>()?, cards(&stock)?, rules)?
            }
            _ => return Err(LineError::Start),
        };
        let moves: Option<String> = self.field("moves", "one string, such as \"+ w3\"")?;
        let mut game = GameState::new(board);
        game.play_text(&moves.unwrap_or_default())?;
        Ok(game)
    }

    fn scoring(&self) -> Result<Scoring, LineError> {
        let (name, expected) = ("scoring", "\"standard\", \"vegas\" or \"none\"");
        let Some(found) = self.field::<String>(name, expected)? else {
            return Ok(Scoring::default());
        };
        let refusal = LineError::Field { name, expected, found: format!("{found:?}") };
        serde_json::from_value(found.trim().to_lowercase().into()).or(Err(refusal))
    }

    fn field<T: DeserializeOwned>(
        &self,
        name: &'static str,
        expected: &'static str,
    ) -> Result<Option<T>, LineError> {
        let json = self.0.get(name).map_or("null", |value| value.get());
        serde_json::from_str(json).map_err(|_| LineError::Field {
            name,
            expected,
            found: json.into(),
        })
    }
}

fn cards(names: &[String]) -> Result<Vec<Card>, ParseCardError> {
    names.iter().map(|name| name.parse()).collect()
}
