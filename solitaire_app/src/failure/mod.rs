//! What the program does when it cannot start or go on: it saves, and then either starts again or
//! says why it ends.

mod answer;
mod crash_log;
mod dialog;
#[cfg(target_os = "linux")]
mod packages;
mod panics;

pub use self::{
    answer::{Failures, explain},
    crash_log::unseen_crash,
    dialog::show_dialog,
    panics::handle_panics,
};
