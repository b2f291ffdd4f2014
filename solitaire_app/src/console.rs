//! Printing to the terminal that started the game. On Windows, a windowed program has none of its
//! own.

use std::io::{self, Write};

use crate::failure::show_dialog;

/// Joins the terminal that started the game, and returns whether anything printed may be seen.
///
/// It is called only when there is something to print, as closing that terminal then ends the game.
#[cfg(windows)]
#[expect(unsafe_code, reason = "Windows has no safe interface")]
pub fn attach() -> bool {
    use std::os::windows::io::AsRawHandle;

    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

    // SAFETY: it takes an integer, and leaves redirected output as it is.
    let is_attached = unsafe { AttachConsole(ATTACH_PARENT_PROCESS) } != 0;
    is_attached || !io::stderr().as_raw_handle().is_null()
}

/// Other systems need nothing.
#[cfg(not(windows))]
pub fn attach() -> bool {
    true
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn print(text: &str) {
    writeln!(io::stderr(), "{text}").ok();
}

/// Gives the help, the version or what is wrong with the command line: in a dialog, if the game was
/// started from a shortcut.
pub fn answer_and_exit(answer: &clap::Error) -> ! {
    if !attach() {
        show_dialog(answer.to_string());
    }
    answer.exit()
}
