//! Which files of a shared folder are of this player's history. Nothing here touches a disk.
//!
//! Files come in any order, and a folder can come to hold two people's. So each says whose it is,
//! and a history with finished games takes on another's name only if the two share a game, or the
//! player says so.

use std::collections::BTreeSet;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{
    label::{Label, Origin},
    names::new_id,
};

/// What a device can see of a folder.
pub struct Survey<'a> {
    /// The ids of its markers.
    pub markers: BTreeSet<Uuid>,
    pub files: Vec<SeenFile<'a>>,
    /// Whether any file of records could not be read in full.
    pub has_unread_file: bool,
    /// Whether this device has any finished game.
    pub has_games: bool,
    /// Whether any of these records is one of those games.
    pub shares_a_game: &'a dyn Fn(&[Uuid]) -> bool,
}

#[derive(Clone, Copy)]
pub struct SeenFile<'a> {
    pub origin: &'a Origin,
    pub records: &'a [Uuid],
}

/// Why nothing may be read from the folder or written to it.
pub enum Obstacle {
    /// It holds the finished games of a history that was never joined with this one.
    OtherHistory(OtherHistory),
    /// It may do, in a file that cannot be read yet.
    UnreadFile,
}

/// What the answers to the question about another history need.
#[derive(Clone, Default)]
pub struct OtherHistory {
    label: Label,
    /// As [`Origin::names`], for its files.
    names: BTreeSet<Uuid>,
    /// The same, for the files of this player's history.
    own_names: BTreeSet<Uuid>,
}

/// This device's place in a folder.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Membership {
    /// What it writes on its files. It has no name until the device may sync.
    pub label: Label,
    chosen_at: DateTime<Utc>,
    /// Whether it took the label only because it had no games.
    is_presumed: bool,
    /// The marker that it wrote, until it takes a label.
    own_marker: Option<Uuid>,
    /// The names of the histories that the player keeps apart from this one.
    apart: BTreeSet<Uuid>,
}

impl Membership {
    pub fn new(chosen_at: DateTime<Utc>) -> Self {
        Self { chosen_at, ..Self::default() }
    }

    /// For a device that synced through the folder before its files had labels.
    pub fn from_before_labels(folder: &Survey) -> Self {
        let mut membership = Self { is_presumed: !folder.has_games, ..Self::default() };
        membership.label = membership.label_for_unlabelled(folder);
        membership
    }

    pub fn note_own_marker(&mut self, marker: Uuid) {
        self.own_marker = Some(marker);
    }

    /// Whether the device belongs to a history of the folder by more than a presumption.
    pub fn has_joined(&self) -> bool {
        !self.label.names.is_empty() && !self.is_presumed
    }

    /// Drops a label that was only presumed, because the first games may come from elsewhere.
    pub fn end_presumption(&mut self) {
        if std::mem::take(&mut self.is_presumed) {
            self.label = Label::default();
        }
    }

    /// Brings the label up to date with the folder, and says whether the device may sync.
    pub fn review(&mut self, folder: &Survey) -> Result<(), Obstacle> {
        if folder.has_games {
            self.is_presumed = false;
        } else if !self.has_joined() {
            (self.label, self.is_presumed, self.own_marker) = (self.presume(folder), true, None);
        }
        self.join_own_labels(folder);
        let is_shared = |file: &SeenFile| (folder.shares_a_game)(file.records);
        if self.label.names.is_empty() && folder.files.iter().any(is_shared) {
            self.label = self.label_for_unlabelled(folder);
            self.join_own_labels(folder);
        }
        if let Some(other) = self.other_history(folder) {
            return Err(Obstacle::OtherHistory(other));
        }
        if self.label.names.is_empty() {
            if folder.has_unread_file {
                return Err(Obstacle::UnreadFile);
            }
            // Devices with no games presume the marker's id, so only its writer may use it.
            self.label = self.new_label(self.own_marker.unwrap_or_else(new_id), folder);
        }
        self.label.has_games |= folder.has_games;
        Ok(())
    }

    /// Whether a file is of this player's history.
    pub fn owns(&self, file: SeenFile, folder: &Survey) -> bool {
        let is_known = match file.origin {
            Origin::Labelled(label) if !label.has_games => {
                return label.is_of_same_history(&self.label);
            }
            Origin::Labelled(label) => label.is_of_same_history(&self.label),
            // Another person's folder brings a marker of its own, or games from before ours came.
            Origin::Unlabelled(first_game) | Origin::Unreadable(first_game) => {
                !self.label.names.is_empty()
                    && !self.is_apart(file.origin)
                    && folder.markers.is_subset(&self.label.markers)
                    && first_game.is_none_or(|ended| Some(ended) >= self.label.since)
            }
        };
        is_known || (folder.shares_a_game)(file.records)
    }

    /// Whether the unfinished games with this label are followed. Those of a device with no finished
    /// game are, as it joins this history when it next syncs.
    pub fn follows(&self, label: &Label) -> bool {
        label.is_of_same_history(&self.label)
            || (!label.has_games && label.names.is_disjoint(&self.apart))
    }

    pub fn merge(&mut self, other: &OtherHistory) {
        self.label.join(&other.label);
        self.is_presumed = false;
    }

    pub fn keep_apart(&mut self, other: &OtherHistory) {
        self.apart.extend(&other.names);
    }

    /// The place of a new player, who is given the `other` history.
    pub fn for_new_player(&self, other: &OtherHistory) -> Self {
        let own_names = other.own_names.iter().filter(|_| self.has_joined());
        let apart = self.apart.iter().chain(own_names).copied().collect();
        Self { apart, ..Self::new(self.chosen_at) }
    }

    /// The label that a device with no games takes: that of a history with games, if there is one.
    fn presume(&self, folder: &Survey) -> Label {
        let origins = folder.files.iter().map(|file| file.origin);
        let with_games = origins.filter(|origin| origin.has_games() && !self.is_apart(origin));
        match with_games.max_by_key(|origin| origin.label().is_some()) {
            Some(Origin::Labelled(label)) => label.clone(),
            Some(_) => self.label_for_unlabelled(folder),
            // One name only, because two markers may be those of two people.
            None => {
                let marker = folder.markers.difference(&self.apart).next();
                self.new_label(marker.copied().unwrap_or_default(), folder)
            }
        }
    }

    fn new_label(&self, name: Uuid, folder: &Survey) -> Label {
        let markers = folder.markers.clone();
        Label { names: [name].into(), has_games: false, markers, since: Some(self.chosen_at) }
    }

    /// The history whose files have no label goes by its markers, on every device.
    fn label_for_unlabelled(&self, folder: &Survey) -> Label {
        let labels = folder.files.iter().filter_map(|file| file.origin.label());
        let came_later = labels.filter(|label| label.has_games && label.since.is_some());
        let taken: BTreeSet<_> = came_later.flat_map(|it| &it.names).chain(&self.apart).collect();
        let mut names = folder.markers.clone();
        names.retain(|marker| !taken.contains(marker));
        names.extend(names.is_empty().then(new_id));
        let has_games = folder.files.iter().any(|file| file.origin.has_games());
        Label { names, has_games, markers: folder.markers.clone(), since: None }
    }

    /// Takes on the names that other devices of this history have joined it with.
    fn join_own_labels(&mut self, folder: &Survey) {
        loop {
            let before = self.label.clone();
            for &file in folder.files.iter().filter(|file| file.origin.has_games()) {
                if let Some(label) = file.origin.label().filter(|_| self.owns(file, folder)) {
                    self.label.join(label);
                }
            }
            if self.label == before {
                return;
            }
        }
    }

    fn other_history(&self, folder: &Survey) -> Option<OtherHistory> {
        let mut other = OtherHistory::default();
        for &file in folder.files.iter().filter(|file| file.origin.has_games()) {
            if self.owns(file, folder) {
                other.own_names.extend(file.origin.names());
            } else if !self.is_apart(file.origin) {
                other.names.extend(file.origin.names());
                let label = file.origin.label().cloned();
                other.label.join(&label.unwrap_or_else(|| self.label_for_unlabelled(folder)));
            }
        }
        other.own_names.retain(|name| !other.names.contains(name));
        (!other.names.is_empty()).then_some(other)
    }

    fn is_apart(&self, origin: &Origin) -> bool {
        !origin.names().is_disjoint(&self.apart)
    }
}
