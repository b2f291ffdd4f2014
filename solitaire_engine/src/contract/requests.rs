//! Requests: what a plugin may ask of another. Game requests apply in the order they were made.

use std::{num::NonZeroUsize, sync::Arc};

use bevy::prelude::*;
use chrono::NaiveDate;
use solitaire_core::{
    DealNumber, PileType, ShareError, SharedGame, Variant,
    course::Lesson,
    session::{HelpRequest, SwitchRequest},
};
use solitaire_data::{Filter, Offer, Settings};
use uuid::Uuid;

use super::{Action, Screen};

/// Move the top `count` cards of `from` to `to`. Any foundation stands for the card's own.
#[derive(Event, Clone, Copy, Debug)]
pub struct MoveRequestEvent {
    /// The source.
    pub from: PileType,
    /// The target.
    pub to: PileType,
    /// How many cards.
    pub count: usize,
}

/// Draw from the stock, or recycle the waste when the stock is empty.
#[derive(Event, Clone, Copy, Debug)]
pub struct DrawRequestEvent;

/// Take back a move or, in an untouched deal, bring back the game that it replaced.
#[derive(Event, Clone, Copy, Debug)]
pub struct UndoRequestEvent;

/// Make the last undone move again.
#[derive(Event, Clone, Copy, Debug)]
pub struct RedoRequestEvent;

/// Move every safe card to the foundations.
#[derive(Event, Clone, Copy, Debug)]
pub struct SendUpRequestEvent;

/// Deal the next game of the mode in play, or a classic game of the given deal. After a daily,
/// practice or the last challenge, the next game is classic.
#[derive(Event, Clone, Copy, Debug)]
pub struct NewGameRequestEvent {
    /// The deal, or `None` for a fresh one.
    pub seed: Option<DealNumber>,
}

/// Put another game on the table.
#[derive(Event, Clone, Debug)]
pub struct SwitchRequestEvent(pub SwitchRequest);

/// Close every screen and put another game on the table. If that would give up a game that is well
/// under way, the player is asked first.
#[derive(Event, Clone, Debug)]
pub struct ConfirmSwitchRequestEvent(pub SwitchRequest);

/// Go on with the game here, and not with this one from another device.
#[derive(Event, Clone, Debug)]
pub struct KeepOwnRequestEvent(pub Offer);

/// Ask the player about the game with this id, which another device offers.
#[derive(Event, Clone, Copy, Debug)]
pub struct OfferRequestEvent(pub Uuid);

/// Show the results of this day's deals, of all the players who share a server.
#[derive(Event, Clone, Copy, Debug)]
pub struct DailyTableRequestEvent(pub NaiveDate);

/// Let the player choose a path in the system's dialog, for the text field with this id.
#[derive(Event, Clone, Copy, Debug)]
pub struct BrowseRequestEvent(pub &'static str, pub BrowseFor);

/// What the system's dialog is to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrowseFor {
    /// A folder.
    Folder,
    /// A PNG or JPEG file.
    Picture,
}

/// Replace the text of a field, if it still shows.
#[derive(Event, Clone, Debug)]
pub struct FillFieldRequestEvent {
    /// The field's id.
    pub id: &'static str,
    /// Its new text.
    pub text: String,
}

/// Open a game as a replay.
#[derive(Event, Clone, Debug)]
pub struct ReviewRequestEvent(pub SharedGame);

/// Copy a shared game's text, or show why it cannot be shared.
#[derive(Event, Clone, Debug)]
pub struct CopyRequestEvent(pub Result<String, ShareError>);

/// Put this text on the clipboard.
#[derive(Event, Clone, Debug)]
pub struct CopyTextRequestEvent(pub String);

/// Read the clipboard. Its text comes as a `PastedEvent`, unless its owner hangs.
#[derive(Event, Clone, Copy, Debug)]
pub struct PasteRequestEvent(pub PasteTarget);

/// What pasted text is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PasteTarget {
    /// It is a shared game, to be opened.
    Game,
    /// It goes in the text field with this id.
    Field(&'static str),
}

/// The coach helps, and the game's record is to say so.
#[derive(Event, Clone, Copy, Debug)]
pub struct CoachHelpEvent(pub HelpRequest);

/// End the program, unless something is unsaved: then the player is asked first.
#[derive(Message, Clone, Copy, Debug)]
pub struct QuitRequest;

/// Change the settings.
#[derive(Event, Clone)]
pub struct ChangeSettingsEvent(pub Arc<dyn Fn(&mut Settings) + Send + Sync>);

impl ChangeSettingsEvent {
    /// A request to apply `change`.
    pub fn new(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Self {
        Self(Arc::new(change))
    }
}

/// Hide every game so far from the statistics.
#[derive(Event, Clone, Copy, Debug)]
pub struct ResetStatsRequestEvent;

/// Read one page of the finished games. It comes as a `GamePageEvent`.
#[derive(Event, Clone, Copy, Debug)]
pub struct GamePageRequestEvent {
    /// Which games.
    pub filter: Filter,
    /// Which page, from 0.
    pub page: usize,
    /// How many games make a page.
    pub page_size: NonZeroUsize,
}

/// Review the latest games into `ReviewTotalsResource`, for as long as this screen shows: those under
/// the filter, or else those of every variant.
#[derive(Event, Clone, Copy, Debug)]
pub struct ReviewGamesRequestEvent(pub Screen, pub Option<Filter>);

/// Start this lesson or, if it has all its stars, its further puzzles.
#[derive(Event, Clone, Copy, Debug)]
pub struct PractiseRequestEvent(pub Lesson);

/// Read the moves of the game that has this record, and open it as a replay.
#[derive(Event, Clone, Copy, Debug)]
pub struct LoadReplayRequestEvent(pub Uuid);

/// Start the guided deal of a variant, as practice.
#[derive(Event, Clone, Copy, Debug)]
pub struct GuideRequestEvent(pub Variant);

/// Have the coach play the game on the table out to its win.
#[derive(Event, Clone, Copy, Debug)]
pub struct ShowWinRequestEvent;

/// Close the coach's card.
#[derive(Event, Clone, Copy, Debug)]
pub struct CloseCoachCardEvent;

/// Ask for the number of a deal of this variant.
#[derive(Event, Clone, Copy, Debug)]
pub struct DealNumberRequestEvent(pub Variant);

/// Open the help at the rules of this variant.
#[derive(Event, Clone, Copy, Debug)]
pub struct HelpRequestEvent(pub Variant);

/// Change the player's own games, or have their folder read again.
#[derive(Event, Clone, Debug)]
pub enum OwnGameRequestEvent {
    /// Keep these rules under this name, as it was typed.
    Save(String, Variant),
    /// Remove the game with this name.
    Remove(String),
    /// Read the folder again.
    Look,
}

/// End the win animation now.
#[derive(Event, Clone, Copy, Debug)]
pub struct EndCelebrationEvent;

/// Have a screen reader say this.
#[derive(Event, Clone, Debug)]
pub struct AnnounceEvent(pub String);

/// Tell the player something, briefly.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ToastEvent {
    /// The words.
    pub text: String,
    /// What kind of news it is.
    pub kind: ToastKind,
}

/// A toast with a button. It stays until the table changes or a screen opens.
#[derive(Event, Clone)]
pub struct ButtonToastEvent {
    /// The words.
    pub text: String,
    /// The button's label.
    pub label: String,
    /// The game that the button goes to.
    pub request: SwitchRequest,
    /// The action whose key does the same.
    pub key: Action,
}

/// The kinds of toast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToastKind {
    /// About the position now. It replaces the last of its kind, and goes with the next move or screen.
    Remark,
    /// Something that happened.
    News,
    /// Something earned.
    Reward,
    /// Something that went wrong. It stays longer.
    Warning,
}

impl ToastKind {
    /// A toast of this kind.
    pub fn toast(self, text: String) -> ToastEvent {
        ToastEvent { text, kind: self }
    }
}
