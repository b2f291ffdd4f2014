//! Making what was written durable, as far as the filesystem can.

use std::{fs::File, io};

/// Waits until `file` is on the disk. A filesystem that has no way to do that is no failure: its
/// writes have worked, and refusing it would save nothing at all.
pub fn flush_to_disk(file: &File) -> io::Result<()> {
    match file.sync_all().or_else(|error| plain_flush(file, error)) {
        Err(error) if is_unsupported(&error) => Ok(()),
        flushed => flushed,
    }
}

/// On macOS, `sync_all` is `F_FULLFSYNC`, which network drives refuse though they take `fsync`.
#[cfg(unix)]
fn plain_flush(file: &File, error: io::Error) -> io::Result<()> {
    if is_unsupported(&error) { Ok(rustix::fs::fsync(file)?) } else { Err(error) }
}

#[cfg(not(unix))]
fn plain_flush(_: &File, error: io::Error) -> io::Result<()> {
    Err(error)
}

#[cfg(unix)]
fn is_unsupported(error: &io::Error) -> bool {
    use rustix::io::Errno;
    let refusals = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::INVAL, Errno::NOTTY];
    Errno::from_io_error(error).is_some_and(|code| refusals.contains(&code))
}

#[cfg(not(unix))]
fn is_unsupported(error: &io::Error) -> bool {
    const WINDOWS_INVALID_FUNCTION: i32 = 1;
    const WINDOWS_NOT_SUPPORTED: i32 = 50;
    matches!(error.raw_os_error(), Some(WINDOWS_INVALID_FUNCTION | WINDOWS_NOT_SUPPORTED))
}
