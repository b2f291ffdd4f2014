//! The JSON objects that files hold, and their `format`.

use serde_json::{Value, error::Category};

use super::notice::SetAsideReason;

/// The fields of a JSON object.
pub type JsonObject = serde_json::Map<String, Value>;

/// The `format` of the settings and the snapshots.
pub const FORMAT: u64 = 1;

/// The fields of a JSON object, or why `text` is not one.
pub fn parse(text: &str) -> Result<JsonObject, SetAsideReason> {
    serde_json::from_str(text).map_err(|error| match error.classify() {
        Category::Eof => SetAsideReason::damaged("it is cut off"),
        Category::Data => SetAsideReason::damaged("it is not a JSON object"),
        _ => SetAsideReason::Damaged(format!("line {} is not valid JSON", error.line())),
    })
}

/// Refuses the fields of a file whose format is after `newest`.
pub fn check_format(values: JsonObject, newest: u64) -> Result<JsonObject, SetAsideReason> {
    let is_newer = values.get("format").and_then(Value::as_f64) > Some(newest as f64);
    if is_newer { Err(SetAsideReason::NewerFormat) } else { Ok(values) }
}

/// The fields of a JSON object, with `format` among them.
pub fn with_format(object: Value) -> JsonObject {
    let mut values = if let Value::Object(values) = object { values } else { JsonObject::new() };
    values.insert("format".into(), FORMAT.into());
    values
}
