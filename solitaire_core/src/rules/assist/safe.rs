//! The cards that can go home at no risk.

use crate::{
    cards::{Card, Suit},
    rules::{
        description::{Build, EmptyColumn, FoundationRule, Lift, StockRule, WinRule},
        moves::Move,
        options::DrawMode,
        pile::PileType,
        position::Position,
    },
};

impl Position {
    /// A move to a foundation that cannot cost the game, if there is one.
    pub fn safe_move(&self) -> Option<Move> {
        let description = self.description();
        if description.foundations != Some(FoundationRule::Suits) || self.is_won() {
            return None;
        }
        // In draw three, taking a waste card shifts the triples of every later pass.
        let waste_is_free = self.rules().options().draw == DrawMode::One
            || self.recycles_left() == Some(0)
            || self.cards_in_talon() == 1;
        let sources = description.cell_piles().chain([PileType::Reserve]);
        let sources = sources.chain(description.column_piles());
        let goes_up = |&card: &Card| self.foundation_for(card).is_some() && is_safe(self, card);
        sources
            .chain(waste_is_free.then_some(PileType::Waste))
            .find(|&pile| self.top(pile).iter().any(goes_up) && !self.movable(pile).is_empty())
            .map(Move::ToFoundation)
    }
}

/// Whether no card can need `card` to lie on, and no copy of it can need its place.
pub(crate) fn is_safe(position: &Position, card: Card) -> bool {
    let (description, steps) = (position.description(), position.steps_up(card));
    let columns = &description.columns;
    // A card that stays can be the neighbour that another needs, or keep the game from ending.
    if description.waste_takes.is_some() || description.win != WinRule::AllHome {
        return false;
    }
    // Until the last deal, a card can be needed to fill a column, to keep the reserve from being
    // dealt on, or to carry off what is dealt on it.
    if let Some(StockRule::ToColumns { needs_full_columns }) = description.stock
        && position.top(PileType::Stock).is_some()
        && (needs_full_columns
            || columns.lift == Lift::Any
            || (columns.empty == EmptyColumn::Reserve && position.top(PileType::Reserve).is_some()))
    {
        return false;
    }
    let lowest = |suit: Suit| {
        let own = description.foundation_piles().skip(suit as usize).step_by(Suit::ALL.len());
        own.map(|pile| position.pile(pile).len()).min().unwrap_or(0)
    };
    let fits = |suit: Suit| {
        let other = Card::new(card.rank(), suit);
        columns.build.is_some_and(|build| build.suits_fit(other, card))
    };
    let builders_are_home = Suit::ALL
        .into_iter()
        .all(|suit| !(fits(suit) || suit == card.suit()) || lowest(suit) >= steps);
    let builds_clean_runs = description.packs == 1
        && columns.build == Some(Build::AlternatingColours)
        && matches!(columns.lift, Lift::Run | Lift::CardByCard | Lift::TopCard);
    (builds_clean_runs && is_spare(position, card))
        || (builders_are_home && (!description.gives_back || steps == 0))
}

/// Whether every card that could be built on `card` in alternating colours, or on those, can go
/// up instead.
pub(crate) fn is_spare(position: &Position, card: Card) -> bool {
    Suit::ALL.into_iter().filter(|&suit| suit != card.suit()).all(|suit| {
        let lead = if suit.is_red() == card.suit().is_red() { 2 } else { 1 };
        position.steps_up(card) <= usize::from(position.height(suit)) + lead
    })
}
