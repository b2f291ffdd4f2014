//! What a move is good for, in terms of the cards that have been seen.

use super::{
    facts::{is_seen, king_without_column, turns_card, waiting_kings},
    short_lines::after_each_draw,
};
use crate::{
    cards::{Card, Rank},
    coach::{
        hint::{Hint, Reason},
        moved_cards::MovedCards,
    },
    rules::{
        Move,
        PileType::{self, Stock, Tableau, Waste},
        Position, is_spare,
    },
    solver::klondike::COLUMNS,
};

/// The first move of `line`, explained by those that follow or else by the cards in sight.
pub fn explain(position: &Position, line: &[Move]) -> Option<Hint> {
    let &mv = line.first()?;
    let mut transfers = transfers(position, line);
    let reason = if mv == Move::Draw {
        let wanted = transfers.find(|next| next.from == Waste).map(|next| next.card);
        match wanted.filter(|&card| is_seen(position, card)) {
            Some(card) if position.top(Stock).is_none() => Reason::RecyclesToward(card),
            Some(card) => Reason::DrawsToward(card),
            None => Reason::DrawsUnseen,
        }
    } else {
        let first = transfers.next()?;
        let later = transfers.take_while(|next| is_seen(position, next.card)).collect();
        Explanation { before: position, after: position.after(&[mv])?, first, later }
            .reason_or_goal()
    };
    Some(Hint { mv, reason })
}

/// A move of cards, other than a draw.
#[derive(Clone, Copy)]
struct Transfer {
    /// The lowest card that moves.
    card: Card,
    cards: MovedCards,
    from: PileType,
    to: PileType,
    /// The card that it comes to lie on.
    onto: Option<Card>,
    turns_card: bool,
    /// Whether the line draws before it.
    follows_draw: bool,
}

fn transfers(position: &Position, line: &[Move]) -> impl Iterator<Item = Transfer> {
    let each = line.iter().scan((position.clone(), false), |(position, has_drawn), &mv| {
        let (from, to, count) = position.resolve(mv).ok()?;
        let cards = MovedCards::on_top(position, from, count)?;
        let (onto, turns_card) = (position.top(to), turns_card(position, mv));
        position.play(mv).ok()?;
        *has_drawn |= mv == Move::Draw;
        let transfer = Transfer {
            card: cards.head,
            cards,
            from,
            to,
            onto,
            turns_card,
            follows_draw: *has_drawn,
        };
        Some((mv != Move::Draw).then_some(transfer))
    });
    each.flatten()
}

/// A move of cards, with all that can explain it.
struct Explanation<'a> {
    before: &'a Position,
    after: Position,
    first: Transfer,
    /// The moves that are planned after it, up to the first of an unseen card.
    later: Vec<Transfer>,
}

impl Explanation<'_> {
    /// A card that is uncovered on the way to a turn says less than the card that makes the turn.
    fn reason_or_goal(&self) -> Reason {
        match (self.reason(), self.later.iter().find(|next| next.turns_card)) {
            (Reason::Uncovers(_), Some(goal)) => Reason::StepsTowardTurn(goal.cards),
            (reason, _) => reason,
        }
    }

    fn reason(&self) -> Reason {
        let Transfer { card, from, to, .. } = self.first;
        if self.first.turns_card {
            let depth = |pile| self.before.face_down(pile);
            let is_deepest = COLUMNS.into_iter().all(|at| at == from || depth(at) < depth(from));
            let has_choice = COLUMNS.into_iter().any(|at| at != from && depth(at) > 0);
            if is_deepest && has_choice { Reason::TurnsDeepest } else { Reason::TurnsCard }
        } else if from.is_foundation() {
            let next =
                self.later.iter().find(|next| next.onto == Some(card) && !next.to.is_foundation());
            let under = self.after.top(from);
            let under = under.filter(|&under| self.later.iter().any(|next| next.card == under));
            let reason = next.map(|next| Reason::TakesBackFor(next.cards));
            reason.or(under.map(Reason::Uncovers)).unwrap_or(Reason::TakesBack)
        } else if to.is_foundation() && is_spare(self.before, card) {
            Reason::SafeToGoUp
        } else {
            let planned = self.later.iter().find_map(|next| self.prepares(next));
            planned.or_else(|| self.visible_gain()).unwrap_or_else(|| self.plain_reason())
        }
    }

    /// How the move helps with `next`, if it does.
    fn prepares(&self, next: &Transfer) -> Option<Reason> {
        let Transfer { card, from, to, .. } = self.first;
        let uncovered = self.after.top(from);
        // The top of a run that changes columns was a place already.
        let lies_on_card = from == Waste && next.onto == Some(card);
        let lies_on_uncovered = from != Waste && uncovered.is_some() && next.onto == uncovered;
        if uncovered.is_none() && next.to == from && next.onto.is_none() {
            // A king that could have had another column was not waiting for this one.
            let had_none = self.before.empty_columns() == 0;
            had_none.then_some(Reason::FreesColumnFor(next.cards))
        } else if uncovered == Some(next.card) && next.onto != Some(card) {
            // A draw covers the waste again, and a card can change columns with its run on it.
            let needs_it = if from == Waste { !next.follows_draw } else { next.to.is_foundation() };
            needs_it.then_some(Reason::Uncovers(next.card))
        } else if next.to.is_foundation() {
            let follows = to == next.to && card.is_just_below(next.card);
            follows.then_some(Reason::LetsGoUp(next.card)).or_else(|| self.reaches(next.card))
        } else if lies_on_uncovered {
            Some(Reason::LeavesRoomFor(next.cards))
        } else if lies_on_card && next.turns_card {
            Some(Reason::PreparesTurn(next.cards))
        } else if lies_on_card {
            Some(Reason::MakesPlaceFor(next.cards))
        } else {
            self.reaches(next.card)
        }
    }

    /// Says so if drawing reaches `card` only once the move has been made.
    fn reaches(&self, card: Card) -> Option<Reason> {
        let is_new = self.first.from == Waste
            && !within_reach(self.before).contains(&card)
            && within_reach(&self.after).contains(&card);
        is_new.then_some(Reason::BringsWithinReach(card))
    }

    /// What the move makes possible, where no plan says what comes next. It promises no card a
    /// place, since the next hint may give that to its twin or draw over it.
    fn visible_gain(&self) -> Option<Reason> {
        let Transfer { card, to, .. } = self.first;
        let mut in_reach = within_reach(&self.after);
        in_reach.retain(|&card| is_seen(self.before, card));
        let tops = COLUMNS.into_iter().filter_map(|pile| self.after.top(pile));
        let follower = tops
            .chain(in_reach.iter().copied())
            .find(|&next| to == PileType::foundation(next.suit()) && card.is_just_below(next));
        let mut playable = in_reach.into_iter().filter(|&next| can_be_played(&self.after, next));
        follower.map(Reason::LetsGoUp).or_else(|| playable.find_map(|next| self.reaches(next)))
    }

    /// Whether a king is left for the column that the move empties, where the plan names none.
    fn has_king_for_column(&self) -> bool {
        let position = self.before;
        if king_without_column(position).is_some() {
            // Under a pass limit, a king that the plan does not play may be drawn over for good.
            return position.recycles_left().is_none();
        }
        let unseen = position.unseen_cards().filter(|card| card.rank() == Rank::KING).count();
        unseen + waiting_kings(position).len() > position.empty_columns()
    }

    fn plain_reason(&self) -> Reason {
        let Transfer { from, to, onto, .. } = self.first;
        match (from, self.after.top(from)) {
            _ if to.is_foundation() => Reason::BuildsFoundation,
            (Tableau(_), Some(under)) => Reason::Uncovers(under),
            (Tableau(_), None) if self.has_king_for_column() => Reason::FreesColumn,
            (Tableau(_), None) => Reason::EmptiesColumn,
            _ if onto.is_none() => Reason::StartsColumn,
            _ => Reason::BuildsColumn,
        }
    }
}

/// The top of the waste, and the cards that drawing can bring there.
fn within_reach(position: &Position) -> Vec<Card> {
    let drawn = after_each_draw(position).into_iter().filter_map(|drawn| drawn.top(Waste));
    position.top(Waste).into_iter().chain(drawn).collect()
}

/// Whether `card` has a place on its foundation or in a column.
fn can_be_played(position: &Position, card: Card) -> bool {
    let takes_it = |column| match position.top(column) {
        Some(top) => card.fits_on(top),
        None => card.rank() == Rank::KING,
    };
    position.foundation_for(card).is_some() || COLUMNS.into_iter().any(takes_it)
}
