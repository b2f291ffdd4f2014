//! Which of the session's games have no useful move left, so that none is offered to be continued.

use bevy::prelude::*;
use solitaire_core::{Position, solver::is_dead_end};
use solitaire_data::ThreadJob;

use crate::{
    contract::{
        DeadEndFoundEvent, Frame, GameStateResource, PlayerSwitchedEvent, ThreadsResource, Waker,
    },
    kit::background::BackgroundWork,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<SavedGamesSearch>()
        .add_observer(remember)
        .add_observer(|_: On<PlayerSwitchedEvent>, mut search: ResMut<SavedGamesSearch>| {
            search.0 = None;
        })
        .add_systems(Update, look_at_saved_games.in_set(Frame::Poll));
}

/// The coach sees only the game on the table, so those that were saved are looked at once.
#[derive(Resource, Default)]
struct SavedGamesSearch(Option<Option<BackgroundWork<Vec<Position>>>>);

fn remember(found: On<DeadEndFoundEvent>, mut table: ResMut<GameStateResource>) {
    let GameStateResource { session, dead_ends, .. } = &mut *table;
    dead_ends
        .retain(|known| *known != found.0 && session.games().any(|it| it.state.board() == known));
    dead_ends.push(found.0.clone());
}

fn look_at_saved_games(
    mut search: ResMut<SavedGamesSearch>,
    table: Res<GameStateResource>,
    threads: Res<ThreadsResource>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let work = search.0.get_or_insert_with(|| {
        let waiting = table.session().under_way().filter(|game| game.id != table.game().id);
        let mut boards: Vec<Position> = waiting.map(|game| game.state.board().clone()).collect();
        (!boards.is_empty()).then(|| {
            BackgroundWork::start(ThreadJob::Coach, &threads, waker.clone(), move |report, _| {
                boards.retain(is_dead_end);
                report(boards);
            })
        })
    });
    let found = work.as_mut().and_then(BackgroundWork::latest).into_iter().flatten();
    found.for_each(|board| commands.trigger(DeadEndFoundEvent(board)));
}
