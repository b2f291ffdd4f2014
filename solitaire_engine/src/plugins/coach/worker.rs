//! The coach's threads. Each works on one position at a time, and sleeps once it has its answer.

use std::sync::{
    Arc,
    atomic::{AtomicU64, AtomicUsize, Ordering},
    mpsc,
};

use bevy::{platform::cell::SyncCell, prelude::*};
use solitaire_core::{
    GameState, Move, Position,
    coach::{Advice, Coach, Hint, Outlook, Rewind},
    review::{Cause, trap_cause},
    solver::is_dead_end,
};
use solitaire_data::{ThreadJob, Threads};

use crate::contract::Waker;

/// The coach who sees every card, and one who does not. The second has a thread of his own, so that
/// his quick answers never wait behind a long search.
#[derive(Resource)]
pub struct CoachWorkers {
    pub peeking: CoachWorker,
    pub fair: CoachWorker,
}

pub struct CoachWorker {
    questions: mpsc::Sender<(u64, Question)>,
    answers: SyncCell<mpsc::Receiver<(u64, Answer)>>,
    /// The number of the position on the table. Work on any other is broken off, and dropped.
    position: Arc<AtomicU64>,
    /// How many questions have yet to be taken up. A long search makes way for them.
    queued: Arc<AtomicUsize>,
    asked: bool,
}

enum Question {
    Assess(Box<GameState>),
    IsDeadEnd(Box<Position>),
    FairAdvice(Box<Position>),
    FollowUp(FollowUp, Box<Position>),
}

pub enum Answer {
    /// The advice, and the way back once that is known.
    Assessed(Advice, Option<Rewind>),
    IsDeadEnd(bool),
    FairAdvice(Advice),
    FollowUp(FollowUpAnswer),
}

/// What a player may ask about a hint.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FollowUp {
    OtherIdeas,
    /// What would follow this move.
    Preview(Move),
    /// What this trap risks.
    Risk(Move),
}

#[derive(Event)]
pub enum FollowUpAnswer {
    /// All the hints, the first included.
    OtherIdeas(Vec<Hint>),
    Preview(Vec<Move>),
    Risk(Option<Cause>),
}

impl FollowUp {
    fn answer(
        self,
        coach: &mut Coach,
        board: &Position,
        cancelled: &dyn Fn() -> bool,
    ) -> FollowUpAnswer {
        match self {
            Self::OtherIdeas => FollowUpAnswer::OtherIdeas(coach.hints(board, cancelled)),
            Self::Risk(trap) => FollowUpAnswer::Risk(trap_cause(board, trap, cancelled)),
            Self::Preview(first) => FollowUpAnswer::Preview(coach.preview(board, first, cancelled)),
        }
    }
}

impl CoachWorker {
    pub fn start(mut coach: Coach, waker: Waker, threads: &Threads) -> Self {
        let (questions, inbox) = mpsc::channel();
        let (outbox, answers) = mpsc::channel();
        let position = Arc::new(AtomicU64::new(0));
        let queued = Arc::new(AtomicUsize::new(0));
        let (current, still_queued) = (position.clone(), queued.clone());
        threads.spawn(ThreadJob::Coach, move || {
            let mut unsettled = None;
            for (number, question) in inbox {
                still_queued.fetch_sub(1, Ordering::Relaxed);
                let cancelled = || current.load(Ordering::Relaxed) != number;
                let tell = |answer| {
                    outbox.send((number, answer)).ok();
                    waker.wake();
                };
                match question {
                    Question::Assess(game) => {
                        let advice = coach.advise(game.board(), &cancelled);
                        tell(Answer::Assessed(advice, None));
                        unsettled = (advice.outlook != Outlook::Winnable).then_some((number, game));
                    }
                    Question::IsDeadEnd(board) => tell(Answer::IsDeadEnd(is_dead_end(&board))),
                    Question::FairAdvice(board) => {
                        tell(Answer::FairAdvice(coach.advise(&board, &cancelled)))
                    }
                    Question::FollowUp(follow_up, board) => {
                        tell(Answer::FollowUp(follow_up.answer(&mut coach, &board, &cancelled)));
                    }
                }
                let interrupted = || cancelled() || still_queued.load(Ordering::Relaxed) > 0;
                unsettled.take_if(|(of, game)| {
                    *of != number || settle(game, &mut coach, &interrupted, &tell).is_some()
                });
            }
        });
        Self { questions, answers: SyncCell::new(answers), position, queued, asked: false }
    }

    pub fn drop_question(&mut self) {
        self.position.fetch_add(1, Ordering::Relaxed);
        self.asked = false;
    }

    pub fn assess_once(&mut self, game: &GameState) {
        self.ask_once(|| Question::Assess(Box::new(game.clone())));
    }

    pub fn look_for_dead_end_once(&mut self, board: &Position) {
        self.ask_once(|| Question::IsDeadEnd(Box::new(board.clone())));
    }

    pub fn ask_for_advice(&self, board: &Position) {
        self.send(Question::FairAdvice(Box::new(board.clone())));
    }

    fn ask_once(&mut self, question: impl FnOnce() -> Question) {
        if !std::mem::replace(&mut self.asked, true) {
            self.send(question());
        }
    }

    pub fn follow_up(&self, follow_up: FollowUp, board: &Position) {
        self.send(Question::FollowUp(follow_up, Box::new(board.clone())));
    }

    /// The new answers about the position on the table.
    pub fn answers(&mut self) -> impl Iterator<Item = Answer> {
        let current = self.position.load(Ordering::Relaxed);
        let answers = self.answers.get().try_iter();
        answers.filter(move |(number, _)| *number == current).map(|(_, answer)| answer)
    }

    fn send(&self, question: Question) {
        self.queued.fetch_add(1, Ordering::Relaxed);
        self.questions.send((self.position.load(Ordering::Relaxed), question)).ok();
    }
}

impl Drop for CoachWorker {
    fn drop(&mut self) {
        self.drop_question();
    }
}

/// Searches further in a game that is not known to be winnable: for a verdict, and then for the
/// last position that was. Gives `None` if it is interrupted.
fn settle(
    game: &GameState,
    coach: &mut Coach,
    interrupted: &dyn Fn() -> bool,
    tell: &dyn Fn(Answer),
) -> Option<()> {
    let advice = coach.study(game.board(), interrupted);
    let rewind =
        (advice.outlook != Outlook::Winnable).then(|| coach.last_winnable(game, interrupted));
    (!interrupted()).then(|| tell(Answer::Assessed(advice, rewind)))
}
