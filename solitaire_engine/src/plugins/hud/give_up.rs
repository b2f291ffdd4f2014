//! The bar's New button lies beside Hint, so it asks before it gives up a game that is well under way.

use bevy::prelude::*;

use crate::{
    contract::*,
    kit::{keymap::Action, ui::*},
};

#[derive(Event, Clone)]
pub struct NewGameClicked;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::GiveUp, page).add_observer(deal_or_ask);
}

fn deal_or_ask(_: On<NewGameClicked>, table: Res<GameStateResource>, mut commands: Commands) {
    if table.session().next_gives_up() && table.game().is_well_under_way() {
        commands.trigger(ScreenEvent::Open(Screen::GiveUp));
    } else {
        commands.trigger(ActionEvent(Action::NewGame));
    }
}

fn page(table: Res<GameStateResource>, words: Words) -> Page {
    let id = if table.game().mode.counts_losses() { "give-up-loses" } else { "give-up-ends" };
    let about = words.with(id, [("count", table.state().moves().len().into())]);
    let footer = vec![
        words.action_button(Look::Danger, "action-newgame", Action::NewGame),
        button(Look::Primary, words.get("give-up-keep"), Act::send(ScreenEvent::CloseAll)),
    ];
    Page { title: words.get("give-up-title"), width: 460.0, body: vec![text(about)], footer }
}
