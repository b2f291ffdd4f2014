//! `games/`: the descriptions of the player's own games, which may be written by hand.

use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use solitaire_core::{Description, DescriptionError, Fault, Variant};

use super::file::{open_if_present, unless_missing};
use crate::records::names::name_key;

/// The folder's name.
pub const GAMES: &str = "games";
/// The most games that a player can have.
pub const MOST_GAMES: usize = 500;

/// A file of the folder `games` that gives no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}{}: {cause}", line.map(|line| format!(", line {line}")).unwrap_or_default())]
pub struct BadGameFile {
    /// The file's name, or the folder's if that cannot be read.
    pub file: String,
    /// The line at fault, from 1, if one is.
    pub line: Option<usize>,
    /// What is wrong, in English.
    pub cause: String,
}

/// A file that describes a game.
pub struct GameFile {
    pub file: String,
    /// Its text, with plain line ends.
    pub text: String,
    pub description: Description,
}

/// All that the folder holds. No two good files have names that are alike.
#[derive(Default)]
pub struct GameFiles {
    pub good: Vec<GameFile>,
    pub bad: Vec<BadGameFile>,
}

/// The game in the folder `games` of the player's `folder` that has this name, other name, file name
/// or id, whatever the letter case, spaces and punctuation. It reads the disk, so it is for a launch.
pub fn find_own_game(folder: &Path, name: &str) -> Result<Option<Variant>, BadGameFile> {
    let letters = |text: &str| name_key(text).replace(|it: char| !it.is_alphanumeric(), "");
    let is_it = |text: &str| letters(text) == letters(name) && !letters(name).is_empty();
    let is_its_file = |file: &str| is_it(file) || stem(file).is_some_and(is_it);
    let GameFiles { good, bad } = GameFiles::read(folder, |_| false)?.unwrap_or_default();
    let has_another_name = |found: &&GameFile| {
        let mut names = found.description.also_called.iter();
        is_its_file(&found.file) || is_it(&found.description.id()) || names.any(|it| is_it(it))
    };
    let exact = good.iter().find(|it| name_key(&it.description.name) == name_key(name));
    let named = exact.or_else(|| good.iter().find(|it| is_it(&it.description.name)));
    match named.or_else(|| good.iter().find(has_another_name)) {
        Some(found) => Ok(Some(Variant::from_description(&found.file, &found.text)?)),
        None => bad.into_iter().find(|bad| is_its_file(&bad.file)).map_or(Ok(None), Err),
    }
}

impl BadGameFile {
    pub(crate) fn new(file: &str, cause: impl ToString) -> Self {
        Self { file: file.into(), line: None, cause: cause.to_string() }
    }
}

impl From<DescriptionError> for BadGameFile {
    fn from(error: DescriptionError) -> Self {
        Self { file: error.file, line: Some(error.line), cause: error.fault.to_string() }
    }
}

impl GameFiles {
    /// The files, or `None` if the player's `folder` has no folder for them. Of two with one name,
    /// the good one is that which `is_known`, or else the one with the shorter file name.
    pub fn read(
        folder: &Path,
        is_known: impl Fn(&str) -> bool,
    ) -> Result<Option<Self>, BadGameFile> {
        let folder = folder.join(GAMES);
        let listed = file_names(&folder).map_err(|error| BadGameFile::new(GAMES, error))?;
        let Some(mut names) = listed else { return Ok(None) };
        // Editors and systems keep hidden files of their own beside a file.
        names.retain(|name| !name.starts_with('.') && !folder.join(name).is_dir());
        names.sort_by_cached_key(|name| (!is_known(name), name.len(), name.clone()));
        let mut files = Self::default();
        let mut keys: Vec<String> = Vec::new();
        for file in names {
            let found = match stem(&file) {
                Some(_) if keys.len() == MOST_GAMES => {
                    Err(BadGameFile::new(&file, format!("there are over {MOST_GAMES} games")))
                }
                Some(_) => GameFile::read(&folder, file),
                // An editor adds this where the system hides it.
                None if file.to_lowercase().ends_with(".toml.txt") => {
                    Err(BadGameFile::new(&file, "its name must end in .toml, and not in .txt"))
                }
                None => continue,
            };
            let unique = found.and_then(|found| {
                let key = name_key(&found.description.name);
                if let Some(at) = keys.iter().position(|known| *known == key) {
                    let other = &files.good[at].file;
                    let cause = format!("{other} has the same \"name\"; change one of them");
                    return Err(BadGameFile::new(&found.file, cause));
                }
                keys.push(key);
                Ok(found)
            });
            match unique {
                Ok(found) => files.good.push(found),
                Err(bad) => files.bad.push(bad),
            }
        }
        Ok(Some(files))
    }
}

impl GameFile {
    fn read(folder: &Path, file: String) -> Result<Self, BadGameFile> {
        let text =
            read_text(&folder.join(&file)).map_err(|error| BadGameFile::new(&file, error))?;
        Ok(Self { description: Description::read(&file, &text)?, file, text })
    }
}

/// The text of a description, without a byte-order mark, carriage returns or space at its end.
pub fn read_text(path: &Path) -> io::Result<String> {
    // Opening a pipe would wait for ever.
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    let mut bytes = Vec::new();
    let file = open_if_present(path)?.ok_or(io::ErrorKind::NotFound)?;
    file.take(Description::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > Description::MAX_BYTES {
        return Err(io::Error::other(Fault::TooLong));
    }
    let text = str::from_utf8(&bytes);
    let text = text.map_err(|_| io::Error::other("it is not UTF-8 text; save it as UTF-8"))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").trim_end().into())
}

/// A path in `folder` for the game called `name`, which is free and safe on every system.
pub fn free_path(folder: &Path, name: &str) -> io::Result<PathBuf> {
    let safe = name.replace(|it: char| !it.is_alphanumeric() && !"-_'’()&+".contains(it), " ");
    let safe = Vec::from_iter(safe.split_whitespace()).join(" ");
    let safe =
        Some(safe.trim_start_matches(['-', ' '])).filter(|it| !it.is_empty()).unwrap_or("Game");
    // Windows keeps these for devices, whatever the extension.
    let key = name_key(safe);
    let is_a_device = ["con", "prn", "aux", "nul", "com", "lpt"]
        .contains(&key.trim_end_matches(|it: char| it.is_ascii_digit()));
    let numbered = (1_u32..).map(|number| match number {
        1 if !is_a_device => format!("{safe}.toml"),
        _ => format!("{safe} ({number}).toml"),
    });
    let taken = Vec::from_iter(file_names(folder)?.iter().flatten().map(|it| name_key(it)));
    Ok(folder.join({ numbered }.find(|it| !taken.contains(&name_key(it))).unwrap_or_default()))
}

fn file_names(folder: &Path) -> io::Result<Option<Vec<String>>> {
    let name = |entry: io::Result<fs::DirEntry>| Ok(entry?.file_name().to_string_lossy().into());
    unless_missing(fs::read_dir(folder))?.map(|entries| entries.map(name).collect()).transpose()
}

/// A file's name without `.toml`, if it ends in that.
fn stem(file: &str) -> Option<&str> {
    let (stem, extension) = file.rsplit_once('.')?;
    extension.eq_ignore_ascii_case("toml").then_some(stem)
}
