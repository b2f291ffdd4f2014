//! What can still be read of a JSON object after a slip of the hand.

use serde::de::DeserializeOwned;
use serde_json::{Deserializer, Value};

use crate::settings::Values;

/// The entries of `text` that can be read, and the first line, from 1, that has anything else.
/// A comma too many or too few is no fault, as it leaves no doubt.
pub fn salvage(text: &str) -> (Values, Option<usize>) {
    let mut reader = Reader { rest: text, first_fault: None };
    while !reader.take('{') && !reader.rest.is_empty() {
        reader.skip_to(&['\n']);
    }
    let values = reader.entries(true);
    if !reader.rest.trim().is_empty() {
        reader.fault();
    }
    let line = |rest: usize| 1 + text[..text.len() - rest].matches('\n').count();
    (values, reader.first_fault.map(line))
}

struct Reader<'a> {
    rest: &'a str,
    /// How much of the text was left at the first fault.
    first_fault: Option<usize>,
}

impl Reader<'_> {
    /// Reads to the end of an object. No setting goes deeper than one object in the outermost.
    fn entries(&mut self, is_outermost: bool) -> Values {
        let mut values = Values::new();
        while !self.take('}') {
            if self.rest.is_empty() {
                self.fault();
                break;
            }
            if !self.take(',') {
                let start = self.rest;
                match self.entry(is_outermost) {
                    Some((name, value)) => drop(values.insert(name, value)),
                    None => {
                        self.rest = start;
                        let is_comment = start.starts_with(['/', '#']);
                        self.skip_to(if is_comment { &['\n'] } else { &['\n', ',', '}'] });
                    }
                }
            }
        }
        values
    }

    fn entry(&mut self, is_outermost: bool) -> Option<(String, Value)> {
        let name = self.json().filter(|_| self.take(':'))?;
        let is_object = is_outermost && self.take('{');
        Some((name, if is_object { self.entries(false).into() } else { self.json()? }))
    }

    fn json<T: DeserializeOwned>(&mut self) -> Option<T> {
        let mut stream = Deserializer::from_str(self.rest).into_iter();
        let value = stream.next()?.ok()?;
        self.rest = &self.rest[stream.byte_offset()..];
        Some(value)
    }

    /// Passes over white space, and then over `mark` if that is next.
    fn take(&mut self, mark: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn fault(&mut self) {
        self.first_fault.get_or_insert(self.rest.trim_start().len());
    }

    /// Notes a fault, and passes over it up to the first of `ends`.
    fn skip_to(&mut self, ends: &[char]) {
        self.fault();
        self.rest = self.rest.trim_start_matches(|c| !ends.contains(&c));
    }
}
