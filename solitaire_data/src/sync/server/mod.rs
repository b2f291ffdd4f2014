//! The provider for a Ferrous Solitaire server: HTTP, tokens and the account.

pub mod account;
pub mod account_file;
pub mod connection;
pub mod provider;
pub mod token_store;
