//! Par: the fewest moves in which the solver wins a deal.

use std::sync::{Arc, mpsc};

use bevy::{platform::cell::SyncCell, prelude::*};
use solitaire_core::{Solvable, VariantPosition};
use solitaire_data::ThreadJob;

use crate::contract::{
    Frame, GameStateResource, GameWonEvent, Par, ParResource, ReviewRequestEvent, ScreenEvent,
    ThreadsResource, Waker,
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
struct FindPar(VariantPosition);

/// The search that is under way. Dropping its `Arc` cancels it.
#[derive(Resource, Default)]
struct Search(Option<(SyncCell<mpsc::Receiver<Par>>, Arc<()>)>);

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
    let (sender, receiver) = mpsc::channel();
    let wanted = Arc::new(());
    let (still_wanted, position, waker) = (Arc::downgrade(&wanted), deal.0.clone(), waker.clone());
    threads.spawn(ThreadJob::Review, move || {
        let line = position.par_line(&|| still_wanted.strong_count() == 0);
        sender.send(line.map_or(Par::Unknown, |line| Par::Moves(line.len()))).ok();
        waker.wake();
    });
    search.0 = Some((SyncCell::new(receiver), wanted));
}

fn take_answer(mut search: ResMut<Search>, mut pars: ResMut<ParResource>, mut commands: Commands) {
    let answer = search.0.as_mut().and_then(|(receiver, _)| receiver.get().try_recv().ok());
    if let Some((answer, (_, par))) = answer.zip(pars.0.first_mut()) {
        (*par, search.0) = (answer, None);
        commands.trigger(ScreenEvent::Refresh);
    }
}
