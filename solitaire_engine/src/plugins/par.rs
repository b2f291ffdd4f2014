//! Par, the fewest moves in which the solver wins a deal, and the deal's highest score.

use bevy::prelude::*;
use solitaire_core::{
    Position,
    solver::{best_score_line, par_line},
};
use solitaire_data::ThreadJob;

use crate::{
    contract::{
        DealPar, Frame, GameStateResource, GameWonEvent, Par, ParResource, ReviewRequestEvent,
        Screen, ScreenEvent, ThreadsResource, Waker,
    },
    kit::background::BackgroundWork,
};

/// Works out the par of each deal that ends or is reviewed, in the background.
#[derive(Default)]
pub struct ParPlugin;

impl Plugin for ParPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<ParResource>()
            .init_resource::<Search>()
            .add_observer(
                |_: On<GameWonEvent>, table: Res<GameStateResource>, mut commands: Commands| {
                    commands.trigger(FindPar(table.state().position(0)));
                },
            )
            .add_observer(|review: On<ReviewRequestEvent>, mut commands: Commands| {
                commands.trigger(FindPar(review.0.game.position(0)));
            })
            .add_observer(
                |event: On<ScreenEvent>, table: Res<GameStateResource>, mut commands: Commands| {
                    let is_cleared = table.board().description().columns.build.is_none();
                    if matches!(*event, ScreenEvent::Open(Screen::GameOver)) && is_cleared {
                        commands.trigger(FindPar(table.state().position(0)));
                    }
                },
            )
            .add_observer(start)
            .add_systems(Update, take_answer.in_set(Frame::Poll));
    }
}

/// Find the par of the deal that starts with this position.
#[derive(Event)]
struct FindPar(Position);

/// The search that is under way. Each report says whether it is the last.
#[derive(Resource, Default)]
struct Search(Option<BackgroundWork<(DealPar, bool)>>);

fn start(
    deal: On<FindPar>,
    mut search: ResMut<Search>,
    mut pars: ResMut<ParResource>,
    threads: Res<ThreadsResource>,
    waker: Res<Waker>,
) {
    if pars.0.iter().any(|known| known.start == deal.0) {
        return;
    }
    // A search that was never finished starts again when its deal comes back.
    if search.0.is_some() {
        pars.0.drain(..1);
    }
    pars.0.truncate(1);
    let mut found = DealPar { start: deal.0.clone(), par: Par::Searching, best_score: None };
    pars.0.insert(0, found.clone());
    let work = move |report: &dyn Fn((DealPar, bool)), cancelled: &dyn Fn() -> bool| {
        let line = par_line(&found.start, cancelled);
        found.par = line.map_or(Par::Unknown, |line| Par::Moves(line.len()));
        report((found.clone(), false));
        found.best_score = best_score_line(&found.start, cancelled).and_then(|line| {
            let mut end = found.start.clone();
            line.into_iter().try_for_each(|mv| end.play(mv).map(drop)).ok()?;
            Some(end.points())
        });
        report((found, true));
    };
    search.0 = Some(BackgroundWork::start(ThreadJob::Review, &threads, waker.clone(), work));
}

fn take_answer(mut search: ResMut<Search>, mut pars: ResMut<ParResource>) {
    if let Some((found, is_done)) = search.0.as_mut().and_then(BackgroundWork::latest)
        && let Some(known) = pars.0.first_mut()
    {
        *known = found;
        search.0.take_if(|_| is_done);
    }
}
