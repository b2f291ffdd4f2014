//! Comparing two copies of one game, and keeping its lineage as it is played.

use std::cmp::Ordering;

use chrono::{DateTime, FixedOffset};

use super::{
    Game,
    lineage::{Lineage, Point},
};

impl Game {
    /// Compares two copies of one game. The greater went on from the lesser, or was chosen over it.
    /// `None` means that they have parted ways.
    pub fn compare_copy(&self, other: &Self) -> Option<Ordering> {
        let order = |includes: fn(&Self, &Self) -> bool| {
            let (ahead, behind) = (includes(self, other), includes(other, self));
            (ahead || behind).then(|| ahead.cmp(&behind))
        };
        order(Self::descends_from).or_else(|| order(Self::has_the_moves_of))
    }

    /// Whether it is a copy of the same game that has all the play and all the help of `other`.
    pub fn covers(&self, other: &Self) -> bool {
        let has_its_help = self.aids.any() || !other.aids.any();
        self.id == other.id
            && self.compare_copy(other).is_some_and(|it| it.is_gt() || (it.is_eq() && has_its_help))
    }

    /// Whether this copy, which has ended, takes `own` with it.
    pub fn ends_copy(&self, own: &Self) -> bool {
        // A save can hold a game that was brought back in the very stretch of its loss.
        let is_from_elsewhere = own.is_only_followed() || self.stretch() != own.stretch();
        let order = self.compare_copy(own);
        order.is_some_and(|it| it.is_gt() || (it.is_eq() && (self.is_won() || is_from_elsewhere)))
    }

    /// Whether its lineage passes through `other`.
    fn descends_from(&self, other: &Self) -> bool {
        let mut stretches = self.stretches();
        stretches.any(|(stretch, reached)| stretch == other.stretch() && reached >= other.point())
    }

    fn has_the_moves_of(&self, other: &Self) -> bool {
        let line = self.state.moves().iter().chain(self.state.undone().iter().rev());
        let theirs = other.state.moves();
        self.point() >= other.point() && line.take(theirs.len()).eq(theirs)
    }

    pub(super) fn point(&self) -> Point {
        (self.undos.saturating_add(self.aids.rewinds), self.state.moves().len())
    }

    /// In earlier releases a game forks only at a handover, so the count of those names the stretch.
    fn stretch(&self) -> u64 {
        self.lineage.stretch.unwrap_or(self.handovers.into())
    }

    pub(super) fn is_only_followed(&self) -> bool {
        self.lineage.followed
    }

    /// Notes a move, an undo or a rewind that was made `from` a point.
    pub(super) fn note_play(&mut self, from: Point, now: DateTime<FixedOffset>) {
        if !self.lineage.is_open {
            let changes_device = self.lineage.followed;
            self.begin_stretch(from, now);
            self.handovers = self.handovers.saturating_add(changes_device.into());
        }
    }

    /// Notes that it ends here unwon, or is brought back. Either puts it ahead of every other copy
    /// at its point, such as the one in a copied data folder.
    pub(super) fn note_ending_or_return(&mut self, now: DateTime<FixedOffset>) {
        if self.has_begun() {
            self.begin_stretch(self.point(), now);
        }
    }

    /// Makes it a copy that is followed here, in place of this device's `own`.
    pub(super) fn note_following(&mut self, own: Option<&Self>) {
        let stretch = Some(self.stretch());
        self.lineage = Lineage { stretch, followed: true, is_open: false, ..self.lineage.clone() };
        own.into_iter().for_each(|own| self.inherit(own));
    }

    /// Makes it the copy that goes on, here and on every device that has it or `other`.
    pub(super) fn note_choosing(&mut self, other: Option<&Self>, now: DateTime<FixedOffset>) {
        let (stretch, point) = (self.stretch(), self.point());
        self.lineage.stretch = Some(stretch);
        other.into_iter().for_each(|other| self.inherit(other));
        self.begin_stretch(point, now);
        self.handovers = self.handovers.saturating_add(1);
    }

    fn inherit(&mut self, other: &Self) {
        let own = self.stretch();
        let earlier = std::mem::take(&mut self.lineage.after);
        for (stretch, point) in earlier.into_iter().chain(other.stretches()) {
            if stretch != own {
                self.lineage.add(stretch, point);
            }
        }
        self.handovers = self.handovers.max(other.handovers);
        if other.aids.any() {
            self.mark_as_aided();
        }
    }

    fn begin_stretch(&mut self, from: Point, now: DateTime<FixedOffset>) {
        // A clock that stands still must not give one name twice.
        let is_free = |&name: &u64| self.stretches().all(|(known, _)| known != name);
        let name = (now.timestamp_micros().unsigned_abs()..).find(is_free);
        if from != Point::default() {
            self.lineage.add(self.stretch(), from);
        }
        (self.lineage.stretch, self.lineage.followed, self.lineage.is_open) = (name, false, true);
    }

    fn stretches(&self) -> impl Iterator<Item = (u64, Point)> {
        self.lineage.after.iter().copied().chain([(self.stretch(), self.point())])
    }
}
