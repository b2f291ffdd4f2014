//! The small files that are not history, and that a device replaces: its unfinished games and its
//! inventory. Each is a file of one record, and is named by that record's id.

use std::{collections::BTreeMap, fs, io, path::Path};

use solitaire_sync::Record;
use uuid::Uuid;

use super::{
    label::{Label, Origin},
    listing::{Listing, Stamp},
    names::{FileKind, id_in},
    record_file::RecordFile,
};
use crate::disk::file::remove;

pub struct Note {
    pub origin: Origin,
    pub record: Record,
    stamp: Stamp,
}

/// The notes that could be read, by name.
#[derive(Default)]
pub struct Notes(BTreeMap<String, Note>);

impl Notes {
    /// Reads those of the listed notes that are new or changed, or could not be read before.
    pub fn refresh(&mut self, folder: &Path, listing: &Listing) {
        self.0.retain(|name, note| listing.notes.get(name) == Some(&note.stamp));
        for (name, &stamp) in &listing.notes {
            if !self.0.contains_key(name)
                && let Ok(file) = RecordFile::read(&folder.join(name))
            {
                self.add(name.clone(), stamp, file);
            }
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &Note> {
        self.0.values()
    }

    /// The label and the record of each note of one kind.
    pub fn of(&self, kind: FileKind) -> impl Iterator<Item = (&Label, &Record)> {
        let notes = self.0.iter().filter(move |(name, _)| FileKind::of(name) == Some(kind));
        notes.filter_map(|(_, note)| Some((note.origin.label()?, &note.record)))
    }

    /// Writes the `new` note, then removes the `old` ones with their conflict copies. `listing` is
    /// kept up to date.
    pub fn replace(
        &mut self,
        folder: &Path,
        listing: &mut Listing,
        old: &[Uuid],
        new: Option<(FileKind, &Label, Record)>,
    ) -> io::Result<()> {
        if let Some((kind, label, record)) = new {
            let name = kind.name(record.id);
            let file = RecordFile::write(&folder.join(&name), vec![record], label)?;
            let stamp = Stamp::of(&fs::metadata(folder.join(&name))?);
            listing.notes.insert(name.clone(), stamp);
            self.add(name, stamp, file);
        }
        let names = listing.notes.keys().filter(|name| old.contains(&id_in(name)));
        for name in names.cloned().collect::<Vec<_>>() {
            remove(&folder.join(&name))?;
            listing.notes.remove(&name);
            self.0.remove(&name);
        }
        Ok(())
    }

    fn add(&mut self, name: String, stamp: Stamp, mut file: RecordFile) {
        if let Some(record) = file.records.pop() {
            self.0.insert(name, Note { origin: file.origin, record, stamp });
        }
    }
}
