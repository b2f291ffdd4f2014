//! The current player's store.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use solitaire_data::Store;

/// How long closing waits for the disk.
pub const CLOSING_TIME: Duration = Duration::from_secs(5);

/// The data folder. Other plugins reach it only through requests.
#[derive(Resource, Deref)]
pub struct StoreResource(pub(super) Arc<Store>);
