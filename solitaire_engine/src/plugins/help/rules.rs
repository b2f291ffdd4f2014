//! Each rule beside a picture of it, made from the player's own deck.

use bevy::prelude::*;
use solitaire_core::{Build, Description, EmptyColumn, EmptyMark, Lift, Neighbours, Rules};
use solitaire_data::Settings;

use crate::{
    common::{
        rule_texts::RuleText,
        sample_cards::{sample_card, sample_pile},
    },
    kit::{
        art::{Picture, Symbol},
        text::Strings,
        theme::{Colour, Surface},
        ui::{
            AccessRole, Element, column, note, picture, picture_of_width, row, strong, styled,
            symbol,
        },
    },
};

const CARD_WIDTH: f32 = 46.0;
/// How much shows of a covered card.
const STEP: f32 = 13.0;
const PICTURE: Vec2 = Vec2::new(178.0, 124.0);

/// A part of a rule's picture, from the left.
#[derive(Clone, Copy)]
enum Part {
    /// A column of cards, of which `#` is a face-down one.
    Cards(&'static str),
    Empty(EmptyMark),
    Arrow,
    /// One card, and the two that cover it.
    Covered(&'static str, [&'static str; 2]),
    /// Two cards that leave together.
    Pair([&'static str; 2]),
}

/// The picture of `rule` in `game`.
fn example(rule: RuleText, game: &Description) -> Vec<Part> {
    use Part::{Arrow, Cards, Covered, Empty, Pair};
    let (run, holder) = match game.columns.build {
        Some(Build::AlternatingColours) => ("9S 8D 7C", "# TH"),
        _ => ("9S 8S 7S", "# TS"),
    };
    let onto = |from, to| [Cards(from), Arrow, Cards(to)];
    let into = |from, mark| [Cards(from), Arrow, Empty(mark)];
    let under = if hides_cards(game) { "#" } else { "4D" };
    Vec::from(match rule {
        RuleText::Pairs => return vec![Pair(["5H", "8S"]), Pair(["AC", "QD"])],
        RuleText::Covers => return vec![Covered(under, ["9C", "JH"]), Arrow, Cards("4D")],
        RuleText::AimClear if game.grid.has_covers => {
            [Covered(under, ["6S", "7H"]), Arrow, Empty(EmptyMark::Plain)]
        }
        RuleText::Aim => onto("3H", "AH 2H"),
        RuleText::AimFromBase => onto("AD", "JD QD KD"),
        RuleText::AimWholeSuits => {
            [Cards("KS QS JS TS 9S"), Cards("8S 7S 6S 5S"), Cards("4S 3S 2S AS")]
        }
        RuleText::AimAllAway | RuleText::AimClear => into("9C 4H QS", EmptyMark::Plain),
        RuleText::Build(Build::AlternatingColours) => onto("# # 8H", "# TD 9S"),
        RuleText::Build(Build::SameSuit) => onto("KC 2D 8S", "4H TS 9S"),
        RuleText::Build(Build::SameColour) => onto("KC 2D 8H", "4S TH 9D"),
        RuleText::Build(Build::AnySuit) => onto("# # 8H", "# 9S"),
        RuleText::Lift(Lift::TopCard) => onto("9C 4H QS", "QS"),
        RuleText::Lift(Lift::Run) => onto(run, holder),
        RuleText::Lift(Lift::RunInSuit) => onto("# 7S 6S 5S", "# 8S"),
        RuleText::Lift(Lift::CardByCard) => {
            [Cards(run), Empty(EmptyMark::Cell), Empty(EmptyMark::Cell)]
        }
        RuleText::Lift(Lift::Any) => onto("# 9S 2D KC", holder),
        RuleText::Empty(EmptyColumn::King) => into("# KS", EmptyMark::King),
        RuleText::Empty(EmptyColumn::Nothing) => into("7D", EmptyMark::Spent),
        RuleText::Empty(EmptyColumn::Any) => into("# 7D", EmptyMark::Plain),
        RuleText::Empty(EmptyColumn::Reserve) | RuleText::Reserve => {
            into("# # # 4C", EmptyMark::Plain)
        }
        RuleText::Neighbours(Neighbours::Straight) => [Cards("6H"), Cards("7S"), Cards("8D")],
        RuleText::Neighbours(Neighbours::RoundTheCorner) => [Cards("KH"), Cards("AS"), Cards("2D")],
        RuleText::Cells => into("AS QH", EmptyMark::Cell),
        RuleText::Draw | RuleText::DrawToPlayOn => onto("#", "5D"),
        RuleText::DrawFaceUp => onto("9C", "5D"),
        RuleText::Deal | RuleText::DealToFullColumns => onto("# # #", "# JS 4H"),
    })
}

fn hides_cards(game: &Description) -> bool {
    game.column_piles().any(|column| game.dealt_to(column).0 > 0)
}

pub fn illustrated(rules: Rules, settings: &Settings, strings: &Strings) -> Vec<Element> {
    let illustrate = |rule: RuleText| {
        let parts = example(rule, rules.description());
        let draw = |part| draw(part, hides_cards(rules.description()), settings);
        let felt = picture(Picture::Table(settings.table), PICTURE)
            .placed_at(Vec2::ZERO)
            .style(|node| node.border_radius = BorderRadius::all(px(12)));
        let scene = row(0.0, [felt]).holding(parts.into_iter().map(draw)).style(|node| {
            (node.width, node.height, node.flex_shrink) = (px(PICTURE.x), px(PICTURE.y), 0.0);
            node.justify_content = JustifyContent::SpaceEvenly;
        });
        let words = column(
            2.0,
            [strong(strings.get(&rule.id()), Colour::Text), note(rule.explained(rules, strings))],
        );
        row(12.0, [scene, words.grow()]).with(AccessRole::Phrase)
    };
    RuleText::all_of(rules).into_iter().map(illustrate).collect()
}

fn draw(part: Part, has_backs: bool, settings: &Settings) -> Element {
    let card = |name| picture_of_width(sample_card(name, settings), CARD_WIDTH);
    match part {
        Part::Empty(mark) => picture_of_width(Picture::marker(mark), CARD_WIDTH),
        Part::Arrow => symbol(Symbol::StepForward, 26.0, Colour::Gold).with(Surface::Navy),
        // A column of a game that hides no card starts with its faces.
        Part::Cards(cards) if !has_backs && !cards.ends_with('#') => {
            sample_pile(cards.trim_start_matches("# "), CARD_WIDTH, [STEP; 2], settings)
        }
        Part::Cards(cards) => sample_pile(cards, CARD_WIDTH, [STEP; 2], settings),
        Part::Covered(under, over) => {
            let over =
                row(0.0, over.map(card)).style(|node| node.margin.top = px(-0.8 * CARD_WIDTH));
            column(0.0, [card(under), over]).centred()
        }
        Part::Pair(cards) => {
            let sum = styled("= 13", 15.0, 700, Colour::Gold).with(Surface::Navy);
            let cards =
                cards.map(|it| card(it).style(|node| node.margin = UiRect::horizontal(px(-6))));
            column(4.0, [row(0.0, cards), sum]).centred()
        }
    }
}
