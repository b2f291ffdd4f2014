//! Renaming a player, and removing one.

use bevy::prelude::*;
use solitaire_data::Player;

use crate::{
    common::{players::request_outcome, words::Words},
    contract::{
        PlayerRequestEvent, PlayersChangedEvent, PlayersResource, Screen, ScreenBehaviour,
        ScreenEvent, ScreenStack, ToastKind,
    },
    kit::{
        art::Symbol,
        text::Strings,
        ui::{
            AddScreen, ControlAction, ControlStyle, FormResource, Page, PageStyle, TextField,
            button, form_field, text,
        },
    },
};

const FIELD: &str = "player-name";
const WIDTH: f32 = 440.0;

/// Makes this the player whom the two screens are about.
#[derive(Event, Clone)]
pub struct Edit(pub Player);

#[derive(Resource, Default)]
struct Edited(Option<Player>);

#[derive(Event, Clone, Copy)]
enum Submit {
    Rename,
    Remove,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Edited>()
        .add_screen(Screen::RenamePlayer, ScreenBehaviour::PAUSING, rename)
        .add_screen(Screen::RemovePlayer, ScreenBehaviour::PAUSING, ask_before_removing)
        .add_observer(|edit: On<Edit>, mut edited: ResMut<Edited>| edited.0 = Some(edit.0.clone()))
        .add_observer(submit)
        .add_observer(leave);
}

fn submit(what: On<Submit>, edited: Res<Edited>, form: Res<FormResource>, mut commands: Commands) {
    let Some(player) = &edited.0 else { return };
    commands.trigger(match *what {
        Submit::Rename => PlayerRequestEvent::Rename(player.id, form.text(FIELD)),
        Submit::Remove => PlayerRequestEvent::Remove(player.id),
    });
}

fn leave(
    change: On<PlayersChangedEvent>,
    screens: Res<ScreenStack>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    if matches!(screens.top(), Some(Screen::RenamePlayer | Screen::RemovePlayer)) {
        commands.trigger(ScreenEvent::Back);
    }
    if let PlayersChangedEvent::Removed(folder) = &*change {
        let path = [("path", folder.display().to_string().into())];
        commands.trigger(ToastKind::News.toast(strings.with("player-removed", path)));
    }
}

fn rename(edited: Res<Edited>, players: Res<PlayersResource>, words: Words) -> Page {
    let initial = edited.0.as_ref().and_then(|player| player.name.clone()).unwrap_or_default();
    let submit = || ControlAction::send(Submit::Rename);
    let field = form_field(TextField { id: FIELD, initial, ..default() }, submit(), &words);
    let title = words.get("player-rename");
    Page {
        style: PageStyle::sheet(Symbol::Rename),
        width: WIDTH,
        body: [field].into_iter().chain(request_outcome(&players, &words)).collect(),
        footer: vec![button(ControlStyle::Primary, Symbol::Check, title.clone(), submit())],
        title,
    }
}

fn ask_before_removing(edited: Res<Edited>, players: Res<PlayersResource>, words: Words) -> Page {
    let name = edited.0.as_ref().map(|player| words.player(player)).unwrap_or_default();
    let question = text(words.with("player-remove-about", [("name", name.into())]));
    let (back, remove) =
        (ControlAction::send(ScreenEvent::Back), ControlAction::send(Submit::Remove));
    Page {
        style: PageStyle::sheet(Symbol::Person),
        title: words.get("player-remove"),
        width: WIDTH,
        body: [question].into_iter().chain(request_outcome(&players, &words)).collect(),
        footer: vec![
            button(ControlStyle::Primary, Symbol::Back, words.get("cancel"), back),
            button(ControlStyle::Danger, Symbol::Close, words.get("player-remove"), remove),
        ],
    }
}
