//! The answer of `play`.

use serde::{Serialize, Serializer};

use super::{
    parts::{legal, stock},
    released,
};
use crate::{
    cards::Card,
    rules::{Choice, FoundationRule, PileType, Position, Variant},
};

/// A position, in the form of its game.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Answer {
    Released(released::PlayAnswer),
    Described(Box<Described>),
}

/// Everything about a position. It is also a line that `play` reads as that position.
#[derive(Serialize)]
pub struct Described {
    variant: Variant,
    #[serde(flatten)]
    options: Fields<Choice>,
    piles: Fields<Vec<Card>>,
    down: Fields<usize>,
    foundations: Vec<Vec<Card>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    base: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    recycles: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    streak: Option<u16>,
    home: usize,
    score: i32,
    won: bool,
    legal: Vec<String>,
}

/// An object whose fields keep their order, so that `t2` comes before `t10`.
struct Fields<T>(Vec<(String, T)>);

impl<T: Serialize> Serialize for Fields<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

/// Everything about `position`.
pub fn answer(position: &Position) -> Answer {
    if let Some(answer) = released::play_answer(position) {
        return Answer::Released(answer);
    }
    let (rules, description) = (position.rules(), position.description());
    let beside = [PileType::Reserve, PileType::Stock, PileType::Waste];
    let piles = description.column_piles().chain(description.cell_piles());
    let piles = piles.chain(beside.into_iter().filter(|&pile| description.has(pile)));
    let cards =
        |pile| if pile == PileType::Stock { stock(position) } else { position.pile(pile).to_vec() };
    let down = description.column_piles().map(|pile| (pile.to_string(), position.face_down(pile)));
    let deals_base = description.foundations == Some(FoundationRule::Suits)
        && description.deal.iter().any(|(pile, _)| pile.is_foundation());
    Answer::Described(Box::new(Described {
        variant: rules.variant(),
        options: Fields(
            rules.choices().map(|choice| (choice.key().name().into(), choice)).collect(),
        ),
        piles: Fields(piles.map(|pile| (pile.to_string(), cards(pile))).collect()),
        down: Fields(down.collect()),
        foundations: description.foundation_piles().map(cards).collect(),
        base: deals_base.then(|| position.base_rank().value()),
        recycles: description.has(PileType::Waste).then(|| position.recycles()),
        streak: (description.points.streak != [0, 0]).then(|| position.streak()),
        home: position.cards_home(),
        score: position.points(),
        won: position.is_won(),
        legal: legal(position),
    }))
}
