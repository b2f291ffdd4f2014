//! The thread that analyses one game. It stops when the review is closed.

use std::cell::Cell;

use solitaire_core::{
    GameState,
    review::{Review, review},
};

use solitaire_data::{ThreadJob, Threads};

use crate::{contract::Waker, kit::background::BackgroundWork};

pub struct ReviewWorker {
    /// From 0 to 100, in tens.
    pub percent: u8,
    pub review: Option<Review>,
    work: BackgroundWork<(u8, Option<Review>)>,
}

impl ReviewWorker {
    pub fn start(game: GameState, waker: Waker, threads: &Threads) -> Self {
        let work =
            BackgroundWork::start(ThreadJob::Review, threads, waker, move |report, cancelled| {
                let told = Cell::new(0);
                let progress = |done: f32| {
                    let percent = (done * 10.0) as u8 * 10;
                    if told.replace(percent) != percent {
                        report((percent, None));
                    }
                };
                report((100, review(&game, &progress, cancelled)));
            });
        Self { percent: 0, review: None, work }
    }

    /// Takes the thread's news, and says whether there was any.
    pub fn poll(&mut self) -> bool {
        let latest = self.work.latest();
        latest.map(|news| (self.percent, self.review) = news).is_some()
    }
}
