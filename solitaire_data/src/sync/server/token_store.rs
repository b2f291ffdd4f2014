//! Where tokens are kept between runs. The password is kept nowhere.

use std::{
    fs, io,
    path::{self, Path, PathBuf},
};

use keyring_core::{Entry, api::CredentialStoreApi};

use crate::disk::file::{replace_privately, unless_missing};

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
        unless_missing(fs::remove_file(&self.0)).map(drop)
    }
}

/// The system's keyring or, where none will take the secret, a [`FileTokenStore`].
#[derive(Clone, Debug)]
pub struct SystemTokenStore {
    /// Each data folder has its own entry, so that signing out of one leaves the others alone.
    entry_name: String,
    file: FileTokenStore,
}

impl SystemTokenStore {
    /// The token store of the data folder `folder`. This reads and writes nothing.
    pub fn new(folder: &Path) -> Self {
        let absolute = path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        let entry_name = absolute.components().as_path().display().to_string();
        Self { entry_name, file: FileTokenStore::new(folder) }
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
}

impl TokenStore for SystemTokenStore {
    fn load(&self) -> io::Result<Option<String>> {
        if let Some(secret) = self.file.load()? {
            return Ok(Some(secret));
        }
        match self.entry().and_then(|entry| entry.get_password()) {
            Ok(secret) => Ok(Some(secret)),
            Err(keyring_core::Error::NoEntry) => Ok(None),
            Err(keyring_core::Error::NoDefaultStore) => Err(io::ErrorKind::NotConnected.into()),
            Err(error) => Err(io::Error::other(error.to_string())),
        }
    }

    fn store(&self, secret: &str) -> io::Result<()> {
        match self.entry().and_then(|entry| entry.set_password(secret)) {
            Ok(()) => self.file.clear(),
            Err(_) => self.file.store(secret),
        }
    }

    fn clear(&self) -> io::Result<()> {
        self.file.clear()?;
        match self.entry().and_then(|entry| entry.delete_credential()) {
            Ok(()) | Err(keyring_core::Error::NoEntry | keyring_core::Error::NoDefaultStore) => {
                Ok(())
            }
            Err(error) => Err(io::Error::other(error.to_string())),
        }
    }
}
