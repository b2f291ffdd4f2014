//! Has games reviewed for as long as the screen that asked for that shows, and no longer.

use bevy::prelude::*;

use super::store::StoreResource;
use crate::contract::{ReviewGamesRequestEvent, Screen, ScreenStack};

#[derive(Resource, Default)]
struct AskedBy(Option<Screen>);

pub fn plugin(app: &mut App) {
    app.init_resource::<AskedBy>().add_observer(start).add_systems(Last, stop);
}

fn start(request: On<ReviewGamesRequestEvent>, store: Res<StoreResource>, mut by: ResMut<AskedBy>) {
    by.0 = Some(request.0);
    store.review_games(request.1);
}

fn stop(screens: Res<ScreenStack>, store: Res<StoreResource>, mut by: ResMut<AskedBy>) {
    if by.0.take_if(|screen| screens.top() != Some(*screen)).is_some() {
        store.stop_reviewing();
    }
}
