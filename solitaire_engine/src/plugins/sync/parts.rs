//! What the tabs of the sync screen share.

use bevy::prelude::*;
use chrono::{DateTime, FixedOffset};
use solitaire_data::sync::{SyncFailure, SyncStatus, SyncTask};

use super::errors::advice;
use crate::{
    contract::ClockResource,
    kit::{
        art::Symbol,
        text::Strings,
        theme::{Colour, TextPaint},
        ui::{
            AccessRole, ControlAction, ControlStyle, Element, alert, button, caption, column,
            inset, text,
        },
    },
};

/// A screen's body and its footer.
pub type Parts = (Vec<Element>, Vec<Element>);

/// A tab. Once the player is signed in, the first two are one.
#[derive(Event, Clone, Copy, PartialEq)]
pub enum Tab {
    Server,
    NewAccount,
    Folder,
}

#[derive(Event, Clone)]
pub struct SyncNow;

/// Facts under their labels, ending with the time of the `last` sync.
pub fn facts(
    facts: impl IntoIterator<Item = (&'static str, String)>,
    last: Option<DateTime<FixedOffset>>,
    wall_clock: &ClockResource,
    strings: &Strings,
) -> Element {
    let last = last.map(|time| strings.time(wall_clock.local(time)));
    let last = ("sync-last", last.unwrap_or_else(|| strings.get("sync-never")));
    let facts = facts.into_iter().chain([last]).map(|(id, fact)| {
        let fact = text(fact).with(TextLayout::linebreak(LineBreak::WordOrCharacter));
        column(0.0, [caption(&strings.get(id)), fact]).with(AccessRole::Phrase)
    });
    inset(column(8.0, facts))
}

pub fn sync_now_button(strings: &Strings) -> Element {
    button(
        ControlStyle::Primary,
        Symbol::Sync,
        strings.get("sync-now"),
        ControlAction::send(SyncNow),
    )
}

/// What is under way, or what last went wrong.
pub fn progress(
    busy: Option<SyncTask>,
    failure: Option<&SyncFailure>,
    strings: &Strings,
) -> Option<Element> {
    let working = |id| Some(text(strings.get(id)).with(TextPaint(Colour::Gold)));
    match (busy, failure) {
        // The cause stays in sight while the game tries again by itself.
        (None | Some(SyncTask::Sync), Some(failure)) => {
            Some(alert(advice(&failure.error, strings)))
        }
        (Some(SyncTask::Sync | SyncTask::ChangeFolder), _) => working("sync-syncing"),
        (Some(_), _) => working("sync-waiting"),
        (None, None) => None,
    }
}

/// The same, for one task of the account's.
pub fn progress_of(task: SyncTask, status: &SyncStatus, strings: &Strings) -> Option<Element> {
    let failure = status.failure.as_ref().filter(|failure| failure.task == task);
    progress(status.busy.filter(|&busy| busy == task), failure, strings)
}
