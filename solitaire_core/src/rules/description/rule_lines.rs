//! The lines of a description that state rules, and the id that follows from them.
//!
//! Ids are stored for good, so a rule's line never changes, and a new rule has none by default.

use uuid::Uuid;

use super::{
    kinds::{EmptyColumn, FoundationRule, Lift, StockRule, WinRule},
    whole::Description,
};
use crate::{
    cards::Suits,
    rules::{
        options::{DrawMode, Scoring},
        pile::PileType,
    },
};

/// A line's section, which is empty at the top of the file, and the line itself.
pub type Line = (&'static str, String);

impl Description {
    /// What the id of every game that is not built in starts with.
    pub const ID_PREFIX: &str = "own-";

    /// The id of a game with these rules, such as `own-3fa94c0d12e7b865`. Its names, its family and
    /// where its piles lie have no part in it.
    pub fn id(&self) -> String {
        format!("{}{:016x}", Self::ID_PREFIX, digest(self))
    }
}

/// A number that only the same rules have.
pub fn digest(game: &Description) -> u64 {
    let rules = rule_lines(game).into_iter().map(|(section, line)| format!("{section}.{line}\n"));
    let options = game.offered.iter().map(|it| format!("options.{} = {it}\n", it.key().name()));
    let mut lines: Vec<String> = rules.chain(options).collect();
    lines.sort();
    let card = |&(pile, is_face_down)| match is_face_down {
        true => format!("down {}\n", dealt_name(pile)),
        false => format!("{}\n", dealt_name(pile)),
    };
    let text: String = lines.into_iter().chain(game.deal.iter().map(card)).collect();
    // These halves have their fixed bits in different places.
    let (high, low) = Uuid::new_v5(&Uuid::NAMESPACE_OID, text.as_bytes()).as_u64_pair();
    high ^ low
}

/// What the deal calls `pile`.
pub fn dealt_name(pile: PileType) -> String {
    if pile.is_foundation() { "f".into() } else { pile.to_string() }
}

/// Every rule that is not at its default, but for the deal and the options on offer.
pub fn rule_lines(game: &Description) -> Vec<Line> {
    let (columns, usual) = (&game.columns, game.defaults);
    let word = |word: &str| format!("\"{word}\"");
    let number = |number: usize| number.to_string();
    let flag = |is_on: bool| is_on.then(|| "true".to_owned());
    let deals_to = game.stock.map(|stock| match stock {
        StockRule::ToWaste { .. } => "waste",
        StockRule::ToColumns { needs_full_columns: false } => "columns",
        StockRule::ToColumns { needs_full_columns: true } => "full-columns",
    });
    let take = game.foundations.map(|rule| match rule {
        FoundationRule::Suits => "suits",
        FoundationRule::WholeSuits => "whole-suits",
        FoundationRule::Pairs => "pairs",
        FoundationRule::Neighbours(neighbours) => neighbours.into(),
    });
    let (lift, empty) = (columns.lift, columns.empty);
    let values = [
        ("", "packs", (game.packs != 1).then(|| number(game.packs))),
        ("", "suits", (usual.suits != Suits::Four).then(|| number(usual.suits.count()))),
        ("", "win", (game.win != WinRule::AllHome).then(|| word(game.win.into()))),
        ("stock", "deals-to", deals_to.map(word)),
        ("stock", "draw", (usual.draw != DrawMode::One).then(|| number(usual.draw.count()))),
        ("stock", "passes", usual.passes.map(|passes| passes.to_string())),
        ("stock", "face-up", flag(game.stock == Some(StockRule::ToWaste { is_face_up: true }))),
        ("waste", "takes", game.waste_takes.map(|takes| word(takes.into()))),
        ("cells", "count", (game.cells > 0).then(|| number(game.cells))),
        ("foundations", "take", take.map(word)),
        ("foundations", "give-back", flag(game.gives_back)),
        ("foundations", "start-with", game.first_home.map(|card| word(&card.to_string()))),
        ("columns", "count", Some(number(columns.count))),
        ("columns", "build", columns.build.map(|build| word(build.into()))),
        ("columns", "lift", (lift != Lift::TopCard).then(|| word(lift.into()))),
        ("columns", "empty", (empty != EmptyColumn::Nothing).then(|| word(empty.into()))),
    ];
    let stated = values
        .into_iter()
        .filter_map(|(section, key, value)| Some((section, format!("{key} = {}", value?))));
    stated.chain(cover_lines(game)).chain(score_lines(game)).collect()
}

fn cover_lines(game: &Description) -> impl Iterator<Item = Line> {
    game.column_piles().filter_map(|under| {
        let covers = &game.columns.covered_by[under.index()];
        let over = game.column_piles().filter(|over| covers.contains(&(over.index() as u8)));
        let over = Vec::from_iter(over.map(|over| over.to_string())).join(" ");
        (!over.is_empty()).then(|| ("columns.covered-by", format!("{under} = \"{over}\"")))
    })
}

fn score_lines(game: &Description) -> Vec<Line> {
    if game.defaults.scoring != Scoring::Standard {
        return Vec::new();
    }
    let points = &game.points;
    let one = |points: i32| (points != 0).then(|| points.to_string());
    let list = |points: &[i32], unless: &[i32]| {
        let numbers = Vec::from_iter(points.iter().map(i32::to_string));
        (points != unless).then(|| format!("[{}]", numbers.join(", ")))
    };
    let values = [
        // This one is always there, to show that a score is kept.
        ("home", Some(points.home.to_string())),
        ("start", one(points.start)),
        ("move", one(points.each_move)),
        ("back", one(points.back)),
        ("from-waste", one(points.from_waste)),
        ("turn-up", one(points.turn_up)),
        ("turn-over", list(&points.turn_over, &[])),
        ("turn-over-drawing-three", list(&points.turn_over_drawing_three, &points.turn_over)),
        ("streak", list(&points.streak, &[0, 0])),
        ("rows", list(&points.rows, &[])),
        ("peaks", list(&points.peaks, &[])),
        ("least", points.least.map(|least| least.to_string())),
        ("timed", points.is_timed.then(|| "true".into())),
    ];
    let line =
        |(key, value): (&str, Option<String>)| Some(("score", format!("{key} = {}", value?)));
    values.into_iter().filter_map(line).collect()
}
