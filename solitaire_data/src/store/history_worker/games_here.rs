//! This device's unfinished games, as the history thread last heard of them.

use solitaire_core::session::{Game, Session};
use uuid::Uuid;

#[derive(Clone, Default)]
pub struct GamesHere {
    /// As [`Session::in_play`]: those that are offered, and whose losses do not count.
    pub in_play: Vec<Game>,
    /// As [`Session::under_way`]: those that take up a slot.
    pub under_way: Vec<Game>,
}

impl GamesHere {
    pub fn of(sessions: &[Session]) -> Self {
        Self {
            in_play: sessions.iter().flat_map(Session::in_play).cloned().collect(),
            under_way: sessions.iter().flat_map(Session::under_way).cloned().collect(),
        }
    }

    pub fn remove(&mut self, ended: Uuid) {
        self.in_play.retain(|game| game.id != ended);
        self.under_way.retain(|game| game.id != ended);
    }
}
