//! The provider for a shared folder, which another program copies between devices.
//!
//! A file is written once, under a name of its own, and never changed. So no two devices write the
//! same file, and a device needs no identity that a copied data folder would share.
//!
//! Each file has a [`label`] that says whose history it is of, and [`membership`] decides which are
//! this player's. Their intact lines are the folder's records. When those become fewer, their tally
//! differs from a device's, and the exchange sends what is missing. [`mending`] finds the losses
//! that a device cannot see in its own copy of the folder.

pub mod backend;
pub mod choice;
mod compaction;
mod index;
mod index_file;
mod indexed_file;
mod label;
mod listing;
mod membership;
mod mending;
mod names;
mod notes;
mod provider;
mod record_file;
mod shared_folder;
