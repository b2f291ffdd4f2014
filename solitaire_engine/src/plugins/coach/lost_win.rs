//! The move that threw the win away: the guard names it at once, and a rewind marks it.

use bevy::prelude::*;
use solitaire_core::{
    coach::{Outlook, Rewind},
    session::HelpRequest,
};

use super::say::{CardButton, Say};
use crate::{
    contract::{
        Action, CoachHelpEvent, CoachResource, Frame, GameStateResource, MarkedMoves, ScreenStack,
        SettingsResource, StateChangedEvent,
    },
    kit::{art::Symbol, text::Strings, ui::ControlAction},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<GuardHasWarned>()
        .init_resource::<RewindsMarked>()
        .add_observer(follow_the_table)
        .add_systems(Update, (guard, mark_after_rewind).in_set(Frame::React));
}

/// Whether the guard has spoken since the game was last winnable. A player who plays on is left in
/// peace.
#[derive(Resource, Default)]
struct GuardHasWarned(bool);

/// How many rewinds the game on the table had when one was last marked.
#[derive(Resource, Default)]
struct RewindsMarked(Option<u32>);

fn follow_the_table(
    change: On<StateChangedEvent>,
    mut warned: ResMut<GuardHasWarned>,
    mut marked: ResMut<RewindsMarked>,
) {
    if change.is_another_game() {
        (warned.0, marked.0) = (false, None);
    }
}

fn guard(
    mut warned: ResMut<GuardHasWarned>,
    coach: Res<CoachResource>,
    table: Res<GameStateResource>,
    settings: Res<SettingsResource>,
    screens: Res<ScreenStack>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    if coach.advice.is_some_and(|advice| advice.outlook == Outlook::Winnable) {
        warned.0 = false;
    }
    let Some(Rewind::Undo(count @ 1..)) = coach.rewind else { return };
    let is_lost = coach.advice.is_some_and(|advice| advice.outlook == Outlook::Unwinnable);
    if !is_lost || !settings.guard || warned.0 || screens.top().is_some() {
        return;
    }
    warned.0 = true;
    let (state, index) = (table.state(), table.state().moves().len().saturating_sub(count));
    let Some(&played) = state.moves().get(index) else { return };
    let played = strings.move_to_make(&state.position(index), played);
    // A quick player can be several moves on by the time that the solver answers.
    let button = match count {
        1 => CardButton::for_key("guard-undo", Action::Undo, &strings),
        _ => CardButton::new(
            Symbol::First,
            strings.get("verdict-rewind"),
            ControlAction::send(CoachHelpEvent(HelpRequest::Rewind(count))),
        ),
    };
    commands.trigger(Say {
        title: strings.with("guard-lost", [("count", count.into())]),
        lines: vec![strings.with("guard-move", [("move", played.into())])],
        buttons: vec![button],
        ..default()
    });
}

fn mark_after_rewind(
    mut marked: ResMut<RewindsMarked>,
    table: Res<GameStateResource>,
    time: Res<Time<Real>>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    let rewinds = table.game().aids.rewinds;
    let is_new = marked.0.replace(rewinds).is_some_and(|before| before < rewinds);
    let Some(&played) = table.state().undone().last().filter(|_| is_new) else { return };
    let in_words = strings.move_to_make(table.board(), played);
    commands.trigger(Say {
        title: strings.get("rewound"),
        warning: Some(strings.with("losing-move", [("move", in_words.into())])),
        buttons: vec![CardButton::for_key("action-hint", Action::Hint, &strings)],
        marked: Some(MarkedMoves { moves: vec![], mistake: Some(played), since: time.elapsed() }),
        ..default()
    });
}
