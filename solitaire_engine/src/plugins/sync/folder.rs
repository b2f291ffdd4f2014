//! The sync screen's tab for a shared folder: choosing one, and then how things stand.

use bevy::prelude::*;
use solitaire_data::sync::FolderStatus;

use super::{
    client::Client,
    parts::{Parts, Tab, facts, progress, sync_now_button},
};
use crate::{
    contract::{BrowseFor, ClockResource, PlayersResource},
    kit::{
        art::Symbol,
        text::Strings,
        ui::{ControlAction, ControlStyle, FormResource, TextField, button, note, path_field},
    },
};

const FIELD: &str = "sync-folder-path";

#[derive(Event, Clone, Copy)]
enum FolderRequest {
    Use,
    Stop,
}

pub fn plugin(app: &mut App) {
    app.add_observer(carry_out);
}

fn carry_out(
    request: On<FolderRequest>,
    client: Res<Client>,
    form: Res<FormResource>,
    players: Res<PlayersResource>,
    mut commands: Commands,
) {
    commands.trigger(Tab::Folder);
    match *request {
        FolderRequest::Use if client.status().folder.busy.is_some() => {}
        FolderRequest::Use => client.use_folder(&form.text(FIELD), players.all.len() > 1),
        FolderRequest::Stop => client.stop_using_folder(),
    }
}

pub fn parts(status: &FolderStatus, wall_clock: &ClockResource, strings: &Strings) -> Parts {
    let request = |look, icon, id, request: FolderRequest| {
        button(look, icon, strings.get(id), ControlAction::send(request))
    };
    let (mut body, footer) = match &status.path {
        Some(path) => {
            let path = [("sync-folder", path.display().to_string())];
            let stop = request(
                ControlStyle::Plain,
                Symbol::Close,
                "sync-folder-stop",
                FolderRequest::Stop,
            );
            (
                vec![
                    facts(path, status.last_success, wall_clock, strings),
                    note(strings.get("sync-folder-others")),
                ],
                vec![stop, sync_now_button(strings)],
            )
        }
        None => {
            let (field, submit) = (TextField { id: FIELD, ..default() }, FolderRequest::Use);
            (
                vec![
                    note(strings.get("sync-folder-about")),
                    path_field(field, BrowseFor::Folder, ControlAction::send(submit), strings),
                ],
                vec![request(ControlStyle::Primary, Symbol::Check, "sync-folder-use", submit)],
            )
        }
    };
    body.extend(progress(status.busy, status.failure.as_ref(), strings));
    (body, footer)
}
