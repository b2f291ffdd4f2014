//! The review of one game, which is worked out in the background.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use bevy::{ecs::system::SystemParam, prelude::*};
use solitaire_core::{
    GameState,
    review::{Review, review},
};
use solitaire_data::ThreadJob;

use crate::{
    contract::{
        AccuracyResource, DeadEndFoundEvent, Frame, GameStateResource, GameWonEvent, Screen,
        ScreenEvent, ScreenStack, StateChangedEvent, ThreadsResource, Waker,
    },
    kit::background::BackgroundWork,
};

/// Each report redraws the graph.
const BETWEEN_REPORTS: Duration = Duration::from_millis(120);

pub fn plugin(app: &mut App) {
    app.init_resource::<Analysis>()
        .init_resource::<AccuracyResource>()
        .add_observer(|_: On<GameWonEvent>, mut analyser: Analyser| analyser.start_at_the_table())
        .add_observer(|_: On<DeadEndFoundEvent>, mut analyser: Analyser| {
            analyser.start_at_the_table()
        })
        .add_observer(|event: On<ScreenEvent>, mut analyser: Analyser| {
            if matches!(*event, ScreenEvent::Open(Screen::GameOver)) {
                analyser.start_at_the_table();
            }
        })
        .add_observer(|_: On<StateChangedEvent>, mut analyser: Analyser| {
            analyser.stop_unless_shown()
        })
        .add_systems(Update, take_reports.in_set(Frame::Poll));
}

/// The game that last ended or was opened, and as much of its review as is known.
#[derive(Resource, Default)]
pub struct Analysis {
    game: Option<GameState>,
    pub review: Review,
    work: Option<BackgroundWork<Review>>,
}

impl Analysis {
    fn is_of(&self, game: &GameState) -> bool {
        self.game
            .as_ref()
            .is_some_and(|own| own.moves() == game.moves() && own.board() == game.board())
    }
}

/// Starts and stops the [`Analysis`].
#[derive(SystemParam)]
pub struct Analyser<'w> {
    analysis: ResMut<'w, Analysis>,
    table: Res<'w, GameStateResource>,
    screens: Res<'w, ScreenStack>,
    threads: Res<'w, ThreadsResource>,
    waker: Res<'w, Waker>,
}

impl Analyser<'_> {
    pub fn start(&mut self, game: &GameState) {
        if self.analysis.is_of(game) {
            return;
        }
        let reviewed = game.clone();
        let work = move |report: &dyn Fn(Review), cancelled: &dyn Fn() -> bool| {
            let told_at = Cell::new(Instant::now());
            let tell = |so_far: &Review| {
                if so_far.moves.is_empty() || told_at.get().elapsed() >= BETWEEN_REPORTS {
                    told_at.set(Instant::now());
                    report(so_far.clone());
                }
            };
            review(&reviewed, &tell, cancelled).into_iter().for_each(report);
        };
        let work =
            BackgroundWork::start(ThreadJob::Review, &self.threads, self.waker.clone(), work);
        *self.analysis = Analysis { game: Some(game.clone()), review: default(), work: Some(work) };
    }

    fn start_at_the_table(&mut self) {
        if !self.screens.contains(Screen::Review) {
            self.start(&self.table.state().clone());
        }
    }

    fn stop_unless_shown(&mut self) {
        if !self.screens.contains(Screen::Review) && !self.analysis.is_of(self.table.state()) {
            *self.analysis = Analysis::default();
        }
    }
}

fn take_reports(
    mut analysis: ResMut<Analysis>,
    mut accuracy: ResMut<AccuracyResource>,
    table: Res<GameStateResource>,
) {
    let work = analysis.bypass_change_detection().work.as_mut();
    if let Some(review) = work.and_then(BackgroundWork::latest) {
        analysis.review = review;
    }
    let own = analysis.review.accuracy.filter(|_| analysis.is_of(table.state()));
    accuracy.set_if_neq(AccuracyResource(own));
}
