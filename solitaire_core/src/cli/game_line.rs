//! A game written as one line of JSON.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use crate::{Card, DealNumber, ParseCardError, PlayTextError, SetupError, Variant};

/// The longest line that is read, in bytes.
pub const LINE_LIMIT: usize = 1 << 20;

/// Why a line is not a game.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its case means")]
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
    #[error("this is a game of another variant: use the {} tool", .0.id())]
    OtherVariant(Variant),
    #[error("\"{field}\" belongs to another variant: use the {} tool", variant.id())]
    OtherField { field: &'static str, variant: Variant },
    #[error("{error}: for a tableau like this, use the {} tool", variant.id())]
    OtherTableau { error: SetupError, variant: Variant },
    #[error(transparent)]
    Card(#[from] ParseCardError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Moves(#[from] PlayTextError),
}

/// The cards that a game starts from.
pub enum Start {
    /// Those of a numbered deal.
    Deal(DealNumber),
    /// Cards that were laid out by hand.
    Cards {
        /// The columns, bottom card first.
        tableau: Vec<Vec<Card>>,
        /// The stock, next card first. It is empty in a variant that has none.
        stock: Vec<Card>,
    },
}

/// The fields of a line, unread, so that `id` is echoed exactly and an error names its field.
pub struct GameLine<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> GameLine<'a> {
    /// Splits a line into its fields.
    pub(super) fn parse(text: &'a str) -> Result<Self, LineError> {
        let fields: BTreeMap<String, &RawValue> = serde_json::from_str(text)?;
        let tidy = |(name, value): (String, _)| (name.trim().to_lowercase(), value);
        Ok(Self(fields.into_iter().map(tidy).collect()))
    }

    /// The value to echo in the answer.
    pub(super) fn id(&self) -> Option<&'a RawValue> {
        self.0.get("id").copied()
    }

    /// A field's JSON, which is `null` if it is left out.
    pub(super) fn json(&self, name: &str) -> &'a str {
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

    /// Like [`Self::field`], for one of a few words, whatever its letter case and spaces.
    pub fn word<T: DeserializeOwned>(
        &self,
        name: &'static str,
        expected: &str,
    ) -> Result<Option<T>, LineError> {
        let Some(found) = self.field::<String>(name, expected)? else { return Ok(None) };
        let refusal =
            |_| LineError::Field { name, expected: expected.into(), found: format!("{found:?}") };
        serde_json::from_value(found.trim().to_lowercase().into()).map_err(refusal)
    }

    /// The deal or the cards. The arguments describe `tableau` and `stock` for an error, and
    /// `expected_stock` is `None` in a variant that has no stock.
    pub fn start(
        &self,
        expected_tableau: &str,
        expected_stock: Option<&str>,
    ) -> Result<Start, LineError> {
        let deal = self.field("deal", "a whole number from 1 to 2147483647")?;
        let tableau: Option<Vec<Vec<String>>> = self.field("tableau", expected_tableau)?;
        let stock: Option<Vec<String>> =
            self.field("stock", expected_stock.unwrap_or("left out"))?;
        match (deal, tableau, stock) {
            (Some(number), None, None) => Ok(Start::Deal(number)),
            (None, Some(tableau), stock) if stock.is_some() == expected_stock.is_some() => {
                let tableau =
                    tableau.iter().map(|column| cards(column)).collect::<Result<_, _>>()?;
                Ok(Start::Cards { tableau, stock: cards(&stock.unwrap_or_default())? })
            }
            _ if expected_stock.is_some() => Err(LineError::StartWithStock),
            _ => Err(LineError::StartWithoutStock),
        }
    }
}

fn cards(names: &[String]) -> Result<Vec<Card>, ParseCardError> {
    names.iter().map(|name| name.parse()).collect()
}
