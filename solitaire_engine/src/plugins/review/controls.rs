//! Carries out what the player asks of a replay.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, input::keyboard::Key, prelude::*};
use solitaire_core::{
    SharedGame,
    review::{Finding, winning_line},
    session::SwitchRequest,
};
use solitaire_data::ThreadJob;

use super::{
    analysis::Analysis,
    playback::{Control, OpenReview, View},
};
use crate::{
    common::move_request::MoveRequest,
    contract::{
        DrawRequestEvent, Frame, MoveRequestEvent, Screen, ScreenEvent, ScreenKeyEvent,
        ScreenStack, SwitchRequestEvent, ThreadsResource, Waker,
    },
    kit::{background::BackgroundWork, text::Strings},
};

const STEP: Duration = Duration::from_millis(550);
/// The same where each move has a reason to read.
const STEP_OF_A_WIN: Duration = Duration::from_millis(1100);

pub fn plugin(app: &mut App) {
    app.init_resource::<Search>()
        .add_observer(carry_out)
        .add_observer(follow_keys)
        .add_observer(take_move::<MoveRequestEvent>)
        .add_observer(take_move::<DrawRequestEvent>)
        .add_systems(Update, advance.in_set(Frame::Poll));
}

/// The search that completes the view which shows.
#[derive(Resource, Default)]
struct Search(Option<BackgroundWork<View>>);

#[derive(SystemParam)]
struct Reviewer<'w, 's> {
    open: ResMut<'w, OpenReview>,
    search: ResMut<'w, Search>,
    analysis: Res<'w, Analysis>,
    screens: Res<'w, ScreenStack>,
    strings: Res<'w, Strings>,
    threads: Res<'w, ThreadsResource>,
    waker: Res<'w, Waker>,
    commands: Commands<'w, 's>,
}

impl Reviewer<'_, '_> {
    fn search_for(&mut self, view: impl FnOnce(&dyn Fn() -> bool) -> View + Send + 'static) {
        let work =
            move |report: &dyn Fn(View), cancelled: &dyn Fn() -> bool| report(view(cancelled));
        self.search.0 =
            Some(BackgroundWork::start(ThreadJob::Review, &self.threads, self.waker.clone(), work));
    }
}

/// Takes a move that the player makes while looking for a better one.
fn take_move<R: MoveRequest>(request: On<R>, mut replay: Reviewer) {
    if replay.screens.top() != Some(Screen::Attempt) {
        return;
    }
    let Some(playback) = &mut replay.open.0 else { return };
    let (game, at) = (playback.shared.game.clone(), playback.position);
    if let Some(mv) = request.legal_move(&game.position(at), &replay.strings, &mut replay.commands)
    {
        playback.view = View::Tried(mv, None);
        let review = replay.analysis.review.clone();
        replay.search_for(move |cancelled| {
            View::Tried(mv, review.judge_attempt(&game, at, mv, cancelled))
        });
        replay.commands.trigger(ScreenEvent::Back);
    }
}

fn carry_out(control: On<Control>, mut replay: Reviewer, time: Res<Time<Real>>) {
    let Some(playback) = &mut replay.open.0 else { return };
    let was_playing = playback.next_step.take().is_some();
    playback.is_untouched = false;
    if !matches!(*control, Control::ShowHidden(_)) {
        replay.search.0 = None;
        if replay.screens.top() == Some(Screen::Attempt) {
            replay.commands.trigger(ScreenEvent::Back);
        }
    }
    match *control {
        Control::Seek(to) => {
            (playback.position, playback.view) = (to.min(playback.length()), View::Played)
        }
        Control::Step(by) => playback.step(by),
        Control::PlayOrPause if was_playing => {}
        Control::PlayOrPause => {
            let (made, last) = playback.progress();
            playback.step(if made == last { isize::MIN } else { 0 });
            playback.next_step = Some(time.elapsed());
            replay.waker.wake();
        }
        Control::ShowHidden(shows) => playback.shows_hidden = Some(shows),
        Control::FindBetter => {
            playback.view = View::Played;
            replay.commands.trigger(ScreenEvent::Open(Screen::Attempt));
        }
        Control::ShowBetter => playback.view = View::Better,
        Control::ShowWin => {
            playback.view = View::Win(None, 0);
            let board = playback.shared.game.position(playback.position);
            replay.search_for(move |cancelled| {
                View::Win(Some(winning_line(&board, cancelled).unwrap_or_default()), 0)
            });
        }
        Control::TryFromHere => {
            let game = playback.state();
            let (made, deal) = (game.moves().len(), playback.shared.deal);
            let practise = SwitchRequest::Practise(Box::new(SharedGame { deal, game }), made);
            replay.commands.trigger(ScreenEvent::CloseAll);
            replay.commands.trigger(SwitchRequestEvent(practise));
        }
    }
}

fn follow_keys(key: On<ScreenKeyEvent>, screens: Res<ScreenStack>, mut commands: Commands) {
    if screens.top() == Some(Screen::Review) {
        commands.trigger(Control::Step(match key.chord.key {
            Key::Home => isize::MIN,
            Key::End => isize::MAX,
            Key::ArrowLeft => -1,
            Key::ArrowRight => 1,
            _ => return,
        }));
    }
}

fn advance(mut replay: Reviewer, time: Res<Time<Real>>) {
    let (review, open) = (&replay.analysis.review, &mut replay.open.bypass_change_detection().0);
    open.take_if(|_| !replay.screens.contains(Screen::Review));
    let Some(playback) = open else { return replay.search.0 = None };
    let before = (playback.position, playback.view.clone(), playback.next_step);
    if let Some(view) = replay.search.0.as_mut().and_then(BackgroundWork::latest) {
        playback.view = view;
    }
    if playback.is_untouched {
        // It opens where there is most to learn.
        let first_moment = review.accuracy.and_then(|_| review.key_moments().first().copied());
        playback.position = match &review.finding {
            Some(Finding::Lost(losing)) => losing.position,
            Some(Finding::StillWinnable(_) | Finding::Undecided) => playback.length(),
            _ => first_moment.unwrap_or(playback.length()),
        };
    }
    if playback.next_step.is_some_and(|due| due <= time.elapsed()) {
        playback.step(1);
        let (is_a_win, (made, last)) = (playback.view != View::Played, playback.progress());
        let goes_on = made < last && (is_a_win || !review.key_moments().contains(&made));
        playback.next_step =
            goes_on.then(|| time.elapsed() + if is_a_win { STEP_OF_A_WIN } else { STEP });
    }
    if let Some(due) = playback.next_step {
        replay.waker.wake_in(due.saturating_sub(time.elapsed()));
    }
    if before != (playback.position, playback.view.clone(), playback.next_step) {
        replay.open.set_changed();
    }
}
