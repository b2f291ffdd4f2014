//! The coach offers a hint, once, when a newcomer first seems to be stuck.

use std::time::Duration;

use bevy::prelude::*;

use super::say::{CardButton, Say};
use crate::{
    contract::{Action, Frame, GameStateResource, ScreenStack, Waker},
    kit::text::Strings,
};

/// The moves that a newcomer makes before any tip.
const FIRST_MOVES: usize = 3;
/// How much of the game's time passes with no move.
const STUCK_AFTER: Duration = Duration::from_secs(25);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, offer_a_hint.in_set(Frame::React));
}

#[derive(Default)]
struct Watch {
    is_over: bool,
    moves: usize,
    since: Duration,
}

fn offer_a_hint(
    mut watch: Local<Watch>,
    table: Res<GameStateResource>,
    screens: Res<ScreenStack>,
    strings: Res<Strings>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let (game, moves) = (table.game(), table.state().moves().len());
    if std::mem::replace(&mut watch.moves, moves) != moves {
        watch.since = game.elapsed;
    }
    // Whoever has had help knows where to find it.
    watch.is_over |= game.aids.any();
    let is_playing = table.clock_runs() && table.can_be_helped() && screens.top().is_none();
    if watch.is_over || moves < FIRST_MOVES || !is_playing {
        return;
    }
    if let Some(left) = (watch.since + STUCK_AFTER).checked_sub(game.elapsed) {
        return waker.wake_in(left);
    }
    watch.is_over = true;
    commands.trigger(Say {
        title: strings.get("tip-stuck"),
        lines: strings.explanation("tip-stuck").into_iter().collect(),
        buttons: vec![CardButton::for_key("action-hint", Action::Hint, &strings)],
        ..default()
    });
}
