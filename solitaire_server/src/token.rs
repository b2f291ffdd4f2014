//! Access and refresh tokens: JWTs signed with the database's key.

use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use serde::{Deserialize, Serialize};
use solitaire_sync::wire::Tokens;

use crate::Error;

const DAY: u64 = 24 * 60 * 60;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Purpose {
    Access,
    Refresh,
}

/// The account that a token was issued for.
///
/// `stamp` is a random value that is also stored with the account. A password change replaces the
/// stored value, which revokes this identity and every token that carries it.
#[derive(Clone)]
pub struct Identity {
    pub account: i64,
    pub stamp: String,
}

#[derive(Serialize, Deserialize)]
struct Claims {
    sub: String,
    stamp: String,
    purpose: Purpose,
    iat: u64,
    exp: u64,
}

pub struct Signer {
    encoding: EncodingKey,
    decoding: DecodingKey,
    validation: Validation,
}

impl Signer {
    pub fn new(secret: &[u8]) -> Result<Self, Error> {
        Ok(Self {
            encoding: EncodingKey::from_secret(secret).map_err(Error::Signing)?,
            decoding: DecodingKey::from_secret(secret).map_err(Error::Signing)?,
            validation: Validation::new(Algorithm::HS256),
        })
    }

    pub fn issue(&self, identity: &Identity) -> Result<Tokens, Error> {
        let now = jsonwebtoken::get_current_timestamp();
        let sign = |purpose, lifetime| {
            let (sub, stamp) = (identity.account.to_string(), identity.stamp.clone());
            let claims = Claims { sub, stamp, purpose, iat: now, exp: now + lifetime };
            jsonwebtoken::encode(&Header::new(Algorithm::HS256), &claims, &self.encoding)
                .map_err(Error::Signing)
        };
        Ok(Tokens {
            access_token: sign(Purpose::Access, DAY)?,
            refresh_token: sign(Purpose::Refresh, 30 * DAY)?,
        })
    }

    /// The identity in `token`, if it is correctly signed, unexpired and issued for `purpose`.
    pub fn verify(&self, token: &str, purpose: Purpose) -> Option<Identity> {
        let claims: Claims =
            jsonwebtoken::decode(token, &self.decoding, &self.validation).ok()?.claims;
        let account = claims.sub.parse().ok()?;
        (claims.purpose == purpose).then_some(Identity { account, stamp: claims.stamp })
    }
}
