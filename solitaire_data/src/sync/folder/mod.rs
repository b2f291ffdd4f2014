//! The provider for a shared folder, which another program copies between devices.
//!
//! A file is written once, under a random name, and never changed. So no two devices write the
//! same file, and a device needs no identity that a copied data folder would share. The folder's
//! records are the union of the intact lines of its files. When that union shrinks, its tally
//! differs from a device's, and the exchange sends what is missing.

pub mod backend;
mod compaction;
mod index;
mod index_file;
mod listing;
mod names;
mod provider;
mod record_file;
mod shared_folder;
