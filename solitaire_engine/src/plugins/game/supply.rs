//! Deals that another thread finds ahead of time, so that the next is ready when it is asked for.

use std::{
    sync::{Arc, mpsc},
    time::Duration,
};

use bevy::platform::cell::SyncCell;
use rand::rngs::StdRng;
use solitaire_core::{DealNumber, Difficulty, Rules, graded_deal, winnable_deal};
use solitaire_data::{ThreadJob, Threads};

/// A deal that is proven winnable, with its grade if one was asked for.
pub type Found = (DealNumber, Option<Difficulty>);

/// What a supply is to find: winnable deals under these rules, and of this grade if there is one.
pub type Wanted = (Rules, Option<Difficulty>);

/// The deals of one kind. Its thread ends when it is dropped.
pub struct Supply {
    pub wanted: Wanted,
    deals: SyncCell<mpsc::Receiver<Found>>,
    /// A deal that has been looked at and not yet taken.
    next: Option<Found>,
    /// The thread stops searching once it is the last to hold this.
    _in_use: Arc<()>,
}

impl Supply {
    /// Starts finding deals, and keeps `ahead` of them ready beyond the next.
    pub fn start(wanted: Wanted, ahead: usize, mut random: StdRng, threads: &Threads) -> Self {
        let (sender, deals) = mpsc::sync_channel(ahead);
        let in_use = Arc::new(());
        let holder = in_use.clone();
        threads.spawn(ThreadJob::Dealer, move || {
            let is_dropped = || Arc::strong_count(&holder) == 1;
            let mut find = || match wanted {
                (rules, None) => winnable_deal(rules, &mut random).map(|deal| (deal, None)),
                (rules, Some(grade)) => graded_deal(rules, grade, &mut random, &is_dropped)
                    .map(|(deal, found)| (deal, Some(found))),
            };
            // The thread sleeps for as long as nobody takes its last deal.
            while find().is_some_and(|found| sender.send(found).is_ok()) {}
        });
        Self { wanted, deals: SyncCell::new(deals), next: None, _in_use: in_use }
    }

    /// The next deal, if there is one within `patience`. It stays the next until it is taken.
    pub fn peek(&mut self, patience: Duration) -> Option<Found> {
        self.next = self.next.or_else(|| self.deals.get().recv_timeout(patience).ok());
        self.next
    }

    /// Takes the next deal, if there is one within `patience`.
    pub fn take(&mut self, patience: Duration) -> Option<DealNumber> {
        self.peek(patience);
        self.next.take().map(|(deal, _)| deal)
    }
}
