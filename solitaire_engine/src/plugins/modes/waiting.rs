//! How the screens that start games show the games that are under way.

use solitaire_core::{
    GameMode,
    session::{Game, KeptStatus, ModeChoice, Session, SwitchRequest},
};

use crate::{
    contract::{ScreenEvent, SwitchRequestEvent},
    kit::{
        text::{Strings, clock, countdown},
        ui::ControlAction,
    },
};

/// The label and the effect of a button that goes to a mode, and resumes its game if one waits.
pub fn go_to(choice: ModeChoice, session: &Session, strings: &Strings) -> (String, ControlAction) {
    let id = if session.under_way_in(session.table().variant(), choice).is_some() {
        "mode-continue"
    } else {
        "mode-play"
    };
    let act = ControlAction::send(ScreenEvent::CloseAll)
        .and(SwitchRequestEvent(SwitchRequest::GoTo(session.table().variant(), choice)));
    (strings.get(id), act)
}

/// Where a game stands, such as "Waiting: deal 617 · 12 moves · 2:03".
pub fn progress(game: &Game, session: &Session, strings: &Strings) -> String {
    let which = match game.mode {
        GameMode::Daily { date } => Some(strings.date(date)),
        GameMode::Challenge { rung } => Some(strings.with("rung", [("number", rung.get().into())])),
        GameMode::TimeAttack(_) => None,
        _ => Some(strings.with("deal", [("number", game.deal.get().into())])),
    };
    let moves = strings.with("move-count", [("count", game.state.moves().len().into())]);
    let time = match game.time_left() {
        Some(left) => Some(strings.with("attack-left", [("time", countdown(left).into())])),
        None => game.timed.then(|| clock(game.seconds())),
    };
    let parts: Vec<String> = [which, Some(moves), time].into_iter().flatten().collect();
    let id = match session.kept().iter().find(|kept| kept.game.id == game.id) {
        None => "game-on-table",
        Some(kept) if kept.status == KeptStatus::WaitingAsLost => "game-waiting-as-lost",
        Some(_) => "game-waiting",
    };
    strings.with(id, [("game", parts.join(" · ").into())])
}
