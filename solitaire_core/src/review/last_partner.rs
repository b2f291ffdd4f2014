//! The card of a layout that has nothing left to leave with, which needs no long search.

use super::cause::Cause;
use crate::{
    cards::{Card, Rank},
    coach::NamedCard,
    rules::{FoundationRule, PileType, Position},
};

/// The cause, if the move from `before` to `after` used up the last partner or neighbour of a card
/// that `may_name` allows. The layout must be one that is only ever cleared.
pub fn last_partner(
    before: &Position,
    after: &Position,
    may_name: &dyn Fn(NamedCard) -> bool,
) -> Option<Cause> {
    let game = after.description();
    let only_shrinks = !game.columns.takes_cards();
    let mut columns = game.column_piles().rev().filter(|_| only_shrinks && game.cells == 0);
    columns.find_map(|pile| {
        NamedCard::all_of(after, pile).enumerate().find_map(|(height, stuck)| {
            let partners = |position| partners(position, pile, height, stuck.card);
            let card = *partners(before)?.first().filter(|&&card| may_name(card))?;
            let is_stuck = partners(after)?.is_empty() && partners(before)?.len() == 1;
            (is_stuck && may_name(stuck)).then_some(Cause::LastPartner { card, stuck })
        })
    })
}

/// The cards that `card`, at `height` in `column`, may yet leave with. It is `None` if it has
/// another way out.
fn partners(
    position: &Position,
    column: PileType,
    height: usize,
    card: Card,
) -> Option<Vec<NamedCard>> {
    let game = position.description();
    let (neighbours, target) = match (game.foundations, game.waste_takes) {
        (Some(FoundationRule::Pairs), None) if card.rank() != Rank::KING => (None, None),
        (Some(FoundationRule::Neighbours(rule)), None) => {
            (Some(rule), Some(PileType::Foundation(0)))
        }
        (None, Some(rule)) if position.recycles_left() == Some(0) => {
            (Some(rule), Some(PileType::Waste))
        }
        _ => return None,
    };
    // An empty pile takes any card.
    target.map_or(Some(card), |pile| position.top(pile))?;
    let fits = |other: Card| match neighbours {
        Some(rule) => rule.are(card.rank(), other.rank()),
        None => card.pairs_with(other),
    };
    // A card under it comes too late, and in a pair so does one over it, which has to go first.
    let is_in_time = |pile: PileType, at: usize| {
        let lies_under = |a: PileType, b: PileType| game.columns.lies_under(a.index(), b.index());
        match pile {
            _ if Some(pile) == target => at + 1 == position.pile(pile).len(),
            PileType::Foundation(_) => false,
            _ if pile == column => neighbours.is_some() && at > height,
            PileType::Tableau(_) => {
                !lies_under(pile, column) && (neighbours.is_some() || !lies_under(column, pile))
            }
            _ => true,
        }
    };
    let in_pile = |pile| {
        let cards = NamedCard::all_of(position, pile).enumerate();
        cards.filter(move |&(at, other)| fits(other.card) && is_in_time(pile, at)).map(|it| it.1)
    };
    Some(position.grid().piles().flat_map(in_pile).collect())
}
