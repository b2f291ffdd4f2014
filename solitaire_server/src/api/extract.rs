//! Request extractors. A handler that takes a [`Caller`] or an [`Account`] runs only with a valid
//! access token.

use std::sync::Arc;

use axum::body::{HttpBody, to_bytes};
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use serde::de::DeserializeOwned;
use solitaire_sync::wire::{ErrorCode, MAX_REQUEST_BYTES};

use super::{ApiError, activity, state::App};
use crate::Error;
use crate::database::{Account, Caller, CallerLookup};
use crate::token::{Purpose, Signer};

/// Whom `token` was issued to, or `BadToken` if the token is not valid.
pub async fn caller_for(app: &App, token: &str, purpose: Purpose) -> Result<Caller, ApiError> {
    let token = token.trim();
    // A good token costs one lookup, as the key is read again only when the last one fails.
    let last_signer = app.last_signer.read().await.clone();
    if let Some(caller) = check(app, last_signer, token, purpose).await? {
        return Ok(caller);
    }
    let signer = app.current_signer().await?;
    Ok(check(app, signer, token, purpose).await?.ok_or(ErrorCode::BadToken)?)
}

async fn check(
    app: &App,
    signer: Arc<Signer>,
    token: &str,
    purpose: Purpose,
) -> Result<Option<Caller>, Error> {
    let Some(bearer) = signer.verify(token, purpose) else { return Ok(None) };
    Ok(app.callers.run(CallerLookup { bearer, signer }).await?.transpose()?)
}

impl FromRequestParts<App> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, ApiError> {
        let (_, token) = (parts.headers.get(header::AUTHORIZATION))
            .and_then(|value| value.to_str().ok()?.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            .ok_or(ErrorCode::BadToken)?;
        let caller = caller_for(app, token, Purpose::Access).await?;
        activity::note_request(app, &caller).await;
        Ok(caller)
    }
}

impl FromRequestParts<App> for Account {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, ApiError> {
        Ok(Caller::from_request_parts(parts, app).await?.account)
    }
}

/// A JSON body that arrived within the limits on size and time, whatever its `Content-Type`.
pub struct JsonBody<T>(pub T);

impl<T: DeserializeOwned> FromRequest<App> for JsonBody<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, app: &App) -> Result<Self, ApiError> {
        let body = request.into_body();
        if body.size_hint().lower() > MAX_REQUEST_BYTES as u64 {
            return Err(too_large());
        }
        let seconds = app.settings.request_seconds;
        let bytes =
            tokio::time::timeout(app.settings.request_timeout(), to_bytes(body, MAX_REQUEST_BYTES))
                .await
                .map_err(|_| {
                    ApiError::new(
                        StatusCode::REQUEST_TIMEOUT,
                        format!("the body took over {seconds} s to arrive"),
                    )
                })?
                .map_err(|error| {
                    if error.into_inner().is::<http_body_util::LengthLimitError>() {
                        too_large()
                    } else {
                        ApiError::bad_request("the body broke off")
                    }
                })?;
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        serde_json::from_slice(json).map(JsonBody).map_err(|error| {
            ApiError::bad_request(format!("the body is not the JSON expected: {error}"))
        })
    }
}

fn too_large() -> ApiError {
    ApiError::new(
        StatusCode::PAYLOAD_TOO_LARGE,
        format!("the body is over {MAX_REQUEST_BYTES} bytes"),
    )
}
