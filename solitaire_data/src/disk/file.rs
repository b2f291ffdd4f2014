//! Replacing a file and setting one aside, in ways that lose nothing.

use std::{
    fs::{self, File, OpenOptions},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

pub use super::held::patiently;
use super::{flush::flush_to_disk, held::denied_as_held};

/// Replaces a file, so that a crash leaves the old one or the new one, whole.
pub fn replace_bytes(path: &Path, contents: &[u8]) -> io::Result<()> {
    replace_with(File::options(), path, contents)
}

/// As [`replace_bytes`], with `text` and a line end.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    replace_bytes(path, format!("{text}\n").as_bytes())
}

/// As [`replace`], with a file that only the user can read.
pub fn replace_privately(path: &Path, text: &str) -> io::Result<()> {
    #[cfg_attr(not(unix), allow(unused_mut))]
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    replace_with(options, path, format!("{text}\n").as_bytes())
}

fn replace_with(mut options: OpenOptions, path: &Path, contents: &[u8]) -> io::Result<()> {
    // People link their settings to other places, and a rename would cut the link.
    let path = if path.is_symlink() { link_target(path)? } else { path.into() };
    let folder = path.parent().ok_or(ErrorKind::InvalidFilename)?;
    options.write(true).create(true).truncate(true);
    // The name is always the same, so that crashes leave one stray file at most.
    let temporary = path.with_added_extension("tmp");
    let mut file = patiently(|| options.open(&temporary))?;
    let written = file.write_all(contents).and_then(|()| flush_to_disk(&file));
    drop(file);
    let replaced = written.and_then(|()| rename(&temporary, &path));
    replaced.inspect_err(|_| drop(fs::remove_file(&temporary)))?;
    sync_folder(folder);
    Ok(())
}

/// Renames a file or a folder, and waits a little for a program that has either name open.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    patiently(|| fs::rename(from, to).map_err(denied_as_held))
}

/// Removes a file if there is one, and waits a little for a program that has it open.
pub fn remove(path: &Path) -> io::Result<()> {
    unless_missing(patiently(|| fs::remove_file(path).map_err(denied_as_held))).map(drop)
}

/// Makes new names durable, on the systems that can sync a folder.
pub fn sync_folder(folder: &Path) {
    File::open(folder).and_then(|folder| flush_to_disk(&folder)).ok();
}

/// Keeps a file under the first free name such as `stats.json.set-aside-1`, and returns that.
/// A link stays where it is, and what it leads to is copied.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    if path.is_symlink() { keep_copy(path) } else { move_aside(path) }
}

/// As [`set_aside`], but whatever is at `path` is moved, even a link or a folder.
pub fn move_aside(path: &Path) -> io::Result<PathBuf> {
    let kept_as = set_aside_names(path).find(|name| is_free(name)).unwrap_or_default();
    rename(path, &kept_as).map(|()| kept_as)
}

/// As [`set_aside`], but the file stays too. An earlier copy with the same bytes is used again.
pub fn keep_copy(path: &Path) -> io::Result<PathBuf> {
    let bytes = patiently(|| fs::read(path))?;
    let is_a_copy = |name: &Path| fs::read(name).is_ok_and(|copy| copy == bytes);
    let kept_as =
        set_aside_names(path).find(|name| is_free(name) || is_a_copy(name)).unwrap_or_default();
    if is_free(&kept_as) {
        let written = File::create_new(&kept_as)
            .and_then(|mut copy| copy.write_all(&bytes).and_then(|()| flush_to_disk(&copy)));
        // A full disk takes part of the copy, and each retry would leave another part.
        written.inspect_err(|_| drop(fs::remove_file(&kept_as)))?;
    }
    Ok(kept_as)
}

fn set_aside_names(path: &Path) -> impl Iterator<Item = PathBuf> {
    (1_u64..).map(|number| path.with_added_extension(format!("set-aside-{number}")))
}

fn is_free(name: &Path) -> bool {
    name.symlink_metadata().is_err()
}

/// Opens a file for reading, if there is one. A link to nothing is an error: its target may be on
/// a drive that is away.
pub fn open_if_present(path: &Path) -> io::Result<Option<File>> {
    if path.is_symlink() {
        link_target(path)?;
    }
    unless_missing(patiently(|| File::open(path)))
}

fn link_target(link: &Path) -> io::Result<PathBuf> {
    unless_missing(link.canonicalize())?.ok_or_else(|| {
        let target = fs::read_link(link).unwrap_or_default();
        io::Error::other(format!("it is a link to {}, which is missing", target.display()))
    })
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
