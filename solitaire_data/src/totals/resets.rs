//! The resets of the statistics, and which games they remove.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};

use super::eras::{Eras, Moment};
use crate::records::game_record::ResetMark;

/// Every reset that a record states or mentions.
#[derive(Default)]
pub struct Resets(BTreeMap<ResetMark, ResetTime>);

/// What is known of when a reset was made. The least is the best known.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ResetTime {
    /// From its own record.
    At(Moment),
    /// From a record that mentions it, while its own is damaged or has yet to arrive.
    Before(Moment),
}

impl Resets {
    /// Returns whether this was news.
    pub fn add(&mut self, mark: ResetMark, time: ResetTime) -> bool {
        let is_news = self.0.get(&mark).is_none_or(|&known| time < known);
        if is_news {
            self.0.insert(mark, time);
        }
        is_news
    }

    pub fn latest(&self) -> Option<ResetMark> {
        self.0.keys().next_back().copied()
    }

    /// The counter for a reset made `now`. It beats every reset that has been seen, whatever the
    /// clock says, and unseen ones that were made earlier.
    pub fn next_counter(&self, now: DateTime<Utc>) -> u32 {
        let seconds = u32::try_from(now.timestamp()).unwrap_or(0);
        self.latest().map_or(0, |reset| reset.counter).saturating_add(1).max(seconds)
    }

    /// When each was made, as stated.
    pub fn moments(&self) -> impl Iterator<Item = Moment> {
        self.0.values().map(|time| time.moment())
    }

    /// Whether a reset removes what ended at the `stated` moment, on a device whose latest reset
    /// was `seen`. It must be one that the device had not seen, and must not have come earlier.
    pub fn removes(&self, seen: Option<ResetMark>, stated: Moment, eras: &Eras) -> bool {
        // Counters that can go no higher do not tell which reset came first.
        let may_be_unseen = |mark: ResetMark| Some(mark) > seen || mark.counter == u32::MAX;
        let mut unseen = self.0.iter().rev().take_while(|&(&mark, _)| may_be_unseen(mark));
        unseen.any(|(&mark, time)| {
            Some(mark) != seen && eras.place(stated) <= eras.place(time.moment())
        })
    }
}

impl ResetTime {
    fn moment(self) -> Moment {
        let (Self::At(moment) | Self::Before(moment)) = self;
        moment
    }
}
