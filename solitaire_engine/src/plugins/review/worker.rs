//! The thread that analyses one game. It stops when the review is closed.

use std::{
    cell::Cell,
    sync::{Arc, mpsc},
};

use bevy::platform::cell::SyncCell;
use solitaire_core::{
    GameState, VariantPosition,
    review::{Review, review},
};

use solitaire_data::{ThreadJob, Threads};

use crate::contract::Waker;

pub struct ReviewWorker {
    /// From 0 to 100, in tens.
    pub percent: u8,
    pub review: Option<Review>,
    news: SyncCell<mpsc::Receiver<(u8, Option<Review>)>>,
    _wanted: Arc<()>,
}

impl ReviewWorker {
    pub fn start(game: GameState<VariantPosition>, waker: Waker, threads: &Threads) -> Self {
        let (sender, news) = mpsc::channel();
        let wanted = Arc::new(());
        let still_wanted = Arc::downgrade(&wanted);
        let analyse = move || {
            let tell = |percent, review| {
                sender.send((percent, review)).ok();
                waker.wake();
            };
            let told = Cell::new(0);
            let progress = |done: f32| {
                let percent = (done * 10.0) as u8 * 10;
                if told.replace(percent) != percent {
                    tell(percent, None);
                }
            };
            tell(100, review(&game, &progress, &|| still_wanted.strong_count() == 0));
        };
        threads.spawn(ThreadJob::Review, analyse);
        Self { percent: 0, review: None, news: SyncCell::new(news), _wanted: wanted }
    }

    /// Takes the thread's news, and says whether there was any.
    pub fn poll(&mut self) -> bool {
        let latest = self.news.get().try_iter().last();
        latest.map(|news| (self.percent, self.review) = news).is_some()
    }
}
