//! The names of our files in a shared folder. All other files are left alone.

use uuid::Uuid;

/// The length of an id in a name.
const ID_DIGITS: usize = uuid::fmt::Simple::LENGTH;

/// What a file is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    /// It shows that the folder is the one that was chosen.
    Marker,
    /// It holds part of a history.
    Records,
    /// It holds one device's unfinished games.
    Publication,
    /// It says what one device has, so that others can tell what they lack.
    Inventory,
}

impl FileKind {
    /// The kind of a file, or of its conflict copy, which keeps the extension and adds to the rest.
    pub fn of(name: &str) -> Option<Self> {
        let kinds = [Self::Records, Self::Marker, Self::Publication, Self::Inventory];
        // Programs that copy folders start the names of their temporary files with one of these.
        kinds.into_iter().filter(|_| !name.starts_with(['.', '~'])).find(|kind| {
            let (prefix, suffix) = kind.form();
            name.contains(prefix) && name.ends_with(suffix)
        })
    }

    pub fn name(self, id: Uuid) -> String {
        let (prefix, suffix) = self.form();
        format!("{prefix}{}{suffix}", id.simple())
    }

    fn form(self) -> (&'static str, &'static str) {
        match self {
            Self::Marker => ("ferrous-marker-", ".txt"),
            Self::Records => ("ferrous-records-", ".jsonl"),
            Self::Publication => ("ferrous-unfinished-", ".json"),
            Self::Inventory => ("ferrous-inventory-", ".json"),
        }
    }
}

/// An id that no device has used.
pub fn new_id() -> Uuid {
    Uuid::from_u128(rand::random())
}

/// The id in the name of one of our files, which its conflict copies share.
pub fn id_in(name: &str) -> Uuid {
    let rest = FileKind::of(name).and_then(|kind| name.split_once(kind.form().0));
    let id = rest.and_then(|(_, rest)| rest.get(..ID_DIGITS)?.parse().ok());
    id.unwrap_or_else(|| Uuid::new_v5(&Uuid::NAMESPACE_OID, name.as_bytes()))
}

/// Whether it is a file that the game was still writing.
pub fn is_temporary(name: &str) -> bool {
    name.starts_with("ferrous-") && name.strip_suffix(".tmp").and_then(FileKind::of).is_some()
}

/// The file that `name` stands for, if it is what iCloud leaves of one that it keeps only online.
pub fn online_only(name: &str) -> Option<&str> {
    name.strip_prefix('.')?.strip_suffix(".icloud")
}
