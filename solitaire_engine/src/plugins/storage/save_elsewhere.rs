//! Saving everything in another folder, when the usual one cannot be written.

use std::path::PathBuf;

use bevy::prelude::*;
use solitaire_data::suggested_elsewhere;

use super::trouble::QuitAnyway;
use crate::{
    contract::*,
    kit::{theme::Colour, ui::*},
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
        .add_screen(Screen::SaveElsewhere, page)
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
    launch: Res<Launch>,
    mut state: ResMut<SavedElsewhere>,
) {
    if !matches!(*state, SavedElsewhere::Saving) {
        *state = SavedElsewhere::Saving;
        launch.store.save_elsewhere(&form.text(FIELD));
    }
}

fn page(state: Res<SavedElsewhere>, words: Words) -> Page {
    let width = 560.0;
    let outcome = match &*state {
        SavedElsewhere::NotAsked => None,
        SavedElsewhere::Saving => Some(note(words.get("elsewhere-saving")).with(Meaning::Status)),
        SavedElsewhere::Done(Err(cause)) => {
            Some(alert(words.with("elsewhere-failed", [("cause", cause.as_str().into())])))
        }
        SavedElsewhere::Done(Ok(folder)) => {
            let path = styled(folder.display().to_string(), 15.0, 600, Colour::Gold)
                .with((Meaning::Status, TextLayout::linebreak(LineBreak::WordOrCharacter)));
            let advice = words.explanation("elsewhere-done").map(text);
            let body = vec![column(10.0, [well(column(0.0, [path]))]).holding(advice)];
            let footer = vec![button(Look::Primary, words.get("menu-quit"), Act::send(QuitAnyway))];
            return Page { title: words.get("elsewhere-done"), width, body, footer };
        }
    };
    let initial = suggested_elsewhere().unwrap_or_default().display().to_string();
    let field =
        form_field(TextField { id: FIELD, initial, ..default() }, Act::send(Submit), &words);
    let about = words.explanation("elsewhere-title").map(text);
    let body = vec![column(10.0, about).holding([field]).holding(outcome)];
    let footer = vec![button(Look::Primary, words.get("elsewhere-save"), Act::send(Submit))];
    Page { title: words.get("elsewhere-title"), width, body, footer }
}
