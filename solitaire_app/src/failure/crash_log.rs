//! `crash.log` in the data folder, and the mark that says that the player has yet to hear of it.

use std::{
    backtrace::Backtrace,
    env::consts::{ARCH, OS},
    fs::{self, File},
    io::{self, Write},
    panic::PanicHookInfo,
    path::{Path, PathBuf},
    thread,
};

const LOG: &str = "crash.log";
const UNSEEN: &str = "crash.unseen";
/// A log that has grown beyond this many bytes is started afresh.
const LARGEST: u64 = 1 << 20;

/// Adds `panic` to the log, and returns the log's path.
pub fn write(folder: &Path, panic: &PanicHookInfo) -> io::Result<PathBuf> {
    let path = folder.join(LOG);
    if fs::metadata(&path).is_ok_and(|log| log.len() > LARGEST) {
        fs::remove_file(&path)?;
    }
    let (now, version) = (chrono::Local::now().to_rfc3339(), env!("CARGO_PKG_VERSION"));
    let (thread, trace) = (thread::current(), Backtrace::force_capture());
    let thread = thread.name().unwrap_or("unnamed");
    // The program is loaded at a random address, which `scripts/name-crash` works out from this.
    let own_address = write as *const ();
    let entry = format!(
        "{now}: Ferrous Solitaire {version}, {OS}, {ARCH}\nThe thread {thread} {panic}\n\
         crash_log::write is at {own_address:p}\n{trace:#}\n"
    );
    File::options().create(true).append(true).open(&path)?.write_all(entry.as_bytes())?;
    File::create(folder.join(UNSEEN))?;
    Ok(path)
}

/// The log, if it has grown since this was last called.
pub fn unseen_crash(folder: &Path) -> Option<PathBuf> {
    fs::remove_file(folder.join(UNSEEN)).is_ok().then(|| folder.join(LOG))
}
