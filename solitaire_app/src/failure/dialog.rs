//! The system's own dialog.

use std::thread;

use rfd::{MessageDialog, MessageLevel};

/// Shows `message` in the system's own dialog, and waits until that is closed.
pub fn show_dialog(message: String) {
    let dialog = MessageDialog::new().set_level(MessageLevel::Error).set_title("Ferrous Solitaire");
    let show = move || _ = dialog.set_description(message).show();
    if cfg!(windows) {
        // On this thread, the dialog would pass messages on to the game's broken window.
        thread::spawn(show).join().ok();
    } else {
        show();
    }
}
