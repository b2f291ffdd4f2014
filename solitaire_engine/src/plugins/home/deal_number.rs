//! The screen on which a deal's number is typed.

use std::collections::BTreeSet;

use bevy::prelude::*;
use solitaire_core::{DealNumber, GameMode, Variant, session::SwitchRequest};

use crate::{
    common::words::Words,
    contract::{
        DealNumberRequestEvent, GameStateResource, Screen, ScreenBehaviour, ScreenEvent,
        SettingsResource, SwitchRequestEvent,
    },
    kit::{
        art::Symbol,
        ui::{
            AccessLabel, AddScreen, ControlAction, ControlStyle, FormResource, Page, PageStyle,
            TextField, alert, button, choice, column, note, text_field,
        },
    },
};

const FIELD: &str = "deal";
/// How much of a wrong entry is quoted back.
const QUOTED: usize = 24;

pub fn plugin(app: &mut App) {
    app.init_resource::<Refused>()
        .add_screen(Screen::DealNumber, ScreenBehaviour::PAUSING, page)
        .init_resource::<Chosen>()
        .add_observer(
            |ask: On<DealNumberRequestEvent>,
             mut chosen: ResMut<Chosen>,
             mut commands: Commands| {
                chosen.0 = ask.0;
                commands.trigger(ScreenEvent::Open(Screen::DealNumber));
            },
        )
        .add_observer(submit)
        .add_observer(|event: On<ScreenEvent>, mut refused: ResMut<Refused>| {
            if matches!(*event, ScreenEvent::Open(_)) {
                refused.0 = None;
            }
        });
}

#[derive(Event, Clone)]
struct Submit;

#[derive(Resource, Default)]
struct Chosen(Variant);

/// The last entry that was no deal number.
#[derive(Resource, Default)]
struct Refused(Option<String>);

fn page(
    chosen: Res<Chosen>,
    refused: Res<Refused>,
    table: Res<GameStateResource>,
    settings: Res<SettingsResource>,
    words: Words,
) -> Page {
    let range = ("last", words.number(DealNumber::MAX.get()).into());
    let message = match &refused.0 {
        Some(entry) if !entry.is_empty() => {
            alert(words.with("deal-number-wrong", [("entry", entry.into()), range]))
        }
        Some(_) => alert(words.with("deal-number-range", [range])),
        None => note(words.with("deal-number-range", [range])),
    };
    let label = words.get("deal-number-title");
    let field = text_field(TextField { id: FIELD, ..default() }, ControlAction::send(Submit))
        .with(AccessLabel::name(&label));
    let games = BTreeSet::from_iter(table.games_at_hand().chain([chosen.0]));
    let games = games.into_iter().map(|variant| (variant, words.variant(variant)));
    let games =
        choice(chosen.0, games, |variant| ControlAction::send(DealNumberRequestEvent(variant)))
            .with(AccessLabel::name(words.get("choose-game")));
    let body = vec![games, column(8.0, [field, message])];
    let rules =
        note(words.options(settings.options_for(chosen.0).dealt_rules()).unwrap_or_default())
            .grow();
    let play = button(
        ControlStyle::Primary,
        Symbol::Play,
        words.get("deal-number-play"),
        ControlAction::send(Submit),
    );
    Page {
        style: PageStyle::sheet(Symbol::Number),
        title: label,
        width: 480.0,
        body,
        footer: vec![rules, play],
    }
}

fn submit(
    _: On<Submit>,
    form: Res<FormResource>,
    chosen: Res<Chosen>,
    settings: Res<SettingsResource>,
    mut refused: ResMut<Refused>,
    mut commands: Commands,
) {
    let entry = form.text(FIELD);
    match entry.parse() {
        Ok(deal) => {
            commands.trigger(ScreenEvent::CloseAll);
            let (rules, mode) = (settings.options_for(chosen.0).dealt_rules(), GameMode::default());
            commands.trigger(SwitchRequestEvent(SwitchRequest::DealNumbered { deal, rules, mode }));
        }
        Err(_) => refused.0 = Some(entry.trim().chars().take(QUOTED).collect()),
    }
}
