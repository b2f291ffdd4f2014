//! A finished game as a replay, with the solver's word on where it turned.

mod analyst;
mod page;
mod timeline;

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};
use solitaire_core::{
    Move, SharedGame,
    review::{Finding, Review},
    session::{HelpRequest, SwitchRequest},
};

use self::analyst::Analyst;
use crate::{
    contract::*,
    kit::{ui::AddScreen, waker::Waker},
};

const STEP: Duration = Duration::from_millis(550);

/// Shows a game move by move. The game on the table is left as it is.
#[derive(Default)]
pub struct ReviewPlugin;

impl Plugin for ReviewPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<ReviewResource>()
            .init_resource::<Viewer>()
            .add_screen(Screen::Review, page::page)
            .add_observer(open)
            .add_observer(control)
            .add_observer(jump_to_either_end)
            .add_observer(timeline::scrub)
            .add_systems(Update, advance.in_set(Frame::Poll))
            .add_systems(Turn, publish.before(ScreenBuilding));
    }
}

#[derive(Resource, Default)]
struct Viewer(Option<Viewing>);

struct Viewing {
    shared: SharedGame,
    /// How many of its moves have been made.
    position: usize,
    /// When the next is due, while it plays.
    next_step: Option<Duration>,
    analyst: Analyst,
}

impl Viewing {
    fn length(&self) -> usize {
        self.shared.game.moves().len()
    }

    /// The position in which the win was last within reach, and the move that kept it there.
    fn missed(&self) -> Option<(usize, Move)> {
        match &self.analyst.review {
            Some(Review { finding: Finding::Lost(turn), .. }) => Some((turn.position, turn.better)),
            Some(Review { finding: Finding::StillWinnable(line), .. }) => {
                Some((self.length(), *line.first()?))
            }
            _ => None,
        }
    }
}

#[derive(Event, Clone, Copy)]
enum Control {
    Seek(usize),
    PlayOrPause,
    TryFromHere,
}

fn open(
    request: On<ReviewRequestEvent>,
    table: Res<GameStateResource>,
    mut viewer: ResMut<Viewer>,
    launch: Res<Launch>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let shared = request.0.clone();
    if let Err(refusal) = table.session().check_review(shared.deal) {
        return commands.trigger(NotAllowedEvent(refusal));
    }
    commands.trigger(HelpRequestEvent(HelpRequest::Review(shared.deal)));
    let analyst = Analyst::start(shared.game.clone(), waker.clone(), launch.store.threads());
    viewer.0 = Some(Viewing { shared, position: 0, next_step: None, analyst });
    commands.trigger(ScreenEvent::Open(Screen::Review));
}

fn control(
    order: On<Control>,
    mut viewer: ResMut<Viewer>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let Some(viewing) = &mut viewer.0 else { return };
    match *order {
        Control::Seek(position) => {
            (viewing.position, viewing.next_step) = (position.min(viewing.length()), None)
        }
        Control::PlayOrPause if viewing.next_step.is_some() => viewing.next_step = None,
        Control::PlayOrPause => {
            viewing.position %= viewing.length().max(1);
            viewing.next_step = Some(time.elapsed());
            waker.wake();
        }
        Control::TryFromHere => {
            commands.trigger(ScreenEvent::CloseAll);
            let replay = Box::new(viewing.shared.clone());
            commands.trigger(SwitchRequestEvent(SwitchRequest::Practise(replay, viewing.position)));
        }
    }
    commands.trigger(ScreenEvent::Refresh);
}

fn jump_to_either_end(key: On<ScreenKeyEvent>, stage: Stage, mut commands: Commands) {
    match key.chord.key {
        Key::Home if stage.is_review() => commands.trigger(Control::Seek(0)),
        Key::End if stage.is_review() => commands.trigger(Control::Seek(usize::MAX)),
        _ => {}
    }
}

fn advance(
    mut viewer: ResMut<Viewer>,
    screens: Res<ScreenStack>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    viewer.0.take_if(|_| !screens.0.contains(&Screen::Review));
    let Some(viewing) = &mut viewer.0 else { return };
    let mut changed = viewing.analyst.poll();
    // The analysis names cards, so it opens where they show, unless the player has moved on.
    if changed && viewing.position == 0 && viewing.next_step.is_none() {
        viewing.position = viewing.missed().map_or(0, |(position, _)| position);
    }
    if viewing.next_step.is_some_and(|due| due <= time.elapsed()) {
        viewing.position = (viewing.position + 1).min(viewing.length());
        let at_the_turn =
            viewing.missed().is_some_and(|(position, _)| position == viewing.position);
        let goes_on = viewing.position < viewing.length() && !at_the_turn;
        viewing.next_step = goes_on.then(|| time.elapsed() + STEP);
        changed = true;
    }
    if let Some(due) = viewing.next_step {
        waker.wake_in(due.saturating_sub(time.elapsed()));
    }
    if changed {
        commands.trigger(ScreenEvent::Refresh);
    }
}

fn publish(viewer: Res<Viewer>, mut shown: ResMut<ReviewResource>, time: Res<Time<Real>>) {
    let Some(viewing) = &viewer.0 else { return *shown = ReviewResource::default() };
    let (whole, moves) = (&viewing.shared.game, &viewing.shared.game.moves()[..viewing.position]);
    if shown
        .state
        .as_ref()
        .is_none_or(|state| state.moves() != moves || state.position(0) != whole.position(0))
    {
        shown.state = Some(whole.up_to(viewing.position));
    }
    let better = viewing.missed().filter(|&(position, _)| position == viewing.position);
    let since = shown.better.map_or(time.elapsed(), |(_, since)| since);
    shown.better = better.map(|(_, mv)| (mv, since));
}
