//! The sync handlers: `push` uploads records, and `pull` downloads them a page at a time.

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use serde::Deserialize;
use solitaire_sync::wire::{ErrorCode, Refusal};
use solitaire_sync::{Record, SyncPayload, SyncResponse};

use super::extract::JsonBody;
use super::{
    ApiError, activity,
    state::{App, Reply},
};
use crate::database::{Account, Push};
use crate::validate;

/// A [`SyncPayload::Push`]. Any other fields are ignored.
#[derive(Deserialize)]
pub struct PushBody {
    records: Vec<Record>,
}

#[derive(Deserialize)]
pub struct PullQuery {
    cursor: Option<String>,
}

pub async fn push(
    State(app): State<App>,
    account: Account,
    JsonBody(push): JsonBody<PushBody>,
) -> Reply<SyncResponse> {
    let (mut valid, mut refused) = (Vec::new(), Vec::new());
    for record in push.records {
        match validate::record(&record) {
            Ok(()) => valid.push(record),
            Err(reason) => refused.push(Refusal { id: record.id, reason }),
        }
    }
    let mib = app.settings.account_mib;
    let push = Push::new(account.identity.clone(), valid, app.settings.account_bytes());
    let stored = app.pushes.run(push).await?.ok_or(ErrorCode::BadToken)?;
    activity::note_sync(&app, &account).await;
    refused.extend(
        stored.over_quota.into_iter().map(|id| Refusal {
            id,
            reason: format!("the account's storage of {mib} MiB is full"),
        }),
    );
    Ok(Json(SyncResponse {
        new: stored.new,
        refused,
        cursor: stored.totals.last_number.cast_unsigned(),
        tally: stored.totals.tally,
    }))
}

pub async fn pull(
    State(app): State<App>,
    account: Account,
    query: Result<Query<PullQuery>, QueryRejection>,
) -> Reply<SyncPayload> {
    let bad_cursor = || ApiError::bad_request("the cursor is not one that a pull gave");
    let cursor = match query.map_err(|_| bad_cursor())?.cursor.as_deref() {
        None | Some("") => 0,
        Some(text) => text.parse::<u64>().map_err(|_| bad_cursor())?,
    };
    let page = app.database.page(&account, cursor.try_into().unwrap_or(i64::MAX)).await?;
    activity::note_sync(&app, &account).await;
    Ok(Json(SyncPayload::Page(page)))
}
