//! Writes a description as a file that a player can read and change.

use super::{
    places::usual_room,
    rule_lines::{Line, dealt_name, rule_lines},
    whole::Description,
};
use crate::rules::{grid::Fan, options::OptionKey, pile::PileType};

const SECTIONS: [&str; 10] = [
    "",
    "stock",
    "waste",
    "reserve",
    "cells",
    "foundations",
    "columns",
    "columns.covered-by",
    "score",
    "options",
];

impl Description {
    /// The text of a file that is read as this description.
    pub fn to_text(&self) -> String {
        let lines = [top_lines(self), rule_lines(self), layout_lines(self), option_lines(self)];
        let (lines, mut text) = (lines.concat(), String::new());
        for section in SECTIONS {
            for (at, (_, line)) in lines.iter().filter(|line| line.0 == section).enumerate() {
                if at == 0 && !section.is_empty() {
                    text += &format!("\n[{section}]\n");
                }
                text += &format!("{line}\n");
            }
        }
        text.trim_end().into()
    }
}

fn top_lines(game: &Description) -> Vec<Line> {
    let quoted = |text: &str| format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""));
    let other_names = game.also_called.iter().map(|name| quoted(name));
    let lines = [
        Some(format!("name = {}", quoted(&game.name))),
        (other_names.len() > 0).then(|| format!("also-called = {}", list(other_names))),
        game.family.map(|family| format!("family = {}", quoted(family))),
        Some(format!("deal = {}", list(steps(&game.deal).iter().map(|step| quoted(step))))),
    ];
    lines.into_iter().flatten().map(|line| ("", line)).collect()
}

fn list(values: impl Iterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(values).join(", "))
}

/// Each step goes one way along one kind of pile, with all its cards facing the same way.
fn steps(deal: &[(PileType, bool)]) -> Vec<String> {
    let mut rows: Vec<(Vec<PileType>, bool)> = Vec::new();
    for &(pile, is_face_down) in deal {
        let goes_on = |row: &[PileType]| {
            let is_of_its_kind = |it: &PileType| section_of(*it) == section_of(pile);
            let row = [row, &[pile]].concat();
            row.iter().all(is_of_its_kind)
                && (row.is_sorted_by(|a, b| a < b) || row.is_sorted_by(|a, b| a > b))
        };
        match rows.last_mut() {
            Some((row, facing)) if *facing == is_face_down && goes_on(row) => row.push(pile),
            _ => rows.push((vec![pile], is_face_down)),
        }
    }
    let step = |same: &[(Vec<PileType>, bool)]| {
        let (row, is_face_down) = &same[0];
        let ranges = row.chunk_by(|a, b| a.index().abs_diff(b.index()) == 1);
        let piles = ranges.flat_map(|range| match range {
            [first, _, .., last] => vec![format!("{first}..{last}")],
            _ => range.iter().copied().map(dealt_name).collect(),
        });
        let times = (same.len() > 1).then(|| format!("x{}", same.len()));
        let words = is_face_down.then(|| "down".into()).into_iter().chain(piles).chain(times);
        Vec::from_iter(words).join(" ")
    };
    rows.chunk_by(|a, b| a == b).map(step).collect()
}

fn section_of(pile: PileType) -> &'static str {
    match pile {
        PileType::Stock => "stock",
        PileType::Waste => "waste",
        PileType::Reserve => "reserve",
        PileType::Cell(_) => "cells",
        PileType::Foundation(_) => "foundations",
        PileType::Tableau(_) => "columns",
    }
}

fn layout_lines(game: &Description) -> Vec<Line> {
    let mut lines = Vec::new();
    for section in SECTIONS {
        let places = game.grid.places.iter().filter(|place| section_of(place.pile) == section);
        let points = Vec::from_iter(places.map(|place| [place.x, place.y]));
        lines.extend(place_lines(&points).into_iter().map(|line| (section, line)));
    }
    match game.grid.place(PileType::Waste).map(|waste| waste.fan) {
        Some(Fan::Across) => lines.push(("waste", "fan = \"across\"".into())),
        Some(Fan::Down) => lines.push(("waste", "fan = \"down\"".into())),
        _ => {}
    }
    let room = game.grid.long_column.face_up;
    lines.extend((room != usual_room(game)).then(|| ("columns", format!("room = {room}"))));
    lines
}

/// `at` and `step` if the points lie evenly, and otherwise `places`.
fn place_lines(points: &[[f32; 2]]) -> Vec<String> {
    // Adding zero takes the sign off a negative one.
    let round = |number: f32| (number * 1e4).round() / 1e4 + 0.0;
    let point = |&[x, y]: &[f32; 2]| format!("[{}, {}]", round(x), round(y));
    let Some(first) = points.first() else { return Vec::new() };
    let step =
        points.get(1).map_or([1.0, 0.0], |next| [0, 1].map(|it| round(next[it] - first[it])));
    let is_in_step = |(at, point): (usize, &[f32; 2])| {
        let is_near = |it: usize| (first[it] + step[it] * at as f32 - point[it]).abs() < 1e-4;
        (0..2).all(|it| step[it] >= 0.0 && is_near(it))
    };
    match (points.iter().enumerate().all(is_in_step), step == [1.0, 0.0]) {
        (true, true) => vec![format!("at = {}", point(first))],
        (true, false) => vec![format!("at = {}", point(first)), format!("step = {}", point(&step))],
        (false, _) => vec![format!("places = {}", list(points.iter().map(point)))],
    }
}

fn option_lines(game: &Description) -> Vec<Line> {
    let value =
        |text: String| if text.parse::<u8>().is_ok() { text } else { format!("\"{text}\"") };
    let line = |key: OptionKey| {
        let values = game.offers(key).map(|choice| value(choice.to_string()));
        ("options", format!("{} = {}", key.name(), list(values)))
    };
    OptionKey::ALL.into_iter().filter(|&key| game.has_option(key)).map(line).collect()
}
