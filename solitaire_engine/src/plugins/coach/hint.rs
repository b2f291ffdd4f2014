//! The hint: which move, and why.

use std::time::Duration;

use bevy::prelude::*;
use solitaire_core::{
    Solvable, VariantPosition,
    coach::{Advice, Hint, Outlook, Reason},
    session::HelpRequest,
};

use crate::{
    common::words::Words,
    contract::{
        Action, ActionEvent, CoachHelpEvent, CoachResource, Frame, GameStateResource, HintResource,
        Screen, ScreenEvent, StateChangedEvent, ToastKind, Waker,
    },
    kit::text::message_id,
};

/// How long a hint waits for the solver, before it makes do with the most useful move.
const PATIENCE: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    app.init_resource::<HintResource>()
        .init_resource::<Asked>()
        .add_observer(ask)
        .add_observer(
            |_: On<StateChangedEvent>, mut asked: ResMut<Asked>, mut hint: ResMut<HintResource>| {
                (asked.0, hint.0) = (None, None);
            },
        )
        .add_systems(Update, give.in_set(Frame::React));
}

/// When a hint was asked for that the solver has yet to answer, and whether one stands in for it.
#[derive(Resource, Default)]
struct Asked(Option<(Duration, bool)>);

fn ask(
    action: On<ActionEvent>,
    table: Res<GameStateResource>,
    mut asked: ResMut<Asked>,
    time: Res<Time<Real>>,
) {
    if action.0 == Action::Hint && table.can_be_helped() {
        asked.0 = Some((time.elapsed(), false));
    }
}

fn give(
    mut asked: ResMut<Asked>,
    mut published: ResMut<HintResource>,
    coach: Res<CoachResource>,
    table: Res<GameStateResource>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    words: Words,
    mut commands: Commands,
) {
    let Some((since, stood_in)) = asked.0 else { return };
    let advice = match (coach.advice, (since + PATIENCE).checked_sub(time.elapsed())) {
        (Some(advice), _) => advice,
        (None, _) if stood_in => return,
        (None, Some(left)) => return waker.wake_in(left),
        (None, None) => Advice { outlook: Outlook::Unknown, hint: table.board().useful_move() },
    };
    asked.0 = coach.advice.is_none().then_some((since, true));
    let Some(hint) = advice.hint else {
        // That no useful move is left is plain to see. Anything more is a verdict.
        return match table.board().is_dead_end() {
            true => commands.trigger(ScreenEvent::Open(Screen::Verdict)),
            false => commands.trigger(ActionEvent(Action::Verdict)),
        };
    };
    if published.0.replace((hint.mv, time.elapsed())).is_none() {
        commands.trigger(CoachHelpEvent(HelpRequest::Hint));
    }
    commands.trigger(ToastKind::Remark.toast(wording(hint, advice.outlook, table.board(), &words)));
}

fn wording(hint: Hint, outlook: Outlook, board: &VariantPosition, words: &Words) -> String {
    let about = |id, card| words.with(id, [("card", words.card(card).into())]);
    let reason = match hint.reason {
        Reason::DrawsToward(card) | Reason::RecyclesToward(card) => about("reason-toward", card),
        Reason::Uncovers(card) => about("reason-uncovers", card),
        Reason::MakesPlaceFor(card) | Reason::TakesBackFor(card) => about("reason-place", card),
        Reason::TakesBack | Reason::BuildsColumn => words.get("reason-later"),
        Reason::TurnsCardUp => words.get("reason-turns"),
        Reason::FreesColumn => words.get("reason-frees"),
        Reason::StartsColumn => words.get("reason-starts"),
        Reason::BuildsFoundation => words.get("reason-builds"),
    };
    let id = message_id("hint", outlook);
    let (mv, key) = (words.move_to_make(board, hint.mv), words.key(Action::Verdict));
    words.with(&id, [("move", mv.into()), ("reason", reason.into()), ("key", key.into())])
}
