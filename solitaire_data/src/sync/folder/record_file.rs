//! One file of records: a line with their tally, then a record to a line, as in the history.

use std::{
    collections::HashSet,
    fs::File,
    io::{self, Read},
    path::Path,
};

use serde::{Deserialize, Serialize};
use solitaire_sync::{Record, Tally};
use uuid::Uuid;

use crate::disk::{file::replace, history_lines::parse_record};

const FORMAT: u32 = 1;
/// The size that a file's records keep to.
pub const FILE_BYTES: usize = 4 << 20;
/// No more than this is read of a file, whatever has happened to it.
const READ_LIMIT: u64 = 2 * FILE_BYTES as u64;

#[derive(PartialEq, Serialize, Deserialize)]
struct Header {
    format: u32,
    #[serde(flatten)]
    tally: Tally,
}

impl Header {
    fn of(records: &[Record]) -> Self {
        let mut tally = Tally::default();
        records.iter().for_each(|record| tally.add(record.id));
        Self { format: FORMAT, tally }
    }
}

pub struct RecordFile {
    /// The intact records, each once.
    pub records: Vec<Record>,
    /// Whether they are all that the file was written with. Any other file may still be arriving,
    /// or be of a later format.
    pub is_whole: bool,
}

impl RecordFile {
    pub fn read(path: &Path) -> io::Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)?.take(READ_LIMIT).read_to_end(&mut bytes)?;
        let lines = || bytes.split(|byte| *byte == b'\n');
        let mut seen = HashSet::new();
        let records: Vec<_> =
            lines().filter_map(parse_record).filter(|record| seen.insert(record.id)).collect();
        let header = lines().next().and_then(|line| serde_json::from_slice(line).ok());
        Ok(Self { is_whole: header == Some(Header::of(&records)), records })
    }

    /// Writes `records`, which must all differ. The file has its name only once it is whole.
    pub fn write(path: &Path, records: Vec<Record>) -> io::Result<Self> {
        let mut text = serde_json::to_string(&Header::of(&records))?;
        for record in &records {
            text.push('\n');
            text.push_str(&serde_json::to_string(record)?);
        }
        replace(path, &text).map(|()| Self { records, is_whole: true })
    }

    pub fn ids(&self) -> Vec<Uuid> {
        self.records.iter().map(|record| record.id).collect()
    }
}
