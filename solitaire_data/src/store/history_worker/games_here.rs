//! This device's unfinished games, as the history thread last heard of them.

use solitaire_core::{
    DealNumber, Variant,
    session::{Game, Session},
};
use uuid::Uuid;

#[derive(Clone, Default)]
pub struct GamesHere {
    /// As [`Session::in_play`]: those that are published, and whose losses do not count.
    pub in_play: Vec<Game>,
    /// As [`Session::under_way`]: those that take up a slot.
    pub under_way: Vec<Game>,
    /// As [`Session::helped_deals`].
    helped: Vec<(Variant, DealNumber)>,
}

impl GamesHere {
    pub fn of(sessions: &[Session]) -> Self {
        Self {
            in_play: sessions.iter().flat_map(Session::in_play).cloned().collect(),
            under_way: sessions.iter().flat_map(Session::under_way).cloned().collect(),
            helped: sessions.iter().flat_map(Session::helped_deals).copied().collect(),
        }
    }

    pub fn remove(&mut self, ended: Uuid) {
        self.in_play.retain(|game| game.id != ended);
        self.under_way.retain(|game| game.id != ended);
    }

    /// The deals that the coach has helped with since `before`, where no game in play shows it.
    pub fn unshown_help_since(&self, before: &Self) -> Vec<(Variant, DealNumber)> {
        let is_shown = |deal| self.in_play.iter().any(|game| (game.variant(), game.deal) == deal);
        let helped = self.helped.iter().copied();
        helped.filter(|deal| !before.helped.contains(deal) && !is_shown(*deal)).collect()
    }
}
