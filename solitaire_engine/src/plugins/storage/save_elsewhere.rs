//! Saving everything in another folder, when the usual one cannot be written.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    folder_form::{FolderForm, Writing},
    trouble::QuitAnyway,
};
use crate::{
    common::words::Words,
    contract::{Screen, ScreenBehaviour},
    kit::{
        art::Symbol,
        ui::{
            AddScreen, ControlAction, ControlStyle, Page, PageStyle, button, column, saved_path,
            text,
        },
    },
};

const FORM: FolderForm = FolderForm {
    screen: Screen::SaveElsewhere,
    field: "elsewhere-folder",
    failed: "elsewhere-failed",
    write: |store, typed, _| store.save_elsewhere(typed),
};

pub fn plugin(app: &mut App) {
    FORM.add_to::<PathBuf>(app);
    app.add_screen(Screen::SaveElsewhere, ScreenBehaviour::PAUSING, page);
}

fn page(state: Res<Writing<PathBuf>>, words: Words) -> Page {
    let main_button = |icon, id, act| button(ControlStyle::Primary, icon, words.get(id), act);
    let (title, body, button) = match &*state {
        Writing::Done(Ok(folder)) => {
            let advice = words.explanation("elsewhere-done").map(text);
            let quit = main_button(Symbol::Check, "action-quit", ControlAction::send(QuitAnyway));
            ("elsewhere-done", column(10.0, [saved_path(folder)]).holding(advice), quit)
        }
        state => {
            let about = column(10.0, words.explanation("elsewhere-title").map(text));
            let save = main_button(Symbol::Saved, "elsewhere-save", FORM.submit());
            ("elsewhere-title", about.holding(FORM.parts(state, &words)), save)
        }
    };
    Page {
        style: PageStyle::sheet(Symbol::Saved),
        title: words.get(title),
        width: 560.0,
        body: vec![body],
        footer: vec![button],
    }
}
