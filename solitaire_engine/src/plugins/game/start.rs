//! The game that a launch opens on: the last table, or the one that the command line asks for.

use bevy::prelude::*;
use solitaire_core::{
    Choice, DealNumber, GameMode, ModeKind, OptionKey, Rung, Variant,
    session::{Context, Dealer, Game, ModeChoice, Request, Session, SwitchRequest},
};

use super::{
    apply::SessionWriter,
    dealer::{DealSupply, PlayerDealer},
    requests::{DealAskedAt, Queue},
};
use crate::{
    contract::{
        ClockResource, GameStateResource, HistoryLoadingResource, PlayerSwitchedEvent,
        SettingsResource, StateChangedEvent, StatsResource, ToastKind,
    },
    kit::text::Strings,
};

/// The game that the command line asks for. With none of these, the last table comes back.
#[derive(Clone, Copy, Debug, Default)]
pub struct StartFlags {
    /// A variant to go to.
    pub variant: Option<Variant>,
    /// A deal to play as a classic game.
    pub deal: Option<DealNumber>,
    /// A mode to go to.
    pub mode: Option<ModeKind>,
    /// For each of [`OptionKey::ALL`], a value to play with from now on.
    pub choices: [Option<Choice>; OptionKey::ALL.len()],
}

impl StartFlags {
    /// The values that are given for options.
    pub fn choices(self) -> impl Iterator<Item = Choice> {
        self.choices.into_iter().flatten()
    }

    /// The variant that is named or else, if an option is given, the first that has it.
    pub fn wanted_variant(self) -> Option<Variant> {
        let has_it = |key| Variant::all().find(|variant| variant.description().has_option(key));
        self.variant.or_else(|| has_it(self.choices().next()?.key()))
    }
}

/// What the first frames have to carry out.
#[derive(Resource)]
pub struct Start {
    pub flags: StartFlags,
    /// The saved sessions, the latest first, until they have been joined.
    pub saved: Vec<Session>,
}

/// A session of the game that `flags` ask for, where none was saved.
pub fn new_session(flags: StartFlags, world: &World, supply: &mut DealSupply) -> Session {
    let (wall_clock, settings) =
        (world.resource::<ClockResource>(), world.resource::<SettingsResource>());
    let (variant, options) = (flags.wanted_variant().unwrap_or_default(), settings.play_options());
    let mut dealer =
        PlayerDealer { supply, settings, won: &world.resource::<StatsResource>().modes };
    if let Some(deal) = flags.deal {
        return Session::new(
            Game::new(dealer.game_id(), deal, options.for_variant(variant).dealt_rules()),
            Vec::new(),
        );
    }
    let choice = choice_of(flags.mode.unwrap_or(ModeKind::Classic), wall_clock);
    Session::start(
        variant,
        choice,
        Context { now: wall_clock.now(), options: &options, dealer: &mut dealer },
    )
}

/// Puts another player's games on the table, as a launch without flags would.
pub fn change_player(player: On<PlayerSwitchedEvent>, mut commands: Commands) {
    let saved = player.sessions.clone();
    commands.queue(move |world: &mut World| {
        let flags = StartFlags::default();
        let (session, change) = match saved.first() {
            Some(session) => (session.clone(), StateChangedEvent::Resumed),
            None => (
                world.resource_scope(|world, mut deals| new_session(flags, world, &mut deals)),
                StateChangedEvent::Dealt,
            ),
        };
        let mut table = world.resource_mut::<GameStateResource>();
        *table =
            GameStateResource { revision: table.revision + 1, ..GameStateResource::new(session) };
        world.insert_resource(Start { flags, saved });
        world.insert_resource(Queue::default());
        world.insert_resource(DealAskedAt::default());
        world.trigger(change);
    });
}

/// Runs once for the sessions that were saved. With none, the table was dealt as the flags ask.
pub fn resume_and_follow_flags(
    mut writer: SessionWriter,
    mut start: ResMut<Start>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    // The first is on the table already.
    for session in std::mem::take(&mut start.saved).into_iter().skip(1) {
        writer.apply(Request::Recover(Box::new(session)));
        commands.trigger(ToastKind::News.toast(strings.get("notice-recovered")));
    }
    let StartFlags { deal, mode, .. } = start.flags;
    let variant = start.flags.wanted_variant().unwrap_or(writer.table.game().variant());
    if let Some(deal) = deal {
        let (rules, mode) =
            (writer.settings.options_for(variant).dealt_rules(), GameMode::default());
        return writer.apply(Request::Switch(SwitchRequest::DealNumbered { deal, rules, mode }));
    }
    if mode.is_none() && variant != writer.table.game().variant() {
        let latest = writer.table.session.under_way().find(|game| game.variant() == variant);
        let resume = latest.map(|game| SwitchRequest::Resume(game.id));
        writer.apply(Request::Switch(
            resume.unwrap_or(SwitchRequest::GoTo(variant, ModeChoice::Classic)),
        ));
    }
    let has_other_rules = |writer: &SessionWriter| {
        let (rules, wanted) =
            (writer.table.game().rules(), writer.settings.options_for(variant).dealt_rules());
        start.flags.choices().any(|it| rules.choice(it.key()) != wanted.choice(it.key()))
    };
    // A mode alone can be one that the game on the table does not have.
    let variant =
        if mode.is_none_or(|it| it.is_open_to(variant)) { variant } else { Variant::default() };
    // The ladder has to wait for the history, which knows the rung.
    let mode = mode.or(has_other_rules(&writer).then_some(ModeKind::Classic));
    if let Some(mode) = mode.filter(|&mode| mode != ModeKind::Challenge) {
        let choice = choice_of(mode, &writer.wall_clock);
        writer.apply(Request::Switch(SwitchRequest::GoTo(variant, choice)));
        if matches!(mode, ModeKind::Classic | ModeKind::Zen) && has_other_rules(&writer) {
            writer.apply(Request::Switch(SwitchRequest::Deal(variant, choice)));
        }
    } else if writer.table.game().is_over() || writer.table.game().is_demonstration() {
        let own_game = writer.table.session.game_before_practice().map(|game| game.id);
        writer.apply(Request::Switch(own_game.map_or(SwitchRequest::Next, SwitchRequest::Resume)));
    }
}

/// Follows `--mode challenge` once the rung is known, unless the player has begun something else.
pub fn go_to_the_ladder(
    mut writer: SessionWriter,
    start: Res<Start>,
    loading: Res<HistoryLoadingResource>,
    mut is_done: Local<bool>,
) {
    *is_done |= start.flags.mode != Some(ModeKind::Challenge) || writer.table.player_has_acted;
    let variant = start.flags.wanted_variant().unwrap_or(writer.table.session.headliner());
    let choice = ModeChoice::Challenge(writer.stats.modes.current_rung(variant));
    if !*is_done
        && (loading.0.is_none() || writer.table.session.under_way_in(variant, choice).is_some())
    {
        *is_done = true;
        writer.apply(Request::Switch(SwitchRequest::GoTo(variant, choice)));
    }
}

fn choice_of(mode: ModeKind, wall_clock: &ClockResource) -> ModeChoice {
    match mode {
        ModeKind::Classic | ModeKind::Practice => ModeChoice::Classic,
        ModeKind::Daily => ModeChoice::Daily(wall_clock.today()),
        ModeKind::Zen => ModeChoice::Zen,
        ModeKind::TimeAttack => ModeChoice::TimeAttack,
        ModeKind::Challenge => ModeChoice::Challenge(Rung::FIRST),
    }
}
