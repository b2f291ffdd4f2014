//! Gives the picked rules a name, as a game of the player's own.

use bevy::prelude::*;
use solitaire_data::OwnGames;

use super::browsing::{Browse, Browsing};
use crate::{
    common::words::Words,
    contract::{
        OwnGameRequestEvent, Screen, ScreenBehaviour, ScreenEvent, StatsResource, ToastKind,
    },
    kit::{
        art::Symbol,
        text::Strings,
        ui::{
            AddScreen, ControlAction, ControlStyle, FormResource, Page, PageStyle, TextField,
            alert, button, form_field, text,
        },
    },
};

const FIELD: &str = "own-name";

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::SaveGame, ScreenBehaviour::PAUSING, page).add_observer(save);
}

/// Enter saves only under a new name. Replacing a game takes its button.
#[derive(Event, Clone, Copy)]
struct Save {
    may_replace: bool,
}

fn save(
    request: On<Save>,
    browsing: Res<Browsing>,
    form: Res<FormResource>,
    stats: Res<StatsResource>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    let Some(name) = OwnGames::tidy_name(&form.text(FIELD)) else {
        return commands.trigger(ToastKind::Warning.toast(strings.get("player-error-emptyname")));
    };
    if request.may_replace || stats.own_games.named(&name).is_none() {
        commands.trigger(OwnGameRequestEvent::Save(name, browsing.played));
        commands.trigger(ScreenEvent::Back);
        commands.trigger(Browse::Pick(browsing.played));
    }
}

fn page(
    browsing: Res<Browsing>,
    form: Res<FormResource>,
    stats: Res<StatsResource>,
    words: Words,
) -> Page {
    let send = |may_replace| ControlAction::send(Save { may_replace });
    let field = form_field(TextField { id: FIELD, ..default() }, send(false), &words);
    let is_taken = stats.own_games.named(&form.text(FIELD)).is_some();
    let body = [text(words.variant(browsing.played)), field].into_iter();
    let save = match is_taken {
        true => button(ControlStyle::Danger, Symbol::Check, words.get("own-replace"), send(true)),
        false => {
            button(ControlStyle::Primary, Symbol::Check, words.get("elsewhere-save"), send(false))
        }
    };
    Page {
        style: PageStyle::sheet(Symbol::Anvil),
        title: words.get("own-save"),
        width: 460.0,
        body: body.chain(is_taken.then(|| alert(words.get("own-name-taken")))).collect(),
        footer: vec![save],
    }
}
