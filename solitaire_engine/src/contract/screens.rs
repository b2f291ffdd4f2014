//! The one stack of screens that lie over the table.

use bevy::prelude::*;

/// The name of a screen. The plugin that owns it says how it is built and how it behaves, with
/// `App::add_screen`. The names of those that have a key are in `settings.json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Screen {
    /// Where games start and wait.
    #[strum(serialize = "modes")]
    Home,
    /// One game's options for its next deal.
    GameOptions,
    /// Every waiting game that Home has no room for.
    Waiting,
    /// The menu of what can be done with the game on the table.
    More,
    /// A break, with the cards out of sight.
    Paused,
    /// The end of a game that has no move left, or that the coach played out.
    GameOver,
    /// Every game, with its rules and house rules.
    Library,
    /// One game of the library, in a window too small to have that beside the list.
    GameSheet,
    /// Where a set of house rules is given a name.
    SaveGame,
    /// Where a picture of the player's own is chosen.
    OwnPicture,
    /// Where a deal's number is typed.
    DealNumber,
    /// The rules and the keys.
    Help,
    /// The question of which card a typed move means.
    WhichCard,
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
    /// The devices that are signed in to the sync account.
    Devices,
    /// One day's results of the players who share a server.
    DailyTable,
    /// The players on this computer.
    Players,
    /// Where a player's new name is typed.
    RenamePlayer,
    /// The question before a player is removed.
    RemovePlayer,
    /// The choice of a folder for the games as CSV.
    Export,
    /// A game from another device that can be continued.
    Offer,
    /// The list of keys that can be changed.
    Keys,
    /// The wait for a new key. It takes every key but Esc.
    PressKey,
    /// The map of the challenge ladder.
    Ladder,
    /// The choice of a game for time attack.
    TimeAttack,
    /// The choice of a game for zen.
    Zen,
    /// The calendar of daily deals.
    Calendar,
    /// The end of a run of time attack.
    TimeUp,
    /// Every finished game.
    History,
    /// The controls of a replay. They take the bar's place, and the replay takes the table's.
    Review,
    /// The same, while the player tries a move of their own in it.
    Attempt,
    /// The puzzles, the rating and the course.
    Puzzles,
    /// One puzzle. It takes the table's place, as a replay does.
    Puzzle,
    /// Copying and pasting games.
    Share,
    /// The question before a click gives up a game that is well under way.
    GiveUp,
    /// What is not saved or has stopped, and the question before quitting with something unsaved.
    Trouble,
    /// The choice of another folder to save in.
    SaveElsewhere,
}

/// How a screen bears on the game under it, and on input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScreenBehaviour {
    /// Whether the game takes no moves and the bar is hidden, while it or a screen over it shows.
    pub pauses: bool,
    /// Whether the game's clock stands still meanwhile.
    pub stops_clock: bool,
    /// Whether the game's cards are hidden meanwhile.
    pub hides_cards: bool,
    /// Whether it gets every key but Esc for itself, so that none works its controls.
    pub takes_every_key: bool,
    /// Whether it shows what a win earned, so that toasts of that are dropped.
    pub shows_rewards: bool,
    /// Whether its panel never shrinks, so that its controls stay under the pointer.
    pub keeps_height: bool,
    /// Whether it takes the bar's place, with a `Replay` on the table.
    pub shows_replay: bool,
    /// Whether the cards of that replay can be moved meanwhile.
    pub takes_moves: bool,
    /// Whether there must be room for a graph under those cards.
    pub has_graph: bool,
}

impl ScreenBehaviour {
    /// A screen over a game that goes on.
    pub const OVER_THE_TABLE: Self = Self {
        pauses: false,
        stops_clock: false,
        hides_cards: false,
        takes_every_key: false,
        shows_rewards: false,
        keeps_height: false,
        shows_replay: false,
        takes_moves: false,
        has_graph: false,
    };
    /// A screen that pauses the game. Most do.
    pub const PAUSING: Self =
        Self { pauses: true, stops_clock: true, hides_cards: true, ..Self::OVER_THE_TABLE };
}

/// Change the stack of screens.
#[derive(Event, Clone, Copy, Debug)]
pub enum ScreenEvent {
    /// Show a screen, going back to it if it is already in the stack. One that no plugin offers is
    /// ignored.
    Open(Screen),
    /// Close the top screen.
    Back,
    /// Return to the table.
    CloseAll,
    /// Show the top screen as if it had just been opened, with nothing typed.
    Reset,
}

/// The open screens, bottom first. Only the top one shows. Written by `OverlayPlugin`.
#[derive(Resource, Debug, Default)]
pub struct ScreenStack(pub Vec<(Screen, ScreenBehaviour)>);

impl ScreenStack {
    /// The screen that shows.
    pub fn top(&self) -> Option<Screen> {
        self.0.last().map(|&(screen, _)| screen)
    }

    /// How the screen that shows behaves. With none, the game simply goes on.
    pub fn top_behaviour(&self) -> ScreenBehaviour {
        self.0.last().map_or(ScreenBehaviour::OVER_THE_TABLE, |&(_, behaviour)| behaviour)
    }

    /// Whether `screen` is open, on top or under another.
    pub fn contains(&self, screen: Screen) -> bool {
        self.0.iter().any(|&(open, _)| open == screen)
    }

    /// Whether the game is paused.
    pub fn paused(&self) -> bool {
        self.0.iter().any(|(_, behaviour)| behaviour.pauses)
    }

    /// Whether the game's clock stands still.
    pub fn stops_clock(&self) -> bool {
        self.0.iter().any(|(_, behaviour)| behaviour.stops_clock)
    }

    /// The screen whose replay is on the table in place of the game. A question can lie over it.
    pub fn replay(&self) -> Option<(Screen, ScreenBehaviour)> {
        self.0.iter().copied().rfind(|(_, it)| it.pauses).filter(|(_, it)| it.shows_replay)
    }

    /// Whether there is such a screen.
    pub fn shows_replay(&self) -> bool {
        self.replay().is_some()
    }

    /// Whether the table shows a game that has a score, and not a puzzle.
    pub fn shows_points(&self) -> bool {
        !self.hides_cards() && !self.contains(Screen::Puzzle)
    }

    /// Whether the cards that show can be picked up: those of the game, or of a replay.
    pub fn takes_moves(&self) -> bool {
        !self.paused() || self.top_behaviour().takes_moves
    }

    /// Whether the table shows no cards.
    pub fn hides_cards(&self) -> bool {
        !self.shows_replay() && self.0.iter().any(|(_, behaviour)| behaviour.hides_cards)
    }
}

/// Give the keyboard to this control of the top screen.
#[derive(Event, Clone, Copy, Debug)]
pub struct FocusRequestEvent(pub Entity);
