//! Access and refresh tokens: JWTs signed with the database's key.

use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use serde::{Deserialize, Serialize};
use solitaire_sync::wire::Tokens;

use crate::Error;
use crate::clock::{DAY, now};

pub const REFRESH_LIFETIME: i64 = 30 * DAY;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Purpose {
    Access,
    Refresh,
}

/// An account, as long as its password stays the same.
///
/// `stamp` is a random value that is also stored with the account. A password change replaces the
/// stored value, which revokes this identity and every token that carries it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Identity {
    pub account: i64,
    pub stamp: String,
}

/// Whom a token was issued to.
pub struct Bearer {
    /// The [`Identity::stamp`] of the account.
    pub stamp: String,
    pub device: String,
}

#[derive(Serialize, Deserialize)]
struct Claims {
    sub: String,
    stamp: String,
    /// Tokens that were issued under schema 1 have none.
    device: Option<String>,
    purpose: Purpose,
    iat: i64,
    exp: i64,
}

pub struct Signer {
    pub key: Vec<u8>,
    encoding: EncodingKey,
    decoding: DecodingKey,
    validation: Validation,
}

impl Signer {
    pub fn new(key: Vec<u8>) -> Result<Self, Error> {
        Ok(Self {
            encoding: EncodingKey::from_secret(&key).map_err(Error::Signing)?,
            decoding: DecodingKey::from_secret(&key).map_err(Error::Signing)?,
            validation: Validation::new(Algorithm::HS256),
            key,
        })
    }

    pub fn issue(&self, identity: &Identity, device: &str) -> Result<Tokens, Error> {
        let now = now();
        let sign = |purpose, lifetime| {
            let (sub, stamp) = (identity.account.to_string(), identity.stamp.clone());
            let device = Some(device.to_owned());
            let claims = Claims { sub, stamp, device, purpose, iat: now, exp: now + lifetime };
            jsonwebtoken::encode(&Header::new(Algorithm::HS256), &claims, &self.encoding)
                .map_err(Error::Signing)
        };
        Ok(Tokens {
            access_token: sign(Purpose::Access, DAY)?,
            refresh_token: sign(Purpose::Refresh, REFRESH_LIFETIME)?,
        })
    }

    /// The bearer of `token`, if it is correctly signed, unexpired and issued for `purpose`.
    pub fn verify(&self, token: &str, purpose: Purpose) -> Option<Bearer> {
        let claims: Claims =
            jsonwebtoken::decode(token, &self.decoding, &self.validation).ok()?.claims;
        // The two tokens of a pair share their time of issue, so it can stand for their device.
        let device = claims.device.unwrap_or_else(|| claims.iat.to_string());
        (claims.purpose == purpose).then_some(Bearer { stamp: claims.stamp, device })
    }
}
