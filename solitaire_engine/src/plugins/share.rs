//! A deal or a whole game as a line of text, by way of the clipboard.

use bevy::prelude::*;
use solitaire_core::{BoardError, ShareError, SharedGame, read_board, session::SwitchRequest};

use crate::{
    common::words::Words,
    contract::{
        Action, ActionEvent, CopyRequestEvent, CopyTextRequestEvent, GameStateResource,
        PasteRequestEvent, PasteTarget, PastedEvent, ReviewRequestEvent, Screen, ScreenBehaviour,
        ScreenEvent, SwitchRequestEvent, ToastKind,
    },
    kit::{
        art::Symbol,
        text::{Strings, message_id},
        ui::{AddScreen, ControlAction, ControlStyle, Page, PageStyle, column, text},
    },
};

/// Copies and pastes games, and offers the screen that says how.
#[derive(Default)]
pub struct SharePlugin;

impl Plugin for SharePlugin {
    fn build(&self, app: &mut App) {
        app.add_screen(Screen::Share, ScreenBehaviour::PAUSING, page)
            .add_observer(follow_actions)
            .add_observer(open_pasted)
            .add_observer(copy);
    }
}

fn page(table: Res<GameStateResource>, words: Words) -> Page {
    let start = SharedGame::game_line(table.game().deal, &table.state().up_to(0));
    let copy_deal = ControlAction::send(CopyRequestEvent(start));
    let buttons = [
        words.leaving_button(ControlStyle::Plain, "share-deal", Symbol::Number, copy_deal),
        words.action_button(ControlStyle::Plain, "action-copy", Action::Copy),
        words.action_button(ControlStyle::Plain, "action-paste", Action::Paste),
    ];
    let body = vec![text(words.get("share-about")), column(6.0, buttons)];
    Page {
        style: PageStyle::sheet(Symbol::Share),
        title: words.get("share-title"),
        width: 460.0,
        body,
        footer: vec![],
    }
}

fn follow_actions(action: On<ActionEvent>, table: Res<GameStateResource>, mut commands: Commands) {
    match action.0 {
        Action::Copy => {
            commands
                .trigger(CopyRequestEvent(SharedGame::game_line(table.game().deal, table.state())));
        }
        Action::Paste => commands.trigger(PasteRequestEvent(PasteTarget::Game)),
        _ => {}
    }
}

fn open_pasted(pasted: On<PastedEvent>, strings: Res<Strings>, mut commands: Commands) {
    if pasted.target != PasteTarget::Game {
        return;
    }
    match pasted.text.parse::<SharedGame>() {
        Ok(SharedGame { deal, game }) if game.moves().is_empty() => {
            commands.trigger(ScreenEvent::CloseAll);
            let (rules, mode) = (game.board().rules(), default());
            commands.trigger(SwitchRequestEvent(SwitchRequest::DealNumbered { deal, rules, mode }));
        }
        Ok(shared) => commands.trigger(ReviewRequestEvent(shared)),
        Err(ShareError::NotAGame) => match read_board(&pasted.text) {
            Ok(board) => {
                commands.trigger(ScreenEvent::CloseAll);
                let practise = SwitchRequest::PractisePosition(Box::new(board));
                commands.trigger(SwitchRequestEvent(practise));
            }
            Err(error) => {
                commands.trigger(ToastKind::Warning.toast(explain_board(error, &strings)))
            }
        },
        Err(error) => commands.trigger(ToastKind::Warning.toast(explain(error, &strings))),
    }
}

fn copy(request: On<CopyRequestEvent>, strings: Res<Strings>, mut commands: Commands) {
    match request.0.clone() {
        Ok(line) => commands.trigger(CopyTextRequestEvent(line)),
        Err(error) => commands.trigger(ToastKind::Warning.toast(explain(error, &strings))),
    }
}

fn explain(error: ShareError, strings: &Strings) -> String {
    match error {
        ShareError::StrayCharacter(stray) => strings
            .with("share-error-stray", [("character", stray.escape_debug().to_string().into())]),
        ShareError::IllegalMove(number) => {
            strings.with("share-error-illegal", [("number", number.into())])
        }
        ShareError::TooManyMoves => strings.with(
            "share-error-toomanymoves",
            [("most", strings.number(SharedGame::MAX_MOVES as u64).into())],
        ),
        plain => strings.named("share-error", plain),
    }
}

fn explain_board(error: BoardError, strings: &Strings) -> String {
    let id = message_id("board-error", &error);
    match error {
        BoardError::NotABoard => explain(ShareError::NotAGame, strings),
        BoardError::NotACard { line, word } => {
            strings.with(&id, [("number", line.into()), ("word", word.into())])
        }
        BoardError::Columns(number) | BoardError::ColumnOrder(number) => {
            strings.with(&id, [("number", number.into())])
        }
        BoardError::TooManyCells => strings.get(&id),
        BoardError::Duplicate(card) | BoardError::Missing(card) => {
            strings.with(&id, [("card", strings.card(card).into())])
        }
    }
}
