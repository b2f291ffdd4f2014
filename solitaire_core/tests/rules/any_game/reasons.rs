//! Every reason that a hint gives is true.

use std::collections::BTreeSet;

use solitaire_core::coach::{
    freecell::Reason as Cells, general::Reason as General, spider::Reason as Rows,
};

use super::*;
use crate::hints::{is_true_in_sight, named_cards};

/// A move that was made, as a player saw it.
struct Made {
    before: Position,
    after: Position,
    mv: Move,
    from: PileType,
    to: PileType,
    count: usize,
}

impl Made {
    fn new(before: &Position, mv: Move) -> Self {
        let ((from, to, count), after) =
            (before.resolve(mv).unwrap(), before.after(&[mv]).unwrap());
        Self { before: before.clone(), after, mv, from, to, count }
    }

    fn head(&self) -> Option<Card> {
        let head = self.before.pile(self.from).iter().nth_back(self.count - 1).copied();
        head.filter(|_| self.mv != Move::Draw)
    }

    fn moves(&self, card: Card) -> bool {
        let is_partner =
            matches!(self.mv, Move::Pair(..)) && self.before.top(self.to) == Some(card);
        is_partner || self.head() == Some(card)
    }

    fn turns(&self) -> usize {
        self.before.clone().play(self.mv).unwrap().turned_up.len()
    }

    fn empties(&self) -> bool {
        self.from.is_column() && self.after.top(self.from).is_none()
    }

    fn completes_suit(&self) -> bool {
        self.after.cards_home() >= self.before.cards_home() + Rank::COUNT
    }

    /// Whether `card` is now on top of a pile and in play, and was not before.
    fn uncovers(&self, card: Card) -> bool {
        let is_free = |at: &Position, pile| {
            at.movable(pile).last().map(|_| (at.top(pile), at.pile(pile).len()))
        };
        self.before
            .grid()
            .piles()
            .filter(|&pile| pile != self.to || matches!(self.mv, Move::Pair(..)))
            .any(|pile| {
                self.after.top(pile) == Some(card)
                    && is_free(&self.after, pile)
                        .is_some_and(|now| is_free(&self.before, pile) != Some(now))
            })
    }

    /// The other moves that were legal.
    fn others(&self) -> impl Iterator<Item = Self> {
        let others =
            self.before.legal_moves().into_iter().filter(|&mv| mv != self.mv && mv != Move::Draw);
        others.map(|mv| Self::new(&self.before, mv))
    }

    /// The other moves that take a card of the same rank in place of one of its own.
    fn rivals(&self) -> impl Iterator<Item = Self> {
        let ranks = |made: &Self| {
            let taken = Card::ALL.into_iter().filter(|&card| made.moves(card));
            Vec::from_iter(taken.map(Card::rank))
        };
        self.others().filter(move |other| ranks(other) == ranks(self))
    }
}

/// The face-up cards of the columns that are not in play.
fn buried(position: &Position) -> impl Iterator<Item = Card> {
    position.description().column_piles().flat_map(|pile| {
        let end = position.pile(pile).len() - position.movable(pile).len();
        position.pile(pile)[position.face_down(pile)..end].iter().copied()
    })
}

/// Whether `count` cards that are face up in `start` can be taken in a row from `position`.
fn has_streak(start: &Position, position: &Position, count: u8) -> bool {
    let goes_on = |mv| {
        let made = Made::new(position, mv);
        made.head().is_some_and(|card| start.unseen_cards().all(|unseen| unseen != card))
            && has_streak(start, &made.after, count - 1)
    };
    count == 0 || position.legal_moves().into_iter().any(goes_on)
}

fn is_true(reason: Reason, made: &Made, later: &[Made]) -> bool {
    let Made { before, after, from, to, .. } = made;
    let game = before.description();
    let size = |position: &Position, pile| position.pile(pile).len();
    let undrawn = |position| size(position, PileType::Stock) + size(position, PileType::Waste);
    let moved_later = |card| later.iter().find(|next| next.moves(card));
    let put_on = |card, holder: Option<Card>| {
        later.iter().any(|next| next.moves(card) && next.before.top(next.to) == holder)
    };
    let fits = || {
        before.top(*to).zip(made.head()).is_some_and(|(onto, card)| before.builds_on(card, onto))
    };
    let joins_suit = || fits() && before.top(*to).map(Card::suit) == made.head().map(Card::suit);
    let deals_next = || later.iter().any(|next| next.mv == Move::Draw);
    match reason {
        Reason::TurnsCard => made.turns() > 0,
        Reason::TurnsDeepest => {
            let is_shallower =
                |pile| pile == *from || before.face_down(pile) < before.face_down(*from);
            made.turns() > 0 && game.column_piles().all(is_shallower)
        }
        Reason::SafeToGoUp => before.safe_move() == Some(made.mv),
        Reason::BuildsFoundation => to.is_foundation(),
        Reason::LetsGoUp(card) => to.is_foundation() && put_on(card, made.head()),
        Reason::FreesColumnFor(MovedCards { head: card, .. }) => {
            made.empties() && put_on(card, None)
        }
        Reason::EmptiesColumn | Reason::FreesColumn => made.empties(),
        Reason::Uncovers(card) => made.uncovers(card),
        Reason::PreparesTurn(MovedCards { head: card, .. }) => {
            later[0].moves(card) && later[0].turns() > 0
        }
        Reason::StepsTowardTurn(MovedCards { head: card, .. }) => {
            later.iter().any(|it| it.moves(card) && it.turns() > 0)
        }
        Reason::LeavesRoomFor(MovedCards { head: card, .. }) => {
            !made.empties() && put_on(card, after.top(*from))
        }
        Reason::MakesPlaceFor(MovedCards { head: card, .. }) => {
            to.is_column() && put_on(card, after.top(*to))
        }
        Reason::StartsColumn => {
            before.top(*to).is_none() && made.head().unwrap().rank() == Rank::KING
        }
        Reason::BuildsColumn => *from == PileType::Waste && to.is_column(),
        Reason::TakesBackFor(MovedCards { head: card, .. }) => {
            made.mv.takes_back() && put_on(card, made.head())
        }
        Reason::TakesBack => made.mv.takes_back(),
        Reason::DrawsToward(card)
        | Reason::DrawsToGoUp(card)
        | Reason::DrawsToPlay(card, _)
        | Reason::RecyclesToward(card) => {
            let next = later.iter().find(|next| next.mv != Move::Draw).unwrap();
            let recycles = matches!(reason, Reason::RecyclesToward(_));
            (*to == PileType::Stock) == recycles
                && named_cards(reason)
                    .all(|it| next.moves(it) || next.before.top(next.to) == Some(it))
                && (reason != Reason::DrawsToGoUp(card) || next.to.is_foundation())
        }
        // A draw on the way to an unseen card may have to turn the waste over first.
        Reason::DrawsUnseen => made.mv == Move::Draw && !before.stock_is_seen(),
        Reason::FreeCell(Cells::FreesCell) => after.free_cells() > before.free_cells(),
        Reason::FreeCell(Cells::UncoversToGoUp(card)) => {
            made.uncovers(card) && after.foundation_for(card).is_some()
        }
        Reason::FreeCell(Cells::DigsFor(card)) => after.pile(*from).contains(&card),
        Reason::General(General::NearsCard(card)) => {
            let is_under = |(place, covers): (PileType, &Vec<u8>)| {
                let was_cleared = |&it: &u8| {
                    size(after, PileType::Tableau(it)) < size(before, PileType::Tableau(it))
                };
                after.top(place) == Some(card) && covers.iter().any(was_cleared)
            };
            game.column_piles().zip(&game.columns.covered_by).any(is_under)
        }
        Reason::FreeCell(Cells::StepsTowardEmptyColumn) => {
            later.iter().any(|it| it.from == *from && it.empties())
        }
        Reason::FreeCell(Cells::BuildsRun) | Reason::General(General::PutsInOrder) => fits(),
        Reason::Spider(Rows::CompletesSuit) => made.completes_suit(),
        Reason::Spider(Rows::StepsTowardSuit(moves)) => {
            later[usize::from(moves) - 2].completes_suit()
        }
        Reason::Spider(Rows::BuildsAndUncovers(card)) => {
            joins_suit() && made.uncovers(card) && later[0].to == *from
        }
        Reason::Spider(Rows::BuildsAndFrees(cards)) => {
            joins_suit() && later[0].moves(cards.head) && later[0].from == *from
        }
        Reason::Spider(Rows::TidiesBeforeDeal) => joins_suit() && deals_next(),
        Reason::Spider(Rows::FillsForDeal) => {
            before.resolve(Move::Draw) == Err(MoveError::EmptyColumn) && deals_next()
        }
        Reason::Spider(Rows::ShiftsColumn) => made.empties() && before.top(*to).is_none(),
        Reason::General(reason) => match reason {
            General::PlaysReserve => {
                size(after, PileType::Reserve) < size(before, PileType::Reserve)
            }
            General::UncoversToMove(card) if moved_later(card).is_some() => made.uncovers(card),
            General::UncoversToTake(card) => made.uncovers(card) && moved_later(card).is_some(),
            General::UncoversForLater(card) => made.uncovers(card),
            General::MakesRoomToMove(MovedCards { head: card, .. })
                if moved_later(card).is_some() =>
            {
                after.pile(*from).contains(&card)
            }
            General::Streak(count) => count >= 3 && has_streak(before, after, count - 1),
            General::LeadsTo(card) => later[0].moves(card),
            General::UncoversPartner(card, partner) => {
                let pairs =
                    after.legal_moves().into_iter().filter(|mv| matches!(mv, Move::Pair(..)));
                made.uncovers(card)
                    && pairs
                        .map(|mv| Made::new(after, mv))
                        .any(|it| it.moves(card) && it.moves(partner))
            }
            General::AddsRank(card) => {
                let mut in_play = before.grid().piles().flat_map(|pile| before.movable(pile));
                made.uncovers(card) && in_play.all(|other| other.rank() != card.rank())
            }
            General::PicksToTurn(left) => {
                made.rivals().any(|rival| rival.moves(left) && rival.turns() < made.turns())
            }
            General::PicksToUncover(card, left) => {
                made.uncovers(card)
                    && made.rivals().any(|rival| rival.moves(left) && !rival.uncovers(card))
            }
            General::SavesForPartner(card, other) | General::SavesForNeighbour(card, other) => {
                let goes_with = match game.waste_takes {
                    Some(neighbours) => neighbours.are(card.rank(), other.rank()),
                    None => card.rank().value() + other.rank().value() == 13,
                };
                !made.moves(card)
                    && made.others().any(|other| other.moves(card))
                    && goes_with
                    && buried(before).any(|it| it == other)
            }
            General::SavesForLater(card) => {
                made.mv == Move::Draw && made.others().any(|other| other.moves(card))
            }
            General::KeepsForStreak(card) => {
                let leads_nowhere =
                    |other: Made| other.turns() == 0 && !has_streak(before, &other.after, 1);
                made.mv == Move::Draw
                    && made.others().any(|other| other.moves(card))
                    && made.others().all(leads_nowhere)
            }
            General::DrawsForPartner(card) => {
                let is_partner = |it: Card| it.rank().value() + card.rank().value() == 13;
                before.legal_moves() == [Move::Draw]
                    && game.column_piles().any(|place| before.movable(place) == [card])
                    && before.unseen_cards().any(is_partner)
            }
            General::DrawsForStreak(card) => {
                before.legal_moves() == [Move::Draw] && before.top(PileType::Waste) == Some(card)
            }
            General::ClearsPeak => from.index() < 3 && made.empties(),
            General::Wins => after.is_won(),
            General::KingAlone => made.head().unwrap().rank() == Rank::KING && to.is_foundation(),
            General::NearsTurn if game.columns.build.is_none() => {
                let mut places = game.column_piles().zip(&game.columns.covered_by);
                let is_cleared = |&it: &u8| [*from, *to].contains(&PileType::Tableau(it));
                places.any(|(place, covers)| {
                    after.face_down(place) > 0 && covers.iter().any(is_cleared)
                })
            }
            General::ClearsCard => after.cards_in_columns() < before.cards_in_columns(),
            General::ThinsStock => undrawn(after) < undrawn(before),
            _ => is_true_in_sight(before, Hint { mv: made.mv, reason: Reason::General(reason) }),
        },
        _ => is_true_in_sight(before, Hint { mv: made.mv, reason }),
    }
}

#[test]
fn each_reason_is_true_of_the_moves_that_follow_and_names_a_card_that_was_seen() {
    let mut given = BTreeSet::<&str>::new();
    let count = |rules: Rules| if rules.description().columns.build.is_some() { 2 } else { 12 };
    for start in every_game().flat_map(|rules| deals(rules).take(count(rules))) {
        let (hints, _) = follow(&mut quick_coach(), &start, false);
        let made =
            Vec::from_iter(hints.iter().map(|(position, hint)| Made::new(position, hint.mv)));
        for (at, (position, hint)) in hints.iter().enumerate() {
            for card in named_cards(hint.reason) {
                let copies = position.rules().deck().into_iter().filter(|&it| it == card).count();
                assert!(position.unseen_cards().filter(|&it| it == card).count() < copies);
            }
            assert!(is_true(hint.reason, &made[at], &made[at + 1..]), "{hint:?} in {position:?}");
            given.insert(hint.reason.into());
        }
    }
    let english = include_str!("../../../../assets/locales/en.ftl");
    let ids = english.lines().filter_map(|line| line.strip_prefix("reason-")?.split(' ').next());
    let (general, others): (Vec<_>, Vec<_>) = ids.partition(|id| id.starts_with("general-"));
    assert_eq!(Vec::from_iter(general.iter().filter(|&id| !given.contains(id))), [&""; 0]);
    assert!(given.iter().all(|id| general.contains(id) || others.contains(id)));
}
