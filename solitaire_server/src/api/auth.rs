//! The `/api/auth` handlers: register, log in, refresh, change the password, delete the account.

use axum::Json;
use axum::extract::State;
use serde_json::{Value, json};
use solitaire_sync::wire::{
    AccountDeletion, Credentials, ErrorCode, MAX_PASSWORD_CHARS, MIN_PASSWORD_CHARS,
    PasswordChange, Refresh, Tokens,
};

use super::extract::{JsonBody, caller_for};
use super::{
    ApiError, activity,
    state::{App, Reply},
};
use crate::Registration;
use crate::database::{Account, Caller};
use crate::name::Name;
use crate::secret::{new_code, normalize_code};
use crate::token::{Identity, Purpose};

pub async fn register(
    State(app): State<App>,
    JsonBody(form): JsonBody<Credentials>,
) -> Reply<Tokens> {
    let invite = match app.settings.registration {
        Registration::Closed => return Err(ErrorCode::RegistrationClosed.into()),
        Registration::Open => None,
        Registration::Invite => {
            let typed = form.invite.filter(|typed| !typed.trim().is_empty());
            Some(normalize_code(&typed.ok_or(ErrorCode::InviteNeeded)?))
        }
    };
    let name = Name::parse_new(&form.username).ok_or(ErrorCode::BadName)?;
    let hash = hash_new_password(&app, &form.password).await?;
    let identity = app.database.create_account(&name, &hash, invite.as_deref()).await??;
    tracing::info!(name = name.display, "account created");
    issue(&app, &identity, &new_code(), form.device_name).await
}

pub async fn login(State(app): State<App>, JsonBody(form): JsonBody<Credentials>) -> Reply<Tokens> {
    let account = app.database.account_named(&form.username).await?;
    let stored = account.as_ref().map(|account| account.password_hash.as_str());
    let matches = app.hasher.matches(&form.password, stored).await?;
    let account = account.filter(|_| matches).ok_or(ErrorCode::WrongLogin)?;
    issue(&app, &account.identity, &new_code(), form.device_name).await
}

pub async fn refresh(State(app): State<App>, JsonBody(form): JsonBody<Refresh>) -> Reply<Tokens> {
    let caller = caller_for(&app, &form.refresh_token, Purpose::Refresh).await?;
    issue(&app, &caller.account.identity, &caller.device, form.device_name).await
}

pub async fn change_password(
    State(app): State<App>,
    Caller { account, device, .. }: Caller,
    JsonBody(form): JsonBody<PasswordChange>,
) -> Reply<Tokens> {
    confirm_password(&app, &account, &form.password).await?;
    let hash = hash_new_password(&app, &form.new_password).await?;
    let identity = app.database.set_password(&account.identity, &hash, Some(&device)).await?;
    let identity = identity.ok_or(ErrorCode::BadToken)?;
    tracing::info!(name = account.name, "password changed");
    Ok(Json(app.current_signer().await?.issue(&identity, &device)?))
}

pub async fn delete_account(
    State(app): State<App>,
    account: Account,
    JsonBody(form): JsonBody<AccountDeletion>,
) -> Reply<Value> {
    confirm_password(&app, &account, &form.password).await?;
    if !app.database.delete_account(&account.identity).await? {
        return Err(ErrorCode::BadToken.into());
    }
    tracing::info!(name = account.name, "account deleted");
    Ok(Json(json!({})))
}

async fn issue(
    app: &App,
    identity: &Identity,
    device: &str,
    name: Option<String>,
) -> Reply<Tokens> {
    activity::note_device(app, identity, device, name.as_deref()).await;
    Ok(Json(app.current_signer().await?.issue(identity, device)?))
}

async fn confirm_password(app: &App, account: &Account, password: &str) -> Result<(), ApiError> {
    let matches = app.hasher.matches(password, Some(&account.password_hash)).await?;
    if matches { Ok(()) } else { Err(ErrorCode::WrongPassword.into()) }
}

async fn hash_new_password(app: &App, password: &str) -> Result<String, ApiError> {
    if !(MIN_PASSWORD_CHARS..=MAX_PASSWORD_CHARS).contains(&password.chars().count()) {
        return Err(ErrorCode::BadPassword.into());
    }
    Ok(app.hasher.hash(password).await?)
}
