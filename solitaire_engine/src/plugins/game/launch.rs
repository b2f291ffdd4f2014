//! The game that a launch opens on: the last table, or the one that the command line asks for.

use bevy::prelude::*;
use solitaire_core::{
    GameMode, ModeKind, Rung,
    session::{Context, Dealer, Game, ModeChoice, Request, Session, SwitchRequest},
};

use super::{
    apply::SessionWriter,
    dealer::{DealSupply, PlayerDealer},
};
use crate::contract::{HistoryLoadingResource, Launch, SettingsResource, StatsResource};

/// The saved session or, with none, a new one of the game that is asked for.
pub fn first_session(world: &World, supply: &mut DealSupply) -> Session {
    let (launch, settings) = (world.resource::<Launch>(), world.resource::<SettingsResource>());
    if let Some(saved) = launch.sessions.first() {
        return saved.clone();
    }
    let mut dealer =
        PlayerDealer { supply, settings, won: &world.resource::<StatsResource>().modes };
    if let Some(deal) = launch.deal {
        let game = Game::new(dealer.game_id(), deal, settings.rules.with_vegas_passes());
        return Session::new(game, Vec::new());
    }
    let context =
        Context { now: (launch.clock)(), options: settings.play_options(), dealer: &mut dealer };
    Session::start(choice_of(launch.mode.unwrap_or(ModeKind::Classic), launch), context)
}

pub fn resume_and_follow_flags(mut writer: SessionWriter) {
    let mut saved = writer.launch.sessions.clone().into_iter();
    // The first is on the table already. With none, the table was dealt as the flags ask.
    if saved.next().is_none() {
        return;
    }
    for session in saved {
        writer.apply(Request::Recover(Box::new(session)));
    }
    let Launch { deal, mode, draw, .. } = *writer.launch;
    if let Some(deal) = deal {
        let (rules, mode) = (writer.settings.rules.with_vegas_passes(), GameMode::default());
        return writer.apply(Request::Switch(SwitchRequest::DealNumbered { deal, rules, mode }));
    }
    let has_other_draw =
        |writer: &SessionWriter| draw.is_some_and(|draw| draw != writer.table.game().rules().draw);
    // The ladder has to wait for the history, which knows the rung.
    let mode = mode.or(has_other_draw(&writer).then_some(ModeKind::Classic));
    if let Some(mode) = mode.filter(|&mode| mode != ModeKind::Challenge) {
        let choice = choice_of(mode, &writer.launch);
        writer.apply(Request::Switch(SwitchRequest::GoTo(choice)));
        if matches!(mode, ModeKind::Classic | ModeKind::Zen) && has_other_draw(&writer) {
            writer.apply(Request::Switch(SwitchRequest::Deal(choice)));
        }
    } else if writer.table.game().is_over() {
        let own_game = writer.table.session.game_before_practice().map(|game| game.id);
        writer.apply(Request::Switch(own_game.map_or(SwitchRequest::Next, SwitchRequest::Resume)));
    }
}

/// Follows `--mode challenge` once the rung is known, unless the player has begun something else.
pub fn go_to_the_ladder(
    mut writer: SessionWriter,
    loading: Res<HistoryLoadingResource>,
    mut is_done: Local<bool>,
) {
    *is_done |= writer.launch.mode != Some(ModeKind::Challenge) || writer.table.player_has_acted;
    let choice = ModeChoice::Challenge(writer.stats.modes.current_rung());
    if !*is_done
        && (loading.0.is_none() || writer.table.session.under_way_in(choice.slot()).is_some())
    {
        *is_done = true;
        writer.apply(Request::Switch(SwitchRequest::GoTo(choice)));
    }
}

fn choice_of(mode: ModeKind, launch: &Launch) -> ModeChoice {
    match mode {
        ModeKind::Classic | ModeKind::Practice => ModeChoice::Classic,
        ModeKind::Daily => ModeChoice::Daily((launch.clock)().date_naive()),
        ModeKind::Zen => ModeChoice::Zen,
        ModeKind::TimeAttack => ModeChoice::TimeAttack,
        ModeKind::Challenge => ModeChoice::Challenge(Rung::FIRST),
    }
}
