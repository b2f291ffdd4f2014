//! The screen on which a deal's number is typed.

use bevy::prelude::*;
use solitaire_core::DealNumber;

use crate::{
    common::words::Words,
    contract::{
        GameStateResource, NewGameRequestEvent, Screen, ScreenBehaviour, ScreenEvent,
        SettingsResource,
    },
    kit::ui::{
        AccessLabel, AddScreen, ControlAction, ControlStyle, FormResource, Page, TextField, alert,
        button, column, note, text_field,
    },
};

const FIELD: &str = "deal";
/// How much of a wrong entry is quoted back.
const QUOTED: usize = 24;

pub fn plugin(app: &mut App) {
    app.init_resource::<Refused>()
        .add_screen(Screen::DealNumber, ScreenBehaviour::PAUSING, page)
        .add_observer(submit)
        .add_observer(|event: On<ScreenEvent>, mut refused: ResMut<Refused>| {
            if matches!(*event, ScreenEvent::Open(_)) {
                refused.0 = None;
            }
        });
}

#[derive(Event, Clone)]
struct Submit;

/// The last entry that was no deal number.
#[derive(Resource, Default)]
struct Refused(Option<String>);

fn page(
    table: Res<GameStateResource>,
    refused: Res<Refused>,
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
    let body = vec![column(8.0, [field, message])];
    let rules = note(words.rules(settings.options_for(table.game().variant()).rules)).grow();
    let play =
        button(ControlStyle::Primary, words.get("deal-number-play"), ControlAction::send(Submit));
    Page { title: label, width: 420.0, body, footer: vec![rules, play] }
}

fn submit(
    _: On<Submit>,
    form: Res<FormResource>,
    mut refused: ResMut<Refused>,
    mut commands: Commands,
) {
    let entry = form.text(FIELD);
    match entry.parse() {
        Ok(deal) => {
            commands.trigger(ScreenEvent::CloseAll);
            commands.trigger(NewGameRequestEvent { seed: Some(deal) });
        }
        Err(_) => refused.0 = Some(entry.trim().chars().take(QUOTED).collect()),
    }
}
