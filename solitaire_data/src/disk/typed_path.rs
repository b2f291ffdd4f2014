//! A path, as a player types or pastes it.

use std::path::{self, Path, PathBuf};

use url::Url;

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// The path that a player means by `typed`, unless that is empty.
pub fn typed_path(typed: &str) -> Option<PathBuf> {
    parse(typed, dirs::home_dir().as_deref())
}

/// Takes quotes, `~`, a `file:` address and a terminal's `\ `. A relative path starts at `home`,
/// because the player cannot know where a window's program was started. `None` if nothing was
/// typed.
fn parse(typed: &str, home: Option<&Path>) -> Option<PathBuf> {
    let typed = typed.trim();
    let unquoted =
        QUOTES.iter().find_map(|&(open, close)| typed.strip_prefix(open)?.strip_suffix(close));
    let address = Url::parse(typed).ok().filter(|url| url.scheme() == "file");
    let path = match (unquoted, address.and_then(|url| url.to_file_path().ok())) {
        (Some(text), _) => text.into(),
        (None, Some(path)) => path,
        (None, None) if cfg!(windows) => typed.into(),
        (None, None) => typed.replace("\\ ", " ").into(),
    };
    match home {
        Some(home) if !path.as_os_str().is_empty() && !path.starts_with("~") => {
            absolute(&home.join(path), None)
        }
        _ => absolute(&path, home),
    }
}

/// A path that means the same at the next start. A shell leaves the `~` in `--flag=~/folder`.
pub fn absolute(path: &Path, home: Option<&Path>) -> Option<PathBuf> {
    let expanded = home.zip(path.strip_prefix("~").ok()).map(|(home, rest)| home.join(rest));
    let absolute = path::absolute(expanded.as_deref().unwrap_or(path));
    Some(absolute.ok()?.components().collect())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn read(typed: &str) -> Option<String> {
        parse(typed, Some(Path::new("/home/zoë"))).map(|path| path.display().to_string())
    }

    #[test]
    fn a_path_means_the_same_however_it_is_typed() {
        for typed in [
            "/home/zoë/My Games",
            "  /home/zoë//My Games/\r\n",
            "\"/home/zoë/My Games\"",
            "'~/My Games' ",
            "“~/My Games”",
            r"~/My\ Games",
            "My Games",
            "./My Games",
            "file:///home/zo%C3%AB/My%20Games",
        ] {
            assert_eq!(read(typed).unwrap(), "/home/zoë/My Games", "{typed}");
        }
        assert_eq!(read("~").unwrap(), "/home/zoë");
        assert_eq!(read("/mnt/Ada's").unwrap(), "/mnt/Ada's");
    }

    #[test]
    fn nothing_is_not_taken_for_the_home_folder() {
        for typed in ["", " \n", "\"\""] {
            assert_eq!(read(typed), None);
        }
    }
}
