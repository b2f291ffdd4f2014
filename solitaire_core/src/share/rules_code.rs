//! The part of a line that names the variant and its options.
//!
//! Klondike's is the draw, a letter for the scoring, and the pass limit if there is one: `3v3`. The
//! others start with their name, `freecell` and `spider2`, which a release without them refuses as
//! unknown rules.

use crate::{DrawMode, Rules, Scoring, Variant, VariantRules};

const SCORINGS: [Scoring; 3] = [Scoring::Standard, Scoring::Vegas, Scoring::None];

pub fn write(rules: VariantRules) -> String {
    match rules {
        VariantRules::Klondike(Rules { draw, passes, scoring }) => {
            let passes = passes.map(|passes| passes.to_string()).unwrap_or_default();
            format!("{}{}{passes}", draw.count(), letter(scoring))
        }
        VariantRules::FreeCell => Variant::FreeCell.id().into(),
        VariantRules::Spider(suits) => format!("{}{}", Variant::Spider.id(), suits.count()),
    }
}

pub fn read(text: &str) -> Option<VariantRules> {
    if text == Variant::FreeCell.id() {
        Some(VariantRules::FreeCell)
    } else if let Some(suits) = text.strip_prefix(Variant::Spider.id()) {
        suits.parse().ok().map(VariantRules::Spider)
    } else {
        read_klondike(text).map(VariantRules::Klondike)
    }
}

fn read_klondike(text: &str) -> Option<Rules> {
    let scoring = SCORINGS.into_iter().find(|&scoring| text.contains(letter(scoring)))?;
    let (draw, passes) = text.split_once(letter(scoring))?;
    let draw = DrawMode::try_from(draw.parse::<u64>().ok()?).ok()?;
    let passes = if passes.is_empty() { None } else { Some(passes.parse().ok()?) };
    Some(Rules { draw, passes, scoring })
}

fn letter(scoring: Scoring) -> char {
    match scoring {
        Scoring::Standard => 's',
        Scoring::Vegas => 'v',
        Scoring::None => 'n',
    }
}
