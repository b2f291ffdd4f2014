//! Hints, verdicts, the way back from a lost game, and playing a win out.

mod hint;
mod show;
mod thinker;
mod verdict;

use bevy::{diagnostic::FrameCount, prelude::*};

use self::thinker::Thinker;
use crate::{contract::*, kit::waker::Waker};

/// The frames that bring the table up, which the solver must not slow.
const LAUNCH_FRAMES: u32 = 4;

/// Studies each position in the background, and says what it found when asked.
#[derive(Default)]
pub struct CoachPlugin;

impl Plugin for CoachPlugin {
    fn build(&self, app: &mut App) {
        let thinker = Thinker::start(
            app.world().resource::<Waker>().clone(),
            app.world().resource::<Launch>().store.threads(),
        );
        app.insert_resource(thinker)
            .init_resource::<CoachResource>()
            .add_plugins((hint::plugin, verdict::plugin, show::plugin))
            .add_observer(forget_the_last_position)
            .add_systems(Update, take_answers.in_set(Frame::Poll))
            .add_systems(Update, pose_the_position.in_set(Frame::Place));
    }
}

fn forget_the_last_position(
    _: On<StateChangedEvent>,
    mut thinker: ResMut<Thinker>,
    mut coach: ResMut<CoachResource>,
) {
    thinker.drop_question();
    *coach = CoachResource::default();
}

fn pose_the_position(
    mut thinker: ResMut<Thinker>,
    table: Res<GameStateResource>,
    frames: Res<FrameCount>,
    waker: Res<Waker>,
) {
    if frames.0 < LAUNCH_FRAMES {
        waker.wake();
    } else if table.can_be_helped() {
        thinker.ask_once(table.state());
    }
}

fn take_answers(
    mut thinker: ResMut<Thinker>,
    mut coach: ResMut<CoachResource>,
    screens: Res<ScreenStack>,
    mut commands: Commands,
) {
    if let Some(answer) = thinker.answer() {
        *coach = answer;
        if screens.top() == Some(Screen::Verdict) {
            commands.trigger(ScreenEvent::Refresh);
        }
    }
}
