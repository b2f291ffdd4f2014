//! Error responses: an HTTP status with a JSON body.

use std::fmt::Display;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use solitaire_sync::wire::{
    ErrorCode, ErrorReply, MAX_NAME_CHARS, MAX_PASSWORD_CHARS, MIN_PASSWORD_CHARS,
};

use crate::Error;

pub struct ApiError {
    status: StatusCode,
    reply: ErrorReply,
}

impl ApiError {
    /// An error that has no specific [`ErrorCode`].
    pub fn new(status: StatusCode, message: impl Into<String>) -> Self {
        Self { status, reply: ErrorReply { error: message.into(), code: ErrorCode::Other } }
    }

    pub fn bad_request(message: impl Into<String>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, message)
    }

    /// A 500 response. The cause is logged, and is not sent to the client.
    pub fn internal(cause: impl Display) -> Self {
        tracing::error!(%cause, "a request failed");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "the server failed; its log says why")
    }
}

impl From<ErrorCode> for ApiError {
    fn from(code: ErrorCode) -> Self {
        use {ErrorCode::*, StatusCode as Status};
        let (status, error) = match code {
            WrongLogin => (Status::UNAUTHORIZED, "wrong name or password".into()),
            BadToken => {
                (Status::UNAUTHORIZED, "the token is missing, expired or no longer good".into())
            }
            WrongPassword => (Status::FORBIDDEN, "wrong password".into()),
            BadName => (
                Status::BAD_REQUEST,
                format!(
                    "a name has 1 to {MAX_NAME_CHARS} characters, none of them invisible or direction-changing"
                ),
            ),
            BadPassword => (
                Status::BAD_REQUEST,
                format!("a password has {MIN_PASSWORD_CHARS} to {MAX_PASSWORD_CHARS} characters"),
            ),
            NameTaken => {
                (Status::CONFLICT, "that name, or one that looks like it, is taken".into())
            }
            InviteNeeded => (Status::FORBIDDEN, "registering here needs an invite code".into()),
            BadInvite => (Status::FORBIDDEN, "the invite code is wrong, used up or expired".into()),
            RegistrationClosed => (Status::FORBIDDEN, "registration is closed".into()),
            ServerFull => (Status::INSUFFICIENT_STORAGE, "the server's disk is full".into()),
            AccountFull => (Status::FORBIDDEN, "the account's storage is full".into()),
            NotAMember => (Status::FORBIDDEN, "the account has not joined the daily table".into()),
            Other => (Status::BAD_REQUEST, "bad request".into()),
        };
        Self { status, reply: ErrorReply { error, code } }
    }
}

impl From<Error> for ApiError {
    fn from(error: Error) -> Self {
        let reply = match error {
            Error::Full => ErrorCode::ServerFull.into(),
            Error::Database(_) => Self::new(
                StatusCode::SERVICE_UNAVAILABLE,
                "the database is not answering; try again later",
            ),
            _ => return Self::internal(error),
        };
        tracing::error!(cause = %error, "the database failed");
        reply
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let mut response = (self.status, Json(self.reply)).into_response();
        if self.status == StatusCode::UNAUTHORIZED {
            response
                .headers_mut()
                .insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
