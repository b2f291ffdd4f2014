//! A game written as one line of JSON.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::{Value, value::RawValue};

use crate::{
    cards::{Card, DealNumber, ParseCardError},
    rules::{
        Choice, DescriptionError, OptionKey, ParsePileError, PlayTextError, SetupError,
        UnknownVariant, Variant,
    },
    share::BoardError,
};

/// The longest line that is read, in bytes.
pub const LINE_LIMIT: usize = 1 << 20;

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
    Field { name: &'static str, expected: String, found: String },
    #[error("a game needs either \"deal\", or both \"tableau\" and \"stock\"")]
    StartWithStock,
    #[error("a game needs either \"deal\" or \"tableau\", and has no \"stock\"")]
    StartWithoutStock,
    #[error("a game needs either \"deal\" or \"piles\"")]
    StartWithPiles,
    #[error("the tableau needs {needed} columns, not {found}")]
    Columns { needed: usize, found: usize },
    #[error("column {column} needs {column} cards, not {found}")]
    ColumnLength { column: usize, found: usize },
    #[error("the stock needs 24 cards, not {0}")]
    StockLength(usize),
    #[error("the stock needs a multiple of 10 cards, not {0}")]
    StockRows(usize),
    #[error("this game has no option {0:?}")]
    NoSuchOption(&'static str),
    #[error(transparent)]
    Description(#[from] DescriptionError),
    #[error("only Klondike has a player that can do this")]
    NoPlayer,
    #[error("this is a game of another variant: use the {} tool", tool_for(*.0))]
    OtherVariant(Variant),
    #[error("\"{field}\" belongs to another variant: use the {} tool", variant.id())]
    OtherField { field: &'static str, variant: Variant },
    #[error(
        "the tableau needs {needed} columns, not {found}: for a tableau like this, use the {} tool",
        variant.id()
    )]
    OtherTableau { needed: usize, found: usize, variant: Variant },
    #[error("only FreeCell has solutions in the form of --standard")]
    NoStandard,
    #[error("{0}; the moves are legal as a catalogue's solution, so try --standard")]
    NeedsStandard(PlayTextError),
    #[error("no deal of Klondike leads to this: {0}")]
    NotFromADeal(String),
    #[error("\"completed\" is {0}, but the cards that are not given do not make that many suits")]
    Completed(usize),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Variant(#[from] UnknownVariant),
    #[error(transparent)]
    Pile(#[from] ParsePileError),
    #[error(transparent)]
    Card(#[from] ParseCardError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Moves(#[from] PlayTextError),
}

/// Only the first three games have tools of their own.
fn tool_for(variant: Variant) -> &'static str {
    if variant <= Variant::SPIDER { variant.id() } else { "patience" }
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

    /// A field's JSON, which is `null` if it is left out.
    pub fn json(&self, name: &str) -> &'a str {
        self.0.get(name).map_or("null", |value| value.get())
    }

    /// A field's value, unless it is left out or `null`. `expected` describes it for an error.
    pub fn field<T: DeserializeOwned>(
        &self,
        name: &'static str,
        expected: &str,
    ) -> Result<Option<T>, LineError> {
        let json = self.json(name);
        let refusal = |_| LineError::Field { name, expected: expected.into(), found: json.into() };
        serde_json::from_str(json).map_err(refusal)
    }

    /// The value for an option, unless it is left out. A word is read whatever its case and spaces.
    pub fn choice(&self, key: OptionKey) -> Result<Option<Choice>, LineError> {
        let (name, expected) = (key.name(), key.allowed_values());
        let value = match self.field(name, expected)? {
            // No limit is written as `null`, and is a choice of its own.
            None if key == OptionKey::Passes && self.0.contains_key(name) => Value::Null,
            None => return Ok(None),
            Some(Value::String(word)) => word.trim().to_lowercase().into(),
            Some(value) => value,
        };
        let found = self.json(name).into();
        let refusal = |_| LineError::Field { name, expected: expected.into(), found };
        key.deserialize(value).map(Some).map_err(refusal)
    }

    /// The deal's number, unless it is left out.
    pub fn deal(&self) -> Result<Option<DealNumber>, LineError> {
        self.field("deal", "a whole number from 1 to 2147483647")
    }
}

/// The cards with these names.
pub fn cards(names: &[String]) -> Result<Vec<Card>, ParseCardError> {
    names.iter().map(|name| name.parse()).collect()
}
