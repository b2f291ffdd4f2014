//! The files of the data folder, one module to each kind.

pub mod file;
mod folder;
mod json;
mod lines;
mod log;
mod salvage;
mod session_files;
mod session_json;
mod settings_file;
pub mod snapshots;

pub use folder::{DiskError, Folder, ReadError};
pub use log::Log;
pub use session_files::SessionFiles;
pub use session_json::SavedSession;
pub use settings_file::SettingsFile;
