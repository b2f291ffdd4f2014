//! Reads the rules that can be options: their usual values, and those that the player is offered.

use super::{
    error::{Fault, Read},
    kinds::FoundationRule,
    toml_reader::{Section, Value},
    whole::Description,
};
use crate::{
    cards::Suits,
    rules::{
        options::{Choice, DrawMode, OptionKey, Options, Scoring},
        pile::PileType,
    },
};

/// The most values that are offered for one option, so that they fit in a row.
const MOST_OFFERED: usize = 5;

/// What a game needs to be played with fewer suits than four.
pub const FEWER_SUITS_NEED: &str =
    "foundations that are not built up suit by suit, and that start with no given card";

/// The values that the `top` section and that of the `stock` state. No score is kept yet.
pub fn defaults(top: &Section, stock: &Section) -> Read<Options> {
    let mut options =
        Options { draw: DrawMode::One, scoring: Scoring::None, passes: None, suits: Suits::Four };
    for (section, key) in
        [(stock, OptionKey::Draw), (stock, OptionKey::Passes), (top, OptionKey::Suits)]
    {
        if let Some(choice) = section.read(key.name(), |value| choice(key, value))? {
            options.set(choice);
        }
    }
    Ok(options)
}

/// The values of `[options]`, with the options in their usual order.
pub fn offered(top: &Section, game: &Description) -> Read<Vec<Choice>> {
    let keys = OptionKey::ALL.map(OptionKey::name);
    let section = top.read("options", |value| value.section(Some(&keys)))?.unwrap_or_default();
    let has_waste = game.has(PileType::Waste);
    section.check("draw", "a stock that deals to the waste", has_waste)?;
    section.check("passes", "a stock that deals to the waste", has_waste)?;
    section.check("scoring", "a [score]", game.defaults.scoring == Scoring::Standard)?;

    section.check("suits", FEWER_SUITS_NEED, any_suits_will_do(game))?;

    let mut offered = Vec::new();
    for key in OptionKey::ALL {
        let Some(list) = section.get(key.name()) else { continue };
        let values = list.list()?;
        if !(2..=MOST_OFFERED).contains(&values.len()) {
            return Err(list.must_be(format!("a list of 2 to {MOST_OFFERED} values")));
        }
        for value in &values {
            let choice = choice(key, value)?;
            if offered.contains(&choice) {
                return Err(value.fault(Fault::Twice(choice.to_string())));
            }
            offered.push(choice);
        }
        let usual = game.defaults.get(key);
        if !offered.contains(&usual) {
            return Err(list.must_be(format!("a list that has the game's usual value, {usual}")));
        }
    }
    Ok(offered)
}

/// Whether the game can be played with fewer suits than four.
pub fn any_suits_will_do(game: &Description) -> bool {
    game.foundations != Some(FoundationRule::Suits) && game.first_home.is_none()
}

fn choice(key: OptionKey, value: &Value) -> Read<Choice> {
    let allowed = || key.allowed_values().replace("null", "\"unlimited\"");
    key.parse(value.scalar()).ok_or_else(|| value.must_be(allowed()))
}
