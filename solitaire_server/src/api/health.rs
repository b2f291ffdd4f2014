//! `/healthz`, and telling a full disk from other failures of the database.

use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::time::timeout;

use super::disk_probe::TIMEOUT;
use super::{
    ApiError,
    state::{App, Reply},
};
use crate::Error;

pub async fn health(State(app): State<App>) -> Reply<Value> {
    let answer = timeout(TIMEOUT, app.database.has_accounts()).await;
    answer.unwrap_or(Err(sqlx::Error::PoolTimedOut.into()))?;
    if app.disk.is_full(&app.database).await {
        return Err(Error::Full.into());
    }
    Ok(Json(json!({ "status": "ok" })))
}

/// SQLite reports a used-up quota, and some writes to a full disk, as a plain I/O error.
pub async fn name_a_full_disk(State(app): State<App>, request: Request, next: Next) -> Response {
    let response = next.run(request).await;
    if response.status() == StatusCode::SERVICE_UNAVAILABLE
        && app.database.is_sqlite()
        && app.disk.is_full(&app.database).await
    {
        return ApiError::from(Error::Full).into_response();
    }
    response
}
