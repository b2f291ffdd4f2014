//! Refusing a request that is over the rate limit.

use std::net::SocketAddr;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::ApiError;
use super::rate_limit::client_address;
use super::state::App;

pub async fn enforce(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let client = client_address(peer.ip(), request.headers(), &app.settings.trusted_proxies);
    if let Err(seconds) = app.rate_limit.admit(client) {
        let message = format!("too many attempts; try again in {seconds} s");
        let error = ApiError::new(StatusCode::TOO_MANY_REQUESTS, message);
        return ([(header::RETRY_AFTER, seconds)], error).into_response();
    }
    let response = next.run(request).await;
    if matches!(response.status(), StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN) {
        tracing::info!(%client, "refused a password, token or invite");
    }
    response
}
