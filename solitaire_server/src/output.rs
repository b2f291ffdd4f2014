//! Where a backup or an export goes.

use std::io::{self, Write};
use std::path::{self, PathBuf};

use tempfile::NamedTempFile;

use crate::Error;

/// A place to write to.
#[derive(Clone, Debug)]
pub enum Output {
    /// Standard output, for which a command line has `-`.
    Standard,
    /// A new file, which appears whole or not at all and which only its owner can read.
    File(PathBuf),
}

/// An [`Output`] that is being written.
pub(crate) enum Sink {
    Standard,
    File { partial: NamedTempFile, target: PathBuf },
}

impl From<std::ffi::OsString> for Output {
    fn from(argument: std::ffi::OsString) -> Self {
        if argument == "-" { Self::Standard } else { Self::File(argument.into()) }
    }
}

impl Output {
    pub(crate) fn open(&self) -> Result<Sink, Error> {
        let Self::File(target) = self else {
            // A file of another owner, or on a disk without modes, is written all the same.
            #[cfg(unix)]
            let _ = make_standard_output_private();
            return Ok(Sink::Standard);
        };
        if target.exists() {
            return Err(self.error(io::Error::other(
                "it exists, and a backup or an export never replaces a file",
            )));
        }
        let partial = path::absolute(target)
            .and_then(|absolute| NamedTempFile::new_in(absolute.parent().unwrap_or(&absolute)))
            .map_err(|error| self.error(error))?;
        Ok(Sink::File { partial, target: target.clone() })
    }

    pub(crate) fn error(&self, cause: io::Error) -> Error {
        match self {
            Self::Standard => Error::Output(cause),
            Self::File(target) => Error::File(target.clone(), cause),
        }
    }
}

/// A shell makes the file of `> FILE` readable by everyone, and it is about to hold secrets.
#[cfg(unix)]
fn make_standard_output_private() -> io::Result<()> {
    use std::fs::{File, Permissions};
    use std::os::{fd::AsFd, unix::fs::PermissionsExt};

    let output = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    if output.metadata()?.is_file() {
        output.set_permissions(Permissions::from_mode(0o600))?;
    }
    Ok(())
}

impl Sink {
    /// Makes what was written appear. Without this call, no file does.
    pub fn finish(self) -> io::Result<()> {
        let Self::File { partial, target } = self else { return io::stdout().flush() };
        flush_to_disk(partial.as_file())?;
        partial.persist_noclobber(target).map(drop).map_err(|failed| failed.error)
    }
}

/// On macOS, `sync_all` is `F_FULLFSYNC`, which network drives refuse though they take `fsync`.
/// Some filesystems refuse both, and a backup there is better than none.
fn flush_to_disk(file: &std::fs::File) -> io::Result<()> {
    let flushed = file.sync_all();
    #[cfg(unix)]
    if let Err(error) = &flushed {
        use rustix::io::Errno;
        let refusals = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::INVAL, Errno::NOTTY];
        if Errno::from_io_error(error).is_some_and(|code| refusals.contains(&code)) {
            let plain = rustix::fs::fsync(file);
            return plain
                .or_else(|code| if refusals.contains(&code) { Ok(()) } else { Err(code.into()) });
        }
    }
    flushed
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Standard => io::stdout().write(bytes),
            Self::File { partial, .. } => partial.as_file_mut().write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Standard => io::stdout().flush(),
            Self::File { .. } => Ok(()),
        }
    }
}
