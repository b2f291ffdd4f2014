//! "Show me": the coach plays its line out, until the player takes over.

use std::time::Duration;

use bevy::prelude::*;
use solitaire_core::{Move, coach::Outlook, session::HelpRequest};

use crate::{
    contract::{
        ActionEvent, CoachHelpEvent, CoachResource, Frame, GameStateResource, PointerEvent,
        PointerPhase, Screen, ScreenEvent, SettingsResource, ShowWinRequestEvent,
        StateChangedEvent, ToastKind, Waker,
    },
    kit::text::Strings,
};

const AFTER_DRAW: Duration = Duration::from_millis(220);
const AFTER_MOVE: Duration = Duration::from_millis(420);
const AFTER_LAST_MOVE: Duration = Duration::from_millis(1500);

/// When the next step is due, while the coach is playing.
#[derive(Resource, Default)]
struct NextPlayOutStep(Option<Duration>);

pub fn plugin(app: &mut App) {
    app.init_resource::<NextPlayOutStep>()
        .add_observer(begin)
        .add_observer(|_: On<ActionEvent>, mut next_step: ResMut<NextPlayOutStep>| {
            next_step.0 = None
        })
        .add_observer(|pointer: On<PointerEvent>, mut next_step: ResMut<NextPlayOutStep>| {
            next_step.0.take_if(|_| pointer.phase == PointerPhase::Pressed);
        })
        .add_observer(follow_the_table)
        .add_systems(Update, step.in_set(Frame::React));
}

fn begin(
    _: On<ShowWinRequestEvent>,
    mut next_step: ResMut<NextPlayOutStep>,
    time: Res<Time<Real>>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    next_step.0 = Some(time.elapsed() + AFTER_MOVE);
    commands.trigger(CoachHelpEvent(HelpRequest::PlayOut));
    commands.trigger(ToastKind::News.toast(strings.get("showing")));
}

fn follow_the_table(
    _: On<StateChangedEvent>,
    table: Res<GameStateResource>,
    mut next_step: ResMut<NextPlayOutStep>,
    time: Res<Time<Real>>,
) {
    if table.game().is_over() {
        next_step.0 = next_step.0.map(|_| time.elapsed() + AFTER_LAST_MOVE);
    }
}

fn step(
    mut next_step: ResMut<NextPlayOutStep>,
    coach: Res<CoachResource>,
    table: Res<GameStateResource>,
    settings: Res<SettingsResource>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    next_step.0.take_if(|_| table.game().time_is_up() || !table.game().aids.played_out);
    let Some(due) = next_step.0 else { return };
    if let Some(left) = due.checked_sub(time.elapsed()) {
        waker.wake_in(left);
    } else if table.game().is_over() {
        next_step.0 = None;
        commands.trigger(ScreenEvent::Open(Screen::GameOver));
    } else if let Some(advice) = coach.advice {
        next_step.0 = advice.hint.filter(|_| advice.outlook == Outlook::Winnable).map(|hint| {
            commands.trigger(CoachHelpEvent(HelpRequest::Move(hint.mv)));
            waker.wake();
            let pause = if hint.mv == Move::Draw { AFTER_DRAW } else { AFTER_MOVE };
            // Without animation, there must still be time to follow.
            time.elapsed()
                + pause.mul_f32(if settings.duration_scale() > 0.0 {
                    settings.duration_scale()
                } else {
                    1.0
                })
        });
    }
}
