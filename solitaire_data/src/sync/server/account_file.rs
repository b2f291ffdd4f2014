//! `sync.json`: the account, and how far sync has got. It holds no secret and no game.

use serde::{Deserialize, Serialize};

use super::daily_table::DailyTableState;
use crate::sync::{address::Account, backend::SyncState, overlap::Standing, state_file::StateFile};

#[derive(Clone, Serialize, Deserialize)]
pub struct AccountFile {
    pub account: Account,
    pub signed_in: bool,
    #[serde(default)]
    pub standing: Standing,
    #[serde(flatten)]
    pub state: SyncState,
    #[serde(default)]
    pub daily_table: DailyTableState,
}

impl AccountFile {
    pub fn new(account: Account, signed_in: bool) -> Self {
        let (state, daily_table) = Default::default();
        Self { account, signed_in, standing: Standing::Unknown, state, daily_table }
    }
}

impl StateFile for AccountFile {
    const NAME: &str = "sync.json";
}
