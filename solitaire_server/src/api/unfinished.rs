//! The handlers for unfinished games: read what all devices have published, or replace one's own.

use axum::Json;
use axum::extract::State;
use serde_json::{Value, json};
use solitaire_sync::wire::{Publications, Publish};

use super::extract::JsonBody;
use super::{
    ApiError,
    state::{App, Reply},
};
use crate::database::Account;
use crate::validate;

pub async fn list(State(app): State<App>, account: Account) -> Reply<Publications> {
    Ok(Json(Publications { publications: app.database.publications(&account.identity).await? }))
}

pub async fn publish(
    State(app): State<App>,
    account: Account,
    JsonBody(publish): JsonBody<Publish>,
) -> Reply<Value> {
    publish
        .publication
        .iter()
        .try_for_each(validate::publication)
        .map_err(ApiError::bad_request)?;
    app.database.publish(&account.identity, &publish, app.settings.account_bytes()).await??;
    Ok(Json(json!({})))
}
