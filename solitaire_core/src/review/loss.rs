//! Ties a card that is stuck to what the losing move did.

use super::{cause::Cause, transfer::Transfer};
use crate::{
    coach::NamedCard,
    rules::{Build, DrawMode, FoundationRule, Lift, PileType, Position},
    solver::fair_player::Family,
};

/// A move that lost.
pub struct Loss<'a> {
    pub before: &'a Position,
    pub after: &'a Position,
    /// `None` for a draw or a deal.
    pub own: Option<Transfer>,
    /// Whether the win starts with a draw or a deal.
    pub draws_first: bool,
    pub may_name: &'a dyn Fn(NamedCard) -> bool,
    pub names_buried: bool,
}

impl Loss<'_> {
    /// The pile that has `card` after the move, and how many cards are under it.
    fn place(&self, card: NamedCard) -> Option<(PileType, usize)> {
        let (pile, count) = self.after.find(card.id)?;
        Some((pile, self.after.pile(pile).len() - count))
    }

    /// Whether `card` is out of order, so that it cannot come back once it has been played.
    pub fn is_in_the_way(&self, card: NamedCard) -> bool {
        self.place(card).is_some_and(|(pile, at)| {
            let has_holder = pile.is_column() && at > 0;
            !(has_holder && self.after.builds_on(card.card, self.after.pile(pile)[at - 1]))
                || at <= self.after.face_down(pile)
        })
    }

    pub fn lies_under(&self, card: NamedCard, other: NamedCard) -> bool {
        let Some(((pile, at), (over, height))) = self.place(card).zip(self.place(other)) else {
            return false;
        };
        let columns = &self.after.description().columns;
        match pile {
            PileType::Tableau(_) | PileType::Reserve if pile == over => at < height,
            PileType::Tableau(_) if over.is_column() => {
                columns.lies_under(pile.index(), over.index())
            }
            _ => false,
        }
    }

    /// The card under `stuck` that the foundations need first.
    fn buried(&self, stuck: NamedCard) -> Option<NamedCard> {
        let game = self.after.description();
        let is_stack = |pile: PileType| pile.is_column() || pile == PileType::Reserve;
        let (pile, at) = self.place(stuck).filter(|&(pile, _)| is_stack(pile))?;
        // Where any card lifts those on it, only the card that `stuck` lies on stays covered.
        let by_suit = game.foundations == Some(FoundationRule::Suits);
        let depth = if by_suit && game.columns.lift != Lift::Any { at } else { 1 };
        let under = NamedCard::all_of(self.after, pile).take(at).rev().take(depth);
        let under = under.filter(|_| self.names_buried && !Family::of(game).clears());
        under.min_by_key(|under| self.after.steps_up(under.card))
    }

    /// The cause, if the move took away what the win `used` to play `stuck`.
    pub fn denied_use(
        &self,
        stuck: NamedCard,
        used: Transfer,
        uses: &[(NamedCard, Transfer)],
    ) -> Option<Cause> {
        let buried = self.buried(stuck);
        let Some(own) = self.own else {
            let is_first = !self.draws_first && uses.first()?.1.mv == used.mv;
            let is_draw = self.before.description().has(PileType::Waste);
            let was_in_play = Transfer::of(self.before, used.mv)
                .is_some_and(|now| now.card == stuck || now.partner() == Some(stuck));
            return (is_draw && is_first && was_in_play)
                .then_some(Cause::DrewPast { stuck, buried });
        };
        let card = own.card;
        let spent = [Some(card), own.partner()].into_iter().flatten();
        let needed = spent.filter(|_| own.is_take()).find(|&spent| used.onto == Some(spent));
        Some(match needed {
            _ if stuck == card => return None,
            Some(card) if Family::of(self.before.description()).clears() => {
                Cause::UsedUp { card, stuck }
            }
            Some(card) if used.to.is_column() => Cause::SentUp { card, stuck, buried },
            _ if used.to != own.to || own.partner().is_some() => return None,
            _ if own.onto.is_some() && used.onto == own.onto => {
                Cause::TookPlace { card, stuck, buried }
            }
            _ if used.fills_column() => return self.took_room(stuck),
            _ => return None,
        })
    }

    /// The cause, if the win has a use for what the move took before it plays `stuck`.
    fn denied_other(&self, stuck: NamedCard, uses: &[(NamedCard, Transfer)]) -> Option<Cause> {
        let own = self.own?;
        let is_spent = |card: NamedCard| card == own.card || own.partner() == Some(card);
        let earlier = uses.iter().take_while(|&&(card, _)| card != stuck);
        let mut others = earlier.filter(|&&(other, _)| !is_spent(other) && (self.may_name)(other));
        if own.is_take() && Family::of(self.before.description()).clears() {
            others.find_map(|&(other, used)| {
                let card = used.onto.filter(|&card| is_spent(card) && used.from.is_column())?;
                Some(Cause::NeededCard { card, other, stuck })
            })
        } else {
            let &(other, used) = others.find(|(_, used)| used.to == own.to)?;
            let is_same = own.to.is_column() && own.onto.is_some() && used.onto == own.onto;
            // A win that makes the same move first does not need the place kept.
            let mut until_then = uses.iter().take_while(|&&(card, _)| card != other);
            let is_kept = until_then.all(|&(card, it)| card != own.card || it.onto != own.onto);
            (is_same && is_kept && stuck != own.card).then_some(Cause::NeededPlace {
                card: own.card,
                other,
                stuck,
            })
        }
    }

    /// The cause, if the move took the last empty column or the last free cell.
    fn took_room(&self, stuck: NamedCard) -> Option<Cause> {
        let own = self.own.filter(|own| own.card != stuck)?;
        let (card, buried) = (own.card, self.buried(stuck));
        if own.fills_column() && self.after.empty_columns() == 0 {
            Some(Cause::FilledColumn { card, stuck, buried })
        } else {
            let is_last = own.to.is_cell() && self.after.free_cells() == 0;
            is_last.then_some(Cause::FilledCell { card, stuck, buried })
        }
    }

    /// The cause, if the move built on a card that must be uncovered again, and never can be.
    pub fn covered(&self, can_free: &dyn Fn(&[NamedCard]) -> bool) -> Option<Cause> {
        let own = self.own.filter(|own| own.to.is_column() && !own.is_take())?;
        let (game, stuck, buried) = (self.after.description(), own.card, own.onto?);
        // A card on the next of its suit is where it belongs, until it goes home.
        let in_suit =
            game.columns.build == Some(Build::SameSuit) || stuck.card.suit() == buried.card.suit();
        let moves_with_it = matches!(game.columns.lift, Lift::Any | Lift::Run | Lift::RunInSuit);
        let is_harmless = (in_suit && moves_with_it) || can_free(&[stuck]);
        (!is_harmless).then_some(Cause::Covered { stuck, buried })
    }

    /// The most that can be said of `stuck`, which the win plays before any other stuck card.
    pub fn without_link(&self, stuck: NamedCard, uses: &[(NamedCard, Transfer)]) -> Cause {
        let (buried, before) = (self.buried(stuck), self.before);
        let is_in_talon = matches!(self.place(stuck), Some((PileType::Stock | PileType::Waste, _)));
        let shifts = |own: &Transfer| {
            own.from == PileType::Waste
                && before.rules().options().draw == DrawMode::Three
                && before.recycles_left() != Some(0)
                && before.top(PileType::Stock).is_some()
        };
        let is_own =
            |card| self.own.is_some_and(|own| own.card == card || own.partner() == Some(card));
        let first_uses =
            uses.iter().take_while(|(_, it)| !self.draws_first && it.mv == uses[0].1.mv);
        let passed = first_uses.take(2).map(|&(card, _)| card).find(|&card| !is_own(card));
        let passed = passed.filter(|&card| card != stuck);
        let has_draw_first = self.draws_first && before.description().has(PileType::Waste);
        let was_dealt = before.card_ids(PileType::Stock).contains(&stuck.id) && !is_in_talon;
        // If the win starts by taking the same room, the fault was the choice of card.
        let takes_same_room =
            passed.is_some() && self.own.is_some_and(|own| uses[0].1.to == own.to);
        if let Some(cause) = self.took_room(stuck).filter(|_| !takes_same_room) {
            cause
        } else if was_dealt {
            Cause::DealtOver { stuck, buried }
        } else if let Some(cause) = self.denied_other(stuck, uses) {
            cause
        } else if let Some(own) = self.own.filter(|own| is_in_talon && shifts(own)) {
            Cause::ShiftedStock { card: own.card, stuck }
        } else if let Some(card) = passed {
            Cause::PassedOver { card, stuck, buried }
        } else if let Some(own) = self.own.filter(|own| has_draw_first && own.card != stuck) {
            Cause::PlayedEarly { card: own.card, stuck, buried }
        } else {
            Cause::Stuck { stuck, buried }
        }
    }
}
