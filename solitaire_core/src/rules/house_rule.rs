//! The small changes of rule that people play with, each for any game with that kind of rule.

use std::{collections::BTreeMap, num::NonZeroU8, sync::Mutex};

use super::{
    added::Source,
    cell_places,
    description::{
        Description, DescriptionError, EmptyColumn, FoundationRule, Lift, MAX_CARDS, Neighbours,
        StockRule,
    },
    options::{DrawMode, OptionKey},
    pile::PileType,
    variant::Variant,
};
use crate::cards::Suits;

/// One change to a game's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum HouseRule {
    /// There are this many cells.
    Cells(u8),
    /// Kings and aces are neighbours.
    RoundTheCorner,
    /// Kings and aces are not neighbours.
    NoCorner,
    /// An empty column takes any card, and no reserve fills it.
    AnyCardFills,
    /// An empty column takes only a card of the highest rank.
    KingsFill,
    /// Every card of the columns is dealt face up.
    FaceUp,
    /// A card can come back from a foundation.
    CardsComeBack,
    /// No card comes back from a foundation.
    CardsStayHome,
    /// Any run moves together, whatever its suits and however few cells are free.
    AnyRunMoves,
    /// The stock deals even while a column is empty.
    DealAnyTime,
    /// A draw turns one card.
    DrawOne,
    /// The stock can be gone through this many times.
    Passes(u8),
    /// The stock can be gone through any number of times.
    UnlimitedPasses,
    /// The cards have this many suits.
    Suits(u8),
}

/// Why a game cannot have some house rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HouseRuleError {
    /// The rule is not one of [`Variant::house_rules`].
    #[error("{0:?} is not a house rule of this game")]
    NotOffered(HouseRule),
    /// Only one of these can be on.
    #[error("{0:?} does not go with {1:?}")]
    Conflict(HouseRule, HouseRule),
    /// The changed rules describe no game, or too many games have been added.
    #[error("{}", .0.fault)]
    Description(#[from] DescriptionError),
}

impl HouseRule {
    /// The number of cells, passes or suits that it states.
    pub const fn number(self) -> Option<u8> {
        match self {
            Self::Cells(number) | Self::Passes(number) | Self::Suits(number) => Some(number),
            _ => None,
        }
    }

    /// Whether it and `other` are different values for one rule, so that only one can be on.
    pub fn excludes(self, other: Self) -> bool {
        use HouseRule::*;
        self != other
            && matches!(
                (self, other),
                (Cells(_), Cells(_))
                    | (Suits(_), Suits(_))
                    | (Passes(_) | UnlimitedPasses, Passes(_) | UnlimitedPasses)
            )
    }

    /// Changes the rules of `game`, but not where its piles lie. Doing so again changes nothing.
    fn apply(self, game: &mut Description) {
        match self {
            Self::Cells(count) => game.cells = count.into(),
            Self::RoundTheCorner => set_neighbours(game, Neighbours::RoundTheCorner),
            Self::NoCorner => set_neighbours(game, Neighbours::Straight),
            Self::AnyCardFills => game.columns.empty = EmptyColumn::Any,
            Self::KingsFill => game.columns.empty = EmptyColumn::King,
            Self::FaceUp => {
                game.deal.iter_mut().for_each(|(pile, is_down)| *is_down &= !pile.is_column());
                let size = &mut game.grid.long_column;
                size.face_up = (size.face_up + size.face_down).min(MAX_CARDS);
                size.face_down = 0;
            }
            Self::CardsComeBack => game.gives_back = true,
            Self::CardsStayHome => game.gives_back = false,
            Self::AnyRunMoves => game.columns.lift = Lift::Run,
            Self::DealAnyTime => {
                game.stock = Some(StockRule::ToColumns { needs_full_columns: false })
            }
            Self::DrawOne => game.defaults.draw = DrawMode::One,
            Self::Passes(passes) => game.defaults.passes = NonZeroU8::new(passes),
            Self::UnlimitedPasses => game.defaults.passes = None,
            Self::Suits(1) => game.defaults.suits = Suits::One,
            Self::Suits(_) => game.defaults.suits = Suits::Two,
        }
    }
}

impl Variant {
    /// The house rules that this game can have, in the order shown. None repeats one of its options.
    pub fn house_rules(self) -> Vec<HouseRule> {
        use HouseRule::*;
        let game = self.description();
        let (columns, usual) = (&game.columns, game.defaults);
        let by_suit = game.foundations == Some(FoundationRule::Suits);
        let waits = game.stock == Some(StockRule::ToColumns { needs_full_columns: true });
        let straight = Neighbours::Straight;
        let has_no_corner = game.waste_takes == Some(straight)
            || game.foundations == Some(FoundationRule::Neighbours(straight));
        let has_fewer_suits = game.foundations == Some(FoundationRule::WholeSuits)
            && usual.suits == crate::cards::Suits::Four
            && !game.has_option(OptionKey::Suits);
        let rules = [
            (RoundTheCorner, has_no_corner),
            (NoCorner, game.waste_takes == Some(Neighbours::RoundTheCorner)),
            (AnyCardFills, matches!(columns.empty, EmptyColumn::King | EmptyColumn::Reserve)),
            (KingsFill, columns.empty == EmptyColumn::Any && by_suit && !waits),
            (FaceUp, game.grid.long_column.face_down > 0),
            (CardsComeBack, by_suit && !game.gives_back),
            (CardsStayHome, game.gives_back),
            (AnyRunMoves, matches!(columns.lift, Lift::CardByCard | Lift::RunInSuit)),
            (DealAnyTime, waits),
            (DrawOne, usual.draw == DrawMode::Three && !game.has_option(OptionKey::Draw)),
            (Suits(1), has_fewer_suits),
            (Suits(2), has_fewer_suits),
        ];
        let rules = rules.into_iter().filter_map(|(rule, fits)| fits.then_some(rule));
        cell_counts(game).into_iter().map(Cells).chain(rules).chain(pass_limits(game)).collect()
    }

    /// This game with some of its [house rules](Self::house_rules), in any order. With none, it is
    /// the game itself.
    pub fn with_house_rules(self, rules: &[HouseRule]) -> Result<Self, HouseRuleError> {
        let offered = self.house_rules();
        for &rule in rules {
            if !offered.contains(&rule) {
                return Err(HouseRuleError::NotOffered(rule));
            }
            if let Some(&other) = rules.iter().find(|other| other.excludes(rule)) {
                return Err(HouseRuleError::Conflict(rule, other));
            }
        }
        if rules.is_empty() {
            return Ok(self);
        }
        let renamed = self.renamed(&self.house_name());
        let mut game = changed(renamed, rules);
        cell_places::fit(&mut game.grid.places, game.cells);
        // Reading it checks the rules, and works out the rest of the grid.
        Ok(Self::add(self.id(), &game.to_text(), Source::HouseRules)?)
    }

    /// What this game is called once it has house rules, until the player names it.
    pub fn house_name(self) -> String {
        format!("{} with house rules", self.description().name)
    }

    /// The built-in game and the house rules that give exactly these rules, if any do.
    pub fn house_origin(self) -> Option<(Self, Vec<HouseRule>)> {
        /// Every screen that names such a game asks, and the answer takes some searching.
        static KNOWN: Mutex<BTreeMap<Variant, Option<(Variant, Vec<HouseRule>)>>> =
            Mutex::new(BTreeMap::new());
        let added = self.added()?;
        let (game, id) = (&added.description, &added.id);
        let gives_it = |from: &Description, rules: &[_]| changed(from.clone(), rules).id() == *id;
        let find = || {
            Self::all().filter(|it| it.description().deal.len() == game.deal.len()).find_map(|it| {
                let mut rules = it.house_rules();
                rules.retain(|&rule| gives_it(game, &[rule]));
                (!rules.is_empty() && gives_it(it.description(), &rules)).then_some((it, rules))
            })
        };
        KNOWN.lock().ok()?.entry(self).or_insert_with(find).clone()
    }
}

fn changed(mut game: Description, rules: &[HouseRule]) -> Description {
    rules.iter().for_each(|rule| rule.apply(&mut game));
    game
}

fn set_neighbours(game: &mut Description, neighbours: Neighbours) {
    game.waste_takes = game.waste_takes.map(|_| neighbours);
    if let Some(FoundationRule::Neighbours(taken)) = &mut game.foundations {
        *taken = neighbours;
    }
}

/// One cell where there is none, and otherwise two fewer, one fewer and one more.
fn cell_counts(game: &Description) -> Vec<u8> {
    let dealt = game.deal.iter().filter(|(pile, _)| pile.is_cell());
    let least = dealt.map(|(pile, _)| pile.index() as u8 + 1).max().unwrap_or(1);
    let count = game.cells as u8;
    let counts = [count.saturating_sub(2), count.saturating_sub(1), count + 1].into_iter();
    counts.filter(|&it| it >= least && game.foundations != Some(FoundationRule::Pairs)).collect()
}

fn pass_limits(game: &Description) -> Vec<HouseRule> {
    use HouseRule::{Passes, UnlimitedPasses};
    match game.defaults.passes.map(NonZeroU8::get) {
        _ if !game.has(PileType::Waste) || game.has_option(OptionKey::Passes) => vec![],
        None => vec![Passes(3)],
        // Where the waste takes cards, endless passes would win every deal.
        Some(1) if game.waste_takes.is_some() => vec![Passes(2)],
        Some(1) => vec![Passes(2), UnlimitedPasses],
        Some(2) => vec![Passes(1), UnlimitedPasses],
        Some(_) => vec![Passes(1), Passes(2), UnlimitedPasses],
    }
}
