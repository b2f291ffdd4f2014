//! Carries out what the player asks of puzzles.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use solitaire_core::{
    Move, PuzzleOutcome, PuzzleSource, Variant,
    puzzles::{Judgement, todays_puzzle},
    session::HelpRequest,
};
use solitaire_data::ThreadJob;

use super::{
    attempt::{Attempt, State},
    exercise::Exercise,
    mistakes::{MistakeLoader, Played},
    series::{OpenSeries, Series},
    supply::{Supply, Wanted},
};
use crate::{
    common::move_request::MoveRequest,
    contract::{
        CoachHelpEvent, DrawRequestEvent, Frame, MoveRequestEvent, PractiseRequestEvent,
        PuzzleEndedEvent, PuzzleEvent, Screen, ScreenEvent, ScreenStack, ThreadsResource, Waker,
    },
    kit::{background::BackgroundWork, text::Strings, ui::ControlAction},
};

/// What a button of the puzzles asks for.
#[derive(Event, Clone, Copy, Debug)]
pub enum Control {
    /// Start a series, or go on with it if it was left unfinished.
    Start(Series),
    /// Take the rated puzzles from this game, or from all five.
    ChooseGame(Option<Variant>),
    /// Go on to the next puzzle, finished or not.
    Next,
    /// Take back the move that missed.
    TryAgain,
    /// Mark the move to make.
    ShowMove,
    /// Make that move, and mark the next.
    PlayShown,
}

/// What a button that starts `series` does.
pub fn start(series: Series) -> ControlAction {
    ControlAction::send(Control::Start(series))
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Judge>()
        .add_observer(|control: On<Control>, mut puzzles: Puzzles| puzzles.carry_out(*control))
        .add_observer(|request: On<PractiseRequestEvent>, mut puzzles: Puzzles| {
            puzzles.start(Series::to_learn(request.0, &puzzles.played.stats.puzzles));
        })
        .add_observer(take_move::<MoveRequestEvent>)
        .add_observer(take_move::<DrawRequestEvent>)
        .add_systems(Update, (|mut puzzles: Puzzles| puzzles.poll()).in_set(Frame::Poll));
}

fn take_move<R: MoveRequest>(request: On<R>, mut puzzles: Puzzles) {
    let Some(game) = puzzles.attempt_to_move_in().map(|attempt| attempt.game()) else { return };
    if let Some(mv) = request.legal_move(game.board(), &puzzles.strings, &mut puzzles.commands) {
        puzzles.play(mv, State::Open);
    }
}

/// The work that judges the moves, one more at a time. No move waits for it.
#[derive(Resource, Default)]
struct Judge(Option<BackgroundWork<(usize, Judgement)>>);

#[derive(SystemParam)]
struct Puzzles<'w, 's> {
    open: ResMut<'w, OpenSeries>,
    judge: ResMut<'w, Judge>,
    supply: ResMut<'w, Supply>,
    loader: ResMut<'w, MistakeLoader>,
    played: Played<'w>,
    screens: Res<'w, ScreenStack>,
    strings: Res<'w, Strings>,
    threads: Res<'w, ThreadsResource>,
    waker: Res<'w, Waker>,
    commands: Commands<'w, 's>,
}

impl Puzzles<'_, '_> {
    fn carry_out(&mut self, control: Control) {
        let attempt = self.open.attempt.as_ref();
        let (has_moved, shown) = (
            attempt.is_some_and(|it| !it.played.is_empty()),
            attempt.and_then(Attempt::shown_move),
        );
        match control {
            Control::Start(series) => self.start(series),
            Control::ChooseGame(game) => self.choose_game(game),
            // The move may have solved it.
            _ if attempt.is_some_and(Attempt::awaits_judgement) => {}
            Control::Next => {
                self.record(if has_moved { PuzzleOutcome::Missed } else { PuzzleOutcome::Unrated });
                self.go_on();
            }
            Control::TryAgain => self.take_back(State::Open),
            Control::ShowMove => {
                self.record(PuzzleOutcome::Unrated);
                self.take_back(State::Shown);
            }
            Control::PlayShown => shown.into_iter().for_each(|mv| self.play(mv, State::Shown)),
        }
    }

    /// A rated puzzle of another game gives way at once, unless it is half done. One of a streak stays.
    fn choose_game(&mut self, game: Option<Variant>) {
        let gives_way = |it: &Attempt| {
            let is_other = game.is_some_and(|game| game != it.exercise.puzzle.variant());
            is_other && (it.played.is_empty() || it.outcome.is_some())
        };
        self.open.game = game;
        match self.open.series == Series::Rated && self.open.attempt.as_ref().is_some_and(gives_way)
        {
            true => self.leave_for_the_next(),
            false => self.search(),
        }
    }

    fn start(&mut self, series: Series) {
        self.commands.trigger(ScreenEvent::Open(Screen::Puzzle));
        // Which mistakes are due may have changed.
        let goes_on = self.open.series == series && !matches!(series, Series::Mistakes(_));
        if goes_on && !self.open.is_over() {
            if self.open.attempt.as_ref().is_none_or(Attempt::is_finished) {
                self.go_on();
            }
            return;
        }
        if let Series::Mistakes(count) = series {
            let due = self.played.due_mistakes().into_iter().take(count).cloned().collect();
            self.loader.start(due, &self.threads, &self.waker);
        }
        *self.open = OpenSeries::new(series, self.open.game, &self.played.stats.puzzles);
        self.go_on();
    }

    /// Leaves the puzzle that is open for the next, and shows that from its top.
    fn go_on(&mut self) {
        self.leave_for_the_next();
        self.commands.trigger(ScreenEvent::Reset);
    }

    fn leave_for_the_next(&mut self) {
        let outcome = self.open.attempt.as_ref().and_then(|attempt| attempt.outcome);
        self.open.earlier.extend(outcome);
        (self.open.attempt, self.judge.0) = (None, None);
        self.open_next();
        self.search();
    }

    /// Opens the next puzzle, if it is ready. After the last, the screen closes.
    fn open_next(&mut self) {
        if self.open.is_over() {
            return self.commands.trigger(ScreenEvent::Back);
        }
        let Some(exercise) = self.next_exercise() else { return };
        if let PuzzleSource::Mistake(_) = exercise.source {
            // A later game of this deal is played with what the coach has shown.
            let variant = exercise.puzzle.variant();
            self.commands
                .trigger(CoachHelpEvent(HelpRequest::Review(variant, exercise.puzzle.deal)));
        }
        let progress = &self.played.stats.puzzles;
        let outcome = if let PuzzleSource::Daily { day } = exercise.source {
            progress.daily(day)
        } else {
            None
        };
        self.open.attempt = Some(Attempt::new(exercise, progress.rating, outcome));
    }

    fn next_exercise(&mut self) -> Option<Exercise> {
        let done = self.open.earlier.len();
        match self.open.series {
            Series::Daily(day) => {
                Some(Exercise::rated(todays_puzzle(day)?, PuzzleSource::Daily { day }))
            }
            Series::Lesson(lesson) | Series::Practice(lesson) => {
                Exercise::of_lesson(lesson, self.open.positions.pop_front()?)
            }
            Series::Mistakes(count) => self.loader.next()?.or_else(|| {
                self.open.series = Series::Mistakes(count - 1);
                self.waker.wake();
                None
            }),
            series => {
                let rated = self.supply.pick(&wanted(&self.open, &self.played))?;
                let key = rated.puzzle.key();
                self.open.keys.push(key);
                let source = match series {
                    Series::Streak => PuzzleSource::Streak { key, number: done as u32 + 1 },
                    _ => PuzzleSource::Rated { key, rating: rated.rating },
                };
                Some(Exercise::rated(rated, source))
            }
        }
    }

    fn search(&mut self) {
        if self.open.series.length().is_none() {
            self.supply.search(&wanted(&self.open, &self.played), &self.threads, &self.waker);
        }
    }

    /// Records what came of the puzzle, unless something has already.
    fn record(&mut self, outcome: PuzzleOutcome) {
        if let Some(attempt) = self.open.attempt.as_mut().filter(|it| it.outcome.is_none()) {
            attempt.outcome = Some(outcome);
            self.commands.trigger(PuzzleEndedEvent(attempt.exercise.source.clone(), outcome));
        }
    }

    fn take_back(&mut self, state: State) {
        self.judge.0 = None;
        if let Some(attempt) = &mut self.open.attempt {
            attempt.take_back(state);
        }
        self.commands.trigger(ScreenEvent::Reset);
    }

    /// The attempt, if its cards are on the table and take a move now.
    fn attempt_to_move_in(&mut self) -> Option<&mut Attempt> {
        if self.screens.top() != Some(Screen::Puzzle) {
            return None;
        }
        self.open.attempt.as_mut().filter(|attempt| attempt.takes_a_move())
    }

    /// Makes a legal move, after which the puzzle is in this `state`.
    fn play(&mut self, mv: Move, state: State) {
        let Some(attempt) = self.attempt_to_move_in() else { return };
        attempt.played.push(mv);
        attempt.state = state;

        let (puzzle, played) = (attempt.exercise.puzzle.clone(), attempt.played.clone());
        let counts = attempt.good_moves + 1..=played.len();
        self.commands.trigger(PuzzleEvent::Moved(mv));
        let work = move |report: &dyn Fn((usize, Judgement)), cancelled: &dyn Fn() -> bool| {
            // A move that cannot be judged is taken back.
            let judge =
                |count| puzzle.judge(&played[..count], cancelled).unwrap_or(Judgement::PutOff);
            counts.take_while(|_| !cancelled()).for_each(|count| report((count, judge(count))));
        };
        self.judge.0 = Some(BackgroundWork::start(
            ThreadJob::Puzzles,
            &self.threads,
            self.waker.clone(),
            work,
        ));
    }

    /// Takes in what the background threads have found.
    fn poll(&mut self) {
        while let Some(report) = self.judge.0.as_mut().and_then(|it| it.next_within(Duration::ZERO))
        {
            self.follow(report);
        }
        if self.screens.top() != Some(Screen::Puzzle) {
            return self.supply.stop();
        }
        self.supply.collect(&wanted(&self.open, &self.played));
        if self.open.attempt.is_none() {
            self.open_next();
        }
    }

    fn follow(&mut self, (count, judgement): (usize, Judgement)) {
        let ending = match judgement {
            Judgement::Solved => Some((PuzzleOutcome::Solved, PuzzleEvent::Solved)),
            Judgement::Missed(_) => Some((PuzzleOutcome::Missed, PuzzleEvent::Missed)),
            Judgement::OnTrack(_) | Judgement::PutOff => None,
        };
        let Some(attempt) = self.open.attempt.as_mut().filter(|it| it.awaits_judgement()) else {
            return;
        };
        attempt.follow(count, judgement);
        if let Some((outcome, event)) = ending {
            self.judge.0 = None;
            self.record(outcome);
            self.commands.trigger(event);
            if self.screens.top() == Some(Screen::Puzzle) {
                // That gives Enter to the gold button.
                self.commands.trigger(ScreenEvent::Reset);
            }
        }
    }
}

fn wanted<'a>(open: &'a OpenSeries, played: &'a Played) -> Wanted<'a> {
    let progress = &played.stats.puzzles;
    let is_free = move |key, variant, deal| {
        !progress.has_seen(key) && !open.keys.contains(&key) && !played.is_in_play(variant, deal)
    };
    let (rating, leeway) = open.wanted_rating(progress);
    Wanted { game: open.game, rating, leeway, is_free: Box::new(is_free) }
}
