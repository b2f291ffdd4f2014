//! The coach's thread. It works on one position at a time, and sleeps once it has its answer.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
    mpsc,
};

use bevy::{platform::cell::SyncCell, prelude::*};
use solitaire_core::{
    GameState, VariantPosition,
    coach::{Coach, Outlook},
};

use solitaire_data::{ThreadJob, Threads};

use crate::contract::{CoachResource, Waker};

#[derive(Resource)]
pub struct CoachWorker {
    questions: mpsc::Sender<(u64, GameState<VariantPosition>)>,
    answers: SyncCell<mpsc::Receiver<(u64, CoachResource)>>,
    /// The number of the position on the table. Work on any other is broken off, and dropped.
    position: Arc<AtomicU64>,
    asked: bool,
}

impl CoachWorker {
    pub fn start(waker: Waker, threads: &Threads) -> Self {
        let (questions, inbox) = mpsc::channel::<(u64, GameState<VariantPosition>)>();
        let (outbox, answers) = mpsc::channel();
        let position = Arc::new(AtomicU64::new(0));
        let current = position.clone();
        let think = move || {
            let mut coach = Coach::default();
            for (number, game) in inbox {
                let cancelled = || current.load(Ordering::Relaxed) != number;
                let tell = |advice, rewind| {
                    outbox.send((number, CoachResource { advice: Some(advice), rewind })).ok();
                    waker.wake();
                };
                let advice = coach.advise(game.board(), &cancelled);
                tell(advice, None);
                if advice.outlook == Outlook::Unwinnable {
                    tell(advice, Some(coach.last_winnable(&game, &cancelled)));
                }
            }
        };
        threads.spawn(ThreadJob::Coach, think);
        Self { questions, answers: SyncCell::new(answers), position, asked: false }
    }

    pub fn drop_question(&mut self) {
        self.position.fetch_add(1, Ordering::Relaxed);
        self.asked = false;
    }

    pub fn ask_once(&mut self, game: &GameState<VariantPosition>) {
        if !std::mem::replace(&mut self.asked, true) {
            self.questions.send((self.position.load(Ordering::Relaxed), game.clone())).ok();
        }
    }

    /// The latest word on the position on the table, if there is a new one.
    pub fn answer(&mut self) -> Option<CoachResource> {
        let current = self.position.load(Ordering::Relaxed);
        let answers = self.answers.get().try_iter().filter(|(number, _)| *number == current);
        answers.last().map(|(_, answer)| answer)
    }
}

impl Drop for CoachWorker {
    fn drop(&mut self) {
        self.drop_question();
    }
}
