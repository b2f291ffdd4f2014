//! The sync screen, which has a tab for the server and one for the shared folder.

use bevy::prelude::*;
use chrono::{DateTime, FixedOffset};
use solitaire_data::sync::{SyncFailure, SyncStatus, SyncTask};

use super::{Client, errors::advice, folder, question, server};
use crate::{
    common::words::Words,
    contract::{
        ClockResource, PlayerSwitchedEvent, PlayersResource, Screen, ScreenBehaviour,
        SettingsResource, SyncStatusResource,
    },
    kit::{
        art::Symbol,
        text::Strings,
        theme::{Colour, TextPaint},
        ui::{
            AccessLabel, AccessRole, AddScreen, ControlAction, ControlStyle, Element, Page,
            PageStyle, alert, button, caption, choice, column, inset, row, text,
        },
    },
};

const WIDTH: f32 = 580.0;

/// A screen's body and its footer.
pub type Parts = (Vec<Element>, Vec<Element>);

/// A tab. Once the player is signed in, the first two are one.
#[derive(Event, Clone, Copy, PartialEq)]
pub enum Tab {
    Server,
    NewAccount,
    Folder,
}

/// The tab that the player has chosen, if they have.
#[derive(Resource, Default)]
pub struct ChosenTab(pub Option<Tab>);

#[derive(Event, Clone)]
struct SyncNow;

pub fn plugin(app: &mut App) {
    app.init_resource::<ChosenTab>()
        .add_screen(Screen::Sync, ScreenBehaviour::PAUSING, page)
        .add_observer(|tab: On<Tab>, mut chosen: ResMut<ChosenTab>| chosen.0 = Some(*tab))
        .add_observer(|_: On<PlayerSwitchedEvent>, mut chosen: ResMut<ChosenTab>| chosen.0 = None)
        .add_observer(|_: On<SyncNow>, client: Res<Client>| client.sync_now());
}

fn page(
    status: Res<SyncStatusResource>,
    chosen: Res<ChosenTab>,
    shows_password: Res<server::ShowsPassword>,
    players: Res<PlayersResource>,
    settings: Res<SettingsResource>,
    wall_clock: Res<ClockResource>,
    words: Words,
) -> Page {
    let (body, footer) = match &status.question {
        Some(asked) => question::parts(asked, &players, &words),
        None => {
            let tab = tab_to_show(chosen.0, &status);
            let (mut body, footer) = match (tab, &status.account) {
                (Tab::Folder, _) => folder::parts(&status.folder, &wall_clock, &words),
                (_, Some(account)) if status.signed_in => {
                    server::signed_in(&status, account, &wall_clock, &words)
                }
                _ => server::form(&status, tab, shows_password.0, &settings.server, &words),
            };
            body.insert(0, tabs(tab, status.signed_in, &words));
            (body, footer)
        }
    };
    Page {
        style: PageStyle::sheet(Symbol::Sync),
        title: words.get("sync-title"),
        width: WIDTH,
        body,
        footer,
    }
}

fn tab_to_show(chosen: Option<Tab>, status: &SyncStatus) -> Tab {
    let folder = &status.folder;
    let folder_matters_more =
        folder.failure.is_some() || (folder.path.is_some() && !status.signed_in);
    match chosen {
        Some(Tab::NewAccount) if status.signed_in => Tab::Server,
        Some(tab) => tab,
        None if folder_matters_more => Tab::Folder,
        None => Tab::Server,
    }
}

fn tabs(current: Tab, is_signed_in: bool, strings: &Strings) -> Element {
    let server: &[_] = match is_signed_in {
        true => &[(Tab::Server, "sync-server")],
        false => &[(Tab::Server, "sync-sign-in"), (Tab::NewAccount, "sync-create")],
    };
    let all = server.iter().chain(&[(Tab::Folder, "sync-folder")]);
    let tabs = choice(current, all.map(|&(tab, id)| (tab, strings.get(id))), ControlAction::send);
    row(0.0, [tabs.with(AccessLabel::name(strings.get("sync-way"))).grow()])
}

/// Facts under their labels, ending with the time of the `last` sync.
pub fn facts(
    facts: impl IntoIterator<Item = (&'static str, String)>,
    last: Option<DateTime<FixedOffset>>,
    wall_clock: &ClockResource,
    strings: &Strings,
) -> Element {
    let last = last.map(|time| strings.time(wall_clock.local(time)));
    let last = ("sync-last", last.unwrap_or_else(|| strings.get("sync-never")));
    let facts = facts.into_iter().chain([last]).map(|(id, fact)| {
        let fact = text(fact).with(TextLayout::linebreak(LineBreak::WordOrCharacter));
        column(0.0, [caption(&strings.get(id)), fact]).with(AccessRole::Phrase)
    });
    inset(column(8.0, facts))
}

pub fn sync_now_button(strings: &Strings) -> Element {
    button(
        ControlStyle::Primary,
        Symbol::Sync,
        strings.get("sync-now"),
        ControlAction::send(SyncNow),
    )
}

/// What is under way, or what last went wrong.
pub fn progress(
    busy: Option<SyncTask>,
    failure: Option<&SyncFailure>,
    strings: &Strings,
) -> Option<Element> {
    let working = |id| Some(text(strings.get(id)).with(TextPaint(Colour::Gold)));
    match (busy, failure) {
        // The cause stays in sight while the game tries again by itself.
        (None | Some(SyncTask::Sync), Some(failure)) => {
            Some(alert(advice(&failure.error, strings)))
        }
        (Some(SyncTask::Sync | SyncTask::ChangeFolder), _) => working("sync-syncing"),
        (Some(_), _) => working("sync-waiting"),
        (None, None) => None,
    }
}

/// The same, for one task of the account's.
pub fn progress_of(task: SyncTask, status: &SyncStatus, strings: &Strings) -> Option<Element> {
    let failure = status.failure.as_ref().filter(|failure| failure.task == task);
    progress(status.busy.filter(|&busy| busy == task), failure, strings)
}
