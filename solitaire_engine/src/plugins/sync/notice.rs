//! The notice that sync waits for the player's answer. It stays in a corner, so that the table can
//! be played meanwhile, and leads to the question.

use bevy::prelude::*;
use solitaire_data::sync::SyncError;

use super::errors::advice;
use crate::{
    contract::{Frame, Screen, ScreenEvent, ScreenStack, SyncStatusResource, ToastKind},
    kit::{
        art::Symbol,
        text::Strings,
        ui::{AccessRole, AddWidget, ControlAction, ControlStyle, Element, OverCards, button, row},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, tell.in_set(Frame::Place)).add_widget(notice);
}

/// A question that comes while its screen is closed is explained once.
fn tell(
    status: Res<SyncStatusResource>,
    screens: Res<ScreenStack>,
    strings: Res<Strings>,
    mut was_asked: Local<bool>,
    mut commands: Commands,
) {
    let is_asked = status.question.is_some();
    if !std::mem::replace(&mut *was_asked, is_asked) && is_asked && !screens.contains(Screen::Sync)
    {
        commands.trigger(ToastKind::Warning.toast(advice(&SyncError::AwaitsAnswer, &strings)));
    }
}

fn notice(
    status: Res<SyncStatusResource>,
    screens: Res<ScreenStack>,
    strings: Res<Strings>,
) -> Option<Element> {
    status.question.as_ref().filter(|_| screens.top().is_none())?;
    let open = ControlAction::send(ScreenEvent::Open(Screen::Sync));
    let face = button(ControlStyle::Primary, Symbol::Sync, strings.get("sign-sync-asks"), open);
    Some(row(0.0, [face]).with((OverCards, AccessRole::Banner)).style(|node| {
        (node.position_type, node.right, node.bottom) = (PositionType::Absolute, px(10), px(10));
    }))
}
