//! The files of the data folder, one module to each kind.

pub mod file;
mod folder;
mod json;
mod lines;
mod log;
mod salvage;
mod settings_file;
pub mod snapshots;
mod table_file;

pub use folder::{DiskError, Folder};
pub use log::Log;
pub use settings_file::SettingsFile;
pub use table_file::TableFile;
