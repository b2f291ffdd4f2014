//! Words as people type them.

/// `word` in lower case, with hyphens between its parts.
pub fn tidy(word: &str) -> String {
    word.trim().to_lowercase().replace([' ', '_'], "-")
}

/// The word of `known` that is most like `word`, to suggest in its place.
pub fn nearest_word<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> &'a str {
    // Edit distance catches typos, and shared pairs of letters catch a missing or extra word.
    let likeness = |known: &str| {
        strsim::normalized_damerau_levenshtein(word, known) + strsim::sorensen_dice(word, known)
    };
    known.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default()
}
