//! The routes. `openapi.json` describes them.

mod activity;
mod auth;
mod daily;
mod devices;
mod disk_probe;
mod error;
mod extract;
mod health;
mod home;
mod rate_limit;
mod state;
mod sync;
mod too_many_attempts;
mod unfinished;

use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, Uri, header};
use axum::middleware::{Next, from_fn, from_fn_with_state, map_request};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use solitaire_sync::wire::route;
use tokio::sync::RwLock;

use self::disk_probe::DiskProbe;
use self::error::ApiError;
use self::rate_limit::RateLimit;
use self::state::{App, AppState};
use crate::database::Batcher;
use crate::password::Hasher;
use crate::token::Signer;
use crate::{Database, Error, Settings};

const OPENAPI: &str = include_str!("../../openapi.json");

fn routes() -> [(&'static str, MethodRouter<App>); 15] {
    [
        (route::REGISTER, post(auth::register)),
        (route::LOGIN, post(auth::login)),
        (route::REFRESH, post(auth::refresh)),
        (route::CHANGE_PASSWORD, post(auth::change_password)),
        (route::DELETE_ACCOUNT, post(auth::delete_account)),
        (route::PUSH, post(sync::push)),
        (route::PULL, get(sync::pull)),
        (route::UNFINISHED, get(unfinished::list).post(unfinished::publish)),
        (route::DEVICES, get(devices::list)),
        (route::SIGN_OUT, post(devices::sign_out)),
        (route::DAILY_MEMBERSHIP, get(daily::membership).post(daily::set_membership)),
        (route::DAILY_POSTS, get(daily::posts).post(daily::post)),
        ("/api/openapi.json", get(([(header::CONTENT_TYPE, "application/json")], OPENAPI))),
        ("/healthz", get(health::health)),
        ("/", get(home::page)),
    ]
}

pub async fn router(database: Database, settings: Settings) -> Result<Router, Error> {
    let app = Arc::new(AppState {
        last_signer: RwLock::new(Arc::new(Signer::new(database.signing_key().await?)?)),
        hasher: Hasher::new(),
        rate_limit: RateLimit::new(&settings),
        disk: DiskProbe::default(),
        callers: Batcher::new(&database),
        pushes: Batcher::new(&database),
        notes: Batcher::new(&database),
        database,
        settings,
    });
    let mut router = Router::new();
    for (path, mut handler) in routes() {
        if path.starts_with("/api/auth/") {
            handler =
                handler.route_layer(from_fn_with_state(app.clone(), too_many_attempts::enforce));
        }
        router = router.route(path, handler);
    }
    let router = router
        .fallback(async || {
            ApiError::new(StatusCode::NOT_FOUND, "no such route; /api/openapi.json lists them")
        })
        .method_not_allowed_fallback(async || {
            ApiError::new(StatusCode::METHOD_NOT_ALLOWED, "this route takes another method")
        })
        .layer(from_fn_with_state(app.clone(), health::name_a_full_disk))
        .layer(from_fn(run_to_completion))
        .with_state(app);
    // A router's own layers run after it has chosen the route, so this one goes around it.
    Ok(Router::new().fallback_service(router).layer(map_request(merge_slashes)))
}

/// A proxy that joins a sub-path with a slash too many sends `//api/…`.
async fn merge_slashes(mut request: Request) -> Request {
    let uri = request.uri();
    if uri.path().contains("//") {
        let segments: Vec<_> = uri.path().split('/').filter(|part| !part.is_empty()).collect();
        let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
        if let Ok(merged) = Uri::try_from(format!("/{}{query}", segments.join("/"))) {
            *request.uri_mut() = merged;
        }
    }
    request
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use serde_json::Value;

    use super::*;

    #[test]
    fn the_description_lists_every_route_and_no_other() {
        let description: Value = serde_json::from_str(OPENAPI).unwrap();
        let described = description["paths"].as_object().unwrap().keys().map(String::as_str);
        assert_eq!(described.collect::<BTreeSet<_>>(), routes().map(|(path, _)| path).into());
    }
}
