//! Ending the program without tidying up.

/// Ends the program with status 0, without the libraries' tidying up, which needs the desktop.
#[cfg_attr(unix, expect(unsafe_code, reason = "the standard library always tidies up"))]
pub fn exit_at_once() -> ! {
    #[cfg(unix)]
    // SAFETY: it takes an integer, and all that matters is on the disk.
    unsafe {
        libc::_exit(0)
    }
    #[cfg(not(unix))]
    std::process::exit(0)
}
