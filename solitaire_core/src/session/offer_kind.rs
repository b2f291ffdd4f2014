//! What another device's copy of a game means for the games here.

use std::cmp::Ordering;

use super::Game;

/// How a game from another device stands to those that are under way here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferKind {
    /// The other device only went further in a game that is here.
    Further,
    /// Nothing that has been touched is in its slot here.
    New,
    /// A game that is unchanged here was won or given up there.
    Ended,
    /// The copy here is the one that goes on, but the other has more handovers or more time, by
    /// which the history ranks copies. The copy here is to be ranked above it.
    Outranks,
    /// Both devices went on differently in the same game.
    Parted,
    /// Each device has a different game in the slot.
    OtherGame,
}

impl OfferKind {
    /// Whether the player must choose. The other kinds lose nothing, and are followed unasked.
    pub fn is_a_question(self) -> bool {
        matches!(self, Self::Parted | Self::OtherGame)
    }

    /// The kind of an unfinished `copy`, or `None` if it adds nothing to the games under way `here`.
    pub fn of_unfinished<'a>(
        copy: &Game,
        here: impl IntoIterator<Item = &'a Game>,
    ) -> Option<Self> {
        let is_rival = |game: &&Game| game.slot() == copy.slot() && !game.gives_way_to(copy);
        let rivals: Vec<_> = here.into_iter().filter(is_rival).collect();
        let Some(own) = rivals.iter().find(|game| game.id == copy.id) else {
            return Some(if rivals.is_empty() { Self::New } else { Self::OtherGame });
        };
        let ranks_higher = copy.progress() > own.progress();
        match copy.compare_copy(own) {
            None => Some(Self::Parted),
            Some(Ordering::Greater) => Some(Self::Further),
            Some(Ordering::Equal) => {
                (ranks_higher || (copy.aids.any() && !own.aids.any())).then_some(Self::Further)
            }
            // The device that played those moves sees to their rank.
            Some(Ordering::Less) => {
                (ranks_higher && !own.is_only_followed()).then_some(Self::Outranks)
            }
        }
    }

    /// The kind of a `copy` that has ended, or `None` if this device's `own` is to stay as it is.
    pub fn of_ended(copy: &Game, own: &Game) -> Option<Self> {
        if copy.compare_copy(own).is_some_and(Ordering::is_ge) {
            // A loss in this device's own stretch is of a game that has been brought back.
            let is_from_elsewhere = own.is_only_followed() || copy.stretch() != own.stretch();
            return (copy.is_won() || is_from_elsewhere).then_some(Self::Ended);
        }
        let hides_own = (copy.handovers, copy.seconds()) >= (own.handovers, own.seconds());
        (hides_own && !copy.is_won() && !own.descends_from(copy)).then_some(Self::Outranks)
    }
}

impl Game {
    /// Whether this is an untouched deal that `other` can replace with nothing lost. The next deal
    /// of a run of time attack gives way only to a game of the same run.
    pub(super) fn gives_way_to(&self, other: &Self) -> bool {
        let is_same_run = self.run().zip(other.run()).is_some_and(|(own, it)| own.id == it.id);
        let is_untouched = !self.is_under_way() || (is_same_run && !self.has_begun());
        self.id != other.id && self.slot() == other.slot() && self.is_playable() && is_untouched
    }
}
