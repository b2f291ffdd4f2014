//! The forms that the tools of Klondike, FreeCell and Spider were released with.

use std::collections::BTreeMap;

use serde::{Serialize, de::IgnoredAny};

use super::{
    game_line::{GameLine, LineError, cards},
    mid_game,
    parts::{legal, stock},
};
use crate::{
    cards::{Card, Rank, Suit, Suits},
    rules::{Choice, Move, OptionKey, PileType, Position, Rules, Setup, Variant},
};

/// Each game, with some of its moves as an example.
const GAMES: [(Variant, &str); 3] =
    [(Variant::KLONDIKE, "+ w3"), (Variant::FREECELL, "3a 27"), (Variant::SPIDER, "47 +")];

/// The answer of `play`. Each game has only some of the fields, in an order of its own.
#[derive(Serialize)]
#[serde(untagged)]
pub enum PlayAnswer {
    Klondike {
        tableau: Vec<Vec<Card>>,
        stock: Vec<Card>,
        down: Vec<usize>,
        waste: Vec<Card>,
        foundations: BTreeMap<char, u8>,
        score: i32,
        won: bool,
        legal: Vec<String>,
        draw: Choice,
        passes: Choice,
        scoring: Choice,
        recycles: u32,
    },
    FreeCell {
        tableau: Vec<Vec<Card>>,
        cells: Vec<Option<Card>>,
        foundations: BTreeMap<char, u8>,
        won: bool,
        legal: Vec<String>,
    },
    Spider {
        tableau: Vec<Vec<Card>>,
        down: Vec<usize>,
        stock: Vec<Card>,
        completed: usize,
        score: i32,
        won: bool,
        legal: Vec<String>,
        suits: Suits,
    },
}

/// The answer of `deal --json`.
#[derive(Serialize)]
pub struct DealAnswer {
    #[serde(skip_serializing_if = "Option::is_none")]
    suits: Option<Suits>,
    tableau: Vec<Vec<Card>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stock: Vec<Card>,
}

/// Whether `variant` has its own form of a line and of the answers.
pub fn has_own_form(variant: Variant) -> bool {
    GAMES.iter().any(|&(released, _)| released == variant)
}

/// Some moves of `variant`, as an example in the help and in errors.
pub fn example_moves(variant: Variant) -> &'static str {
    GAMES.iter().find(|&&(released, _)| released == variant).map_or("t1-f +", |&(_, moves)| moves)
}

/// Gives `tool` the name of `variant`, and hides what that game does not have.
pub fn name_tool(tool: clap::Command, variant: Variant) -> clap::Command {
    let (id, game) = (variant.id(), variant.description());
    let has_suits = game.has_option(OptionKey::Suits);
    let hide_standard = |command: clap::Command| {
        command.mut_arg("standard", |it| it.hide(variant != Variant::FREECELL))
    };
    let tool = ["play", "solve", "coach"]
        .into_iter()
        .fold(tool, |tool, name| tool.mut_subcommand(name, hide_standard));
    tool.name(id)
        .about(format!("Deals, plays and solves {}, as Ferrous Solitaire does", game.name))
        .after_help(format!(r#"Example: echo '{{"deal": 617}}' | {id} solve --short"#))
        .mut_subcommand("deal", |deal| deal.mut_arg("suits", |suits| suits.hide(!has_suits)))
        .mut_subcommand("autoplay", |autoplay| autoplay.hide(variant != Variant::KLONDIKE))
}

/// What the game's notation calls `column`.
pub fn column_name(position: &Position, column: PileType) -> String {
    let mv = position.rules().write_move(Move::To(column, column));
    mv[..mv.len() / 2].into()
}

pub fn deal_answer(position: &Position) -> Option<DealAnswer> {
    let (suits, tableau) = (position.rules().chosen_suits(), tableau(position));
    has_own_form(position.rules().variant()).then(|| DealAnswer {
        suits,
        tableau,
        stock: stock(position),
    })
}

pub fn play_answer(position: &Position) -> Option<PlayAnswer> {
    let (variant, description) = (position.rules().variant(), position.description());
    has_own_form(variant).then_some(())?;
    let (tableau, stock, legal) = (tableau(position), stock(position), legal(position));
    let down = description.column_piles().map(|pile| position.face_down(pile)).collect();
    let foundations = Suit::ALL.map(|suit| (suit.letter(), position.height(suit))).into();
    let (score, won) = (position.points(), position.is_won());
    let options = position.rules().options();
    Some(match variant {
        Variant::KLONDIKE => {
            let waste = position.pile(PileType::Waste).to_vec();
            PlayAnswer::Klondike {
                tableau,
                stock,
                down,
                waste,
                foundations,
                score,
                won,
                legal,
                draw: Choice::Draw(options.draw),
                passes: Choice::Passes(options.passes),
                scoring: Choice::Scoring(options.scoring),
                recycles: position.recycles(),
            }
        }
        Variant::FREECELL => {
            let cells = description.cell_piles().map(|cell| position.top(cell)).collect();
            PlayAnswer::FreeCell { tableau, cells, foundations, won, legal }
        }
        _ => {
            let completed = position.cards_home() / Rank::COUNT;
            PlayAnswer::Spider {
                tableau,
                down,
                stock,
                completed,
                score,
                won,
                legal,
                suits: options.suits,
            }
        }
    })
}

/// The start of a line that has `deal`, or the cards of `tableau` and `stock` and perhaps the rest
/// of an answer of `play`.
pub fn start(line: &GameLine, rules: Rules) -> Result<Position, LineError> {
    let (variant, description) = (rules.variant(), rules.description());
    let (count, has_stock) = (description.columns.count, description.stock.is_some());
    let deal = line.deal()?;
    let tableau: Option<Vec<Vec<String>>> =
        line.field("tableau", &format!("{count} lists of cards"))?;
    let expected_stock = match variant {
        Variant::KLONDIKE if !mid_game::is_given(line) => "a list of 24 cards",
        _ if has_stock => "a list of cards",
        _ => "left out",
    };
    let (tableau, stock) =
        match (deal, tableau, line.field::<Vec<String>>("stock", expected_stock)?) {
            (Some(number), None, None) => return Ok(rules.deal(number)),
            (None, Some(tableau), stock) if stock.is_some() == has_stock => (
                tableau.iter().map(|column| cards(column)).collect::<Result<Vec<_>, _>>()?,
                cards(&stock.unwrap_or_default())?,
            ),
            _ if has_stock => return Err(LineError::StartWithStock),
            _ => return Err(LineError::StartWithoutStock),
        };
    if tableau.len() != count {
        return Err(LineError::Columns { needed: count, found: tableau.len() });
    }
    let is_mid_game = mid_game::is_given(line);
    if variant == Variant::KLONDIKE && !is_mid_game {
        if let Some((column, cards)) = (1..).zip(&tableau).find(|(n, cards)| cards.len() != *n) {
            return Err(LineError::ColumnLength { column, found: cards.len() });
        }
        if stock.len() != 24 {
            return Err(LineError::StockLength(stock.len()));
        }
    }
    let (mut setup, left_over) = (Setup::default(), stock.len() % count);
    for (pile, cards) in description.column_piles().zip(tableau) {
        setup.face_down.insert(pile, if has_stock { cards.len() } else { 0 });
        setup.piles.insert(pile, cards);
    }
    setup.piles.extend(has_stock.then(|| (PileType::Stock, stock.iter().rev().copied().collect())));
    let position = match is_mid_game {
        true => mid_game::position(line, rules, setup)?,
        false => Position::from_setup(rules, &setup)?,
    };
    match variant == Variant::SPIDER && left_over > 0 {
        true => Err(LineError::StockRows(stock.len())),
        false => Ok(position),
    }
}

/// The game of a `line` that names none, as those that `deal --json` writes for these games.
pub fn likely_game(line: &GameLine) -> Variant {
    let mut games = GAMES.into_iter().map(|(variant, _)| variant);
    games.find(|&variant| refuse_other_game(line, variant).is_ok()).unwrap_or_default()
}

/// Refuses a `line` that names no game, but looks like another than `own`. Every game has the same
/// deal numbers, so it would often be played without an error, but with other cards.
pub fn refuse_other_game(line: &GameLine, own: Variant) -> Result<(), LineError> {
    let tableau = serde_json::from_str::<Vec<IgnoredAny>>(line.json("tableau")).unwrap_or_default();
    let (needed, found) = (own.description().columns.count, tableau.len());
    for (variant, _) in GAMES.into_iter().filter(|&(variant, _)| variant != own) {
        let fields = [OptionKey::Draw, OptionKey::Passes, OptionKey::Scoring, OptionKey::Suits];
        let mut fields = fields.into_iter().filter(|key| line.json(key.name()) != "null");
        if let Some(key) = fields.find(|&key| variant.description().has_option(key)) {
            return Err(LineError::OtherField { field: key.name(), variant });
        }
        if found > 0 && found == variant.description().columns.count {
            return Err(LineError::OtherTableau { needed, found, variant });
        }
    }
    Ok(())
}

/// The cards of each column, bottom card first.
fn tableau(position: &Position) -> Vec<Vec<Card>> {
    position.description().column_piles().map(|pile| position.pile(pile).to_vec()).collect()
}
