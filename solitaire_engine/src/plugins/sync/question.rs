//! The question before two histories are merged for good. Its first answer is a new player.

use bevy::prelude::*;
use solitaire_data::sync::{Account, Answer, Question};

use super::{
    client::{Client, Tokens},
    parts::Parts,
};
use crate::{
    common::players::request_outcome,
    contract::{PlayerRequestEvent, PlayersChangedEvent, PlayersResource, Screen, ScreenStack},
    kit::{
        art::Symbol,
        text::Strings,
        ui::{
            ControlAction, ControlStyle, FormResource, TextField, button, column,
            field_with_button, inset, note, text,
        },
    },
};

const FIELD: &str = "player-new";

#[derive(Event, Clone, Copy)]
enum Choice {
    NewPlayer,
    Merge,
    Cancel,
}

pub fn plugin(app: &mut App) {
    app.add_observer(answer).add_observer(hand_to_the_new_player);
}

fn answer(
    choice: On<Choice>,
    client: Res<Client>,
    form: Res<FormResource>,
    mut commands: Commands,
) {
    match *choice {
        Choice::NewPlayer => commands.trigger(PlayerRequestEvent::Add(form.text(FIELD))),
        Choice::Merge => client.answer(Answer::Merge),
        Choice::Cancel => client.answer(Answer::Cancel),
    }
}

fn hand_to_the_new_player(
    change: On<PlayersChangedEvent>,
    client: Res<Client>,
    tokens: Res<Tokens>,
    screens: Res<ScreenStack>,
) {
    if let (PlayersChangedEvent::Added(player), Some(Screen::Sync)) = (&*change, screens.top()) {
        let (folder, token_store) = (player.folder.clone(), tokens.of(&player.folder));
        client.answer(Answer::NewPlayer { folder, token_store });
    }
}

pub fn parts(question: &Question, players: &PlayersResource, strings: &Strings) -> Parts {
    let describe = |account: &Account| format!("{} ({})", account.name, account.server).into();
    let (about, initial) = match question {
        Question::Account { from, to } => {
            let about = match from {
                Some(from) => {
                    strings.with("sync-switch", [("from", describe(from)), ("to", describe(to))])
                }
                None => strings.with("sync-other-account", [("to", describe(to))]),
            };
            (about, to.name.clone())
        }
        Question::Folder(path) => {
            let path = [("path", path.display().to_string().into())];
            (strings.with("sync-other-folder", path), String::new())
        }
    };
    let choose = |look, icon, id, choice: Choice| {
        button(look, icon, strings.get(id), ControlAction::send(choice))
    };
    let add = choose(ControlStyle::Primary, Symbol::Person, "player-add", Choice::NewPlayer);
    let name = TextField { id: FIELD, initial, ..default() };
    let name = field_with_button(name, ControlAction::send(Choice::NewPlayer), Some(add), strings);
    let new_player = column(8.0, [text(strings.get("sync-new-player")), name])
        .holding(request_outcome(players, strings));
    let about = text(about).with(TextLayout::linebreak(LineBreak::WordOrCharacter));
    (
        vec![about, inset(new_player), note(strings.get("sync-merge-about"))],
        vec![
            choose(ControlStyle::Plain, Symbol::Close, "cancel", Choice::Cancel),
            choose(ControlStyle::Plain, Symbol::Sync, "sync-merge", Choice::Merge),
        ],
    )
}
