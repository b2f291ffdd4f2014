//! Requests of every kind, in one queue, so that they keep their order.

use bevy::prelude::*;
use solitaire_core::SharedGame;
use solitaire_data::Game;

use crate::{contract::*, kit::keymap::Action};

pub enum Request {
    Play(Play),
    Change(Change),
    Aid(AidRequestEvent),
    /// Finish the game now, if it was about to finish itself.
    Finish,
}

/// The player moves cards, which is not possible while the game is paused.
pub enum Play {
    Move(MoveRequestEvent),
    Draw,
    Undo,
    Redo,
    SendUp,
}

/// Another game comes to the table.
pub enum Change {
    New(Option<DealNumber>),
    Mode(ModeRequestEvent),
    Restart,
    Replay(ReplayRequestEvent),
    Practice(Box<SharedGame>, usize),
    TakeOver(Box<Game>),
    BringBack,
}

#[derive(Resource)]
pub struct Queue(pub Vec<Request>);

pub fn listen(app: &mut App) {
    fn queue<E: Event, T: 'static>(app: &mut App, kind: fn(T) -> Request, request: fn(&E) -> T) {
        app.add_observer(move |event: On<E>, mut queue: ResMut<Queue>| {
            queue.0.push(kind(request(&event)))
        });
    }
    queue(app, Request::Play, |&event: &MoveRequestEvent| Play::Move(event));
    queue(app, Request::Play, |_: &DrawRequestEvent| Play::Draw);
    queue(app, Request::Play, |_: &UndoRequestEvent| Play::Undo);
    queue(app, Request::Play, |_: &RedoRequestEvent| Play::Redo);
    queue(app, Request::Play, |_: &SendUpRequestEvent| Play::SendUp);
    queue(app, Request::Change, |event: &NewGameRequestEvent| Change::New(event.seed));
    queue(app, Request::Change, |&event: &ModeRequestEvent| Change::Mode(event));
    queue(app, Request::Change, |_: &RestartRequestEvent| Change::Restart);
    queue(app, Request::Change, |&event: &ReplayRequestEvent| Change::Replay(event));
    queue(app, Request::Change, |event: &PracticeRequestEvent| {
        Change::Practice(event.0.clone().into(), event.1)
    });
    queue(app, Request::Change, |event: &TakeOverRequestEvent| {
        Change::TakeOver(event.0.clone().into())
    });
    queue(app, Request::Change, |_: &BringBackRequestEvent| Change::BringBack);
    queue(app, Request::Aid, |&event: &AidRequestEvent| event);
    queue(app, |()| Request::Finish, |_: &ClosingEvent| ());
    app.add_observer(follow_actions);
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
