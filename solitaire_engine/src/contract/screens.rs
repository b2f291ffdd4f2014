//! The one stack of screens that lie over the table.

use bevy::prelude::*;

/// A screen. The plugin that owns it says how it is built, with `App::add_screen`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    /// The pause menu.
    Menu,
    /// The choice of rules for a new game.
    NewGame,
    /// Where a deal's number is typed.
    DealNumber,
    /// The rules and the keys.
    Help,
    /// The question of which foundation card to take back.
    TakeBack,
    /// The summary of a win.
    Won,
    /// The preferences.
    Settings,
    /// The choice of deck, back and table.
    Looks,
    /// The statistics.
    Stats,
    /// The question before the statistics are reset.
    ResetStats,
    /// The level, the week's goals and the achievements.
    Achievements,
    /// Whether the game can still be won, and what to do about it.
    Verdict,
    /// Signing in to a sync server, and how sync stands.
    Sync,
    /// Changing the sync account's password.
    ChangePassword,
    /// Deleting the sync account.
    DeleteAccount,
    /// A game from another device that can be continued.
    Offer,
    /// The list of keys that can be changed.
    Keys,
    /// The wait for a new key. It takes every key but Esc.
    PressKey,
    /// The choice of mode.
    Modes,
    /// The calendar of daily deals.
    Calendar,
    /// The end of a run of time attack.
    TimeUp,
    /// Every finished game.
    History,
    /// The controls of a replay. They take the bar's place, and the replay takes the table's.
    Review,
    /// Copying and pasting games.
    Share,
    /// The question before a click gives up a game that is well under way.
    GiveUp,
    /// What is not saved or has stopped, and the question before quitting with something unsaved.
    Trouble,
    /// The choice of another folder to save in.
    SaveElsewhere,
}

impl Screen {
    /// Whether the screen stops the clock and hides the cards.
    pub fn pauses(self) -> bool {
        !matches!(self, Self::TakeBack | Self::Won | Self::Verdict | Self::TimeUp)
    }
}

/// Change the stack of screens.
#[derive(Event, Clone, Copy, Debug)]
pub enum ScreenEvent {
    /// Show a screen, going back to it if it is already in the stack.
    Open(Screen),
    /// Close the top screen.
    Back,
    /// Return to the table.
    CloseAll,
    /// Build the top screen again, as what it shows has changed.
    Refresh,
    /// Build the top screen as if it had just been opened, with nothing typed.
    Reset,
}

/// The open screens, bottom first. Only the top one shows. Written by `OverlayPlugin`.
#[derive(Resource, Debug, Default)]
pub struct ScreenStack(pub Vec<Screen>);

impl ScreenStack {
    /// The screen that shows.
    pub fn top(&self) -> Option<Screen> {
        self.0.last().copied()
    }

    /// Whether the game is paused.
    pub fn paused(&self) -> bool {
        self.0.iter().any(|screen| screen.pauses())
    }
}

/// The control of the top screen that has the keyboard. Written by `OverlayPlugin`.
#[derive(Resource, Debug, Default)]
pub struct ScreenFocusResource(pub Option<Entity>);

/// Give the keyboard to this control of the top screen.
#[derive(Event, Clone, Copy, Debug)]
pub struct FocusRequestEvent(pub Entity);
