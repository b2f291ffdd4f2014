//! Password hashing with Argon2id, with a limit on the memory that it uses.

use std::sync::{Arc, Mutex, PoisonError};

use argon2::password_hash::phc::{Output, PasswordHash, Salt};
use argon2::{Algorithm, Argon2, Block, Params, Version, password_hash};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

use crate::Error;

const HASHES_AT_ONCE: usize = 2;

/// Hashes and checks passwords, a few at a time and off the threads that serve requests.
pub struct Hasher {
    permits: Semaphore,
    /// Buffers to reuse. A hash needs 19 MiB, and if each buffer were freed, the allocator would
    /// keep that much for every thread.
    spare_memory: Arc<Mutex<Vec<Vec<Block>>>>,
}

impl Hasher {
    pub fn new() -> Self {
        Self { permits: Semaphore::new(HASHES_AT_ONCE), spare_memory: Arc::default() }
    }

    /// The PHC string to store for `password`.
    pub async fn hash(&self, password: &str) -> Result<String, Error> {
        let (params, salt) = (Params::default(), Salt::generate());
        let hash = PasswordHash {
            algorithm: Algorithm::Argon2id.ident(),
            version: Some(Version::V0x13.into()),
            params: (&params).try_into().map_err(hash_error)?,
            salt: Some(salt),
            hash: Some(self.derive(password, salt, params).await?),
        };
        Ok(hash.to_string())
    }

    /// Whether `password` matches the hash `stored`.
    ///
    /// With no stored hash it still hashes, so that timing does not reveal which accounts exist.
    pub async fn matches(&self, password: &str, stored: Option<&str>) -> Result<bool, Error> {
        let Some(stored) = stored else {
            return self.hash(password).await.map(|_| false);
        };
        let stored = PasswordHash::new(stored).map_err(hash_error)?;
        let params = Params::try_from(&stored).map_err(hash_error)?;
        let salt = stored.salt.ok_or_else(|| hash_error(password_hash::Error::SaltInvalid))?;
        // `Output` compares in constant time.
        Ok(Some(self.derive(password, salt, params).await?) == stored.hash)
    }

    async fn derive(&self, password: &str, salt: Salt, params: Params) -> Result<Output, Error> {
        // Keyboards differ in how they compose an accent.
        let password: String = password.nfc().collect();
        let spare = self.spare_memory.clone();
        let _permit = self.permits.acquire().await.map_err(hash_error)?;
        let work = tokio::task::spawn_blocking(move || {
            let spare = || spare.lock().unwrap_or_else(PoisonError::into_inner);
            let mut memory = spare().pop().unwrap_or_default();
            memory.resize(params.block_count(), Block::default());
            let mut output = [0; Params::DEFAULT_OUTPUT_LEN];
            Argon2::new(Algorithm::Argon2id, Version::V0x13, params)
                .hash_password_into_with_memory(
                    password.as_bytes(),
                    &salt,
                    &mut output,
                    &mut memory,
                )
                .map_err(hash_error)?;
            spare().push(memory);
            Output::new(&output).map_err(hash_error)
        });
        work.await.map_err(hash_error)?
    }
}

/// Whether `text` is a hash that [`Hasher::matches`] can check.
pub fn is_hash(text: &str) -> bool {
    PasswordHash::new(text).is_ok_and(|hash| hash.hash.is_some() && Params::try_from(&hash).is_ok())
}

fn hash_error(error: impl ToString) -> Error {
    Error::Hash(error.to_string())
}

#[cfg(test)]
mod tests {
    use argon2::PasswordVerifier;

    use super::*;

    #[tokio::test]
    async fn a_stored_hash_is_standard_argon2id_even_from_reused_memory() {
        let hasher = Hasher::new();
        hasher.hash("an earlier password").await.unwrap();
        let stored = hasher.hash("correct horse").await.unwrap();
        assert!(stored.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"), "{stored}");
        assert_eq!(Argon2::default().verify_password(b"correct horse", stored.as_str()), Ok(()));
    }
}
