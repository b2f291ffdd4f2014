//! Writing every finished game to a file that a spreadsheet opens.

use bevy::prelude::*;
use solitaire_data::{ExportedGames, Store};

use super::folder_form::{FolderForm, Writing};
use crate::{
    common::words::Words,
    contract::{Screen, ScreenBehaviour, ScreenEvent},
    kit::{
        art::Symbol,
        ui::{
            AddScreen, ControlAction, ControlStyle, Page, PageStyle, button, column, saved_path,
            text,
        },
    },
};

const FORM: FolderForm = FolderForm {
    screen: Screen::Export,
    field: "export-folder",
    failed: "export-failed",
    write: Store::export_games,
};

pub fn plugin(app: &mut App) {
    FORM.add_to::<ExportedGames>(app);
    app.add_screen(Screen::Export, ScreenBehaviour::PAUSING, page);
}

fn page(state: Res<Writing<ExportedGames>>, words: Words) -> Page {
    let (body, icon, id, act) = match &*state {
        Writing::Done(Ok(file)) => {
            let done = text(words.with("export-done", [("count", file.games.into())]));
            let close = ControlAction::send(ScreenEvent::Back);
            (column(10.0, [done, saved_path(&file.path)]), Symbol::Check, "close", close)
        }
        state => {
            let body = column(10.0, [text(words.get("export-about"))]);
            (body.holding(FORM.parts(state, &words)), Symbol::Export, "export-save", FORM.submit())
        }
    };
    Page {
        style: PageStyle::sheet(Symbol::Export),
        title: words.get("export-title"),
        width: 560.0,
        body: vec![body],
        footer: vec![button(ControlStyle::Primary, icon, words.get(id), act)],
    }
}
