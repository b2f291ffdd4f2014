//! The coach's thread. It works on one position at a time, and sleeps once it has its answer.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
    mpsc,
};

use bevy::{platform::cell::SyncCell, prelude::*};
use solitaire_core::{
    GameState, Move, VariantPosition,
    coach::{Coach, Hint, Outlook},
};
use solitaire_data::{ThreadJob, Threads};

use crate::contract::{CoachResource, Waker};

#[derive(Resource)]
pub struct CoachWorker {
    questions: mpsc::Sender<(u64, Question)>,
    answers: SyncCell<mpsc::Receiver<(u64, Answer)>>,
    /// The number of the position on the table. Work on any other is broken off, and dropped.
    position: Arc<AtomicU64>,
    asked: bool,
}

enum Question {
    Assess(Box<GameState<VariantPosition>>),
    FollowUp(FollowUp, Box<VariantPosition>),
}

pub enum Answer {
    Assessed(CoachResource),
    FollowUp(FollowUpAnswer),
}

/// What a player may ask about a hint.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FollowUp {
    OtherIdeas,
    /// What would follow this move.
    Preview(Move),
}

#[derive(Event)]
pub enum FollowUpAnswer {
    /// All the hints, the first included.
    OtherIdeas(Vec<Hint>),
    Preview(Vec<Move>),
}

impl FollowUp {
    pub fn answer(
        self,
        coach: &mut Coach<VariantPosition>,
        board: &VariantPosition,
        cancelled: &dyn Fn() -> bool,
    ) -> FollowUpAnswer {
        match self {
            Self::OtherIdeas => FollowUpAnswer::OtherIdeas(coach.hints(board, cancelled)),
            Self::Preview(first) => FollowUpAnswer::Preview(coach.preview(board, first, cancelled)),
        }
    }
}

impl CoachWorker {
    pub fn start(waker: Waker, threads: &Threads) -> Self {
        let (questions, inbox) = mpsc::channel();
        let (outbox, answers) = mpsc::channel();
        let position = Arc::new(AtomicU64::new(0));
        let current = position.clone();
        threads.spawn(ThreadJob::Coach, move || {
            let mut coach = Coach::default();
            for (number, question) in inbox {
                let cancelled = || current.load(Ordering::Relaxed) != number;
                let tell = |answer| {
                    outbox.send((number, answer)).ok();
                    waker.wake();
                };
                answer(question, &mut coach, &cancelled, &tell);
            }
        });
        Self { questions, answers: SyncCell::new(answers), position, asked: false }
    }

    pub fn drop_question(&mut self) {
        self.position.fetch_add(1, Ordering::Relaxed);
        self.asked = false;
    }

    pub fn ask_once(&mut self, game: &GameState<VariantPosition>) {
        if !std::mem::replace(&mut self.asked, true) {
            self.send(Question::Assess(Box::new(game.clone())));
        }
    }

    pub fn follow_up(&self, follow_up: FollowUp, board: &VariantPosition) {
        self.send(Question::FollowUp(follow_up, Box::new(board.clone())));
    }

    /// The new answers about the position on the table.
    pub fn answers(&mut self) -> impl Iterator<Item = Answer> {
        let current = self.position.load(Ordering::Relaxed);
        let answers = self.answers.get().try_iter();
        answers.filter(move |(number, _)| *number == current).map(|(_, answer)| answer)
    }

    fn send(&self, question: Question) {
        self.questions.send((self.position.load(Ordering::Relaxed), question)).ok();
    }
}

impl Drop for CoachWorker {
    fn drop(&mut self) {
        self.drop_question();
    }
}

fn answer(
    question: Question,
    coach: &mut Coach<VariantPosition>,
    cancelled: &dyn Fn() -> bool,
    tell: &dyn Fn(Answer),
) {
    match question {
        Question::Assess(game) => {
            let advice = coach.advise(game.board(), cancelled);
            let assessed =
                |rewind| Answer::Assessed(CoachResource { advice: Some(advice), rewind });
            tell(assessed(None));
            if advice.outlook != Outlook::Winnable {
                tell(assessed(Some(coach.last_winnable(&game, cancelled))));
            }
        }
        Question::FollowUp(follow_up, board) => {
            tell(Answer::FollowUp(follow_up.answer(coach, &board, cancelled)));
        }
    }
}
