//! A finished game as a replay, with the solver's word on where it turned.

mod finding;
mod page;
mod playback;
mod timeline;
mod worker;

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};
use solitaire_core::session::{HelpRequest, SwitchRequest};

use self::{
    playback::{Control, OpenReview, Playback},
    worker::ReviewWorker,
};
use crate::{
    contract::{
        ApplyRequests, CoachHelpEvent, Frame, GameStateResource, MarkedMoves, NotAllowedEvent,
        ReviewRequestEvent, ReviewResource, Screen, ScreenBehaviour, ScreenEvent, ScreenKeyEvent,
        ScreenStack, ShowTable, SwitchRequestEvent, ThreadsResource, Waker,
    },
    kit::ui::AddScreen,
};

const STEP: Duration = Duration::from_millis(550);

/// Shows a game move by move. The game on the table is left as it is.
#[derive(Default)]
pub struct ReviewPlugin;

impl Plugin for ReviewPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<ReviewResource>()
            .init_resource::<OpenReview>()
            .add_screen(
                Screen::Review,
                ScreenBehaviour { shows_replay: true, ..ScreenBehaviour::PAUSING },
                page::page,
            )
            .add_observer(open)
            .add_observer(control)
            .add_observer(follow_keys)
            .add_observer(timeline::scrub)
            .add_systems(Update, advance.in_set(Frame::Poll))
            .add_systems(ApplyRequests, publish.before(ShowTable));
    }
}

fn open(
    request: On<ReviewRequestEvent>,
    table: Res<GameStateResource>,
    mut open_review: ResMut<OpenReview>,
    threads: Res<ThreadsResource>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let shared = request.0.clone();
    let variant = shared.game.board().rules().variant();
    if let Err(refusal) = table.session().check_review(variant, shared.deal) {
        return commands.trigger(NotAllowedEvent(refusal));
    }
    commands.trigger(CoachHelpEvent(HelpRequest::Review(variant, shared.deal)));
    let worker = ReviewWorker::start(shared.game.clone(), waker.clone(), &threads);
    open_review.0 = Some(Playback {
        turns: timeline::turns(&shared.game),
        shared,
        position: 0,
        next_step: None,
        worker,
    });
    commands.trigger(ScreenEvent::Open(Screen::Review));
}

fn control(
    order: On<Control>,
    mut open_review: ResMut<OpenReview>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let Some(playback) = &mut open_review.0 else { return };
    match *order {
        Control::Seek(position) => {
            (playback.position, playback.next_step) = (position.min(playback.length()), None)
        }
        Control::PlayOrPause if playback.next_step.is_some() => playback.next_step = None,
        Control::PlayOrPause => {
            playback.position %= playback.length().max(1);
            playback.next_step = Some(time.elapsed());
            waker.wake();
        }
        Control::TryFromHere => {
            commands.trigger(ScreenEvent::CloseAll);
            let replay = Box::new(playback.shared.clone());
            commands
                .trigger(SwitchRequestEvent(SwitchRequest::Practise(replay, playback.position)));
        }
    }
}

fn follow_keys(
    key: On<ScreenKeyEvent>,
    open_review: Res<OpenReview>,
    screens: Res<ScreenStack>,
    mut commands: Commands,
) {
    let Some(playback) = open_review.0.as_ref().filter(|_| screens.shows_replay()) else { return };
    commands.trigger(Control::Seek(match key.chord.key {
        Key::Home => 0,
        Key::End => usize::MAX,
        Key::ArrowLeft => playback.position.saturating_sub(1),
        Key::ArrowRight => playback.position + 1,
        _ => return,
    }));
}

fn advance(
    mut open_review: ResMut<OpenReview>,
    screens: Res<ScreenStack>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
) {
    let review = &mut open_review.bypass_change_detection().0;
    review.take_if(|_| !screens.contains(Screen::Review));
    let Some(playback) = review else { return };
    let mut changed = playback.worker.poll();
    // The analysis names cards, so it opens where they show, unless the player has moved on.
    if changed && playback.position == 0 && playback.next_step.is_none() {
        playback.position = playback.turning_point().unwrap_or(0);
    }
    if playback.next_step.is_some_and(|due| due <= time.elapsed()) {
        playback.position = (playback.position + 1).min(playback.length());
        let at_the_turn =
            playback.missed().is_some_and(|(position, _)| position == playback.position);
        let goes_on = playback.position < playback.length() && !at_the_turn;
        playback.next_step = goes_on.then(|| time.elapsed() + STEP);
        changed = true;
    }
    if let Some(due) = playback.next_step {
        waker.wake_in(due.saturating_sub(time.elapsed()));
    }
    if changed {
        open_review.set_changed();
    }
}

fn publish(
    open_review: Res<OpenReview>,
    mut published: ResMut<ReviewResource>,
    time: Res<Time<Real>>,
) {
    let Some(playback) = &open_review.0 else {
        *published = ReviewResource::default();
        return;
    };
    let (whole, moves) =
        (&playback.shared.game, &playback.shared.game.moves()[..playback.position]);
    if published
        .state
        .as_ref()
        .is_none_or(|state| state.moves() != moves || state.position(0) != whole.position(0))
    {
        published.state = Some(whole.up_to(playback.position));
    }
    let better = playback.missed().filter(|&(position, _)| position == playback.position);
    let since = published.better.as_ref().map_or(time.elapsed(), |better| better.since);
    let mistake = whole.moves().get(playback.position).copied();
    published.better = better.map(|(_, mv)| MarkedMoves { moves: vec![mv], mistake, since });
}
