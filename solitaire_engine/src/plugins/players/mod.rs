//! The list of the players on this computer, where one click changes to another.

mod editing;

use bevy::prelude::*;
use solitaire_data::{Player, PlayerId};

use self::editing::Edit;
use crate::{
    common::{
        players::{household_switch, initial, request_outcome},
        words::Words,
    },
    contract::{
        Frame, PlayerRequestEvent, PlayerSwitchedEvent, PlayersChangedEvent, PlayersResource,
        Screen, ScreenBehaviour, ScreenEvent, ScreenStack, SettingsResource, ToastKind,
    },
    kit::{
        art::{Picture, Subject, Symbol},
        text::Strings,
        theme::Colour,
        ui::{
            AccessLabel, AddScreen, ControlAction, ControlStyle, Element, FormResource, Page,
            PageStyle, TextField, alert, button, column, control, field_with_button,
            picture_of_width, pill, plaque, row, sheet, strong, styled, tool_face, wrapping,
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

fn page(players: Res<PlayersResource>, settings: Res<SettingsResource>, words: Words) -> Page {
    let body = match &players.current {
        Some(current) => {
            let rows = players.all.iter().map(|player| player_arch(player, current.id, &words));
            let add = || ControlAction::send(Add);
            let button =
                button(ControlStyle::Plain, Symbol::Person, words.get("player-add"), add());
            let field = TextField { id: FIELD, ..default() };
            let lead = [
                picture_of_width(Picture::Niche(Subject::Players), 76.0),
                styled(words.get("players-about"), 19.0, 500, Colour::Text).grow(),
            ];
            let form = column(12.0, [field_with_button(field, add(), Some(button), &words)])
                .holding(request_outcome(&players, &words))
                .holding([household_switch(settings.household_table, &words)]);
            let arches = wrapping(14.0, rows).style(|node| {
                (node.justify_content, node.align_items) =
                    (JustifyContent::Center, AlignItems::Stretch);
                node.row_gap = px(14);
            });
            vec![plaque(row(20.0, lead)), arches, sheet(form)]
        }
        None => vec![sheet(column(0.0, [alert(words.get("notice-no-folder"))]))],
    };
    Page {
        style: PageStyle::Middle,
        title: words.get("action-players"),
        width: 720.0,
        body,
        footer: vec![],
    }
}

fn player_arch(player: &Player, current: PlayerId, strings: &Strings) -> Element {
    let (name, is_current) = (strings.player(player), player.id == current);
    let (look, choose) = match is_current {
        true => (ControlStyle::Prize, ControlAction::send(ScreenEvent::CloseAll)),
        false => (ControlStyle::Plaque, ControlAction::send(PlayerRequestEvent::Switch(player.id))),
    };
    let label = strong(&name, look.text_colour())
        .with(TextLayout::new(Justify::Center, LineBreak::WordOrCharacter));
    let mark =
        is_current.then(|| pill(strings.get("player-playing"), Colour::DarkText, Colour::Gold));
    let face = column(6.0, [initial(&name, 72.0), label]).holding(mark);
    let tool = |icon, id, screen| {
        let face = tool_face(icon, strings.get(id), false, Colour::Text);
        let edit = ControlAction::send(Edit(player.clone())).and(ScreenEvent::Open(screen));
        control(ControlStyle::Bare, edit, face)
            .with(AccessLabel { name: strings.get(id), description: Some(name.clone()) })
    };
    // The first player's folder holds all the others.
    let remove = (!is_current && player.id != PlayerId::FIRST)
        .then(|| tool(Symbol::Close, "player-remove", Screen::RemovePlayer));
    let rename = tool(Symbol::Rename, "player-rename", Screen::RenamePlayer);
    let arch = control(look, choose, face).with(AccessLabel::name(&name)).style(|node| {
        (node.flex_grow, node.min_height, node.align_items) = (1.0, px(152), AlignItems::Center);
        node.padding = UiRect::new(px(8), px(8), px(18), px(8));
        node.border_radius = BorderRadius::px(66.0, 66.0, 10.0, 10.0);
    });
    column(2.0, [arch, row(4.0, [rename]).holding(remove).centred()])
        .style(|node| node.width = px(132))
}
