//! How long to leave an unreachable server alone.

use std::time::Duration;

use super::error::SyncError;

const FIRST: Duration = Duration::from_secs(2);
const LONGEST: Duration = Duration::from_secs(600);

/// The pause after `error`, when `earlier` attempts in a row failed before it.
pub fn pause(error: &SyncError, earlier: u32) -> Option<Duration> {
    let asked = match error {
        SyncError::TooManyAttempts { seconds } => Duration::from_secs(*seconds),
        _ => Duration::ZERO,
    };
    error
        .is_temporary()
        .then(|| FIRST.saturating_mul(2u32.saturating_pow(earlier)).max(asked).min(LONGEST))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seconds(error: SyncError, earlier: u32) -> Option<u64> {
        pause(&error, earlier).map(|pause| pause.as_secs())
    }

    #[test]
    fn pauses_double_up_to_ten_minutes() {
        let pauses =
            [0, 1, 2, 8, 9, u32::MAX].map(|earlier| seconds(SyncError::Unreachable, earlier));
        assert_eq!(pauses, [2, 4, 8, 512, 600, 600].map(Some));
    }

    #[test]
    fn a_server_gets_the_pause_that_it_asks_for_within_reason() {
        assert_eq!(seconds(SyncError::TooManyAttempts { seconds: 45 }, 0), Some(45));
        assert_eq!(seconds(SyncError::TooManyAttempts { seconds: u64::MAX }, 0), Some(600));
    }

    #[test]
    fn a_locked_keyring_does_not_prompt_again_and_again() {
        assert_eq!(seconds(SyncError::TokenStore("locked".into()), 0), None);
    }
}
