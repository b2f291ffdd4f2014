//! The provider for a Ferrous Solitaire server: HTTP, tokens and the account.

pub mod account;
pub mod account_file;
pub mod connection;
pub mod daily_table;
pub mod provider;
pub mod removed_player;
pub mod saved_tokens;
pub mod sign_in;
pub mod token_store;
