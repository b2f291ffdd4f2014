//! The `/api/auth` handlers: register, log in, refresh, change the password, delete the account.

use axum::Json;
use axum::extract::State;
use serde_json::{Value, json};
use solitaire_sync::wire::{
    AccountDeletion, Credentials, ErrorCode, MAX_PASSWORD_CHARS, MIN_PASSWORD_CHARS,
    PasswordChange, Refresh, Tokens,
};

use super::extract::{JsonBody, account_for};
use super::{ApiError, App, Reply};
use crate::Registration;
use crate::database::Account;
use crate::name::Name;
use crate::secret::normalize_code;
use crate::token::Purpose;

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
    let name = Name::parse(&form.username).ok_or(ErrorCode::BadName)?;
    let hash = hash_new_password(&app, &form.password).await?;
    let identity = app.database.create_account(&name, &hash, invite.as_deref()).await??;
    tracing::info!(name = name.display, "account created");
    Ok(Json(app.signer.issue(&identity)?))
}

pub async fn login(State(app): State<App>, JsonBody(form): JsonBody<Credentials>) -> Reply<Tokens> {
    let account = app.database.account_named(&form.username).await?;
    let stored = account.as_ref().map(|account| account.password_hash.as_str());
    let matches = app.hasher.matches(&form.password, stored).await?;
    let account = account.filter(|_| matches).ok_or(ErrorCode::WrongLogin)?;
    Ok(Json(app.signer.issue(&account.identity)?))
}

pub async fn refresh(State(app): State<App>, JsonBody(form): JsonBody<Refresh>) -> Reply<Tokens> {
    let account = account_for(&app, &form.refresh_token, Purpose::Refresh).await?;
    Ok(Json(app.signer.issue(&account.identity)?))
}

pub async fn change_password(
    State(app): State<App>,
    account: Account,
    JsonBody(form): JsonBody<PasswordChange>,
) -> Reply<Tokens> {
    confirm_password(&app, &account, &form.password).await?;
    let hash = hash_new_password(&app, &form.new_password).await?;
    let identity = app.database.set_password(&account.identity, &hash).await?;
    let identity = identity.ok_or(ErrorCode::BadToken)?;
    tracing::info!(name = account.name, "password changed");
    Ok(Json(app.signer.issue(&identity)?))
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
