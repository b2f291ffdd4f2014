//! Par: the fewest moves in which the solver wins a deal.

use bevy::prelude::*;
use solitaire_core::Position;
use solitaire_data::ThreadJob;

use crate::{
    contract::{
        Frame, GameStateResource, GameWonEvent, Par, ParResource, ReviewRequestEvent, ScreenEvent,
        ThreadsResource, Waker,
    },
    kit::background::BackgroundWork,
};

/// Works out the par of each deal that is won or reviewed, in the background.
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
            .add_observer(start)
            .add_systems(Update, take_answer.in_set(Frame::Poll));
    }
}

/// Find the par of the deal that starts with this position.
#[derive(Event)]
struct FindPar(Position);

/// The search that is under way.
#[derive(Resource, Default)]
struct Search(Option<BackgroundWork<Par>>);

fn start(
    deal: On<FindPar>,
    mut search: ResMut<Search>,
    mut pars: ResMut<ParResource>,
    threads: Res<ThreadsResource>,
    waker: Res<Waker>,
) {
    if pars.0.iter().any(|(start, _)| *start == deal.0) {
        return;
    }
    // A par that was never finished is looked for again when its deal comes back.
    pars.0.retain(|&(_, par)| par != Par::Searching);
    pars.0.truncate(1);
    pars.0.insert(0, (deal.0.clone(), Par::Searching));
    let position = deal.0.clone();
    let work = BackgroundWork::start(
        ThreadJob::Review,
        &threads,
        waker.clone(),
        move |report, cancelled| {
            report(
                solitaire_core::solver::par_line(&position, cancelled)
                    .map_or(Par::Unknown, |line| Par::Moves(line.len())),
            );
        },
    );
    search.0 = Some(work);
}

fn take_answer(mut search: ResMut<Search>, mut pars: ResMut<ParResource>, mut commands: Commands) {
    let answer = search.0.as_mut().and_then(BackgroundWork::latest);
    if let Some((answer, (_, par))) = answer.zip(pars.0.first_mut()) {
        (*par, search.0) = (answer, None);
        commands.trigger(ScreenEvent::Refresh);
    }
}
