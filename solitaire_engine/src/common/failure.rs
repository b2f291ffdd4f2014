//! The words for a program that cannot start or go on, and for what it says at its next launch.

use std::path::{Path, PathBuf};

use crate::kit::text::Strings;

/// Something that went wrong in an earlier run.
#[derive(Clone, Debug)]
pub enum Mishap {
    /// A panic, which this file describes.
    Crash(PathBuf),
    /// The graphics failed during play, and the program started itself again.
    GraphicsRestarted,
}

impl Mishap {
    /// What the player is told.
    pub fn in_words(&self, strings: &Strings) -> String {
        match self {
            Self::Crash(log) => strings.with("mishap-crash", [("path", shown(log).into())]),
            Self::GraphicsRestarted => strings.get("mishap-graphics"),
        }
    }
}

/// Why the program cannot start or go on.
#[derive(Clone, Debug)]
pub enum Failure {
    /// The keyboard library is missing.
    NoKeyboardLibrary,
    /// A library of the window system is missing.
    NoWindowLibrary,
    /// There is no desktop to open a window on.
    NoDisplay,
    /// No graphics adapter works.
    NoGraphics,
    /// A copy of the game that cannot be reached holds this data folder.
    FolderInUse(PathBuf),
    /// A panic, with the file that describes it if that could be written.
    Crash(Option<PathBuf>),
}

impl Failure {
    /// The cause, and what to do about it on this system.
    pub fn in_words(&self, strings: &Strings) -> String {
        match self {
            Self::NoKeyboardLibrary => strings.get("failure-keyboard"),
            Self::NoWindowLibrary => strings.get("failure-window"),
            Self::NoDisplay => strings.get("failure-display"),
            Self::NoGraphics if cfg!(windows) => strings.get("failure-graphics-windows"),
            Self::NoGraphics if cfg!(target_os = "macos") => strings.get("failure-graphics-mac"),
            Self::NoGraphics => strings.get("failure-graphics-linux"),
            Self::FolderInUse(folder) => {
                strings.with("failure-in-use", [("path", shown(folder).into())])
            }
            Self::Crash(Some(log)) => {
                strings.with("failure-crash-logged", [("path", shown(log).into())])
            }
            Self::Crash(None) => strings.get("failure-crash"),
        }
    }

    /// The whole message: [`Failure::in_words`], the `command` that installs what is missing, and
    /// the system's own words for the `cause`.
    pub fn message(&self, command: Option<&str>, cause: &str, strings: &Strings) -> String {
        let install = command.map(|it| strings.with("failure-install", [("command", it.into())]));
        let details =
            (!cause.is_empty()).then(|| strings.with("failure-details", [("cause", cause.into())]));
        let parts = [Some(self.in_words(strings)), install, details];
        parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
    }
}

fn shown(path: &Path) -> String {
    std::path::absolute(path).as_deref().unwrap_or(path).display().to_string()
}
