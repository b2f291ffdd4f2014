//! The sync screen's tab for a server: signing in, and then how things stand.

use bevy::prelude::*;
use solitaire_data::sync::{Account, SyncError, SyncStatus, SyncTask};

use super::{
    client::Client,
    daily_table,
    errors::advice,
    parts::{Parts, Tab, facts, progress, sync_now_button},
};
use crate::{
    common::words::Words,
    contract::{ChangeSettingsEvent, ClockResource, Screen, ScreenEvent},
    kit::{
        art::Symbol,
        text::Strings,
        ui::{
            ControlAction, ControlStyle, FormResource, TextField, alert, button, column,
            form_field, grid, labelled, note, switch, wrapping,
        },
    },
};

/// Whether the form shows the password as it is typed.
#[derive(Resource, Default)]
pub struct ShowsPassword(pub bool);

#[derive(Event, Clone, Copy)]
enum ServerRequest {
    ShowPassword(bool),
    Submit { is_new: bool },
    SignOut,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ShowsPassword>()
        .add_observer(carry_out)
        .add_observer(|_: On<ScreenEvent>, mut shows: ResMut<ShowsPassword>| shows.0 = false);
}

fn carry_out(
    request: On<ServerRequest>,
    client: Res<Client>,
    form: Res<FormResource>,
    mut shows_password: ResMut<ShowsPassword>,
    mut commands: Commands,
) {
    match *request {
        ServerRequest::ShowPassword(shows) => shows_password.0 = shows,
        ServerRequest::Submit { .. } if client.status().busy.is_some() => {}
        ServerRequest::Submit { is_new } => {
            let [address, name, password, invite] =
                ["sync-address", "sync-name", "sync-password", "sync-invite"]
                    .map(|id| form.text(id));
            if is_new {
                client.create_account(&address, &name, &password, &invite);
            } else {
                client.sign_in(&address, &name, &password);
            }
            // An address with a password in it is refused, and must not be kept either.
            if !address.contains('@') {
                commands.trigger(ChangeSettingsEvent::new(move |all| {
                    all.server = address.trim().into()
                }));
            }
        }
        ServerRequest::SignOut => {
            commands.trigger(Tab::Server);
            client.sign_out();
        }
    }
}

pub fn form(
    status: &SyncStatus,
    tab: Tab,
    shows_password: bool,
    address: &str,
    strings: &Strings,
) -> Parts {
    let is_new = tab == Tab::NewAccount;
    let submit = || ControlAction::send(ServerRequest::Submit { is_new });
    let field = |id, initial: &str, secret| {
        form_field(TextField { id, initial: initial.into(), secret }, submit(), strings)
    };
    let name = status.account.as_ref().map_or("", |account| &account.name);
    let account = [field("sync-name", name, false), field("sync-password", "", !shows_password)];
    let show = switch(shows_password, |on| ControlAction::send(ServerRequest::ShowPassword(on)));
    let limits = is_new.then(|| advice(&SyncError::BadPassword, strings));
    let fields = column(10.0, [field("sync-address", address, false), grid(180.0, 10.0, account)])
        .holding(is_new.then(|| field("sync-invite", "", false)))
        .holding([labelled(strings.get("sync-show-password"), limits, show)]);
    let about = (!is_new).then(|| note(strings.get("sync-about")));
    let outcome = progress(status.busy, status.failure.as_ref(), strings);
    let label = strings.get(if is_new { "sync-create" } else { "sync-sign-in" });
    (
        about.into_iter().chain([fields]).chain(outcome).collect(),
        vec![button(ControlStyle::Primary, Symbol::Person, label, submit())],
    )
}

pub fn signed_in(
    status: &SyncStatus,
    account: &Account,
    wall_clock: &ClockResource,
    words: &Words,
) -> Parts {
    let known = [("sync-name", account.name.clone()), ("sync-address", account.server.to_string())];
    let mut body = vec![facts(known, status.last_success, wall_clock, words)];
    // A wrong password is told on the screen that asked for it.
    let failure = status.failure.as_ref().filter(|failure| {
        !matches!(
            failure.task,
            SyncTask::ChangePassword | SyncTask::DeleteAccount | SyncTask::Devices
        )
    });
    body.extend(progress(status.busy, failure, words));
    body.extend(status.refusal_reason.as_ref().map(|reason| {
        let refused = [("count", status.refused.into()), ("reason", reason.into())];
        alert(words.with("sync-refused", refused))
    }));
    body.extend(status.unfinished_are_refused.then(|| alert(words.get("sync-unfinished-refused"))));
    body.push(daily_table::membership(status, words));
    body.push(wrapping(
        8.0,
        [
            words.screen_button("sync-devices", Screen::Devices),
            words.screen_button("sync-change-password", Screen::ChangePassword),
            words.screen_button("sync-delete", Screen::DeleteAccount),
        ],
    ));
    let sign_out = ControlAction::send(ServerRequest::SignOut);
    let sign_out = button(ControlStyle::Plain, Symbol::Lock, words.get("sync-sign-out"), sign_out);
    (body, vec![sign_out, sync_now_button(words)])
}
