//! Writing every finished game to a file that a spreadsheet opens.

use bevy::prelude::*;
use solitaire_data::{ExportedGames, suggested_elsewhere};

use super::StoreResource;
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

const FIELD: &str = "export-folder";

/// How far the export has got since its screen was opened.
#[derive(Resource, Default)]
pub enum Export {
    #[default]
    NotAsked,
    Writing,
    /// The new file, or what went wrong.
    Done(Result<ExportedGames, String>),
}

#[derive(Event, Clone)]
struct Submit;

pub fn plugin(app: &mut App) {
    app.init_resource::<Export>()
        .add_screen(Screen::Export, ScreenBehaviour::PAUSING, page)
        .add_observer(submit)
        .add_observer(|event: On<ScreenEvent>, mut state: ResMut<Export>| {
            if matches!(*event, ScreenEvent::Open(Screen::Export)) {
                *state = Export::NotAsked;
            }
        });
}

fn submit(
    _: On<Submit>,
    form: Res<FormResource>,
    store: Res<StoreResource>,
    mut state: ResMut<Export>,
) {
    if !matches!(*state, Export::Writing) {
        *state = Export::Writing;
        store.export_games(&form.text(FIELD));
    }
}

fn page(state: Res<Export>, words: Words) -> Page {
    let form = |outcome| {
        let initial = suggested_elsewhere().unwrap_or_default().display().to_string();
        let field = TextField { id: FIELD, initial, ..default() };
        let field = folder_field(field, ControlAction::send(Submit), &words);
        let body = column(10.0, [text(words.get("export-about")), field]).holding(outcome);
        let label = words.get("export-save");
        (body, button(ControlStyle::Primary, Symbol::Export, label, ControlAction::send(Submit)))
    };
    let (body, button) = match &*state {
        Export::NotAsked => form(None),
        Export::Writing => form(Some(note(words.get("elsewhere-saving")).with(AccessRole::Status))),
        Export::Done(Err(cause)) => {
            form(Some(alert(words.with("export-failed", [("cause", cause.into())]))))
        }
        Export::Done(Ok(file)) => {
            let done = text(words.with("export-done", [("count", file.games.into())]));
            let close = ControlAction::send(ScreenEvent::Back);
            (
                column(10.0, [done, saved_path(&file.path)]),
                button(ControlStyle::Primary, Symbol::Check, words.get("close"), close),
            )
        }
    };
    Page {
        style: PageStyle::sheet(Symbol::Export),
        title: words.get("export-title"),
        width: 560.0,
        body: vec![body],
        footer: vec![button],
    }
}
