//! Undoes what chat programs, mail and word processors do to pasted text.

/// A visible character of pasted text, in its plain lower-case form.
#[derive(Clone, Copy)]
pub struct Symbol {
    pub character: char,
    /// Whether a space, a line break or an invisible character came just before it.
    pub after_gap: bool,
}

/// The visible characters of `text`. A gap may be inside a code or may end it, so each is noted.
pub fn symbols(text: &str) -> Vec<Symbol> {
    // Markdown and URLs may escape a hyphen.
    let text = text.to_ascii_lowercase().replace("\\-", "-").replace("%2d", "-");
    let mut symbols = Vec::new();
    // A quoted reply repeats its marks on each line of a code that was broken.
    for line in text.split(['\n', '\r']).map(|line| line.trim_start_matches(['>', ' '])) {
        for word in line.split(|c: char| c.is_whitespace() || is_invisible(c)) {
            let symbol = |(at, c)| Symbol { character: plain(c), after_gap: at == 0 };
            symbols.extend(word.char_indices().map(symbol));
        }
    }
    symbols
}

/// Soft hyphens, spaces of no width, and marks of writing direction.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{180e}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
    )
}

/// The ASCII form of a typographic hyphen or of a full-width character.
fn plain(character: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' => '-',
        '！'..='～' => char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET)
            .map_or(character, |ascii| ascii.to_ascii_lowercase()),
        _ => character,
    }
}
