//! Reads a description's file, and refuses rules that do not go together.

use toml::de::DeTable;

use super::{
    covers, dealing,
    error::{DescriptionError, Fault, FaultAt, Read},
    kinds::{ColumnRule, EmptyColumn, FoundationRule, Neighbours, StockRule, WinRule},
    places::{self, PileSections},
    read_options, read_points, rule_lines,
    toml_reader::{Section, Value},
    whole::{Description, MAX_PILES},
};
use crate::rules::{
    built_in::BUILT_IN,
    grid::{ColumnSize, Grid},
    options::Scoring,
    pile::PileType,
};

const TOP_KEYS: &[&str] = &[
    "name",
    "also-called",
    "family",
    "packs",
    "suits",
    "deal",
    "win",
    "stock",
    "waste",
    "reserve",
    "cells",
    "foundations",
    "columns",
    "score",
    "options",
];
const STOCK_KEYS: &[&str] = &["at", "deals-to", "draw", "passes", "face-up"];
const WASTE_KEYS: &[&str] = &["at", "fan", "takes"];
const CELL_KEYS: &[&str] = &["count", "at", "step", "places"];
const FOUNDATION_KEYS: &[&str] = &["at", "step", "places", "take", "give-back", "start-with"];
const COLUMN_KEYS: &[&str] =
    &["count", "at", "step", "places", "room", "build", "lift", "empty", "covered-by"];

const MOST_OTHER_NAMES: usize = 8;

impl Description {
    /// Reads the `text` of a description. `file` is named in an error.
    pub fn read(file: &str, text: &str) -> Result<Self, DescriptionError> {
        // TOML refuses a carriage return alone, with which some programs end a line.
        let text = &text.replace("\r\n", " \n").replace('\r', "\n");
        read_text(text).map_err(|FaultAt(at, fault)| {
            let line = 1 + lines_before(text, at);
            DescriptionError { file: file.into(), line, fault }
        })
    }
}

/// How many lines end before the byte `at`.
fn lines_before(text: &str, at: usize) -> usize {
    text.bytes().take(at).filter(|&byte| byte == b'\n').count()
}

fn read_text(text: &str) -> Read<Description> {
    if text.len() > Description::MAX_BYTES {
        return Err(FaultAt(Description::MAX_BYTES, Fault::TooLong));
    }
    let table = DeTable::parse(text).map_err(|error| {
        let at = error.span().map_or(0, |span| span.start);
        // Editors put these in by themselves, and they are hard to see.
        let line = text.lines().nth(lines_before(text, at)).unwrap_or_default();
        let typographic = line.chars().find(|&it| "“”„‘\u{a0}".contains(it));
        let cause = format!("{}, in {:.60}", error.message(), line.trim());
        FaultAt(at, typographic.map_or(Fault::Syntax(cause), Fault::Typographic))
    })?;
    let top = Section::new(table.get_ref(), 0, Some(TOP_KEYS))?;
    let section = |name, keys| top.read(name, |value| value.section(Some(keys)));
    let piles = PileSections {
        stock: section("stock", STOCK_KEYS)?,
        waste: section("waste", WASTE_KEYS)?,
        reserve: section("reserve", &["at"])?,
        cells: section("cells", CELL_KEYS)?,
        foundations: section("foundations", FOUNDATION_KEYS)?,
        columns: top.require("columns")?.section(Some(COLUMN_KEYS))?,
    };
    let mut game = read_rules(&top, &piles)?;
    check_rules(&game, &top, &piles)?;
    game.deal = dealing::read(top.require("deal")?, &game)?;
    top.check("reserve", "cards to be dealt to \"r\"", game.dealt_to(PileType::Reserve).1 > 0)?;
    if let Some(score) = top.get("score") {
        (game.points, game.defaults.scoring) =
            (read_points::read(score, &game)?, Scoring::Standard);
    }
    game.offered = read_options::offered(&top, &game)?;
    game.grid = places::grid(&piles, &game)?;
    game.digest = rule_lines::digest(&game);
    Ok(game)
}

/// All but the deal, the score, the options on offer and the grid, which depend on the rest.
fn read_rules(top: &Section, piles: &PileSections) -> Read<Description> {
    let (none, families) =
        (Section::default(), Vec::from_iter(BUILT_IN.iter().map(|it| (it.0, it.0))));
    let [waste, foundations] =
        [&piles.waste, &piles.foundations].map(|it| it.as_ref().unwrap_or(&none));
    let card =
        |value: &Value| value.text()?.parse().map_err(|error| value.fault(Fault::Card(error)));
    Ok(Description {
        name: read_name(top.require("name")?)?,
        also_called: top.read("also-called", read_other_names)?.unwrap_or_default(),
        family: top.read("family", |value| value.one_of(&families))?,
        packs: top.read("packs", |value| value.integer(1..=2))?.unwrap_or(1) as usize,
        win: top.read("win", Value::word)?.unwrap_or_default(),
        stock: piles.stock.as_ref().map(read_stock).transpose()?,
        waste_takes: waste.read("takes", Value::word)?,
        has_reserve: piles.reserve.is_some(),
        cells: piles.cells.as_ref().map(read_count).transpose()?.unwrap_or(0),
        foundations: piles.foundations.as_ref().map(read_foundations).transpose()?,
        gives_back: foundations.flag("give-back")?,
        first_home: foundations.read("start-with", card)?,
        columns: read_columns(&piles.columns)?,
        defaults: read_options::defaults(top, piles.stock.as_ref().unwrap_or(&none))?,
        digest: 0,
        deal: Vec::new(),
        points: Default::default(),
        offered: Vec::new(),
        grid: Grid {
            width: 0.0,
            places: Vec::new(),
            long_column: ColumnSize { face_down: 0, face_up: 0 },
            has_covers: false,
            dealt_from: PileType::Stock,
        },
    })
}

fn read_name(value: &Value) -> Read<String> {
    let (name, most) = (value.text()?.trim(), Description::MAX_NAME_CHARS);
    // These would break the line, or turn the words after the name round.
    let moves_text = |it: char| {
        it.is_control() || matches!(it, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    match (1..=most).contains(&name.chars().count()) && !name.contains(moves_text) {
        true => Ok(name.into()),
        false => Err(value.must_be(format!("one line of 1 to {most} characters"))),
    }
}

fn read_other_names(value: &Value) -> Read<Vec<String>> {
    match value.list()? {
        names if names.len() <= MOST_OTHER_NAMES => names.iter().map(read_name).collect(),
        _ => Err(value.must_be(format!("a list of at most {MOST_OTHER_NAMES} names"))),
    }
}

fn read_count(section: &Section) -> Read<usize> {
    Ok(section.require("count")?.integer(1..=MAX_PILES as i32 - 3)? as usize)
}

fn read_stock(stock: &Section) -> Read<StockRule> {
    let to_waste = StockRule::ToWaste { is_face_up: stock.flag("face-up")? };
    let rule = stock.require("deals-to")?.one_of(&[
        ("waste", to_waste),
        ("columns", StockRule::ToColumns { needs_full_columns: false }),
        ("full-columns", StockRule::ToColumns { needs_full_columns: true }),
    ])?;
    for key in ["draw", "passes", "face-up"] {
        stock.check(key, "a stock that deals to the waste", rule == to_waste)?;
    }
    Ok(rule)
}

fn read_foundations(foundations: &Section) -> Read<FoundationRule> {
    let neighbours = |which: Neighbours| (which.into(), FoundationRule::Neighbours(which));
    foundations.require("take")?.one_of(&[
        ("suits", FoundationRule::Suits),
        ("whole-suits", FoundationRule::WholeSuits),
        ("pairs", FoundationRule::Pairs),
        neighbours(Neighbours::Straight),
        neighbours(Neighbours::RoundTheCorner),
    ])
}

fn read_columns(columns: &Section) -> Read<ColumnRule> {
    let count = read_count(columns)?;
    let (covered_by, rows) = covers::read(columns.get("covered-by"), count)?;
    Ok(ColumnRule {
        count,
        build: columns.read("build", Value::word)?,
        lift: columns.read("lift", Value::word)?.unwrap_or_default(),
        empty: columns.read("empty", Value::word)?.unwrap_or_default(),
        covered_by,
        rows,
    })
}

fn check_rules(game: &Description, top: &Section, piles: &PileSections) -> Read<()> {
    let (columns, rule) = (&piles.columns, &game.columns);
    if 3 + game.cells + game.foundation_count() + rule.count > MAX_PILES {
        return Err(columns.fault("count", Fault::TooManyPiles));
    }
    let has_waste = game.has(PileType::Waste);
    top.check("waste", "a [stock] that deals to it", has_waste)?;
    top.check("stock", "a [waste] to deal to", !has_waste || piles.waste.is_some())?;
    if game.foundations.is_none() && game.win == WinRule::AllHome {
        return Err(top.fault("win", Fault::Missing("foundations")));
    }
    let can_clear = game.foundations.is_some() || game.waste_takes.is_some();
    top.check("win", "[foundations], or a waste that takes cards", can_clear)?;
    if game.waste_takes.is_some() && game.win == WinRule::AllHome {
        return Err(top.fault("waste", Fault::Needs("takes", "win = \"columns-cleared\"")));
    }

    let fills = rule.empty != EmptyColumn::Nothing;
    columns.check("lift", "a way to \"build\"", rule.build.is_some())?;
    columns.check(
        "empty",
        "a [reserve]",
        rule.empty != EmptyColumn::Reserve || game.has_reserve,
    )?;
    let only_shrinks = !rule.takes_cards() && !game.deals_rows();
    columns.check("covered-by", "columns that never get more cards", only_shrinks)?;
    if game.stock == Some(StockRule::ToColumns { needs_full_columns: true }) {
        let needs = Fault::Needs("full-columns", "empty columns that can be filled: see \"empty\"");
        fills.then_some(()).ok_or_else(|| top.fault("stock", needs))?;
    }

    let Some(foundations) = &piles.foundations else { return Ok(()) };
    let by_suit = game.foundations == Some(FoundationRule::Suits);
    let is_built = by_suit || matches!(game.foundations, Some(FoundationRule::Neighbours(_)));
    foundations.check("give-back", "take = \"suits\"", by_suit || !game.gives_back)?;
    foundations.check("start-with", "foundations that take one card at a time", is_built)?;
    top.check("suits", read_options::FEWER_SUITS_NEED, {
        read_options::any_suits_will_do(game) || game.defaults.suits.count() == 4
    })?;
    // The name of a pair would also be the name of a move onto the other pile.
    let moves_cards = rule.takes_cards() || game.cells > 0 || game.waste_takes.is_some();
    match game.foundations {
        Some(FoundationRule::Pairs) if moves_cards => {
            Err(foundations.fault("take", Fault::Excludes("pairs", "other piles that take cards")))
        }
        Some(FoundationRule::WholeSuits) if rule.build.is_none() => {
            Err(foundations.fault("take", Fault::Needs("whole-suits", "columns that \"build\"")))
        }
        _ => Ok(()),
    }
}
