//! The `/api/devices` handlers: list an account's devices, and sign one out.

use axum::Json;
use axum::extract::State;
use solitaire_sync::wire::{DeviceList, SignOut};

use super::extract::JsonBody;
use super::state::{App, Reply};
use crate::database::Caller;

pub async fn list(State(app): State<App>, caller: Caller) -> Reply<DeviceList> {
    Ok(Json(DeviceList { devices: app.database.devices(&caller).await? }))
}

pub async fn sign_out(
    State(app): State<App>,
    caller: Caller,
    JsonBody(form): JsonBody<SignOut>,
) -> Reply<DeviceList> {
    let target = form.device.as_ref().unwrap_or(&caller.device);
    let mut devices = app.database.devices(&caller).await?;
    // Signing out leaves a row behind, so an id that was made up must change nothing.
    if *target == caller.device || devices.iter().any(|device| device.id == *target) {
        app.database.sign_out(&caller.account.identity, target).await?;
        tracing::info!(name = caller.account.name, "device signed out");
    }
    devices.retain(|device| device.id != *target);
    Ok(Json(DeviceList { devices }))
}
