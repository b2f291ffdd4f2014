//! What can still be read of a JSON object that was edited by hand and has mistakes.

use serde::de::DeserializeOwned;
use serde_json::{Deserializer, Map, Value};

/// What [`salvage`] found.
#[derive(Debug, PartialEq)]
pub struct Salvaged {
    /// The entries that can be read.
    pub values: Map<String, Value>,
    /// The first line, from 1, that has anything but entries and comments.
    pub bad_line: Option<usize>,
    /// Whether there are comments, which writing `values` back would lose.
    pub has_comments: bool,
}

/// Reads what it can of `text`. A comma too many or too few is not a fault, because the meaning
/// is clear, and neither is a `//`, `/* */` or `#` comment.
pub fn salvage(text: &str) -> Salvaged {
    let json = without_comments(text);
    let mut reader = Reader { rest: &json, first_fault: None };
    while !reader.take('{') && !reader.rest.is_empty() {
        reader.skip_to(&['\n']);
    }
    let values = reader.entries(true);
    if !reader.rest.trim().is_empty() {
        reader.fault();
    }
    let line = |rest: usize| 1 + json[..json.len() - rest].matches('\n').count();
    Salvaged { values, bad_line: reader.first_fault.map(line), has_comments: json != text }
}

/// `text` with spaces in place of its comments, and every line where it was.
/// A `/*` that is never closed stays, so that it is reported and hides only its own line.
fn without_comments(text: &str) -> String {
    // Knowing the last `*/` spares a search to the end from every `/*` that comes after it.
    let last_close = text.rfind("*/");
    let mut json = String::with_capacity(text.len());
    while let Some(first) = text[json.len()..].chars().next() {
        let (before, rest) = text.split_at(json.len());
        let line_length = || rest.find(['\n', '\r']).unwrap_or(rest.len());
        let (length, is_comment) = match first {
            '"' => (string_length(rest), false),
            '#' => (line_length(), true),
            '/' if rest.starts_with("//") => (line_length(), !ends_with_scheme(before)),
            '/' if rest.starts_with("/*") && last_close >= Some(before.len() + 2) => {
                (rest[2..].find("*/").map_or(rest.len(), |inside| inside + 4), true)
            }
            _ => (first.len_utf8(), false),
        };
        if is_comment {
            json.extend(rest[..length].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        } else {
            json.push_str(&rest[..length]);
        }
    }
    json
}

/// The bytes of the string that `text` starts with. One that is never closed ends with its line.
fn string_length(text: &str) -> usize {
    let mut is_escaped = false;
    for (at, byte) in text.bytes().enumerate().skip(1) {
        match byte {
            b'\n' | b'\r' => return at,
            b'"' if !is_escaped => return at + 1,
            _ => is_escaped = byte == b'\\' && !is_escaped,
        }
    }
    text.len()
}

/// Whether a `//` after `text` belongs to an address that lacks its quotes.
fn ends_with_scheme(text: &str) -> bool {
    text.ends_with("http:") || text.ends_with("https:")
}

struct Reader<'a> {
    rest: &'a str,
    /// How much of the text was left at the first fault.
    first_fault: Option<usize>,
}

impl Reader<'_> {
    /// Reads to the end of an object. No setting goes deeper than one object in the outermost.
    fn entries(&mut self, is_outermost: bool) -> Map<String, Value> {
        let mut values = Map::new();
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
                        self.skip_entry(is_outermost);
                    }
                }
            }
        }
        values
    }

    fn entry(&mut self, is_outermost: bool) -> Option<(String, Value)> {
        let name = self.json().filter(|_| self.take(':'))?;
        let is_object = is_outermost && self.take('{');
        let value = if is_object { self.entries(false).into() } else { self.json::<Value>()? };
        // Where a value is missing, the string that was just read is the name of the next entry.
        let is_name = value.is_string() && self.take(':');
        (!is_name).then_some((name, value))
    }

    /// Notes a fault, and passes over the entry that has it.
    fn skip_entry(&mut self, is_outermost: bool) {
        if self.rest.starts_with('/') {
            self.skip_to(&['\n']);
        } else if is_outermost && !self.rest.starts_with('{') {
            self.skip_to(&['\n', ',', '}', '{']);
            // A nested object is skipped whole, so that its `}` does not end the file.
            if self.rest.starts_with('{') && self.take('{') {
                self.entries(false);
            }
        } else {
            self.skip_to(&['\n', ',', '}']);
        }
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

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn read(text: &str) -> (Value, Option<usize>, bool) {
        let Salvaged { values, bad_line, has_comments } = salvage(text);
        (values.into(), bad_line, has_comments)
    }

    #[test]
    fn a_comment_is_read_past_wherever_it_is() {
        let tokens: Vec<_> = r#"{ "a" : 1 , "b" : { "c" : [ true , "d" ] } }"#.split(' ').collect();
        let expected = (json!({"a": 1, "b": {"c": [true, "d"]}}), None, true);
        for comment in [
            "// plain\n",
            "//\r\n",
            "\n  # it's 5\" wide, {é}\n",
            "// \"a\": 2, } /* \\\n",
            "# to a lone carriage return\r",
            "/**/",
            "/*/ \"a\": 2, // {\n# \" }\n**/",
        ] {
            for at in 0..=tokens.len() {
                let text = [tokens[..at].concat(), tokens[at..].concat()].join(comment);
                assert_eq!(read(&text), expected, "{text}");
            }
        }
        assert_eq!(read("{} // no line end"), (json!({}), None, true));
    }

    #[test]
    fn comment_marks_in_a_string_are_no_comment() {
        let values = json!({"server": "https://a.example/#b", "#": "\"/* c */", "\\": "//"});
        assert_eq!(read(&values.to_string()), (values.clone(), None, false));
        assert_eq!(read(&format!("{values} # d")), (values, None, true));
    }

    #[test]
    fn a_fault_among_comments_keeps_its_line_and_costs_only_itself() {
        for slip in [
            r#""b": dark, // why"#,
            r#""b": "dark, // why"#,
            r#""b": #00ff00,"#,
            r#""b":"#,
            r#"/* never closed, "b": 2"#,
            r#"/ "b": 2, "d": 4"#,
            "keys: {\n\"draw\": \"3\"\n},",
            r#""keys" {"draw": "3"},"#,
            r#""b": [{"d": 4},],"#,
        ] {
            let text = format!("/* é\n*/ {{\"a\": 1, # one\n{slip}\n\"c\": 3}}");
            assert_eq!(read(&text), (json!({"a": 1, "c": 3}), Some(3), true), "{text}");
        }
    }

    #[test]
    fn an_address_without_quotes_is_a_fault_and_no_comment() {
        let text = r#"{"server": https://a.example, "c": 3}"#;
        assert_eq!(read(text), (json!({"c": 3}), Some(1), false));
    }

    #[test]
    fn a_long_file_of_one_fault_is_read_in_one_pass() {
        for fault in ["/* ", "/*\n", "\"\\", "\"a\":[", "a{", "{", "\"a\":\n"] {
            let text = format!("{{\"b\": 1,{}", fault.repeat(100_000));
            let found = salvage(&text);
            assert!(found.values["b"] == 1 && found.bad_line.is_some(), "{fault}");
        }
    }
}
