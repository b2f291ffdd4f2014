//! The names of our files in a shared folder. All other files are left alone.

use uuid::Uuid;

const RECORDS: (&str, &str) = ("ferrous-records-", ".jsonl");
const MARKER: (&str, &str) = ("ferrous-marker-", ".txt");

/// A name for a file of records that no device has used.
pub fn new_record_file() -> String {
    new_name(RECORDS)
}

/// A name for a marker that no device has used.
pub fn new_marker() -> String {
    new_name(MARKER)
}

/// This is true of conflict copies too, which keep the extension and add to the rest.
pub fn is_record_file(name: &str) -> bool {
    has_form(name, RECORDS)
}

pub fn is_marker(name: &str) -> bool {
    has_form(name, MARKER)
}

/// Whether it is a file of records that the game was still writing.
pub fn is_temporary(name: &str) -> bool {
    name.starts_with(RECORDS.0) && name.strip_suffix(".tmp").is_some_and(is_record_file)
}

fn new_name((prefix, suffix): (&str, &str)) -> String {
    format!("{prefix}{}{suffix}", Uuid::from_u128(rand::random()).simple())
}

/// Programs that copy folders start the names of their temporary files with a dot or a tilde.
fn has_form(name: &str, (prefix, suffix): (&str, &str)) -> bool {
    name.contains(prefix) && name.ends_with(suffix) && !name.starts_with(['.', '~'])
}
