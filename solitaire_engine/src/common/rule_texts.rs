//! A game's rules as the help states them and the guided deal teaches them, one for each kind of
//! rule that its description has.

use solitaire_core::{
    Build, DealNumber, EmptyColumn, FoundationRule, Lift, Move, Neighbours, PileType, Position,
    Rules, StockRule, WinRule,
};

use crate::kit::text::Strings;

/// One rule. Its message is `how-` and its name in lower case, and then that of what it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum RuleText {
    /// Every suit is built up from its ace.
    Aim,
    /// Every suit is built up from a rank that the deal decides.
    AimFromBase,
    /// Whole suits are built in the columns.
    AimWholeSuits,
    /// Every card goes on one pile, or leaves in a pair.
    AimAllAway,
    /// The columns are cleared.
    AimClear,
    /// Which card goes on which in a column.
    Build(Build),
    /// Which cards move together.
    Lift(Lift),
    /// What an empty column takes.
    Empty(EmptyColumn),
    /// One pile takes a card that is one higher or lower.
    Neighbours(Neighbours),
    /// Cards leave in pairs.
    Pairs,
    /// Cards cover each other.
    Covers,
    /// A cell holds one card.
    Cells,
    /// The reserve's top card is in play.
    Reserve,
    /// The stock draws cards to be played from the waste.
    Draw,
    /// The stock draws a card to be played onto.
    DrawToPlayOn,
    /// The stock's own top card is in play.
    DrawFaceUp,
    /// The stock deals a row.
    Deal,
    /// It does so only when no column is empty.
    DealToFullColumns,
}

impl RuleText {
    /// The rules of a game, the aim first.
    pub fn all_of(rules: Rules) -> Vec<Self> {
        let (game, columns) = (rules.description(), &rules.description().columns);
        let has_base = rules.deal(DealNumber::MIN).cards_home() > 0;
        let aim = match (game.win, game.foundations) {
            (WinRule::ColumnsCleared, _) => Self::AimClear,
            (_, Some(FoundationRule::Suits)) if has_base => Self::AimFromBase,
            (_, Some(FoundationRule::Suits)) => Self::Aim,
            (_, Some(FoundationRule::WholeSuits)) => Self::AimWholeSuits,
            _ => Self::AimAllAway,
        };
        let going_home = match game.foundations {
            Some(FoundationRule::Neighbours(neighbours)) => Some(Self::Neighbours(neighbours)),
            Some(FoundationRule::Pairs) => Some(Self::Pairs),
            _ => None,
        };
        let stock = game.stock.map(|stock| match stock {
            StockRule::ToWaste { is_face_up: true } => Self::DrawFaceUp,
            StockRule::ToWaste { .. } if game.waste_takes.is_some() => Self::DrawToPlayOn,
            StockRule::ToWaste { .. } => Self::Draw,
            StockRule::ToColumns { needs_full_columns: true } => Self::DealToFullColumns,
            StockRule::ToColumns { .. } => Self::Deal,
        });
        let is_filled = columns.build.is_some() || columns.empty != EmptyColumn::Nothing;
        let texts = [
            Some(aim),
            going_home,
            game.waste_takes.map(Self::Neighbours),
            game.grid.has_covers.then_some(Self::Covers),
            columns.build.map(Self::Build),
            (!game.grid.has_covers).then_some(Self::Lift(columns.lift)),
            is_filled.then_some(Self::Empty(columns.empty)),
            (game.cells > 0).then_some(Self::Cells),
            game.has_reserve.then_some(Self::Reserve),
            stock,
        ];
        texts.into_iter().flatten().collect()
    }

    /// The rule that `mv` is an example of.
    pub fn used_by(mv: Move, board: &Position) -> Option<Self> {
        let (from, to, count) = board.resolve(mv).ok()?;
        let is_example = |rule: &Self| match rule {
            Self::Draw
            | Self::DrawToPlayOn
            | Self::DrawFaceUp
            | Self::Deal
            | Self::DealToFullColumns => mv == Move::Draw,
            _ if mv == Move::Draw => false,
            Self::Reserve => from == PileType::Reserve,
            Self::Cells => to.is_cell(),
            Self::Empty(_) => to.is_column() && board.top(to).is_none(),
            Self::Lift(_) => count > 1,
            Self::Build(_) => to.is_column(),
            Self::Neighbours(_) | Self::Pairs => true,
            Self::Covers => false,
            _ => to.is_foundation(),
        };
        Self::all_of(board.rules()).into_iter().rfind(is_example)
    }

    /// The id of its message, whose note explains it.
    pub fn id(self) -> String {
        let which: Option<&str> = match self {
            Self::Build(build) => Some(build.into()),
            Self::Lift(lift) => Some(lift.into()),
            Self::Empty(empty) => Some(empty.into()),
            Self::Neighbours(neighbours) => return format!("how-{}", <&str>::from(neighbours)),
            _ => None,
        };
        ["how", self.into()].into_iter().chain(which).collect::<Vec<_>>().join("-")
    }

    /// Its explanation, with what the description adds to it where the player has no say.
    pub fn explained(self, rules: Rules, strings: &Strings) -> String {
        let (game, options) = (rules.description(), rules.options());
        let passes = || match options.passes {
            None => strings.get("how-passes-unlimited"),
            Some(passes) => strings.with("how-passes-limited", [("count", passes.get().into())]),
        };
        let more = match self {
            Self::Aim | Self::AimFromBase => {
                [game.gives_back.then(|| strings.get("how-gives-back")), None]
            }
            Self::Draw | Self::DrawToPlayOn | Self::DrawFaceUp => {
                let draws_three = options.draw.count() > 1;
                [draws_three.then(|| strings.get("how-draws-three")), Some(passes())]
            }
            _ => [None, None],
        };
        let sentences = [strings.explanation(&self.id())].into_iter().chain(more);
        sentences.flatten().collect::<Vec<_>>().join(" ")
    }
}
