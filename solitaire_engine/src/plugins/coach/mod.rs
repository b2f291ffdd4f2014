//! Hints, verdicts, the way back from a lost game, and playing a win out.

mod card;
mod card_place;
mod dead_end;
mod guide;
mod hint;
mod lost_win;
mod play_out;
mod say;
mod tip;
mod verdict;
mod welcome;
mod worker;

use bevy::{diagnostic::FrameCount, prelude::*};

use solitaire_core::coach::Coach;

use self::worker::{Answer, CoachWorker, CoachWorkers};
use crate::contract::{
    CoachResource, DeadEndFoundEvent, Frame, GameStateResource, StateChangedEvent, ThreadsResource,
    Waker,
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
        let (waker, threads) =
            (app.world().resource::<Waker>(), app.world().resource::<ThreadsResource>());
        let [peeking, fair] = [Coach::default(), Coach::without_peeking()]
            .map(|coach| CoachWorker::start(coach, waker.clone(), threads));
        app.insert_resource(CoachWorkers { peeking, fair })
            .init_resource::<CoachResource>()
            .add_plugins((
                card::plugin,
                dead_end::plugin,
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
    mut workers: ResMut<CoachWorkers>,
    mut coach: ResMut<CoachResource>,
) {
    workers.peeking.drop_question();
    workers.fair.drop_question();
    *coach = CoachResource::default();
}

fn ask_about_the_position(
    mut workers: ResMut<CoachWorkers>,
    table: Res<GameStateResource>,
    frames: Res<FrameCount>,
    waker: Res<Waker>,
) {
    if frames.0 < LAUNCH_FRAMES {
        return waker.wake();
    }
    workers.fair.look_for_dead_end_once(table.board());
    if table.can_be_helped() {
        workers.peeking.assess_once(table.state());
    }
}

fn take_answers(
    mut workers: ResMut<CoachWorkers>,
    mut coach: ResMut<CoachResource>,
    table: Res<GameStateResource>,
    mut commands: Commands,
) {
    let CoachWorkers { peeking, fair } = &mut *workers;
    for answer in fair.answers().chain(peeking.answers()) {
        match answer {
            Answer::FollowUp(answer) => commands.trigger(answer),
            Answer::IsDeadEnd(is_dead_end) => {
                coach.is_dead_end = Some(is_dead_end);
                if is_dead_end {
                    commands.trigger(DeadEndFoundEvent(table.board().clone()));
                }
            }
            Answer::FairAdvice(advice) => coach.fair_advice = Some(advice),
            Answer::Assessed(advice, rewind) => {
                (coach.advice, coach.rewind) = (Some(advice), rewind)
            }
        }
    }
}
