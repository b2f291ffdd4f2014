//! `history.jsonl`: one record a line, only ever appended to.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use solitaire_sync::{Record, Tally};
use uuid::Uuid;

use super::{
    error::DiskError,
    file::{open_if_present, patiently},
    flush::flush_to_disk,
    folder::Folder,
    history_lines::{for_each_line, parse_record},
};

pub const NAME: &str = "history.jsonl";
/// A history that was saved elsewhere. Copied to any folder, it joins the history that is there.
pub const SPARE: &str = "history.spare.jsonl";

/// How much of the file's end [`HistoryFile::tail`] reads.
const TAIL_BYTES: u64 = 256 << 10;

/// Where each record is in the file, and the records that have yet to get there.
#[derive(Default)]
pub struct HistoryFile {
    path: PathBuf,
    index: Index,
    /// The ids of `queued`, in the order that they will be written.
    queue: Vec<Uuid>,
    queued: HashMap<Uuid, Record>,
}

/// What has been read of the file so far.
#[derive(Default)]
struct Index {
    ids: Vec<Uuid>,
    offsets: HashMap<Uuid, u64>,
    tally: Tally,
    bytes_read: u64,
    ends_mid_line: bool,
    damaged_lines: u64,
}

impl HistoryFile {
    pub fn new(folder: &Folder) -> Self {
        Self { path: folder.file(NAME), ..Self::default() }
    }

    /// The last few records that mention `game`, found without reading the rest.
    pub fn tail(folder: &Folder, game: Uuid) -> io::Result<Vec<Record>> {
        let mut file = patiently(|| File::open(folder.file(NAME)))?;
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(TAIL_BYTES)))?;
        let mut tail = Vec::new();
        file.take(TAIL_BYTES).read_to_end(&mut tail)?;
        let (tail, game) = (String::from_utf8_lossy(&tail), game.to_string());
        let lines = tail.lines().filter(|line| line.contains(&game));
        Ok(lines.filter_map(|line| parse_record(line.as_bytes())).collect())
    }

    /// Copies the history of the folder `from` into a new folder, as [`SPARE`]. One that is missing
    /// or cannot be opened is left out, as that must not keep the unsaved games from being saved.
    pub fn copy(from: &Path, to: &Folder) -> Result<(), DiskError> {
        let source = Some(from.join(NAME)).filter(|path| path.is_file());
        let Some(Ok(mut file)) = source.map(|path| patiently(|| File::open(&path))) else {
            return Ok(());
        };
        let target = to.file(SPARE);
        let copied = File::create_new(&target)
            .and_then(|mut copy| io::copy(&mut file, &mut copy).and_then(|_| flush_to_disk(&copy)));
        copied.map_err(DiskError::at(&target))
    }

    /// Reads the lines added since the last call, and hands over the records not seen before,
    /// each with the share of the file that has been read.
    pub fn catch_up(&mut self, mut on_record: impl FnMut(&Record, f32)) -> Result<(), DiskError> {
        let (index, queued) = (&mut self.index, &mut self.queued);
        let outcome = index.catch_up(&self.path, |record, share| {
            if queued.is_empty() || queued.remove(&record.id).is_none() {
                on_record(record, share);
            }
        });
        self.queue.retain(|id| self.queued.contains_key(id));
        outcome.map_err(DiskError::at(&self.path))
    }

    pub fn contains(&self, id: Uuid) -> bool {
        self.index.offsets.contains_key(&id) || self.queued.contains_key(&id)
    }

    /// Holds a record until [`HistoryFile::append`], unless it is known.
    pub fn queue(&mut self, record: Record) {
        if !self.contains(record.id) {
            self.queue.push(record.id);
            self.queued.insert(record.id, record);
        }
    }

    /// Writes and syncs the queue. Call [`HistoryFile::catch_up`] just before.
    pub fn append(&mut self, folder: &Folder) -> Result<(), DiskError> {
        if self.queue.is_empty() {
            return Ok(());
        }
        self.write_queue().map_err(DiskError::at(&self.path))?;
        if self.index.bytes_read == 0 {
            folder.sync();
        }
        self.catch_up(|_, _| ())
    }

    fn write_queue(&self) -> io::Result<()> {
        let file = patiently(|| File::options().create(true).append(true).open(&self.path))?;
        let length = file.metadata()?.len();
        let written = self.write_lines(&file).and_then(|()| flush_to_disk(&file));
        // A full disk takes part of a line; left there, each retry would add a damaged one.
        // Windows does not let a handle that was opened to append shorten its file.
        let shorten = || File::options().write(true).open(&self.path)?.set_len(length);
        written.inspect_err(|_| drop(patiently(shorten)))
    }

    fn write_lines(&self, file: &File) -> io::Result<()> {
        let mut lines = BufWriter::with_capacity(256 << 10, file);
        // A torn last line is closed off, so that it cannot spoil the next one.
        if self.index.ends_mid_line {
            lines.write_all(b"\n")?;
        }
        for record in self.queue.iter().filter_map(|id| self.queued.get(id)) {
            serde_json::to_writer(&mut lines, record)?;
            lines.write_all(b"\n")?;
        }
        lines.flush()
    }

    /// Whether every record is in the file.
    pub fn is_saved(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn damaged_lines(&self) -> u64 {
        self.index.damaged_lines
    }

    pub fn count_and_digest(&self) -> (u64, Uuid) {
        let mut tally = self.index.tally;
        self.queue.iter().for_each(|&id| tally.add(id));
        (tally.count, tally.digest)
    }

    /// The ids after the first `skip`: the file's, then the queue's. Saving keeps that order.
    pub fn ids(&self, skip: usize) -> Vec<Uuid> {
        self.index.ids.iter().chain(&self.queue).skip(skip).copied().collect()
    }

    /// One record, whether or not it has reached the file.
    pub fn find(&self, id: Uuid) -> Result<Option<Record>, DiskError> {
        Ok(self.read(&[id])?.pop())
    }

    /// Those of these records that are in the file or the queue, in this order.
    pub fn read(&self, ids: &[Uuid]) -> Result<Vec<Record>, DiskError> {
        let mut from_file = self.read_from_file(ids)?.into_iter();
        let record = |id| match self.index.offsets.contains_key(id) {
            true => from_file.next(),
            false => self.queued.get(id).cloned(),
        };
        Ok(ids.iter().filter_map(record).collect())
    }

    fn read_from_file(&self, ids: &[Uuid]) -> Result<Vec<Record>, DiskError> {
        let known: Vec<_> =
            ids.iter().filter_map(|id| self.index.offsets.get_key_value(id)).collect();
        if known.is_empty() {
            return Ok(Vec::new());
        }
        let file = patiently(|| File::open(&self.path)).map_err(DiskError::at(&self.path))?;
        let mut file = BufReader::new(file);
        let (mut line, mut position) = (Vec::new(), 0);
        let records = known.into_iter().map(|(&id, &offset)| {
            line.clear();
            file.seek_relative(offset.cast_signed() - position)?;
            position = offset.cast_signed() + file.read_until(b'\n', &mut line)? as i64;
            let record = parse_record(&line).filter(|record| record.id == id);
            record.ok_or_else(|| io::Error::other("it was changed while the game was running"))
        });
        records.collect::<io::Result<_>>().map_err(DiskError::at(&self.path))
    }
}

impl Index {
    /// Whether the last record that was read is still where it was.
    fn has_last_record(&self, mut file: &File) -> io::Result<bool> {
        let last = self.ids.last().and_then(|id| self.offsets.get_key_value(id));
        let Some((&id, &offset)) = last else { return Ok(true) };
        file.seek(SeekFrom::Start(offset))?;
        let mut line = Vec::new();
        BufReader::new(file).read_until(b'\n', &mut line)?;
        Ok(parse_record(&line).is_some_and(|record| record.id == id))
    }

    fn catch_up(&mut self, path: &Path, mut on_record: impl FnMut(&Record, f32)) -> io::Result<()> {
        let Some(mut file) = open_if_present(path)? else {
            *self = Self::default();
            return Ok(());
        };
        let length = file.metadata()?.len();
        // A sync program may have put another computer's file in its place.
        if length < self.bytes_read || !self.has_last_record(&file)? {
            *self = Self::default();
        }
        if length == self.bytes_read {
            return Ok(());
        }
        file.seek(SeekFrom::Start(self.bytes_read))?;
        for_each_line(file.take(length - self.bytes_read), |line| {
            match &line.record {
                Some(record) if !self.offsets.contains_key(&record.id) => {
                    self.offsets.insert(record.id, self.bytes_read);
                    self.ids.push(record.id);
                    self.tally.add(record.id);
                    on_record(record, self.bytes_read as f32 / length as f32);
                }
                Some(_) => {}
                None => self.damaged_lines += u64::from(!line.is_blank),
            }
            self.bytes_read += line.bytes;
            self.ends_mid_line = !line.has_line_end;
        })
    }
}
