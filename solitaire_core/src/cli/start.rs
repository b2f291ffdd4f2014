//! The game and the position that a line starts from.

use std::collections::BTreeMap;

use super::{
    game_line::{GameLine, LineError, cards},
    released,
};
use crate::{
    cards::Rank,
    rules::{Description, OptionKey, PileType, Position, Rules, Setup, Variant},
};

/// Which games a tool takes.
#[derive(Clone, Copy)]
pub enum Scope {
    /// Whichever a line names, or else the released game that it looks like.
    AnyGame,
    /// Only this one.
    OneGame(Variant),
    /// This one from the user's file, whatever a line names.
    Described(Variant),
}

/// The position that the game of `line` starts from.
pub fn position(line: &GameLine, scope: Scope) -> Result<Position, LineError> {
    let variant = variant(line, scope)?;
    let mut rules = Rules::from(variant);
    for key in OptionKey::ALL.into_iter().filter(|&key| variant.description().has_option(key)) {
        rules = rules.with_all(line.choice(key)?);
    }
    if released::has_own_form(variant) {
        return released::start(line, rules);
    }
    // A rule that is no option can still be stated, as long as it is stated rightly.
    for key in OptionKey::ALL.into_iter().filter(|key| line.json(key.name()) != "null") {
        if line.choice(key)?.is_some_and(|choice| choice != rules.options().get(key)) {
            return Err(LineError::NoSuchOption(key.name()));
        }
    }
    let piles = line.field("piles", "an object that maps the names of piles to lists of cards")?;
    match (line.deal()?, piles) {
        (Some(number), None) => Ok(rules.deal(number)),
        (None, Some(piles)) => Ok(Position::from_setup(rules, &setup(line, piles)?)?),
        _ => Err(LineError::StartWithPiles),
    }
}

fn variant(line: &GameLine, scope: Scope) -> Result<Variant, LineError> {
    let named = || -> Result<Option<Variant>, LineError> {
        let id: Option<String> = line.field("variant", "a game's id")?;
        // A saved game of the player's own carries its rules.
        if id.as_ref().is_some_and(|id| id.starts_with(Description::ID_PREFIX))
            && let Some(text) = line.field::<String>("description", "a description's text")?
        {
            return Ok(Some(Variant::from_stored(&text)?));
        }
        Ok(id.map(|id| id.parse()).transpose()?)
    };
    let own = match scope {
        Scope::Described(variant) => return Ok(variant),
        Scope::AnyGame => named()?.unwrap_or_else(|| released::likely_game(line)),
        Scope::OneGame(own) => own,
    };
    match named()? {
        Some(named) if named != own => Err(LineError::OtherVariant(named)),
        Some(_) => Ok(own),
        None => released::refuse_other_game(line, own).map(|()| own),
    }
}

fn base(line: &GameLine) -> Result<Option<Rank>, LineError> {
    let (name, expected) = ("base", "a rank from 1 to 13");
    let refusal =
        || LineError::Field { name, expected: expected.into(), found: line.json(name).into() };
    let rank = |value: u8| Rank::all().find(|rank| rank.value() == value).ok_or_else(refusal);
    line.field(name, expected)?.map(rank).transpose()
}

/// The position of a line that has the fields of `play`'s answer.
fn setup(line: &GameLine, piles: BTreeMap<String, Vec<String>>) -> Result<Setup, LineError> {
    let whole = "a whole number";
    let mut setup = Setup {
        base: base(line)?,
        recycles: line.field("recycles", whole)?.unwrap_or(0),
        points: line.field("score", whole)?,
        streak: line.field("streak", whole)?.unwrap_or(0),
        ..Setup::default()
    };
    for (name, names) in piles {
        setup.piles.entry(name.parse()?).or_default().extend(cards(&names)?);
    }
    setup.piles.entry(PileType::Stock).and_modify(|stock| stock.reverse());
    let foundations: Option<Vec<Vec<String>>> = line.field("foundations", "lists of cards")?;
    for (index, names) in (0..=u8::MAX).zip(foundations.unwrap_or_default()) {
        setup.piles.entry(PileType::Foundation(index)).or_default().extend(cards(&names)?);
    }
    let down: Option<BTreeMap<String, usize>> =
        line.field("down", "an object that maps the names of columns to numbers")?;
    for (name, count) in down.unwrap_or_default() {
        setup.face_down.insert(name.parse()?, count);
    }
    Ok(setup)
}
