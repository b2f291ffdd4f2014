//! What a game's rules are, and the one position that plays by any of them.

mod added;
mod assist;
mod built_in;
mod cell_places;
mod chosen;
mod description;
mod game;
mod grid;
mod house_rule;
mod moves;
mod notation;
mod options;
mod per_variant;
mod pile;
mod position;
mod released_notation;
mod spelling;
mod variant;
mod view;

pub(crate) use self::assist::{is_safe, is_spare};
pub use self::{
    chosen::Rules,
    description::{
        Build, ColumnRule, Description, DescriptionError, EmptyColumn, Fault, FoundationRule, Lift,
        Neighbours, Points, StockRule, WinRule,
    },
    game::{GameState, PlayTextError},
    grid::{ColumnSize, Fan, Grid, PileName, PilePlace},
    house_rule::{HouseRule, HouseRuleError},
    moves::{Move, MoveEffects, MoveError, ParseMoveError},
    options::{Choice, DrawMode, DrawModeError, OptionKey, Options, Scoring},
    per_variant::PerVariant,
    pile::{ParsePileError, PileType},
    position::{Position, Setup, SetupError, time_bonus},
    spelling::nearest_word,
    variant::{UnknownVariant, Variant},
    view::{CardView, EmptyMark, PileKey, PileView, TableView, Takes},
};
