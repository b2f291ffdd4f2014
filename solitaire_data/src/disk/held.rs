//! Files that another program has open.
//!
//! On Windows and on its network shares, a virus scanner or a backup tool that reads a file keeps
//! others from replacing it, and sometimes from opening it. It nearly always lets go at once.

use std::{
    io::{self, ErrorKind},
    thread,
    time::Duration,
};

/// The pauses between tries, in milliseconds. They add up to a second.
const PAUSES: [u64; 9] = [5, 15, 30, 50, 100, 200, 200, 200, 200];

const WINDOWS_ACCESS_DENIED: i32 = 5;
const WINDOWS_SHARING_VIOLATION: i32 = 32;
const WINDOWS_LOCK_VIOLATION: i32 = 33;

/// Whether `error` says that another program has the file open.
pub fn is_held(error: &io::Error) -> bool {
    let is_windows_code =
        matches!(error.raw_os_error(), Some(WINDOWS_SHARING_VIOLATION | WINDOWS_LOCK_VIOLATION));
    error.kind() == ErrorKind::ResourceBusy || (cfg!(windows) && is_windows_code)
}

/// Windows says "access is denied" when the file that is to be replaced or removed is open.
pub fn denied_as_held(error: io::Error) -> io::Error {
    match error.raw_os_error() {
        Some(WINDOWS_ACCESS_DENIED) if cfg!(windows) => {
            io::Error::new(ErrorKind::ResourceBusy, error)
        }
        _ => error,
    }
}

/// Runs `operation`, and tries again for a second while another program has its file open.
pub fn patiently<T>(mut operation: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for pause in PAUSES {
        match operation() {
            Err(error) if is_held(&error) => thread::sleep(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    operation()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The outcome and the number of tries, if the first `failures` tries fail with `kind`.
    fn tries(kind: ErrorKind, failures: usize) -> (bool, usize) {
        let mut tries = 0;
        let outcome = patiently(|| {
            tries += 1;
            if tries <= failures { Err(kind.into()) } else { Ok(()) }
        });
        (outcome.is_ok(), tries)
    }

    #[test]
    fn only_a_file_that_is_held_is_tried_again_and_not_for_ever() {
        assert_eq!(tries(ErrorKind::ResourceBusy, 3), (true, 4));
        assert_eq!(tries(ErrorKind::ResourceBusy, usize::MAX), (false, PAUSES.len() + 1));
        assert_eq!(tries(ErrorKind::StorageFull, 3), (false, 1));
    }
}
