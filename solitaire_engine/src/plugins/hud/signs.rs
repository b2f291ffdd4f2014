//! The bar's quiet signs: who is playing, and how sync stands. Each opens its screen.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use solitaire_data::sync::SyncSign;

use super::widths::displayed_if;
use crate::{
    common::{players::initial, words::Words},
    contract::{Action, PlayersResource, Screen, ScreenEvent, SyncStatusResource, Waker},
    kit::{
        art::Symbol,
        layout::{LayoutResource, MIN_WINDOW},
        text::Strings,
        theme::Colour,
        ui::{
            AccessLabel, BUTTON_HEIGHT, ControlAction, ControlStyle, Element, Tooltip, clickable,
            row, strong, tool_face,
        },
    },
};

/// The narrowest bar that shows the player's name, and how many of its letters.
const WITH_NAME: f32 = 1200.0;
const NAME_CHARS: usize = 10;
const SIGN_WIDTH: f32 = 38.0;
/// A sync that is over sooner does not show, so that the sign stays still during play.
const NOTICEABLE: Duration = Duration::from_secs(1);

/// The sign of sync, with the id of the message that it shows.
#[derive(Component)]
pub struct SyncButton(Option<&'static str>);

/// The width of the bar, less what its signs take from the game's name.
#[derive(SystemParam)]
pub struct FreeWidth<'w> {
    layout: Res<'w, LayoutResource>,
    players: Res<'w, PlayersResource>,
    sync: Option<Res<'w, SyncStatusResource>>,
}

impl FreeWidth<'_> {
    pub fn get(&self) -> f32 {
        let has_sync = self.sync.as_ref().is_some_and(|status| status.sign != SyncSign::Off);
        let signs = u8::from(has_sync) + u8::from(self.players.all.len() > 1);
        let width = self.layout.interface_width();
        (width - SIGN_WIDTH * f32::from(signs)).max(width.min(MIN_WINDOW.x))
    }
}

/// Nothing, while there is only one player.
pub fn player(players: &PlayersResource, width: f32, words: &Words) -> Option<Element> {
    let name = words.player(players.current.as_ref().filter(|_| players.all.len() > 1)?);
    let mut short: String = name.chars().take(NAME_CHARS).collect();
    short.extend((short != name).then_some('…'));
    let face = row(7.0, [initial(&name, 24.0)])
        .holding(
            (width >= WITH_NAME).then(|| strong(short, Colour::Text).with(TextLayout::no_wrap())),
        )
        .style(|node| (node.height, node.padding) = (px(BUTTON_HEIGHT), UiRect::horizontal(px(6))));
    let label = words.with("player-playing-as", [("name", name.into())]);
    let open = ControlAction::send(ScreenEvent::Open(Screen::Players));
    let button =
        clickable(ControlStyle::Bare, open, face).with((AccessLabel::name(&label), Tooltip(label)));
    Some(words.with_key_of(Action::Toggle(Screen::Players), button))
}

/// [`show_sync`] gives it its face.
pub fn sync() -> Element {
    let open = ControlAction::send(ScreenEvent::Open(Screen::Sync));
    clickable(ControlStyle::Bare, open, row(0.0, []))
        .with(SyncButton(None))
        .style(|node| node.display = Display::None)
}

pub fn show_sync(
    button: Single<(Entity, &mut SyncButton, &mut Node)>,
    status: Option<Res<SyncStatusResource>>,
    strings: Res<Strings>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut syncing_since: Local<Option<Duration>>,
    mut commands: Commands,
) {
    let sign = status.as_ref().map_or(&SyncSign::Off, |status| &status.sign);
    *syncing_since = (*sign == SyncSign::Syncing).then(|| syncing_since.unwrap_or(time.elapsed()));
    let unnoticed =
        syncing_since.and_then(|since| (since + NOTICEABLE).checked_sub(time.elapsed()));
    unnoticed.into_iter().for_each(|left| waker.wake_in(left));
    let face = match sign {
        SyncSign::Off => None,
        SyncSign::Syncing if unnoticed.is_none() => {
            Some(("sync-syncing", Symbol::Sync, Colour::Muted))
        }
        SyncSign::Syncing | SyncSign::Synced => Some(("sign-synced", Symbol::Saved, Colour::Muted)),
        SyncSign::Partial => Some(("sign-sync-partial", Symbol::Offline, Colour::Gold)),
        SyncSign::Failing(error) if error.is_temporary() => {
            Some(("sign-sync-waits", Symbol::Offline, Colour::Gold))
        }
        SyncSign::Failing(_) => Some(("sign-sync-stopped", Symbol::Offline, Colour::Bad)),
    };
    let (entity, mut shown, mut node) = button.into_inner();
    if shown.0 == face.map(|(id, ..)| id) {
        return;
    }
    (shown.0, node.display) = (face.map(|(id, ..)| id), displayed_if(face.is_some()));
    let Some((id, icon, colour)) = face else { return };
    let (label, face) = (strings.get(id), tool_face(icon, strings.get(id), false, colour));
    commands.entity(entity).despawn_children().insert(Tooltip(label));
    commands.queue(face.with(ChildOf(entity)));
}
