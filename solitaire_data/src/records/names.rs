//! Names that people type, as they are compared and cleaned.

use solitaire_sync::is_invisible;
use unicode_normalization::UnicodeNormalization;

/// What names have in common that differ only in letter case, in spacing, or in how their letters
/// are encoded.
pub fn name_key(name: &str) -> String {
    // Going through capitals makes `ß` and `ss` the same.
    let lower = String::from_iter(name.nfkc()).to_lowercase().to_uppercase().to_lowercase();
    Vec::from_iter(lower.split_whitespace().map(|word| String::from_iter(word.nfkc()))).join(" ")
}

/// `typed` as one line of at most `most` characters that can all be seen, unless none is left.
pub fn visible_line(typed: &str, most: usize) -> Option<String> {
    let visible = typed.replace(|it: char| is_invisible(it) && !it.is_whitespace(), "");
    let line = Vec::from_iter(visible.split_whitespace()).join(" ");
    let line = String::from_iter(line.chars().take(most));
    (!line.is_empty()).then(|| line.trim_end().into())
}
