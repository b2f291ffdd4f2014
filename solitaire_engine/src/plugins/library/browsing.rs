//! Which game of the library is picked, and with which house rules.

use bevy::prelude::*;
use solitaire_core::{
    HouseRule, Variant,
    session::{ModeChoice, SwitchRequest},
};
use solitaire_data::Summary;

use crate::{
    contract::{
        ApplyRequests, GameStateResource, OwnGameRequestEvent, Screen, ScreenBuilding, ScreenEvent,
        ScreenStack, StatsResource, SwitchRequestEvent, ToastKind,
    },
    kit::{text::Strings, ui::FormResource},
};

/// The id of the field in which a game's name is typed.
pub const SEARCH: &str = "library-search";

pub fn plugin(app: &mut App) {
    app.init_resource::<Browsing>()
        .add_observer(browse)
        .add_observer(start_at_the_table)
        .add_systems(ApplyRequests, follow_the_search.before(ScreenBuilding));
}

#[derive(Resource, Default)]
pub struct Browsing {
    pub game: Variant,
    pub house_rules: Vec<HouseRule>,
    /// That game with those rules.
    pub played: Variant,
    /// Whether the player has asked once to remove it.
    pub asks_to_remove: bool,
}

#[derive(Event, Clone, Copy)]
pub enum Browse {
    Pick(Variant),
    Toggle(HouseRule),
    AskToRemove,
    Play,
}

impl Browsing {
    fn of(game: Variant) -> Self {
        Self { game, played: game, ..default() }
    }
}

/// The built-in games and the player's own that go by a name which has `typed` in it. Those whose
/// own name starts with it come first.
pub fn matching(typed: &str, stats: &Summary, strings: &Strings) -> Vec<Variant> {
    let letters = |text: &str| text.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "");
    let typed = letters(typed);
    let is_match = |variant: &Variant| {
        let game = variant.description();
        let names = [strings.variant(*variant), game.name.clone()].into_iter();
        names.chain(game.also_called.iter().cloned()).any(|name| letters(&name).contains(&typed))
    };
    let mut games: Vec<Variant> = Variant::all().collect();
    for own in &stats.own_games.games {
        games.extend((!games.contains(&own.variant)).then_some(own.variant));
    }
    games.retain(is_match);
    games.sort_by_key(|&game| !letters(&strings.variant(game)).starts_with(&typed));
    games
}

fn browse(
    request: On<Browse>,
    mut browsing: ResMut<Browsing>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    match *request {
        Browse::Pick(game) if game == browsing.game => {}
        Browse::Pick(game) => *browsing = Browsing::of(game),
        Browse::Toggle(rule) => {
            let mut rules = browsing.house_rules.clone();
            rules.retain(|&other| other != rule && !other.excludes(rule));
            rules.extend((!browsing.house_rules.contains(&rule)).then_some(rule));
            match browsing.game.with_house_rules(&rules) {
                Ok(played) => (browsing.played, browsing.house_rules) = (played, rules),
                Err(cause) => {
                    let cause = [("cause", cause.to_string().into())];
                    commands.trigger(
                        ToastKind::Warning.toast(strings.with("house-rules-clash", cause)),
                    );
                }
            }
        }
        Browse::AskToRemove => browsing.asks_to_remove = true,
        Browse::Play => {
            commands.trigger(ScreenEvent::CloseAll);
            commands.trigger(SwitchRequestEvent(SwitchRequest::GoTo(
                browsing.played,
                ModeChoice::Classic,
            )));
        }
    }
}

/// The library opens on the game that is being played, with its house rules.
fn start_at_the_table(
    event: On<ScreenEvent>,
    mut browsing: ResMut<Browsing>,
    table: Res<GameStateResource>,
    stats: Res<StatsResource>,
    mut commands: Commands,
) {
    if matches!(*event, ScreenEvent::Open(Screen::Library)) {
        let played = table.game().variant();
        let origin = played.house_origin().filter(|_| stats.own_games.name_of(played).is_none());
        let (game, house_rules) = origin.unwrap_or((played, Vec::new()));
        *browsing = Browsing { game, house_rules, ..Browsing::of(played) };
        commands.trigger(OwnGameRequestEvent::Look);
    }
}

/// Typing picks the first game that it finds.
fn follow_the_search(
    form: Res<FormResource>,
    screens: Res<ScreenStack>,
    stats: Res<StatsResource>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    if form.is_changed()
        && screens.top() == Some(Screen::Library)
        && !form.text(SEARCH).is_empty()
        && let Some(&first) = matching(&form.text(SEARCH), &stats, &strings).first()
    {
        commands.trigger(Browse::Pick(first));
    }
}
