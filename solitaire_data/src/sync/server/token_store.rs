//! Where tokens are kept between runs. The password is kept nowhere.

use std::{
    fs, io,
    path::{self, Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use keyring_core::{Entry, api::CredentialStoreApi};

use crate::disk::file::{remove, replace_privately, unless_missing};

const SERVICE: &str = "ferrous-solitaire";

/// Keeps the tokens, as one secret string. It is never called from the main thread, and may block.
pub trait TokenStore: Send + Sync {
    /// The secret, if there is one. An error of the kind `NotConnected` is tried again soon.
    fn load(&self) -> io::Result<Option<String>>;
    /// Replaces the secret.
    fn store(&self, secret: &str) -> io::Result<()>;
    /// Removes the secret, if there is one.
    fn clear(&self) -> io::Result<()>;
}

/// The token store of the data folder `folder`: the system's if `in_keyring`, or else the file.
pub fn token_store_of(folder: &Path, in_keyring: bool) -> Arc<dyn TokenStore> {
    match in_keyring {
        true => Arc::new(SystemTokenStore::new(folder)),
        false => Arc::new(FileTokenStore::new(folder)),
    }
}

/// `sync-tokens.json` in the data folder, which only the user can read.
#[derive(Clone, Debug)]
pub struct FileTokenStore(PathBuf);

impl FileTokenStore {
    /// The token store of the data folder `folder`. This reads and writes nothing.
    pub fn new(folder: &Path) -> Self {
        Self(folder.join("sync-tokens.json"))
    }
}

impl TokenStore for FileTokenStore {
    fn load(&self) -> io::Result<Option<String>> {
        unless_missing(fs::read_to_string(&self.0))
    }

    fn store(&self, secret: &str) -> io::Result<()> {
        replace_privately(&self.0, secret)
    }

    fn clear(&self) -> io::Result<()> {
        remove(&self.0)
    }
}

/// The system's keyring or, where there is none, a [`FileTokenStore`].
#[derive(Debug)]
pub struct SystemTokenStore {
    /// Each data folder has its own entry, so that signing out of one leaves the others alone.
    entry_name: String,
    file: FileTokenStore,
    /// Whether the keyring has held the secret. If it goes away then, it is expected back.
    is_in_keyring: AtomicBool,
}

impl SystemTokenStore {
    /// The token store of the data folder `folder`. This reads and writes nothing.
    pub fn new(folder: &Path) -> Self {
        let absolute = path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        let entry_name = absolute.components().as_path().display().to_string();
        Self {
            entry_name,
            file: FileTokenStore::new(folder),
            is_in_keyring: AtomicBool::new(false),
        }
    }

    /// Connects afresh each time, because the keyring may have been started or restarted since.
    fn entry(&self) -> keyring_core::Result<Entry> {
        #[cfg(target_os = "macos")]
        let keyring = apple_native_keyring_store::keychain::Store::new();
        #[cfg(windows)]
        let keyring = windows_native_keyring_store::Store::new();
        #[cfg(not(any(target_os = "macos", windows)))]
        let keyring = zbus_secret_service_keyring_store::Store::new();
        keyring.or(Err(keyring_core::Error::NoDefaultStore))?.build(SERVICE, &self.entry_name, None)
    }

    /// Finishes storing a secret, given the keyring's `answer`. A keyring that refuses, as when its
    /// prompt is dismissed, never causes the secret to be written to a new file.
    fn finish_storing(&self, secret: &str, answer: keyring_core::Result<()>) -> io::Result<()> {
        let Err(error) = answer else {
            self.is_in_keyring.store(true, Ordering::Relaxed);
            return self.file.clear();
        };
        let has_no_keyring = is_missing(&error) && !self.is_in_keyring.load(Ordering::Relaxed);
        if has_no_keyring || self.file.0.exists() {
            self.file.store(secret)
        } else {
            Err(to_io_error(error))
        }
    }
}

/// Whether the system has no keyring, or only a service in which none has been made.
fn is_missing(error: &keyring_core::Error) -> bool {
    match error {
        keyring_core::Error::NoDefaultStore => true,
        #[cfg(not(any(target_os = "macos", windows)))]
        keyring_core::Error::NoStorageAccess(cause) => {
            matches!(cause.downcast_ref(), Some(secret_service::Error::NoResult))
        }
        _ => false,
    }
}

fn to_io_error(error: keyring_core::Error) -> io::Error {
    match error {
        keyring_core::Error::NoDefaultStore => io::ErrorKind::NotConnected.into(),
        error => io::Error::other(error.to_string()),
    }
}

impl TokenStore for SystemTokenStore {
    fn load(&self) -> io::Result<Option<String>> {
        if let Some(secret) = self.file.load()? {
            return Ok(Some(secret));
        }
        match self.entry().and_then(|entry| entry.get_password()) {
            Ok(secret) => {
                self.is_in_keyring.store(true, Ordering::Relaxed);
                Ok(Some(secret))
            }
            Err(keyring_core::Error::NoEntry) => Ok(None),
            Err(error) => Err(to_io_error(error)),
        }
    }

    fn store(&self, secret: &str) -> io::Result<()> {
        self.finish_storing(secret, self.entry().and_then(|entry| entry.set_password(secret)))
    }

    fn clear(&self) -> io::Result<()> {
        self.is_in_keyring.store(false, Ordering::Relaxed);
        self.file.clear()?;
        match self.entry().and_then(|entry| entry.delete_credential()) {
            Ok(()) | Err(keyring_core::Error::NoEntry | keyring_core::Error::NoDefaultStore) => {
                Ok(())
            }
            Err(error) => Err(to_io_error(error)),
        }
    }
}

#[cfg(test)]
mod tests {
    use keyring_core::Error::{NoDefaultStore, NoStorageAccess};

    use super::*;

    /// For each of the keyring's answers in turn: whether storing works, and whether there is a file.
    fn outcomes<const N: usize>(answers: [keyring_core::Result<()>; N]) -> [(bool, bool); N] {
        let folder = tempfile::tempdir().unwrap();
        let store = SystemTokenStore::new(folder.path());
        answers
            .map(|answer| (store.finish_storing("secret", answer).is_ok(), store.file.0.exists()))
    }

    fn dismissed() -> keyring_core::Result<()> {
        Err(NoStorageAccess("the prompt was dismissed".into()))
    }

    #[test]
    fn a_keyring_that_refuses_or_goes_away_puts_no_tokens_in_a_file() {
        let answers = [dismissed(), Ok(()), Err(NoDefaultStore)];
        assert_eq!(outcomes(answers), [(false, false), (true, false), (false, false)]);
    }

    #[test]
    fn with_no_keyring_the_file_is_used_until_one_takes_the_tokens() {
        let answers = [Err(NoDefaultStore), dismissed(), Ok(())];
        assert_eq!(outcomes(answers), [(true, true), (true, true), (true, false)]);
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_service_with_no_keyring_in_it_counts_as_none() {
        let answer = Err(NoStorageAccess(Box::new(secret_service::Error::NoResult)));
        assert_eq!(outcomes([answer]), [(true, true)]);
    }
}
