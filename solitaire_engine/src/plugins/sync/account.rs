//! Changing the password, and deleting the account.

use bevy::prelude::*;
use solitaire_data::sync::{SyncError, SyncStatus, SyncTask};

use super::{client::Client, errors::advice, parts::progress_of};
use crate::{
    common::words::Words,
    contract::{Screen, ScreenBehaviour, ScreenEvent, SyncStatusResource},
    kit::{
        art::Symbol,
        ui::{
            AddScreen, ControlAction, ControlStyle, Element, FormResource, Page, PageStyle,
            TextField, alert, button, column, form_field, note, text,
        },
    },
};

const CURRENT: &str = "sync-current-password";
const NEW: &str = "sync-new-password";
const REPEATED: &str = "sync-repeat-password";

pub fn plugin(app: &mut App) {
    app.init_resource::<Submission>()
        .add_screen(Screen::ChangePassword, ScreenBehaviour::PAUSING, change_password)
        .add_screen(Screen::DeleteAccount, ScreenBehaviour::PAUSING, delete_account)
        .add_observer(submit)
        .add_observer(|event: On<ScreenEvent>, mut submission: ResMut<Submission>| {
            if matches!(*event, ScreenEvent::Open(_)) {
                *submission = Submission::None;
            }
        });
}

#[derive(Event, Clone, Copy)]
struct Submit(SyncTask);

/// What became of the form since it was opened.
#[derive(Resource, Clone, Copy, Default)]
enum Submission {
    #[default]
    None,
    Mistyped,
    Sent,
}

fn submit(
    task: On<Submit>,
    client: Res<Client>,
    form: Res<FormResource>,
    mut submission: ResMut<Submission>,
) {
    let [current, new, repeated] = [CURRENT, NEW, REPEATED].map(|id| form.text(id));
    *submission = Submission::Sent;
    match task.0 {
        task if client.status().busy == Some(task) => {}
        SyncTask::DeleteAccount => client.delete_account(&current),
        _ if new != repeated => *submission = Submission::Mistyped,
        _ => client.change_password(&current, &new),
    }
}

fn change_password(
    status: Res<SyncStatusResource>,
    submission: Res<Submission>,
    words: Words,
) -> Page {
    let task = SyncTask::ChangePassword;
    let mut page =
        form("account-password", &[CURRENT, NEW, REPEATED], ControlStyle::Primary, task, &words);
    let limits = || note(advice(&SyncError::BadPassword, &words));
    page.body.push(outcome(*submission, task, &status, &words).unwrap_or_else(limits));
    page
}

fn delete_account(
    status: Res<SyncStatusResource>,
    submission: Res<Submission>,
    words: Words,
) -> Page {
    let task = SyncTask::DeleteAccount;
    let mut page = form("account-delete", &[CURRENT], ControlStyle::Danger, task, &words);
    page.body.extend(outcome(*submission, task, &status, &words));
    page
}

fn form(
    id: &str,
    fields: &[&'static str],
    look: ControlStyle,
    task: SyncTask,
    words: &Words,
) -> Page {
    let submit = || ControlAction::send(Submit(task));
    let fields = fields
        .iter()
        .map(|&id| form_field(TextField { id, secret: true, ..default() }, submit(), words));
    let body = words.explanation(id).map(text).into_iter().chain([column(10.0, fields)]).collect();
    let footer = vec![button(look, Symbol::Check, words.get(id), submit())];
    Page { style: PageStyle::sheet(Symbol::Lock), title: words.get(id), width: 440.0, body, footer }
}

fn outcome(
    submission: Submission,
    task: SyncTask,
    status: &SyncStatus,
    words: &Words,
) -> Option<Element> {
    match submission {
        Submission::None => None,
        Submission::Mistyped => Some(alert(words.get("account-mistyped"))),
        Submission::Sent => progress_of(task, status, words),
    }
}
