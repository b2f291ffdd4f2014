//! Says why a move was refused, when the last game can be brought back, and where help is.

use bevy::prelude::*;
use solitaire_core::MoveError;

use crate::{
    contract::*,
    kit::{keymap::Action, ui::Words},
};

/// Explains in a toast what the cards alone do not show.
#[derive(Default)]
pub struct RemarksPlugin;

impl Plugin for RemarksPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(Startup, welcome.run_if(|launch: Res<Launch>| launch.is_first));
        app.add_observer(explain_refusal).add_observer(offer_the_last_game).add_observer(
            |_: On<NotInThisModeEvent>, words: Words, mut commands: Commands| {
                commands.trigger(Tone::Remark.toast(words.get("challenge-forbids")));
            },
        );
    }
}

fn welcome(words: Words, mut commands: Commands) {
    let [help, verdict] = [Action::Toggle(Screen::Help), Action::Verdict].map(|it| words.key(it));
    let keys = [("help", help.into()), ("verdict", verdict.into())];
    commands.trigger(Tone::Remark.toast(words.with("welcome", keys)));
}

fn explain_refusal(
    refused: On<MoveRefusedEvent>,
    hand: Res<HandResource>,
    words: Words,
    mut commands: Commands,
) {
    // A card that glides back from a wrong drop says enough.
    if hand.keyboard || refused.0 == MoveError::NoPassesLeft {
        commands.trigger(Tone::Remark.toast(words.refusal(refused.0)));
    }
}

fn offer_the_last_game(
    change: On<StateChangedEvent>,
    table: Res<GameStateResource>,
    words: Words,
    mut commands: Commands,
) {
    let text = match *change {
        StateChangedEvent::Dealt | StateChangedEvent::Resumed if table.is_practice() => {
            let id = if table.can_bring_back() { "practice-waits" } else { "practice-begins" };
            words.get(id)
        }
        StateChangedEvent::Dealt if table.can_bring_back() => {
            words.with("bring-back", [("key", words.key(Action::Undo).into())])
        }
        StateChangedEvent::Resumed => words.get("brought-back"),
        _ => return,
    };
    commands.trigger(Tone::Remark.toast(text));
}
