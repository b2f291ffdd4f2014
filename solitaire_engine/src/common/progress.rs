//! Bars that several screens show: the player's level, and the loading of the history.

use solitaire_core::Level;

use crate::{
    contract::HistoryProgress,
    kit::{
        text::Strings,
        theme::Colour,
        ui::{
            AccessRole, Element, Page, PageStyle, column, inset, note, plaque, progress_bar, row,
            styled, text,
        },
    },
};

impl Strings {
    /// A level's name, such as "Level 7".
    pub fn level(&self, number: u32) -> String {
        self.with("level", [("number", number.into())])
    }

    /// How much of the XP for the next level has been earned.
    pub fn level_xp(&self, level: Level) -> String {
        let (earned, needed) = (self.number(level.earned), self.number(level.needed));
        self.with("level-xp", [("earned", earned.into()), ("needed", needed.into())])
    }
}

/// The level's number over a bar that shows the way to the next.
pub fn level_bar(level: Level, strings: &Strings) -> Element {
    let name = styled(strings.level(level.number), 15.0, 600, Colour::Text);
    let xp = note(strings.level_xp(level));
    let bar = progress_bar(level.earned as f32 / level.needed as f32, Colour::Gold);
    column(6.0, [row(8.0, [name.grow(), xp]), bar]).with(AccessRole::Phrase)
}

/// What stands in for anything that comes from the history, while that is being read.
pub fn history_loading(progress: HistoryProgress, strings: &Strings) -> Element {
    let HistoryProgress::Percent(percent) = progress else {
        return inset(text(strings.get("history-unreadable")));
    };
    let progress = text(strings.with("history-loading", [("number", percent.into())]));
    let bar = progress_bar(f32::from(percent) / 100.0, Colour::Gold);
    inset(column(8.0, [progress, bar])).with(AccessRole::Phrase)
}

/// A whole page that has nothing to show until the history has been read.
pub fn history_loading_page(
    title: String,
    width: f32,
    progress: HistoryProgress,
    strings: &Strings,
) -> Page {
    let body = vec![plaque(column(0.0, [history_loading(progress, strings)]))];
    Page { style: PageStyle::Full(vec![]), title, width, body, footer: vec![] }
}
