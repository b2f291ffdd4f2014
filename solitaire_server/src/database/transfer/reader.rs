//! Reading the lines of an export.

use std::fmt::Display;
use std::io::{BufRead, Read};

use solitaire_sync::wire::MAX_REQUEST_BYTES;

use super::lines::{Checksum, FORMAT, Line};
use crate::Error;

const MAX_LINE_BYTES: usize = MAX_REQUEST_BYTES;
const MIN_KEY_BYTES: usize = 32;

pub struct Reader<R> {
    input: R,
    line_number: u64,
    format: u32,
    /// It covers the lines that were read, except the export's last.
    checksum: Checksum,
}

impl<R: BufRead> Reader<R> {
    pub fn new(input: R) -> Self {
        Self { input, line_number: 0, format: FORMAT, checksum: Checksum::default() }
    }

    /// Reads the first line, and returns the signing key if it has one.
    pub fn header(&mut self) -> Result<Option<Vec<u8>>, Error> {
        let (format, key) = match self.next() {
            Ok(Some(Line::FerrousSolitaireExport { format, signing_key })) => (format, signing_key),
            Err(error @ Error::Input(_)) => return Err(error),
            _ => return Err(self.fault("this is not a file that `export` wrote")),
        };
        if !(1..=FORMAT).contains(&format) {
            return Err(self.fault(format!("format {format} needs a newer release of the server")));
        }
        self.format = format;
        let decode = |key| hex::decode(key).ok().filter(|key| key.len() >= MIN_KEY_BYTES);
        key.map(|key| decode(key).ok_or_else(|| self.fault("the signing key is damaged")))
            .transpose()
    }

    /// The next line that is not blank, or `None` at the end of the file.
    pub fn next(&mut self) -> Result<Option<Line>, Error> {
        loop {
            let mut line = Vec::new();
            self.line_number += 1;
            let mut limited = self.input.by_ref().take(MAX_LINE_BYTES as u64 + 1);
            match limited.read_until(b'\n', &mut line).map_err(Error::Input)? {
                0 => return Ok(None),
                length if length > MAX_LINE_BYTES => return Err(self.fault("it is too long")),
                _ => {}
            }
            let json = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
            if !json.is_empty() {
                // Serde's own message could quote a secret.
                let damaged = |_| self.fault("it is damaged or cut short");
                let line = serde_json::from_slice(json).map_err(damaged)?;
                if !matches!(line, Line::End { .. }) {
                    self.checksum.add(json);
                }
                return Ok(Some(line));
            }
        }
    }

    /// Compares the lines that were read with the checksum that the last one states.
    pub fn verify(&self, stated: Option<String>) -> Result<(), Error> {
        if stated.map_or(self.format == 1, |stated| stated == self.checksum.text()) {
            return Ok(());
        }
        Err(self.fault("the checksum does not match, so a line before it is changed or missing"))
    }

    /// The error for something wrong with the line that was read last.
    pub fn fault(&self, cause: impl Display) -> Error {
        Error::BadExport { line: self.line_number, cause: cause.to_string() }
    }
}
