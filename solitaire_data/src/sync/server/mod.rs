//! The provider for a Ferrous Solitaire server: HTTP, tokens and the account.

pub mod connection;
pub mod provider;
pub mod token_store;
