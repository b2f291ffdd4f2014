//! What another device's copy of a game means for the games here.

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
    /// The coach has helped there with the deal of a game that is unaided here.
    Helped,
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
        match copy.compare_copy(own) {
            None => Some(Self::Parted),
            Some(_) => (!own.covers(copy)).then_some(Self::Further),
        }
    }
}

impl Game {
    /// Whether this is an untouched deal that `other` can replace with nothing lost. The next deal
    /// of a run of time attack gives way only to a game of the same run.
    pub(super) fn gives_way_to(&self, other: &Self) -> bool {
        let is_untouched =
            !self.is_under_way() || (self.is_in_the_run_of(other) && !self.has_begun());
        self.id != other.id && self.slot() == other.slot() && self.is_playable() && is_untouched
    }
}
