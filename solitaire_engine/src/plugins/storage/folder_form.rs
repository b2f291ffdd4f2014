//! The form of each screen that has the store write something into a folder of the player's choice.

use bevy::prelude::*;
use solitaire_data::{ExportError, Store, suggested_elsewhere};

use super::store::StoreResource;
use crate::{
    contract::{BrowseFor, Screen, ScreenEvent},
    kit::{
        text::Strings,
        ui::{
            AccessRole, ControlAction, Element, FormResource, TextField, alert, note, path_field,
        },
    },
};

/// How far the writing has got since its screen was opened. `T` describes what was written.
#[derive(Resource)]
pub enum Writing<T> {
    NotAsked,
    UnderWay,
    Done(Result<T, ExportError>),
}

/// The system's locale, which its spreadsheets follow whatever language the game speaks.
#[derive(Resource)]
pub struct SystemLocale(pub Option<String>);

/// One such form.
#[derive(Clone, Copy)]
pub struct FolderForm {
    pub screen: Screen,
    /// The id of its field.
    pub field: &'static str,
    /// The id of the message for a failure.
    pub failed: &'static str,
    /// Starts the writing, in the folder as it was typed.
    pub write: fn(&Store, typed: &str, locale: &str),
}

#[derive(Event, Clone)]
struct Submit(Screen);

impl FolderForm {
    pub fn add_to<T: Send + Sync + 'static>(self, app: &mut App) {
        let submit = move |submit: On<Submit>,
                           form: Res<FormResource>,
                           store: Res<StoreResource>,
                           locale: Res<SystemLocale>,
                           strings: Res<Strings>,
                           mut state: ResMut<Writing<T>>| {
            if submit.0 == self.screen && !matches!(*state, Writing::UnderWay) {
                *state = Writing::UnderWay;
                let locale = locale.0.as_deref().unwrap_or(strings.language().tag());
                (self.write)(&store, &form.text(self.field), locale);
            }
        };
        let reset = move |event: On<ScreenEvent>, mut state: ResMut<Writing<T>>| {
            if matches!(*event, ScreenEvent::Open(screen) if screen == self.screen) {
                *state = Writing::NotAsked;
            }
        };
        app.insert_resource(Writing::<T>::NotAsked).add_observer(submit).add_observer(reset);
    }

    pub fn submit(self) -> ControlAction {
        ControlAction::send(Submit(self.screen))
    }

    /// The field, and under it what has come of the writing so far.
    pub fn parts<T>(self, state: &Writing<T>, strings: &Strings) -> Vec<Element> {
        let initial = suggested_elsewhere().unwrap_or_default().display().to_string();
        let field = TextField { id: self.field, initial, ..default() };
        let outcome = match state {
            Writing::UnderWay => {
                Some(note(strings.get("elsewhere-saving")).with(AccessRole::Status))
            }
            Writing::Done(Err(ExportError::NoPath)) => {
                Some(alert(strings.get("sync-error-nofoldergiven")))
            }
            Writing::Done(Err(ExportError::AlreadyExists(path))) => {
                let path = [("path", path.display().to_string().into())];
                Some(alert(strings.with("export-exists", path)))
            }
            Writing::Done(Err(ExportError::Disk(cause))) => {
                Some(alert(strings.with(self.failed, [("cause", cause.into())])))
            }
            Writing::NotAsked | Writing::Done(Ok(_)) => None,
        };
        [path_field(field, BrowseFor::Folder, self.submit(), strings)]
            .into_iter()
            .chain(outcome)
            .collect()
    }
}
