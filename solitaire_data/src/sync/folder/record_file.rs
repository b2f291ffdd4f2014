//! One file of records: a line with their tally and label, then a record to a line, as in the
//! history.

use std::{
    collections::HashSet,
    fs::File,
    io::{self, Read},
    path::Path,
};

use serde::{Deserialize, Serialize};
use solitaire_sync::{Record, Tally};
use uuid::Uuid;

use super::label::{Label, Origin};
use crate::{
    disk::{file::replace, history_lines::parse_record},
    records::body::finished_at,
};

const FORMAT: u32 = 1;
/// The size that a file's records keep to.
pub const FILE_BYTES: usize = 4 << 20;
/// No more than this is read of a file, whatever has happened to it.
const READ_LIMIT: u64 = 2 * FILE_BYTES as u64;

/// An unknown field may be the label's own, with a changed letter.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Header {
    format: u32,
    count: u64,
    digest: Uuid,
    /// A [`Label`], as a record so that it has a checksum.
    label: Option<Record>,
}

pub struct RecordFile {
    /// The intact records, each once.
    pub records: Vec<Record>,
    /// Whether they are all that the file was written with. Any other file may still be arriving,
    /// or be of a later format.
    pub is_whole: bool,
    pub origin: Origin,
}

impl RecordFile {
    pub fn read(path: &Path) -> io::Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)?.take(READ_LIMIT).read_to_end(&mut bytes)?;
        let lines = || bytes.split(|byte| *byte == b'\n');
        let mut seen = HashSet::new();
        let records: Vec<_> =
            lines().filter_map(parse_record).filter(|record| seen.insert(record.id)).collect();
        let first_game = || records.iter().filter_map(finished_at).min();
        let (is_whole, origin) = match lines().next().and_then(read_header) {
            Some((stated, label)) => (
                stated == Some(tally(&records)),
                label.map_or_else(|| Origin::Unlabelled(first_game()), Origin::Labelled),
            ),
            None => (false, Origin::Unreadable(first_game())),
        };
        Ok(Self { records, is_whole, origin })
    }

    /// Writes `records`, which must all differ. The file has its name only once it is whole.
    pub fn write(path: &Path, records: Vec<Record>, label: &Label) -> io::Result<Self> {
        let Tally { count, digest } = tally(&records);
        let header = Header { format: FORMAT, count, digest, label: Some(Record::new(label)?) };
        let mut text = serde_json::to_string(&header)?;
        for record in &records {
            text.push('\n');
            text.push_str(&serde_json::to_string(record)?);
        }
        replace(path, &text)?;
        Ok(Self { records, is_whole: true, origin: Origin::Labelled(label.clone()) })
    }

    pub fn ids(&self) -> Vec<Uuid> {
        self.records.iter().map(|record| record.id).collect()
    }
}

/// The tally, if the format is known, and the label, if there is one. `None` if the line is damaged.
fn read_header(line: &[u8]) -> Option<(Option<Tally>, Option<Label>)> {
    let Header { format, count, digest, label } = serde_json::from_slice(line).ok()?;
    let label = match label {
        Some(record) => {
            Some(record.verify().ok().and(serde_json::from_str(record.body.get()).ok())?)
        }
        None => None,
    };
    Some(((format == FORMAT).then_some(Tally { count, digest }), label))
}

fn tally(records: &[Record]) -> Tally {
    let mut tally = Tally::default();
    records.iter().for_each(|record| tally.add(record.id));
    tally
}
