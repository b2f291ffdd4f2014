//! Replacing a file and setting one aside, in ways that lose nothing.

use std::{
    fs::{self, File, OpenOptions},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

/// Replaces a file, so that a crash leaves the old one or the new one, whole.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    replace_with(File::options(), path, text)
}

/// As [`replace`], with a file that only the user can read.
pub fn replace_privately(path: &Path, text: &str) -> io::Result<()> {
    #[cfg_attr(not(unix), allow(unused_mut))]
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    replace_with(options, path, text)
}

fn replace_with(mut options: OpenOptions, path: &Path, text: &str) -> io::Result<()> {
    // People link their settings to other places, and a rename would cut the link.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let (folder, name) = path.parent().zip(path.file_name()).ok_or(ErrorKind::InvalidFilename)?;
    options.write(true).create(true).truncate(true);
    // The name is always the same, so that crashes leave one stray file at most.
    let mut temporary = tempfile::Builder::new()
        .prefix(name)
        .suffix(".tmp")
        .rand_bytes(0)
        .make_in(folder, |temporary| options.open(temporary))?;
    temporary.as_file_mut().write_all(format!("{text}\n").as_bytes())?;
    temporary.as_file().sync_all()?;
    temporary.persist(&path)?;
    sync_folder(folder);
    Ok(())
}

/// Makes new names durable, on the systems that can sync a folder.
pub fn sync_folder(folder: &Path) {
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
}

/// Renames a file to the first free name such as `stats.json.set-aside-1`, and returns that.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names =
        (1_u64..).map(|number| path.with_added_extension(format!("set-aside-{number}")));
    let kept_as = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    fs::rename(path, &kept_as).map(|()| kept_as)
}

/// `None` where the file, or the folder that it would be in, does not exist.
pub fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        result => result.map(Some),
    }
}
