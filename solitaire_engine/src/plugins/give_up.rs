//! The question that keeps one stray click from giving up a game that is well under way.

use bevy::prelude::*;
use solitaire_core::session::SwitchRequest;

use crate::{
    common::words::Words,
    contract::{
        Action, ConfirmSwitchRequestEvent, GameStateResource, Screen, ScreenBehaviour, ScreenEvent,
        SwitchRequestEvent,
    },
    kit::{
        art::Symbol,
        ui::{AddScreen, ControlAction, ControlStyle, Page, PageStyle, button, column, note, text},
    },
};

/// Answers each `ConfirmSwitchRequestEvent`.
#[derive(Default)]
pub struct GiveUpPlugin;

impl Plugin for GiveUpPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(AskedAbout(SwitchRequest::Next))
            .add_screen(Screen::GiveUp, ScreenBehaviour::PAUSING, page)
            .add_observer(switch_or_ask);
    }
}

/// The request that the question is about.
#[derive(Resource)]
struct AskedAbout(SwitchRequest);

fn switch_or_ask(
    event: On<ConfirmSwitchRequestEvent>,
    table: Res<GameStateResource>,
    mut asked: ResMut<AskedAbout>,
    mut commands: Commands,
) {
    let game = table.session().would_give_up(&event.0);
    if game.is_some_and(|game| game.is_well_under_way() && !table.is_stuck(game)) {
        asked.0 = event.0.clone();
        commands.trigger(ScreenEvent::Open(Screen::GiveUp));
    } else {
        commands.trigger(ScreenEvent::CloseAll);
        commands.trigger(SwitchRequestEvent(event.0.clone()));
    }
}

fn page(asked: Res<AskedAbout>, table: Res<GameStateResource>, words: Words) -> Page {
    let game = table.session().would_give_up(&asked.0).unwrap_or(table.game());
    let id = if game.mode.counts_losses() { "give-up-loses" } else { "give-up-ends" };
    let about = words.with(id, [("count", game.state.moves().len().into())]);
    let confirm = |id| words.switch_button(ControlStyle::Danger, id, asked.0.clone());
    let confirm = if matches!(asked.0, SwitchRequest::Restart) {
        confirm("verdict-restart")
    } else {
        words.with_key_of(Action::NewGame, confirm("action-newgame"))
    };
    let footer = vec![
        confirm,
        button(
            ControlStyle::Primary,
            Symbol::Play,
            words.get("give-up-keep"),
            ControlAction::send(ScreenEvent::Back),
        ),
    ];
    let body = vec![column(4.0, [note(words.game_and_mode(game.mode, game.rules())), text(about)])];
    Page {
        style: PageStyle::sheet(Symbol::New),
        title: words.get("give-up-title"),
        width: 460.0,
        body,
        footer,
    }
}
