//! Notices a game that was meant for the tool of another variant.
//!
//! Every variant has the same deal numbers, so such a game would often be played without an error,
//! but with other cards.

use serde::de::IgnoredAny;

use super::{GameLine, LineError};
use crate::{Column, SetupError, Variant, freecell, spider};

/// Refuses `line` if it names another variant than `own` or, naming none, looks like one.
pub fn check(line: &GameLine, own: Variant) -> Result<(), LineError> {
    match line.word("variant", "\"klondike\", \"freecell\" or \"spider\"")? {
        Some(named) if named == own => return Ok(()),
        Some(named) => return Err(LineError::OtherVariant(named)),
        None => {}
    }
    let tableau = serde_json::from_str::<Vec<IgnoredAny>>(line.json("tableau")).unwrap_or_default();
    for variant in Variant::ALL.into_iter().filter(|&variant| variant != own) {
        if let Some(field) = option_fields(variant).iter().find(|name| line.json(name) != "null") {
            return Err(LineError::OtherField { field, variant });
        }
        if tableau.len() == columns(variant) && tableau.len() != columns(own) {
            let error = SetupError::Columns { needed: columns(own), found: tableau.len() };
            return Err(LineError::OtherTableau { error, variant });
        }
    }
    Ok(())
}

/// The fields that only this variant has.
fn option_fields(variant: Variant) -> &'static [&'static str] {
    match variant {
        Variant::Klondike => &["draw", "passes", "scoring"],
        Variant::FreeCell => &[],
        Variant::Spider => &["suits"],
    }
}

fn columns(variant: Variant) -> usize {
    match variant {
        Variant::Klondike => Column::ALL.len(),
        Variant::FreeCell => freecell::COLUMNS.len(),
        Variant::Spider => spider::COLUMNS.len(),
    }
}
