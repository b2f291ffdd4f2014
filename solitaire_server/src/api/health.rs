//! `/healthz`, and telling a full disk from other failures of the database.

use std::time::Duration;

use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until, timeout};

use super::{ApiError, App, Reply};
use crate::{Database, Error};

const TIMEOUT: Duration = Duration::from_secs(5);
/// Anyone can ask for `/healthz`, so the writes that it causes are spaced out.
const TIME_BETWEEN_PROBES: Duration = Duration::from_millis(250);

/// Finds out whether the disk is full. Requests that wait together share one answer.
#[derive(Default)]
pub struct DiskProbe {
    /// When the last probe started, and what it found.
    last: Mutex<Option<(Instant, bool)>>,
}

impl DiskProbe {
    async fn is_full(&self, database: &Database) -> bool {
        let asked = Instant::now();
        let mut last = self.last.lock().await;
        match *last {
            Some((started, full)) if started > asked => return full,
            Some((started, _)) => sleep_until(started + TIME_BETWEEN_PROBES).await,
            None => {}
        }
        let started = Instant::now();
        let full = timeout(TIMEOUT, database.is_full()).await.unwrap_or(false);
        *last = Some((started, full));
        full
    }
}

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
