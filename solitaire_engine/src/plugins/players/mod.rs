//! The list of the players on this computer, where one click changes to another.

mod editing;

use bevy::prelude::*;
use solitaire_data::{Player, PlayerId};

use self::editing::Edit;
use crate::{
    common::{
        players::{initial, request_outcome},
        words::Words,
    },
    contract::{
        Frame, PlayerRequestEvent, PlayerSwitchedEvent, PlayersChangedEvent, PlayersResource,
        Screen, ScreenBehaviour, ScreenEvent, ScreenStack, ToastKind,
    },
    kit::{
        art::Symbol,
        text::Strings,
        theme::Colour,
        ui::{
            AccessLabel, AddScreen, ControlAction, ControlStyle, Element, FormResource, Page,
            PageStyle, TextField, alert, button, column, control, field_with_button, note, pill,
            row, strong, tool_face,
        },
    },
};

const FIELD: &str = "player-new";

/// Offers the screens on which players are chosen, added, renamed and removed.
#[derive(Default)]
pub struct PlayersPlugin;

#[derive(Event, Clone)]
struct Add;

/// The player has changed, and has yet to be greeted in their own language.
#[derive(Resource)]
struct GreetingIsDue;

impl Plugin for PlayersPlugin {
    fn build(&self, app: &mut App) {
        app.add_screen(Screen::Players, ScreenBehaviour::PAUSING, page)
            .add_plugins(editing::plugin)
            .add_observer(|_: On<Add>, form: Res<FormResource>, mut commands: Commands| {
                commands.trigger(PlayerRequestEvent::Add(form.text(FIELD)));
            })
            .add_observer(switch_to_a_new_player)
            .add_observer(|_: On<PlayerSwitchedEvent>, mut commands: Commands| {
                commands.insert_resource(GreetingIsDue);
            })
            .add_systems(
                Update,
                greet.in_set(Frame::Place).run_if(resource_exists::<GreetingIsDue>),
            );
    }
}

fn switch_to_a_new_player(
    change: On<PlayersChangedEvent>,
    screens: Res<ScreenStack>,
    mut commands: Commands,
) {
    if let (PlayersChangedEvent::Added(player), Some(Screen::Players)) = (&*change, screens.top()) {
        commands.trigger(PlayerRequestEvent::Switch(player.id));
    }
}

fn greet(players: Res<PlayersResource>, strings: Res<Strings>, mut commands: Commands) {
    commands.remove_resource::<GreetingIsDue>();
    if let Some(player) = &players.current {
        let name = [("name", strings.player(player).into())];
        commands.trigger(ToastKind::Remark.toast(strings.with("player-playing-as", name)));
    }
}

fn page(players: Res<PlayersResource>, words: Words) -> Page {
    let body = match &players.current {
        Some(current) => {
            let rows = players.all.iter().map(|player| player_row(player, current.id, &words));
            let add = || ControlAction::send(Add);
            let button =
                button(ControlStyle::Plain, Symbol::Person, words.get("player-add"), add());
            let field = TextField { id: FIELD, ..default() };
            let parts = [
                note(words.get("players-about")),
                column(6.0, rows),
                field_with_button(field, add(), Some(button), &words),
            ];
            parts.into_iter().chain(request_outcome(&players, &words)).collect()
        }
        None => vec![alert(words.get("notice-no-folder"))],
    };
    Page {
        style: PageStyle::sheet(Symbol::People),
        title: words.get("action-players"),
        width: 500.0,
        body,
        footer: vec![],
    }
}

fn player_row(player: &Player, current: PlayerId, strings: &Strings) -> Element {
    let (name, is_current) = (strings.player(player), player.id == current);
    let (look, choose) = match is_current {
        true => (ControlStyle::Prize, ControlAction::send(ScreenEvent::CloseAll)),
        false => (ControlStyle::Plain, ControlAction::send(PlayerRequestEvent::Switch(player.id))),
    };
    let label = strong(&name, look.text_colour())
        .with(TextLayout::linebreak(LineBreak::WordOrCharacter))
        .grow();
    let mark =
        is_current.then(|| pill(strings.get("player-playing"), Colour::StrongText, Colour::Strong));
    let face = row(10.0, [initial(&name, 28.0), label])
        .holding(mark)
        .style(|node| (node.min_height, node.padding) = (px(46), UiRect::axes(px(12), px(4))));
    let tool = |icon, id, screen| {
        let face = tool_face(icon, strings.get(id), false, Colour::Muted);
        let edit = ControlAction::send(Edit(player.clone())).and(ScreenEvent::Open(screen));
        control(ControlStyle::Bare, edit, face)
            .with(AccessLabel { name: strings.get(id), description: Some(name.clone()) })
    };
    // The first player's folder holds all the others.
    let remove = (!is_current && player.id != PlayerId::FIRST)
        .then(|| tool(Symbol::Close, "player-remove", Screen::RemovePlayer));
    let rename = tool(Symbol::Rename, "player-rename", Screen::RenamePlayer);
    row(4.0, [control(look, choose, face).grow()]).holding(remove).holding([rename])
}
