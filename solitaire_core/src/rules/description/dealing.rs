//! Reads `deal`: steps such as `down t1..t4 up t5..t7 x3`.

use super::{
    error::{Fault, Read},
    kinds::FoundationRule,
    toml_reader::{Value, unknown_word},
    whole::Description,
};
use crate::rules::pile::PileType;

/// Where each card of `game` is dealt, and whether face down.
pub fn read(steps: &Value, game: &Description) -> Read<Vec<(PileType, bool)>> {
    let cards = game.card_count() - usize::from(game.first_home.is_some());
    let mut deal = Vec::new();
    for step in steps.list()? {
        let (places, times) = read_step(step.text()?).map_err(|fault| step.fault(fault))?;
        if deal.len().saturating_add(places.len().saturating_mul(times)) > cards {
            return Err(step.fault(Fault::TooManyCards(cards)));
        }
        for place in places.repeat(times) {
            check_place(place, &deal, game).map_err(|fault| step.fault(fault))?;
            deal.push(place);
        }
    }
    if deal.len() < cards && game.stock.is_none() {
        return Err(steps.fault(Fault::CardsLeft(cards - deal.len())));
    }
    if !deal.iter().any(|(pile, _)| pile.is_column()) {
        return Err(steps.fault(Fault::EmptyColumns));
    }
    Ok(deal)
}

/// The places of one step, and how many times it is dealt.
fn read_step(step: &str) -> Result<(Vec<(PileType, bool)>, usize), Fault> {
    let (mut places, mut is_face_down, mut times) = (Vec::new(), false, None);
    let words = words(step);
    if let Some(last) =
        words.iter().rfind(|it| !it.starts_with('x')).filter(|it| *it == "up" || *it == "down")
    {
        return Err(Fault::NothingAfter(last.clone()));
    }
    for word in words.iter().map(String::as_str) {
        let repeats = word.strip_prefix('x').and_then(|count| count.parse().ok());
        match word {
            "up" | "down" => is_face_down = word == "down",
            _ if repeats.is_some() && times.is_some() => return Err(Fault::Twice("x".into())),
            _ if repeats.is_some() => times = repeats,
            _ if word.len() > 3 && word.chars().all(|it| it.is_alphabetic() || it == '-') => {
                return Err(unknown_word(word, ["up", "down"]));
            }
            _ => places.extend(piles(word)?.into_iter().map(|pile| (pile, is_face_down))),
        }
    }
    Ok((places, times.unwrap_or(1)))
}

/// The words of a list of piles, in lower case. Spaces inside a range or after `x` do not end one.
pub fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace('…', "..").replace('×', " x");
    let mut words: Vec<String> = Vec::new();
    for word in text.split(|it: char| it.is_whitespace() || it == ',').filter(|it| !it.is_empty()) {
        match words.last_mut() {
            Some(last) if last == "x" || last.ends_with("..") || word.starts_with("..") => {
                last.push_str(word);
            }
            _ => words.push(word.into()),
        }
    }
    words
}

/// The piles that `word` names: one, or a range in either direction, such as `t7..t2`.
pub fn piles(word: &str) -> Result<Vec<PileType>, Fault> {
    if !word.contains(['.', '-', '–']) {
        return Ok(vec![word.parse()?]);
    }
    let (first, last) = word.split_once("..").unwrap_or_default();
    let (kind, first, last): (fn(u8) -> PileType, _, _) = match (first.parse(), last.parse()) {
        (Ok(PileType::Tableau(a)), Ok(PileType::Tableau(b))) => (PileType::Tableau, a, b),
        (Ok(PileType::Cell(a)), Ok(PileType::Cell(b))) => (PileType::Cell, a, b),
        (Err(error), _) | (_, Err(error)) if !first.is_empty() && last.parse::<u8>().is_err() => {
            return Err(Fault::Pile(error));
        }
        _ => return Err(Fault::BadRange(word.chars().take(20).collect())),
    };
    let rising = (first.min(last)..=first.max(last)).map(kind);
    Ok(if first <= last { rising.collect() } else { rising.rev().collect() })
}

fn check_place(
    (pile, is_face_down): (PileType, bool),
    before: &[(PileType, bool)],
    game: &Description,
) -> Result<(), Fault> {
    let is_full = match pile {
        PileType::Stock => return Err(Fault::DealtToStock),
        _ if !game.has(pile) => return Err(Fault::NoSuchPile(pile)),
        PileType::Cell(_) => before.contains(&(pile, false)),
        // A second card would seldom fit the first.
        PileType::Foundation(_) => {
            matches!(game.foundations, Some(FoundationRule::WholeSuits | FoundationRule::Pairs))
                || game.first_home.is_some()
                || before.iter().any(|(to, _)| to.is_foundation())
        }
        _ => false,
    };
    let can_hide =
        (pile.is_column() || pile == PileType::Reserve) && !before.contains(&(pile, false));
    match (is_full, is_face_down && !can_hide) {
        (true, _) if pile.is_foundation() => Err(Fault::FoundationFull),
        (true, _) => Err(Fault::PileFull(pile)),
        (_, true) => Err(Fault::NotFaceDown(pile)),
        _ => Ok(()),
    }
}
