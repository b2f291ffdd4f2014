//! Reading the history's lines. Checking them costs as much as folding them, so it has a thread.

use std::{
    io::{self, BufRead, BufReader, Read},
    sync::mpsc,
    thread,
};

use solitaire_sync::Record;

/// How many lines pass between the threads at once.
const BATCH: usize = 256;

/// One line of `history.jsonl`.
pub struct HistoryLine {
    /// Its record, if it holds an intact one.
    pub record: Option<Record>,
    pub bytes: u64,
    pub is_blank: bool,
    pub has_line_end: bool,
}

/// The record on a line, if its id matches its body.
pub fn parse_record(line: &[u8]) -> Option<Record> {
    let line = str::from_utf8(line).ok()?.trim_start_matches('\u{feff}');
    serde_json::from_str(line).ok().filter(|record: &Record| record.verify().is_ok())
}

/// Calls `take` with each line of `file`, in order.
pub fn for_each_line(file: impl Read + Send, mut take: impl FnMut(&HistoryLine)) -> io::Result<()> {
    let (sender, batches) = mpsc::sync_channel(4);
    let mut file = BufReader::with_capacity(64 << 10, file);
    let read = move || {
        loop {
            let batch = read_batch(&mut file);
            let is_last = batch.as_ref().map_or(true, |lines| lines.len() < BATCH);
            if sender.send(batch).is_err() || is_last {
                return;
            }
        }
    };
    thread::scope(|scope| {
        thread::Builder::new().name("history".into()).spawn_scoped(scope, read)?;
        batches
            .into_iter()
            .try_for_each(|batch| batch.map(|lines| lines.iter().for_each(&mut take)))
    })
}

fn read_batch(file: &mut impl BufRead) -> io::Result<Vec<HistoryLine>> {
    let (mut lines, mut text) = (Vec::new(), Vec::new());
    while lines.len() < BATCH && file.read_until(b'\n', &mut text)? > 0 {
        lines.push(HistoryLine {
            record: parse_record(&text),
            bytes: text.len() as u64,
            is_blank: text.trim_ascii().is_empty(),
            has_line_end: text.ends_with(b"\n"),
        });
        text.clear();
    }
    Ok(lines)
}
