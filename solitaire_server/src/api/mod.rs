//! The routes. `openapi.json` describes them.

mod auth;
mod error;
mod extract;
mod rate_limit;
mod sync;

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router};
use serde_json::{Value, json};
use solitaire_sync::wire::route;

use self::error::ApiError;
use self::rate_limit::RateLimit;
use crate::database::Writer;
use crate::password::Hasher;
use crate::token::Signer;
use crate::{Database, Error, Settings};

const OPENAPI: &str = include_str!("../../openapi.json");
const HEALTH_TIMEOUT: Duration = Duration::from_secs(5);

/// The state that all request handlers share.
struct AppState {
    database: Database,
    writer: Writer,
    settings: Settings,
    signer: Signer,
    hasher: Hasher,
    rate_limit: RateLimit,
}

type App = Arc<AppState>;
type Reply<T> = Result<Json<T>, ApiError>;

fn routes() -> [(&'static str, MethodRouter<App>); 9] {
    [
        (route::REGISTER, post(auth::register)),
        (route::LOGIN, post(auth::login)),
        (route::REFRESH, post(auth::refresh)),
        (route::CHANGE_PASSWORD, post(auth::change_password)),
        (route::DELETE_ACCOUNT, post(auth::delete_account)),
        (route::PUSH, post(sync::push)),
        (route::PULL, get(sync::pull)),
        ("/api/openapi.json", get(([(header::CONTENT_TYPE, "application/json")], OPENAPI))),
        ("/healthz", get(health)),
    ]
}

pub async fn router(database: Database, settings: Settings) -> Result<Router, Error> {
    let app = Arc::new(AppState {
        signer: Signer::new(&database.signing_key().await?)?,
        hasher: Hasher::new(),
        rate_limit: RateLimit::new(&settings),
        writer: Writer::new(database.clone()),
        database,
        settings,
    });
    let mut router = Router::new();
    for (path, mut handler) in routes() {
        if path.starts_with("/api/auth/") {
            handler = handler.route_layer(from_fn_with_state(app.clone(), rate_limit::enforce));
        }
        router = router.route(path, handler);
    }
    Ok(router
        .fallback(async || {
            ApiError::new(StatusCode::NOT_FOUND, "no such route; /api/openapi.json lists them")
        })
        .method_not_allowed_fallback(async || {
            ApiError::new(StatusCode::METHOD_NOT_ALLOWED, "this route takes another method")
        })
        .layer(from_fn(run_to_completion))
        .with_state(app))
}

/// Runs a request in its own task, so that a disconnect cannot cancel a transaction halfway.
async fn run_to_completion(request: Request, next: Next) -> Response {
    let (method, uri, start) = (request.method().clone(), request.uri().clone(), Instant::now());
    let mut response = tokio::spawn(next.run(request))
        .await
        .unwrap_or_else(|panic| ApiError::internal(panic).into_response());
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    tracing::debug!(%method, path = uri.path(), status = response.status().as_u16(), took = ?start.elapsed());
    response
}

async fn health(State(app): State<App>) -> Reply<Value> {
    let answer = tokio::time::timeout(HEALTH_TIMEOUT, app.database.has_accounts()).await;
    answer.unwrap_or(Err(sqlx::Error::PoolTimedOut.into()))?;
    Ok(Json(json!({ "status": "ok" })))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_description_lists_every_route_and_no_other() {
        let description: Value = serde_json::from_str(OPENAPI).unwrap();
        let described = description["paths"].as_object().unwrap().keys().map(String::as_str);
        assert_eq!(described.collect::<BTreeSet<_>>(), routes().map(|(path, _)| path).into());
    }
}
