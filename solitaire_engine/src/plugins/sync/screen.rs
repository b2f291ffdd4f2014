//! The sync screen: signing in, and then how things stand.

use bevy::prelude::*;
use solitaire_data::sync::{Account, AccountSwitch, SyncError, SyncStatus, SyncTask};

use super::{Client, errors::advice};
use crate::{
    common::words::Words,
    contract::{
        ChangeSettingsEvent, ClockResource, Screen, ScreenBehaviour, SettingsResource,
        SyncStatusResource,
    },
    kit::{
        art::Symbol,
        text::Strings,
        theme::{Colour, TextPaint},
        ui::{
            AccessLabel, AccessRole, AddScreen, ControlAction, ControlStyle, Element, FormResource,
            Page, PageStyle, TextField, alert, button, caption, choice, column, form_field, grid,
            inset, note, row, text, wrapping,
        },
    },
};

const WIDTH: f32 = 520.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Creating>()
        .add_screen(Screen::Sync, ScreenBehaviour::PAUSING, page)
        .add_observer(carry_out);
}

/// Whether the form creates an account, rather than signing in to one.
#[derive(Resource, Default)]
struct Creating(bool);

#[derive(Event, Clone, Copy)]
enum SyncRequest {
    Create(bool),
    Submit,
    Upload(bool),
    SyncNow,
    SignOut,
}

fn carry_out(
    request: On<SyncRequest>,
    client: Res<Client>,
    form: Res<FormResource>,
    mut creating: ResMut<Creating>,
    mut commands: Commands,
) {
    match *request {
        SyncRequest::Create(create) => creating.0 = create,
        SyncRequest::Submit if client.status().busy.is_some() => {}
        SyncRequest::Submit => {
            let [address, name, password, invite] =
                ["sync-address", "sync-name", "sync-password", "sync-invite"]
                    .map(|id| form.text(id));
            if creating.0 {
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
        SyncRequest::Upload(upload) => client.confirm_upload(upload),
        SyncRequest::SyncNow => client.sync_now(),
        SyncRequest::SignOut => {
            creating.0 = false;
            client.sign_out();
        }
    }
}

fn page(
    status: Res<SyncStatusResource>,
    creating: Res<Creating>,
    settings: Res<SettingsResource>,
    wall_clock: Res<ClockResource>,
    words: Words,
) -> Page {
    let (body, footer) = match (&status.question, &status.account) {
        (Some(switch), _) => ask_before_upload(switch, &words),
        (None, Some(account)) if status.signed_in => {
            signed_in(&status, account, &wall_clock, &words)
        }
        _ => sign_in(&status, creating.0, &settings.server, &words),
    };
    Page {
        style: PageStyle::sheet(Symbol::Sync),
        title: words.get("sync-title"),
        width: WIDTH,
        body,
        footer,
    }
}

type Parts = (Vec<Element>, Vec<Element>);

fn sign_in(status: &SyncStatus, creating: bool, address: &str, strings: &Strings) -> Parts {
    let field = |id, initial: &str, secret| {
        form_field(
            TextField { id, initial: initial.into(), secret },
            ControlAction::send(SyncRequest::Submit),
            strings,
        )
    };
    let name = status.account.as_ref().map_or("", |account| &account.name);
    let ways = [(false, strings.get("sync-sign-in")), (true, strings.get("sync-create"))];
    let account = [field("sync-name", name, false), field("sync-password", "", true)];
    let fields = column(10.0, [field("sync-address", address, false), grid(180.0, 10.0, account)]);
    let mut body = vec![
        note(strings.get("sync-about")),
        row(
            0.0,
            [choice(creating, ways, |create| ControlAction::send(SyncRequest::Create(create)))
                .with(AccessLabel::name(strings.get("sync-account")))],
        ),
        fields
            .holding(creating.then(|| note(advice(&SyncError::BadPassword, strings))))
            .holding(creating.then(|| field("sync-invite", "", false))),
    ];
    body.extend(progress(status, strings));
    let label = strings.get(if creating { "sync-create" } else { "sync-sign-in" });
    (
        body,
        vec![button(
            ControlStyle::Primary,
            Symbol::Person,
            label,
            ControlAction::send(SyncRequest::Submit),
        )],
    )
}

fn signed_in(
    status: &SyncStatus,
    account: &Account,
    wall_clock: &ClockResource,
    words: &Words,
) -> Parts {
    let last =
        status.last_success.map(|time| words.time(time.with_timezone(wall_clock.now().offset())));
    let facts = [
        ("sync-name", account.name.clone()),
        ("sync-address", account.server.to_string()),
        ("sync-last", last.unwrap_or_else(|| words.get("sync-never"))),
    ];
    let facts = facts.map(|(id, fact)| {
        column(0.0, [caption(&words.get(id)), text(fact)]).with(AccessRole::Phrase)
    });
    let mut body = vec![inset(column(10.0, facts))];
    // A wrong password is told on the screen that asked for it.
    let mut status = status.clone();
    status.failure.take_if(|failure| {
        matches!(failure.task, SyncTask::ChangePassword | SyncTask::DeleteAccount)
    });
    body.extend(progress(&status, words));
    body.extend(status.refusal_reason.as_ref().map(|reason| {
        let refused = [("count", status.refused.into()), ("reason", reason.into())];
        alert(words.with("sync-refused", refused))
    }));
    body.push(wrapping(
        8.0,
        [
            words.screen_button("sync-change-password", Screen::ChangePassword),
            words.screen_button("sync-delete", Screen::DeleteAccount),
        ],
    ));
    let footer = vec![
        button(
            ControlStyle::Plain,
            Symbol::Lock,
            words.get("sync-sign-out"),
            ControlAction::send(SyncRequest::SignOut),
        ),
        button(
            ControlStyle::Primary,
            Symbol::Sync,
            words.get("sync-now"),
            ControlAction::send(SyncRequest::SyncNow),
        ),
    ];
    (body, footer)
}

fn ask_before_upload(AccountSwitch { from, to }: &AccountSwitch, strings: &Strings) -> Parts {
    let describe = |account: &Account| format!("{} ({})", account.name, account.server).into();
    let question = strings.with("sync-switch", [("from", describe(from)), ("to", describe(to))]);
    let footer = vec![
        button(
            ControlStyle::Primary,
            Symbol::Close,
            strings.get("cancel"),
            ControlAction::send(SyncRequest::Upload(false)),
        ),
        button(
            ControlStyle::Plain,
            Symbol::Check,
            strings.get("sync-upload"),
            ControlAction::send(SyncRequest::Upload(true)),
        ),
    ];
    (vec![text(question)], footer)
}

/// What is under way, or what last went wrong.
pub fn progress(status: &SyncStatus, strings: &Strings) -> Option<Element> {
    match (status.busy, &status.failure) {
        (Some(task), _) => {
            let id = if task == SyncTask::Sync { "sync-syncing" } else { "sync-waiting" };
            Some(text(strings.get(id)).with(TextPaint(Colour::Gold)))
        }
        (None, failure) => failure.as_ref().map(|failure| alert(advice(&failure.error, strings))),
    }
}
