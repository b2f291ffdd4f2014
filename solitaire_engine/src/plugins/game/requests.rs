//! Requests of every kind, in one queue, so that they keep their order.

use bevy::prelude::*;
use chrono::{DateTime, FixedOffset};
use solitaire_core::{
    GameMode,
    session::{CardRequest, Request, SwitchRequest},
};

use crate::contract::{
    Action, ActionEvent, ClosingEvent, CoachHelpEvent, DrawRequestEvent, GameStateResource,
    GamesRecoveredEvent, KeepOwnRequestEvent, MoveRequestEvent, NewGameRequestEvent,
    RedoRequestEvent, SendUpRequestEvent, SettingsResource, SwitchRequestEvent, UndoRequestEvent,
    WonElsewhereEvent,
};

#[derive(Resource, Default)]
pub struct Queue(pub Vec<Request>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Queue>().add_observer(new_game).add_observer(follow_actions);
    queue(app, |&MoveRequestEvent { from, to, count }| {
        Request::Play(CardRequest::Move { from, to, count })
    });
    queue(app, |_: &DrawRequestEvent| Request::Play(CardRequest::Draw));
    queue(app, |_: &UndoRequestEvent| Request::Play(CardRequest::Undo));
    queue(app, |_: &RedoRequestEvent| Request::Play(CardRequest::Redo));
    queue(app, |_: &SendUpRequestEvent| Request::Play(CardRequest::SendUp));
    queue(app, |event: &SwitchRequestEvent| Request::Switch(event.0.clone()));
    queue(app, |event: &CoachHelpEvent| Request::Help(event.0));
    queue(app, |event: &GamesRecoveredEvent| Request::Recover(event.0.clone()));
    queue(app, |event: &WonElsewhereEvent| Request::ForgetWon(event.0));
    queue(app, |event: &KeepOwnRequestEvent| event.0.keep_own());
    queue(app, |_: &ClosingEvent| Request::AutoFinish);
}

/// Has each `E` join the queue as the request that it stands for.
fn queue<E: Event>(app: &mut App, request: fn(&E) -> Request) {
    app.add_observer(move |event: On<E>, mut queue: ResMut<Queue>| queue.0.push(request(&event)));
}

fn new_game(
    event: On<NewGameRequestEvent>,
    settings: Res<SettingsResource>,
    table: Res<GameStateResource>,
    mut queue: ResMut<Queue>,
) {
    let (rules, mode) =
        (settings.options_for(table.game().variant()).dealt_rules(), GameMode::default());
    let numbered = event.seed.map(|deal| SwitchRequest::DealNumbered { deal, rules, mode });
    queue.0.push(Request::Switch(numbered.unwrap_or(SwitchRequest::Next)));
}

fn follow_actions(action: On<ActionEvent>, mut commands: Commands) {
    match action.0 {
        Action::Draw => commands.trigger(DrawRequestEvent),
        Action::Undo => commands.trigger(UndoRequestEvent),
        Action::Redo => commands.trigger(RedoRequestEvent),
        Action::SendUp => commands.trigger(SendUpRequestEvent),
        Action::NewGame => commands.trigger(NewGameRequestEvent { seed: None }),
        _ => {}
    }
}

/// When the player last asked for a deal. A game that was left before then must not replace it.
#[derive(Resource, Default)]
pub struct DealAskedAt(pub Option<DateTime<FixedOffset>>);
