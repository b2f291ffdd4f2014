//! Changing the password, and deleting the account.

use bevy::prelude::*;
use solitaire_data::sync::SyncTask;

use super::{Client, screen::progress};
use crate::{contract::*, kit::ui::*};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::ChangePassword, change_password)
        .add_screen(Screen::DeleteAccount, delete_account)
        .add_observer(submit);
}

#[derive(Event, Clone, Copy)]
struct Submit(SyncTask);

fn submit(task: On<Submit>, client: Res<Client>, form: Res<FormResource>) {
    let password = form.text("sync-current-password");
    match task.0 {
        task if client.status().busy == Some(task) => {}
        SyncTask::DeleteAccount => client.delete_account(&password),
        _ => client.change_password(&password, &form.text("sync-new-password")),
    }
}

fn change_password(client: Res<Client>, words: Words) -> Page {
    let fields = ["sync-current-password", "sync-new-password"];
    page("password", &fields, Look::Primary, SyncTask::ChangePassword, &client, &words)
}

fn delete_account(client: Res<Client>, words: Words) -> Page {
    page(
        "delete",
        &["sync-current-password"],
        Look::Danger,
        SyncTask::DeleteAccount,
        &client,
        &words,
    )
}

fn page(
    name: &str,
    fields: &[&'static str],
    look: Look,
    task: SyncTask,
    client: &Client,
    words: &Words,
) -> Page {
    let (id, submit) = (format!("account-{name}"), || Act::send(Submit(task)));
    let fields = fields
        .iter()
        .map(|&id| form_field(TextField { id, secret: true, ..default() }, submit(), words));
    let mut status = client.status();
    status.failure.take_if(|failure| failure.task != task);
    let explanation = words.explanation(&id).map(text);
    let body =
        explanation.into_iter().chain([column(10.0, fields)]).chain(progress(&status, words));
    let footer = vec![button(look, words.get(&id), submit())];
    Page { title: words.get(&id), width: 440.0, body: body.collect(), footer }
}
