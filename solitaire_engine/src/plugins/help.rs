//! The rules and the keys.

use bevy::prelude::*;
use solitaire_core::Column;

use crate::{
    common::words::Words,
    contract::{Action, Screen, ScreenBehaviour, SettingsResource},
    kit::ui::{AccessRole, AddScreen, Page, grid, keycap, row, section, text},
};

/// Offers the help screen.
#[derive(Default)]
pub struct HelpPlugin;

impl Plugin for HelpPlugin {
    fn build(&self, app: &mut App) {
        app.add_screen(Screen::Help, ScreenBehaviour::PAUSING, page);
    }
}

fn page(settings: Res<SettingsResource>, words: Words) -> Page {
    let paragraphs = |ids: &[&str]| ids.iter().map(|id| text(words.get(id))).collect::<Vec<_>>();
    let keys =
        words.keymap.actions().into_iter().filter(|&action| is_listed(action)).map(|action| {
            let chords =
                words.keymap.chords(action).take(2).map(|chord| keycap(chord.label(&words)));
            row(4.0, [text(action.name(&words)).grow()]).holding(chords).with(AccessRole::Phrase)
        });
    let keys = grid(290.0, 6.0, keys).style(|node| node.column_gap = px(32));
    let [_, _, third, _, fifth] = Column::first().map(|column| words.key(Action::Column(column)));
    let (waste, up) = (words.key(Action::Waste).into(), words.key(Action::Foundations).into());
    let typing = words.with(
        "help-typing",
        [("from", third.into()), ("to", fifth.into()), ("waste", waste), ("up", up)],
    );
    let pointing = [words.named("help-click", settings.click), words.get("help-pointer")].join(" ");
    let body = vec![
        section(&words.get("help-rules"), paragraphs(&["help-aim", "help-columns", "help-stock"])),
        section(&words.get("help-mouse"), [text(pointing)]),
        section(&words.get("help-keys"), [text(typing), text(words.get("help-cursor")), keys]),
        section(&words.get("settings-coach"), paragraphs(&["help-coach"])),
        section(&words.get("rule-scoring"), paragraphs(&["help-standard", "help-vegas"])),
    ];
    Page { title: words.get("help-title"), width: 760.0, body, footer: vec![] }
}

/// The paragraphs explain the rest, and one column stands for them all.
fn is_listed(action: Action) -> bool {
    match action {
        Action::Waste
        | Action::Foundations
        | Action::Column(_)
        | Action::Cursor(_)
        | Action::Confirm => false,
        Action::ReadColumn(column) => column.index() == 0,
        _ => true,
    }
}
