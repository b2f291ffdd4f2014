//! Finds a shared line in other text.
//!
//! A line may have gaps inside it and words after it, so only its check can tell where it ends.

use super::{
    format::{NAME, ShareError, VERSION},
    packing::{self, CHECK_LENGTH},
    pasted::{self, Symbol},
};

/// The first line in `text` that agrees with its check, without the name, the version and the
/// check: `DEAL-RULES` or `DEAL-RULES-MOVES`.
pub fn find_line(text: &str) -> Result<String, ShareError> {
    let symbols = pasted::symbols(text);
    if symbols.is_empty() {
        return Err(ShareError::Empty);
    }
    // The name has letters that base 32 lacks, so it never occurs inside a line.
    let starts: Vec<usize> = (0..symbols.len())
        .filter(|&at| characters(&symbols[at..]).take(NAME.len()).eq(NAME.chars()))
        .collect();
    // The end of a check and the words after it can still spell the name, as in "h2hf errou sim".
    let end_before = |&next: &usize| {
        (next + 1..=next + CHECK_LENGTH).rfind(|&at| symbols[at].after_gap).unwrap_or(next)
    };
    let ends = starts.iter().skip(1).map(end_before).chain([symbols.len()]);
    let mut refusal = ShareError::NotAGame;
    for (&start, end) in starts.iter().zip(ends) {
        match (Candidate::new(&symbols[start..end]).read(), refusal) {
            (Ok(line), _) => return Ok(line),
            (Err(ShareError::NotAGame), _) => {}
            // A mere mention of the format reads as cut off, so a later cause says more.
            (Err(cause), ShareError::NotAGame | ShareError::CutOff) => refusal = cause,
            (Err(_), _) => {}
        }
    }
    Err(refusal)
}

fn characters(symbols: &[Symbol]) -> impl Iterator<Item = char> {
    symbols.iter().map(|symbol| symbol.character)
}

fn is_line_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '-'
}

/// Text from one occurrence of the name to the next.
struct Candidate<'a> {
    symbols: &'a [Symbol],
    /// The first symbols, as far as they could belong to a line. It is ASCII, so an index means the
    /// same in both.
    text: String,
}

impl<'a> Candidate<'a> {
    fn new(symbols: &'a [Symbol]) -> Self {
        Self { symbols, text: characters(symbols).take_while(|&c| is_line_character(c)).collect() }
    }

    fn read(&self) -> Result<String, ShareError> {
        let prefix = format!("{NAME}{VERSION}-");
        if !self.text.starts_with(&prefix) {
            return Err(self.refuse_version());
        }
        // The check follows the third hyphen of a deal, and the fourth of a game.
        let hyphens = self.text.match_indices('-').skip(2).take(2);
        let checks: Vec<(usize, String)> =
            hyphens.map(|(at, _)| (at + 1, packing::check(&self.text[..at]))).collect();
        // The game is tried first, because its moves could spell the check of its deal.
        match checks.iter().rfind(|(at, check)| self.has_word(*at, check)) {
            Some((at, _)) => Ok(self.text[prefix.len()..at - 1].into()),
            None => Err(self.refuse_check(&checks)),
        }
    }

    /// Only digits that touch the name are a version: "Ferrous 2" is ordinary text.
    fn refuse_version(&self) -> ShareError {
        let version: String = (self.symbols[NAME.len()..].iter())
            .take_while(|symbol| !symbol.after_gap && symbol.character.is_ascii_digit())
            .map(|symbol| symbol.character)
            .collect();
        match version.as_str() {
            "" => ShareError::NotAGame,
            VERSION if self.word_ends_at(NAME.len() + VERSION.len()) => self.refuse_short(),
            VERSION => ShareError::Damaged,
            _ => ShareError::NewerVersion,
        }
    }

    /// The likeliest cause, given each place where a check could start and what it should be.
    fn refuse_check(&self, checks: &[(usize, String)]) -> ShareError {
        let is_begun = |(at, check): &(usize, String)| {
            (1..CHECK_LENGTH).any(|length| self.has_word(*at, &check[..length]))
        };
        let is_whole = |(at, check): &(usize, String)| {
            self.text[*at..].starts_with(check) || self.word_ends_at(at + CHECK_LENGTH)
        };
        // After the third hyphen a long word is moves, but after the fourth it can only be a check.
        let is_overlong = checks.get(1).is_some_and(|&(at, _)| {
            at < self.text.len() && !(1..=CHECK_LENGTH).any(|length| self.word_ends_at(at + length))
        });
        if checks.iter().any(is_begun) {
            ShareError::CutOff
        } else if checks.iter().any(is_whole) || is_overlong {
            ShareError::Damaged
        } else {
            self.refuse_short()
        }
    }

    /// A line that stops early was cut off, unless it goes on past a character that no line has.
    fn refuse_short(&self) -> ShareError {
        match self.symbols[self.text.len()..] {
            [stray, next, ..]
                if !self.symbols[1..self.text.len() + 2].iter().any(|symbol| symbol.after_gap)
                    && is_line_character(next.character) =>
            {
                ShareError::StrayCharacter(stray.character)
            }
            _ => ShareError::CutOff,
        }
    }

    fn has_word(&self, at: usize, word: &str) -> bool {
        self.text[at..].starts_with(word) && self.word_ends_at(at + word.len())
    }

    fn word_ends_at(&self, at: usize) -> bool {
        let ends_word = |next: &Symbol| next.after_gap || !next.character.is_ascii_alphanumeric();
        at <= self.text.len() && self.symbols.get(at).is_none_or(ends_word)
    }
}
