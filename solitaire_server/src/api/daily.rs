//! The `/api/daily` handlers: join or leave the daily table, post to it and read it.

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use serde_json::{Value, json};
use solitaire_sync::wire::{ErrorCode, Membership, Post, PostPage, PostQuery};

use super::extract::JsonBody;
use super::{
    ApiError,
    state::{App, Reply},
};
use crate::database::Account;
use crate::validate;

pub async fn membership(account: Account) -> Json<Membership> {
    Json(Membership { member: account.daily_member })
}

pub async fn set_membership(
    State(app): State<App>,
    account: Account,
    JsonBody(membership): JsonBody<Membership>,
) -> Reply<Membership> {
    app.database.set_member(&account.identity, membership.member).await?;
    Ok(Json(membership))
}

pub async fn post(
    State(app): State<App>,
    account: Account,
    JsonBody(post): JsonBody<Post>,
) -> Reply<Value> {
    validate::post(&post).map_err(ApiError::bad_request)?;
    app.database.post(&account.identity, post).await??;
    Ok(Json(json!({})))
}

pub async fn posts(
    State(app): State<App>,
    account: Account,
    query: Result<Query<PostQuery>, QueryRejection>,
) -> Reply<PostPage> {
    if !account.daily_member {
        return Err(ErrorCode::NotAMember.into());
    }
    let Query(query) = query.map_err(|error| ApiError::bad_request(error.body_text()))?;
    validate::post_key("day", &query.day).map_err(ApiError::bad_request)?;
    Ok(Json(app.database.posts(&account.identity, &query).await?))
}
