//! The devices that are signed in to the account, and signing one out.

use bevy::prelude::*;
use chrono::DateTime;
use solitaire_data::sync::{Device, SyncTask};

use super::{client::Client, parts::progress_of};
use crate::{
    common::words::Words,
    contract::{ClockResource, Screen, ScreenBehaviour, ScreenEvent, SyncStatusResource},
    kit::{
        art::Symbol,
        text::Strings,
        theme::Colour,
        ui::{
            AccessLabel, AccessRole, AddScreen, ControlAction, ControlStyle, Element, Page,
            PageStyle, button, column, inset, note, pill, row, strong, symbol, wrapping,
        },
    },
};

/// `None` until the server has answered.
#[derive(Resource, Default)]
pub struct DeviceList(pub Option<Vec<Device>>);

#[derive(Event, Clone)]
struct SignOut(String);

pub fn plugin(app: &mut App) {
    app.init_resource::<DeviceList>()
        .add_screen(Screen::Devices, ScreenBehaviour::PAUSING, page)
        .add_observer(|device: On<SignOut>, client: Res<Client>| client.sign_out_device(&device.0))
        .add_observer(
            |event: On<ScreenEvent>, client: Res<Client>, mut list: ResMut<DeviceList>| {
                if matches!(*event, ScreenEvent::Open(Screen::Devices)) {
                    list.0 = None;
                    client.list_devices();
                }
            },
        );
}

fn page(
    list: Res<DeviceList>,
    status: Res<SyncStatusResource>,
    wall_clock: Res<ClockResource>,
    words: Words,
) -> Page {
    let rows = list.0.iter().flatten().map(|device| device_row(device, &wall_clock, &words));
    let body = [note(words.get("devices-about")), column(6.0, rows)];
    Page {
        style: PageStyle::sheet(Symbol::Device),
        title: words.get("devices-title"),
        width: 520.0,
        body: body.into_iter().chain(progress_of(SyncTask::Devices, &status, &words)).collect(),
        footer: vec![],
    }
}

fn device_row(device: &Device, wall_clock: &ClockResource, strings: &Strings) -> Element {
    let name = device.name.clone().unwrap_or_else(|| strings.get("device-unnamed"));
    let seen = DateTime::from_timestamp(device.last_seen, 0).map(|time| {
        let time = strings.time(wall_clock.local(time));
        note(strings.with("device-seen", [("time", time.into())]))
    });
    let label = strong(&name, Colour::Text).with(TextLayout::linebreak(LineBreak::WordOrCharacter));
    let about = column(0.0, [label]).holding(seen).with(AccessRole::Phrase).grow();
    let action = if device.current {
        pill(strings.get("device-this"), Colour::StrongText, Colour::Strong)
    } else {
        let (label, id) = (strings.get("sync-sign-out"), device.id.clone());
        button(ControlStyle::Plain, Symbol::Lock, label.clone(), ControlAction::send(SignOut(id)))
            .with(AccessLabel { name: label, description: Some(name) })
    };
    let about = row(12.0, [symbol(Symbol::Device, 26.0, Colour::Muted), about]);
    inset(wrapping(8.0, [about.at_least(200.0), action]))
}
