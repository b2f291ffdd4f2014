//! The sync screen, which has a tab for the server and one for the shared folder.

use bevy::prelude::*;
use solitaire_data::sync::SyncStatus;

use super::{
    client::Client,
    folder,
    parts::{SyncNow, Tab},
    question, server,
};
use crate::{
    common::words::Words,
    contract::{
        ClockResource, PlayerSwitchedEvent, PlayersResource, Screen, ScreenBehaviour,
        SettingsResource, SyncStatusResource,
    },
    kit::{
        art::Symbol,
        text::Strings,
        ui::{AccessLabel, AddScreen, ControlAction, Element, Page, PageStyle, choice, row},
    },
};

const WIDTH: f32 = 580.0;

/// The tab that the player has chosen, if they have.
#[derive(Resource, Default)]
pub struct ChosenTab(pub Option<Tab>);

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
