//! What the server requires of a record, a publication or a post, whether uploaded or imported.

use solitaire_sync::Record;
use solitaire_sync::wire::{
    MAX_POST_BYTES, MAX_POST_KEY_BYTES, MAX_PUBLICATION_BYTES, MAX_RECORD_BYTES, Post,
};

pub fn record(record: &Record) -> Result<(), String> {
    intact_within(record, MAX_RECORD_BYTES)
}

pub fn publication(publication: &Record) -> Result<(), String> {
    intact_within(publication, MAX_PUBLICATION_BYTES)
}

fn intact_within(record: &Record, bytes: usize) -> Result<(), String> {
    if record.body.get().len() > bytes {
        return Err(format!("the body is over {bytes} bytes"));
    }
    record.verify().map_err(|error| error.to_string())
}

pub fn post(post: &Post) -> Result<(), String> {
    post_key("day", &post.day)?;
    post_key("deal", &post.deal)?;
    if post.body.len() > MAX_POST_BYTES || post.body.contains(char::is_control) {
        return Err(format!("a post has up to {MAX_POST_BYTES} bytes, and no control characters"));
    }
    Ok(())
}

pub fn post_key(field: &str, key: &str) -> Result<(), String> {
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.:".contains(&byte);
    if (1..=MAX_POST_KEY_BYTES).contains(&key.len()) && key.bytes().all(is_allowed) {
        return Ok(());
    }
    Err(format!("`{field}` has 1 to {MAX_POST_KEY_BYTES} ASCII letters, digits or any of -_.:"))
}
