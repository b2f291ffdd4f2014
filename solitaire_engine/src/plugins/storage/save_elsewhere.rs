//! Saving everything in another folder, when the usual one cannot be written.

use std::path::PathBuf;

use bevy::prelude::*;
use solitaire_data::suggested_elsewhere;

use super::{StoreResource, trouble::QuitAnyway};
use crate::{
    common::words::Words,
    contract::{Screen, ScreenBehaviour, ScreenEvent},
    kit::{
        art::Symbol,
        ui::{
            AccessRole, AddScreen, ControlAction, ControlStyle, FormResource, Page, PageStyle,
            TextField, alert, button, column, folder_field, note, saved_path, text,
        },
    },
};

const FIELD: &str = "elsewhere-folder";

/// How far saving elsewhere has got since its screen was opened.
#[derive(Resource, Default)]
pub enum SavedElsewhere {
    #[default]
    NotAsked,
    Saving,
    /// The new data folder, or what went wrong.
    Done(Result<PathBuf, String>),
}

#[derive(Event, Clone)]
struct Submit;

pub fn plugin(app: &mut App) {
    app.init_resource::<SavedElsewhere>()
        .add_screen(Screen::SaveElsewhere, ScreenBehaviour::PAUSING, page)
        .add_observer(submit)
        .add_observer(|event: On<ScreenEvent>, mut state: ResMut<SavedElsewhere>| {
            if matches!(*event, ScreenEvent::Open(Screen::SaveElsewhere)) {
                *state = SavedElsewhere::NotAsked;
            }
        });
}

fn submit(
    _: On<Submit>,
    form: Res<FormResource>,
    store: Res<StoreResource>,
    mut state: ResMut<SavedElsewhere>,
) {
    if !matches!(*state, SavedElsewhere::Saving) {
        *state = SavedElsewhere::Saving;
        store.save_elsewhere(&form.text(FIELD));
    }
}

fn page(state: Res<SavedElsewhere>, words: Words) -> Page {
    let width = 560.0;
    let outcome = match &*state {
        SavedElsewhere::NotAsked => None,
        SavedElsewhere::Saving => {
            Some(note(words.get("elsewhere-saving")).with(AccessRole::Status))
        }
        SavedElsewhere::Done(Err(cause)) => {
            Some(alert(words.with("elsewhere-failed", [("cause", cause.as_str().into())])))
        }
        SavedElsewhere::Done(Ok(folder)) => {
            let advice = words.explanation("elsewhere-done").map(text);
            let body = vec![column(10.0, [saved_path(folder)]).holding(advice)];
            let footer = vec![button(
                ControlStyle::Primary,
                Symbol::Check,
                words.get("action-quit"),
                ControlAction::send(QuitAnyway),
            )];
            return Page {
                style: PageStyle::sheet(Symbol::Saved),
                title: words.get("elsewhere-done"),
                width,
                body,
                footer,
            };
        }
    };
    let initial = suggested_elsewhere().unwrap_or_default().display().to_string();
    let field = folder_field(
        TextField { id: FIELD, initial, ..default() },
        ControlAction::send(Submit),
        &words,
    );
    let about = words.explanation("elsewhere-title").map(text);
    let body = vec![column(10.0, about).holding([field]).holding(outcome)];
    let footer = vec![button(
        ControlStyle::Primary,
        Symbol::Saved,
        words.get("elsewhere-save"),
        ControlAction::send(Submit),
    )];
    Page {
        style: PageStyle::sheet(Symbol::Saved),
        title: words.get("elsewhere-title"),
        width,
        body,
        footer,
    }
}
