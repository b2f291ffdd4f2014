//! Hints, verdicts, the way back from a lost game, and playing a win out.

mod card;
mod card_place;
mod guide;
mod hint;
mod lost_win;
mod play_out;
mod tip;
mod verdict;
mod welcome;
mod worker;

use bevy::{diagnostic::FrameCount, prelude::*};

use self::worker::{Answer, CoachWorker};
use crate::contract::{
    CoachResource, Frame, GameStateResource, Screen, ScreenEvent, ScreenStack, StateChangedEvent,
    ThreadsResource, Waker,
};

/// The frames that bring the table up, which the solver must not slow.
const LAUNCH_FRAMES: u32 = 4;

/// Studies each position in the background, and says what it found when asked.
pub struct CoachPlugin {
    /// Whether the player is new, and is to be welcomed.
    pub is_first_launch: bool,
}

impl Plugin for CoachPlugin {
    fn build(&self, app: &mut App) {
        let worker = CoachWorker::start(
            app.world().resource::<Waker>().clone(),
            app.world().resource::<ThreadsResource>(),
        );
        app.insert_resource(worker)
            .init_resource::<CoachResource>()
            .add_plugins((
                card::plugin,
                guide::plugin,
                hint::plugin,
                lost_win::plugin,
                verdict::plugin,
                play_out::plugin,
            ))
            .insert_resource(welcome::Welcomes::new(self.is_first_launch))
            .add_systems(Update, welcome::greet.in_set(Frame::React))
            .add_observer(welcome::start_afresh)
            .add_observer(forget_the_last_position)
            .add_systems(Update, take_answers.in_set(Frame::Poll))
            .add_systems(Update, ask_about_the_position.in_set(Frame::Place));
        if self.is_first_launch {
            app.add_plugins(tip::plugin);
        }
    }
}

fn forget_the_last_position(
    _: On<StateChangedEvent>,
    mut worker: ResMut<CoachWorker>,
    mut coach: ResMut<CoachResource>,
) {
    worker.drop_question();
    *coach = CoachResource::default();
}

fn ask_about_the_position(
    mut worker: ResMut<CoachWorker>,
    table: Res<GameStateResource>,
    frames: Res<FrameCount>,
    waker: Res<Waker>,
) {
    if frames.0 < LAUNCH_FRAMES {
        waker.wake();
    } else if table.can_be_helped() {
        worker.ask_once(table.state());
    }
}

fn take_answers(
    mut worker: ResMut<CoachWorker>,
    mut coach: ResMut<CoachResource>,
    screens: Res<ScreenStack>,
    mut commands: Commands,
) {
    for answer in worker.answers() {
        match answer {
            Answer::FollowUp(answer) => commands.trigger(answer),
            Answer::Assessed(known) => {
                *coach = known;
                if screens.top() == Some(Screen::Verdict) {
                    commands.trigger(ScreenEvent::Refresh);
                }
            }
        }
    }
}
