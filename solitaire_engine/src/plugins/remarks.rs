//! Says why a request was refused, and what became of the last game.

use bevy::prelude::*;
use solitaire_core::{
    MoveError,
    session::{Game, OfferKind, Outcome, Refusal, SwitchRequest},
};
use uuid::Uuid;

use crate::{
    common::{vegas::Money, words::Words},
    contract::{
        Action, ApplyRequests, ButtonToastEvent, Frame, GameMutation, GameStateResource,
        MoveRefusedEvent, NotAllowedEvent, SelectionResource, StateChangedEvent, StatsResource,
        ToastKind, WonElsewhereEvent,
    },
    kit::text::countdown,
};

/// Explains in a toast what the cards alone do not show.
#[derive(Default)]
pub struct RemarksPlugin;

impl Plugin for RemarksPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<LastGame>()
            .add_systems(Update, remember_the_game.in_set(Frame::Poll))
            .add_systems(ApplyRequests, warn_of_the_last_move.after(GameMutation))
            .add_observer(explain_refusal)
            .add_observer(explain_what_is_not_allowed)
            .add_observer(tell_of_the_last_game)
            .add_observer(tell_of_a_win_elsewhere);
    }
}

/// The id of the game that was on the table before the latest change.
#[derive(Resource, Default)]
struct LastGame(Uuid);

fn explain_refusal(
    refused: On<MoveRefusedEvent>,
    hand: Res<SelectionResource>,
    table: Res<GameStateResource>,
    words: Words,
    mut commands: Commands,
) {
    // A card that glides back from a wrong drop says enough.
    use MoveError::{EmptyColumn, NoPassesLeft, RunTooLong, TooManyMoves};

    if refused.0 == MoveError::CellTaken && table.board().free_cells() == 0 {
        commands.trigger(ToastKind::Remark.toast(words.get("cells-full")));
    } else if hand.keyboard
        || matches!(refused.0, NoPassesLeft | TooManyMoves | RunTooLong { .. } | EmptyColumn)
    {
        commands.trigger(ToastKind::Remark.toast(words.refusal(refused.0)));
    }
}

/// Where columns are built with no stock to fall back on, a single move left is one step from the end.
fn warn_of_the_last_move(
    table: Res<GameStateResource>,
    words: Words,
    mut known: Local<(Uuid, usize)>,
    mut commands: Commands,
) {
    let (board, now) = (table.board(), (table.game().id, table.state().moves().len()));
    if std::mem::replace(&mut *known, now) != now
        && board.description().stock.is_none()
        && board.description().columns.build.is_some()
        && board.distinct_moves().len() == 1
        && board.finishing_moves().is_none()
    {
        commands.trigger(ToastKind::Remark.toast(words.get("one-move-left")));
    }
}

fn explain_what_is_not_allowed(refused: On<NotAllowedEvent>, words: Words, mut commands: Commands) {
    let id = match refused.0 {
        Refusal::InChallenge => "challenge-forbids",
        Refusal::ChallengeWaits => "challenge-waits",
        Refusal::NoSuchGame => "offer-gone",
        Refusal::Move(_) | Refusal::TimeIsUp => return,
    };
    commands.trigger(ToastKind::Remark.toast(words.get(id)));
}

fn remember_the_game(table: Res<GameStateResource>, mut last: ResMut<LastGame>) {
    last.0 = table.game().id;
}

fn tell_of_the_last_game(
    change: On<StateChangedEvent>,
    table: Res<GameStateResource>,
    mut last: ResMut<LastGame>,
    stats: Res<StatsResource>,
    words: Words,
    mut commands: Commands,
) {
    if !change.is_another_game() {
        return;
    }
    let (session, last) = (table.session(), std::mem::replace(&mut last.0, table.game().id));
    if let Some(replaced) = session.replaced_game() {
        return commands.trigger(ButtonToastEvent {
            text: what_was_replaced(replaced, &table, &stats, &words),
            label: words.get("bring-back"),
            request: SwitchRequest::BringBack,
            key: Action::Undo,
        });
    }
    let now_waiting = session.under_way().find(|game| game.id == last && last != table.game().id);
    let text = match (*change, now_waiting) {
        _ if table.is_practice() => {
            let waits = session.game_before_practice().is_some();
            words.get(if waits { "practice-waits" } else { "practice-begins" })
        }
        (StateChangedEvent::Resumed, _) if table.game().is_under_way() => words.get("brought-back"),
        (_, Some(_)) => words.get("game-waits"),
        _ => return,
    };
    commands.trigger(ToastKind::Remark.toast(text));
}

fn what_was_replaced(
    replaced: &Game,
    table: &GameStateResource,
    stats: &StatsResource,
    words: &Words,
) -> String {
    let count = ("count", replaced.state.moves().len().into());
    let what = match (replaced.run().zip(table.game().run()), replaced.time_left()) {
        (Some((old, new)), Some(left)) if old.id != new.id => {
            return words.with("replaced-run", [("time", countdown(left).into())]);
        }
        _ if replaced.number().is_none() => words.get("replaced-board"),
        _ if replaced.deal == table.game().deal => words.with("replaced-by-restart", [count]),
        _ => words.with("replaced-by-deal", [("deal", replaced.deal.get().into()), count]),
    };
    match Money::of(replaced, table, stats, words) {
        _ if !replaced.is_worth_recording() || replaced.outcome() != Outcome::Lost => what,
        Some(money) => format!("{what} {}", money.sentence(words)),
        None => format!("{what} {}", words.get("replaced-counts-lost")),
    }
}

fn tell_of_a_win_elsewhere(
    won: On<WonElsewhereEvent>,
    table: Res<GameStateResource>,
    stats: Res<StatsResource>,
    words: Words,
    mut commands: Commands,
) {
    // A game that is unchanged here leaves the table, which is told with the rest of sync's news.
    let leaves = stats.offers.iter().any(|it| it.game.id == won.0 && it.kind == OfferKind::Ended);
    if won.0 == table.game().id && !leaves {
        commands.trigger(ToastKind::News.toast(words.get("won-elsewhere")));
    }
}
