//! Reads where the piles lie, and works out the rest of the grid.

use super::{
    covers::is_at_or_under,
    error::{Fault, Read},
    kinds::{FoundationRule, StockRule},
    toml_reader::{Section, Value},
    whole::{Description, MAX_CARDS},
};
use crate::{
    cards::{Rank, Suit},
    rules::{
        grid::{ColumnSize, Fan, Grid, PileName, PilePlace},
        pile::PileType,
    },
};

/// The size of the table, in squares.
const MOST_ACROSS: f32 = 20.0;
const MOST_DOWN: f32 = 10.0;
/// The furthest that a pile is spread sideways, in squares.
const MOST_SPREAD: f32 = 2.4;
/// Two cards overlap if they are nearer than this in both directions, in squares. It is a
/// little under 0.9, because sums of steps are not exact.
const CARD: f32 = 0.8995;
const THICK_PILE: Fan = Fan::Edges { cards_per_edge: 6 };

/// The section of each kind of pile that a description has.
pub struct PileSections<'a> {
    pub stock: Option<Section<'a>>,
    pub waste: Option<Section<'a>>,
    pub reserve: Option<Section<'a>>,
    pub cells: Option<Section<'a>>,
    pub foundations: Option<Section<'a>>,
    pub columns: Section<'a>,
}

/// The grid of `game`, whose rules and deal have been read.
pub fn grid(sections: &PileSections, game: &Description) -> Read<Grid> {
    let kinds: [(Option<&Section>, Vec<PileType>); 6] = [
        (sections.stock.as_ref(), vec![PileType::Stock]),
        (sections.waste.as_ref(), vec![PileType::Waste]),
        (sections.reserve.as_ref(), vec![PileType::Reserve]),
        (sections.cells.as_ref(), game.cell_piles().collect()),
        (sections.foundations.as_ref(), game.foundation_piles().collect()),
        (Some(&sections.columns), game.column_piles().collect()),
    ];
    let has_covers = game.columns.rows.iter().any(|&row| row > 0);
    let mut places: Vec<PilePlace> = Vec::new();
    for (section, piles) in kinds {
        let Some(section) = section else { continue };
        let points = points(section, piles.len())?;
        let (left, right) = extent(points.iter().map(|&[x, _]| x));
        for (pile, [x, y]) in piles.into_iter().zip(points) {
            let (name, fan) = (name(pile, game, has_covers), fan(pile, section, game)?);
            // A kind of pile is mirrored as one block, so that its piles keep their order.
            let mirrored_x = x - left - right;
            let place = PilePlace {
                pile,
                name,
                x,
                mirrored_x,
                y,
                room_below: None,
                band: 0,
                depth: 0,
                fan,
            };
            let key = if section.get("places").is_some() { "places" } else { "at" };
            check_place(place, &places, game).map_err(|fault| section.fault(key, fault))?;
            places.push(place);
        }
    }

    let (left, right) = extent(places.iter().map(|place| place.x));
    let (top, bottom) = extent(places.iter().filter(|it| it.pile.is_column()).map(|it| it.y));
    for (index, place) in places.clone().into_iter().enumerate() {
        // Where the waste takes cards, it and the stock may spread along their row.
        let spreads = |other: &PilePlace| game.waste_takes.is_some() && !other.pile.is_column();
        let is_in_the_way = |other: &&PilePlace| {
            other.y > place.y && ((other.x - place.x).abs() < CARD || spreads(other))
        };
        let room_below =
            places.iter().filter(is_in_the_way).map(|it| it.y - place.y).reduce(f32::min);
        let band = match place.y {
            y if y < 0.0 => 0,
            y => i32::from(y > bottom + CARD) - i32::from(y < top - CARD),
        };
        let (x, mirrored_x) = (place.x - left, place.mirrored_x + right);
        places[index] =
            PilePlace { x, mirrored_x, room_below, band, depth: depth(place, game), ..place };
    }
    // Where one kind of pile lies among another, mirrored blocks can collide.
    let collides = |at: usize| overlapped(places[at], &places[..at], game, |it| it.mirrored_x);
    if (0..places.len()).any(|at| collides(at).is_some()) {
        places.iter_mut().for_each(|place| place.mirrored_x = right - left - place.x);
    }
    if game.waste_takes.is_some() {
        spread_to_the_left(&mut places, right - left);
    }
    let last_foundation = game.foundation_piles().last();
    Ok(Grid {
        width: right - left + 1.0,
        places,
        long_column: long_column(&sections.columns, game)?,
        has_covers,
        dealt_from: last_foundation.filter(|_| game.stock.is_none()).unwrap_or(PileType::Stock),
    })
}

/// Spreads the stock and the waste of a game of streaks over the free squares on their left, where
/// they lie in a row of their own. `last_x` is the square furthest to the right.
fn spread_to_the_left(places: &mut [PilePlace], last_x: f32) {
    let [stock, waste, others @ ..] = places else { return };
    let is_apart = others.iter().all(|other| (other.y - stock.y).abs() >= CARD);
    if !is_apart || stock.y != waste.y || waste.x < stock.x {
        return;
    }
    let rooms = [stock.x, waste.x - stock.x - 1.1].map(|room| room.min(MOST_SPREAD));
    for (place, room) in [stock, waste].into_iter().zip(rooms).filter(|&(_, room)| room >= 1.0) {
        place.fan = Fan::Left { tenths: (10.0 * room) as u8 };
        place.mirrored_x = last_x - place.x + room;
    }
}

/// Where the `count` piles of `section` lie.
fn points(section: &Section, count: usize) -> Read<Vec<[f32; 2]>> {
    let Some(places) = section.get("places") else {
        let [x, y] = section.require("at")?.point()?;
        let [across, down] = section.read("step", Value::point)?.unwrap_or([1.0, 0.0]);
        return Ok((0..count).map(|at| [x + across * at as f32, y + down * at as f32]).collect());
    };
    if let Some(key) = ["at", "step"].into_iter().find(|key| section.get(key).is_some()) {
        return Err(section.fault(key, Fault::Excludes(key, "\"places\"")));
    }
    let points = places.list()?.iter().map(Value::point).collect::<Read<Vec<_>>>()?;
    match points.len() {
        found if found == count => Ok(points),
        found => Err(places.fault(Fault::PlaceCount { found, needed: count })),
    }
}

/// The least and the greatest of `numbers`.
fn extent(numbers: impl Iterator<Item = f32>) -> (f32, f32) {
    numbers.fold((f32::MAX, f32::MIN), |(least, most), it| (least.min(it), most.max(it)))
}

/// Refuses a place that is off the table, or in which a card could hide one that is in play.
fn check_place(place: PilePlace, before: &[PilePlace], game: &Description) -> Result<(), Fault> {
    let can_be_at_foot = place.y == -1.0 && !place.pile.is_column();
    if !(0.0..MOST_ACROSS).contains(&place.x)
        || !((0.0..MOST_DOWN).contains(&place.y) || can_be_at_foot)
    {
        return Err(Fault::OffTable(place.pile));
    }
    let other = overlapped(place, before, game, |it| it.x);
    other.map_or(Ok(()), |other| Err(Fault::Overlap(place.pile, other)))
}

/// The first of `others` that overlaps `place` and is not meant to, with each as far across as `x`
/// says.
fn overlapped(
    place: PilePlace,
    others: &[PilePlace],
    game: &Description,
    x: fn(&PilePlace) -> f32,
) -> Option<PileType> {
    let covered_by = &game.columns.covered_by;
    let is_meant = |other: &PilePlace| match (place.pile, other.pile) {
        (PileType::Tableau(a), PileType::Tableau(b)) => {
            is_at_or_under(a, b, covered_by) || is_at_or_under(b, a, covered_by)
        }
        _ => [place, *other].iter().all(|it| matches!(it.name, PileName::Completed(_))),
    };
    let overlaps = |other: &&PilePlace| {
        (x(other) - x(&place)).abs() < CARD && (other.y - place.y).abs() < CARD && !is_meant(other)
    };
    others.iter().find(overlaps).map(|other| other.pile)
}

fn name(pile: PileType, game: &Description, has_covers: bool) -> PileName {
    let number = pile.index() + 1;
    match (pile, game.foundations) {
        (PileType::Stock, _) => PileName::Stock,
        (PileType::Waste, _) => PileName::Waste,
        (PileType::Reserve, _) => PileName::Reserve,
        (PileType::Cell(_), _) => PileName::Cell(number),
        (PileType::Tableau(_), _) if has_covers => PileName::Place(number),
        (PileType::Tableau(_), _) => PileName::Column(number),
        (_, Some(FoundationRule::WholeSuits)) => PileName::Completed(number),
        (_, Some(FoundationRule::Neighbours(_))) => PileName::Hole,
        (_, Some(FoundationRule::Pairs)) => PileName::Removed,
        _ => PileName::Foundation(Suit::ALL[pile.index() % Suit::ALL.len()]),
    }
}

fn fan(pile: PileType, section: &Section, game: &Description) -> Read<Fan> {
    Ok(match (pile, game.stock) {
        (PileType::Stock, Some(StockRule::ToColumns { .. })) => {
            Fan::Deals { cards_per_deal: game.columns.count }
        }
        (PileType::Stock | PileType::Reserve, _) => THICK_PILE,
        (PileType::Tableau(_), _) => Fan::Down,
        _ => {
            let fans = [("squared", Fan::Squared), ("across", Fan::Across), ("down", Fan::Down)];
            section.read("fan", |value| value.one_of(&fans))?.unwrap_or(Fan::Squared)
        }
    })
}

/// How many cards may lie under the bottom card of `place`.
fn depth(place: PilePlace, game: &Description) -> usize {
    let rows = &game.columns.rows;
    let longest_in = |row| {
        let columns = game.column_piles().filter(|column| rows[column.index()] == row);
        columns.map(|column| game.dealt_to(column).1).max().unwrap_or(0)
    };
    match place.name {
        PileName::Completed(number) => Rank::COUNT * (number - 1),
        PileName::Place(number) => {
            (rows[number - 1] + 1..=rows.iter().copied().max().unwrap_or(0)).map(longest_in).sum()
        }
        _ => 0,
    }
}

fn long_column(columns: &Section, game: &Description) -> Read<ColumnSize> {
    let face_down = game.column_piles().map(|column| game.dealt_to(column).0).max().unwrap_or(0);
    let room = columns.read("room", |value| value.integer(1..=MAX_CARDS as i32))?;
    Ok(ColumnSize { face_down, face_up: room.map_or_else(|| usual_room(game), |it| it as usize) })
}

/// The face-up cards of the longest column dealt, with a run from king to ace on it if it can grow.
pub fn usual_room(game: &Description) -> usize {
    let dealt = game.column_piles().map(|column| game.dealt_to(column));
    let dealt_up = dealt.map(|(down, all)| all - down).max().unwrap_or(0).max(1);
    let grows = game.columns.takes_cards();
    MAX_CARDS.min(dealt_up + if grows { Rank::COUNT - 1 } else { 0 })
}
