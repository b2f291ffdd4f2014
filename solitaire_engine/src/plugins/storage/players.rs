//! Carries out requests about the players, on a thread, and takes up another player's store.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
use solitaire_data::{
    Clock, Opened, PlayerError, PlayerId, Players, Store, ThreadJob, Wake,
    sync::{sign_out_player, token_store_of},
};

use super::{
    publishing::take_up,
    store::{CLOSING_TIME, StoreResource},
};
use crate::{
    contract::{
        ClockResource, Frame, LastSteps, PlayerRequestEvent, PlayerSwitchedEvent,
        PlayersChangedEvent, PlayersResource, Screen, ScreenEvent, SettingsResource,
        ThreadsResource, ToastKind, Waker,
    },
    kit::{background::BackgroundWork, text::Strings},
};

/// The players on the disk, and the request that is changing them.
#[derive(Resource)]
struct PlayerList {
    players: Players,
    /// Whether their sign-ins are in the system's keyring.
    keyring: bool,
    work: Option<BackgroundWork<Result<(Players, Outcome), PlayerError>>>,
}

enum Outcome {
    Changed(PlayersChangedEvent),
    Removed {
        kept_as: PathBuf,
        is_signed_out: bool,
    },
    Switched(Box<Opened>),
    /// The player's games could not be saved, so they stay open.
    Unsaved,
}

pub fn add_to(app: &mut App, players: Option<Players>, keyring: bool) {
    app.init_resource::<PlayersResource>();
    let Some(players) = players else { return };
    app.insert_resource(published(&players))
        .insert_resource(PlayerList { players, keyring, work: None })
        .add_observer(start)
        .add_observer(|_: On<ScreenEvent>, mut players: ResMut<PlayersResource>| {
            // Any write has the bar built again.
            if players.failure.is_some() {
                players.failure = None;
            }
        })
        .add_systems(Update, finish.in_set(Frame::Poll).before(super::publishing::take_updates));
}

fn published(players: &Players) -> PlayersResource {
    let (all, current) = (players.list().to_vec(), Some(players.current().clone()));
    PlayersResource { all, current, ..default() }
}

fn start(
    request: On<PlayerRequestEvent>,
    mut list: ResMut<PlayerList>,
    mut shown: ResMut<PlayersResource>,
    store: Res<StoreResource>,
    settings: Res<SettingsResource>,
    last_steps: Res<LastSteps>,
    wall_clock: Res<ClockResource>,
    threads: Res<ThreadsResource>,
    waker: Res<Waker>,
) {
    let current = list.players.current().id;
    if shown.is_busy || matches!(*request, PlayerRequestEvent::Switch(id) if id == current) {
        return;
    }
    (shown.is_busy, shown.failure) = (true, None);
    let (request, mut players, settings) =
        (request.clone(), list.players.clone(), settings.clone());
    let switch = Switch {
        store: store.0.clone(),
        last_steps: last_steps.clone(),
        clock: wall_clock.0.clone(),
        wake: waker.callback(),
    };
    let keyring = list.keyring;
    let carry_out = move || {
        let outcome = match request {
            PlayerRequestEvent::Switch(id) => switch.to(id, &mut players)?,
            PlayerRequestEvent::Add(name) => {
                let id = players.add(&name, &settings)?;
                let added = players.list().iter().find(|player| player.id == id).cloned();
                Outcome::Changed(PlayersChangedEvent::Added(
                    added.ok_or(PlayerError::NoSuchPlayer)?,
                ))
            }
            PlayerRequestEvent::Rename(id, name) => {
                players.rename(id, &name)?;
                Outcome::Changed(PlayersChangedEvent::Renamed)
            }
            PlayerRequestEvent::Remove(id) => {
                let folder = &players.check_removal(id)?.folder;
                let is_signed_out =
                    sign_out_player(folder, token_store_of(folder, keyring)).is_ok();
                Outcome::Removed { kept_as: players.remove(id)?, is_signed_out }
            }
        };
        Ok((players, outcome))
    };
    let work = |send: &dyn Fn(_), _: &dyn Fn() -> bool| send(carry_out());
    list.work = Some(BackgroundWork::start(ThreadJob::Players, &threads, waker.clone(), work));
}

/// What is needed to close one player's games and open another's.
struct Switch {
    store: Arc<Store>,
    last_steps: LastSteps,
    clock: Clock,
    wake: Wake,
}

impl Switch {
    /// Nothing of this player is closed until the other's games are open.
    fn to(self, id: PlayerId, players: &mut Players) -> Result<Outcome, PlayerError> {
        if !self.store.is_safe_to_quit(CLOSING_TIME) {
            return Ok(Outcome::Unsaved);
        }
        let before = players.current().id;
        players.select(id)?;
        let Ok(opened) = players.open_store(self.clock, self.wake) else {
            players.select(before)?;
            return Err(PlayerError::IsPlaying);
        };
        self.last_steps.take();
        Ok(Outcome::Switched(Box::new(opened)))
    }
}

fn finish(
    mut list: ResMut<PlayerList>,
    mut shown: ResMut<PlayersResource>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    let Some(result) = list.work.as_mut().and_then(BackgroundWork::latest) else { return };
    list.work = None;
    let (players, outcome) = match result {
        Ok(done) => done,
        Err(error) => {
            (shown.is_busy, shown.failure) = (false, Some(error));
            return;
        }
    };
    (*shown, list.players) = (published(&players), players);
    match outcome {
        Outcome::Changed(change) => commands.trigger(change),
        Outcome::Removed { kept_as, is_signed_out } => {
            commands.trigger(PlayersChangedEvent::Removed(kept_as));
            if !is_signed_out {
                commands.trigger(ToastKind::Warning.toast(strings.get("player-not-signed-out")));
            }
        }
        Outcome::Unsaved => commands.trigger(ScreenEvent::Open(Screen::Trouble)),
        Outcome::Switched(opened) => {
            let Opened { store, settings, sessions } = *opened;
            let history = store.history();
            commands.trigger(ScreenEvent::CloseAll);
            commands.queue(move |world: &mut World| take_up(Arc::new(store), settings, world));
            commands.trigger(PlayerSwitchedEvent { history, sessions });
        }
    }
}
