//! Puts requests to the session, and turns what came of them into events.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use solitaire_core::session::{Context, ModeChoice, Refusal, Request, SessionEvent, SwitchRequest};

use super::{
    dealer::{DealSupply, PlayerDealer},
    requests::{DealAskedAt, Queue},
};
use crate::contract::{
    CardFlippedEvent, ClockResource, GameEndedEvent, GameStateResource, GameWonEvent,
    MoveRefusedEvent, NotAllowedEvent, ScreenStack, SettingsResource, StateChangedEvent,
    StatsResource, TimeUpEvent, Waker,
};

/// Long enough to see the last card turn up before the game finishes itself.
const BEFORE_FINISHING: Duration = Duration::from_millis(350);

/// The session, with all that a request to it needs.
#[derive(SystemParam)]
pub struct SessionWriter<'w, 's> {
    pub table: ResMut<'w, GameStateResource>,
    pub settings: Res<'w, SettingsResource>,
    pub stats: Res<'w, StatsResource>,
    pub wall_clock: Res<'w, ClockResource>,
    deals: ResMut<'w, DealSupply>,
    pub commands: Commands<'w, 's>,
}

pub fn apply_requests(
    mut writer: SessionWriter,
    mut queue: ResMut<Queue>,
    mut deal_asked: ResMut<DealAskedAt>,
    screens: Res<ScreenStack>,
) {
    for mut request in queue.0.drain(..) {
        use SwitchRequest::{Deal, DealNumbered, Next, Restart};
        let table = &writer.table;
        // A game with no move left is not worth going back to.
        if matches!(request, Request::Switch(Next))
            && table.session.next_resumes_classic() != table.next_resumes_classic()
        {
            request = Request::Switch(Deal(table.game().variant(), ModeChoice::Classic));
        }
        if matches!(request, Request::Switch(Next | Restart | Deal(..) | DealNumbered { .. })) {
            deal_asked.0 = Some(writer.wall_clock.now());
        }
        let is_a_move = matches!(request, Request::Play(_));
        if !(is_a_move && screens.paused()) {
            writer.table.player_has_acted |= is_a_move || matches!(request, Request::Switch(_));
            writer.apply(request);
        }
    }
}

pub fn finish_after_a_moment(
    mut writer: SessionWriter,
    mut due: Local<Option<Duration>>,
    screens: Res<ScreenStack>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
) {
    let options = writer.settings.play_options();
    if screens.paused() || writer.table.session.finishing_moves(&options).is_none() {
        *due = None;
        return;
    }
    match due.get_or_insert(time.elapsed() + BEFORE_FINISHING).checked_sub(time.elapsed()) {
        Some(left) => waker.wake_in(left),
        None => writer.apply(Request::AutoFinish),
    }
}

impl SessionWriter<'_, '_> {
    pub fn apply(&mut self, request: Request) {
        let is_a_tick = matches!(request, Request::PassTime(_));
        let mut dealer = PlayerDealer {
            supply: &mut self.deals,
            settings: &self.settings,
            won: &self.stats.modes,
        };
        let (now, options) = (self.wall_clock.now(), self.settings.play_options());
        match self
            .table
            .session
            .apply(request, Context { now, options: &options, dealer: &mut dealer })
        {
            Ok(events) => {
                self.table.revision += u64::from(!is_a_tick || !events.is_empty());
                events.into_iter().for_each(|event| self.announce(event));
            }
            Err(Refusal::Move(error)) => self.commands.trigger(MoveRefusedEvent(error)),
            Err(Refusal::TimeIsUp) => self.commands.trigger(TimeUpEvent),
            Err(refusal) => self.commands.trigger(NotAllowedEvent(refusal)),
        }
    }

    fn announce(&mut self, event: SessionEvent) {
        let commands = &mut self.commands;
        match event {
            SessionEvent::Moved { mv, effects } => {
                commands.trigger(StateChangedEvent::Moved(mv));
                effects
                    .turned_up
                    .into_iter()
                    .for_each(|card| commands.trigger(CardFlippedEvent(card)));
            }
            SessionEvent::Undone => commands.trigger(StateChangedEvent::Undone),
            SessionEvent::Won { score, seconds } => {
                commands.trigger(GameWonEvent { score, time_seconds: seconds });
            }
            SessionEvent::TimeUp => commands.trigger(TimeUpEvent),
            SessionEvent::Ended(ended) => commands.trigger(GameEndedEvent(*ended)),
            // Practice can start in the middle of a game, and is then not seen to be dealt.
            SessionEvent::Dealt if self.table.state().moves().is_empty() => {
                commands.trigger(StateChangedEvent::Dealt);
            }
            SessionEvent::Restarted => commands.trigger(StateChangedEvent::Restarted),
            SessionEvent::Dealt | SessionEvent::Resumed => {
                commands.trigger(StateChangedEvent::Resumed)
            }
        }
    }
}
