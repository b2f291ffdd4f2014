//! A game as another device left it.

use chrono::{DateTime, Utc};
use solitaire_core::session::{Game, OfferKind, Request, SwitchRequest};

/// A game as another device left it, and what that means for the games here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The game as it was left.
    pub game: Game,
    /// When it was left, by that device's clock.
    pub at: DateTime<Utc>,
    /// How it stands to the games here.
    pub kind: OfferKind,
}

impl Offer {
    /// The answer that goes on with this game. A different game in its slot waits.
    pub fn take(&self) -> SwitchRequest {
        SwitchRequest::TakeOver(Box::new(self.game.clone()))
    }

    /// The answer that goes on with the game here. If this is a different game, it waits.
    pub fn keep_own(&self) -> Request {
        Request::KeepOwn(Box::new(self.game.clone()))
    }

    /// The request that takes this in, where that needs no question.
    pub fn follow(&self) -> Request {
        let copy = Box::new(self.game.clone());
        match self.kind {
            OfferKind::Ended => Request::FollowEnding(copy),
            OfferKind::Helped => Request::FollowHelp(copy.id),
            _ => Request::Follow(copy),
        }
    }
}
