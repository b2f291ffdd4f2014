//! When a sync may run, and when the next one is due.

use std::time::Duration;

use tokio::time::Instant;

use super::{backoff, command::SyncTrigger, error::SyncError};

/// How often a game that is left open pulls.
const PULL_INTERVAL: Duration = Duration::from_secs(60);
/// The least time between two pulls for the focus. One more pull follows this long after, because
/// the device that the player has just left may still be pushing.
const FOCUS_INTERVAL: Duration = Duration::from_secs(3);
/// How long a failure that needs the player is left alone. A keyring's prompt takes the focus and
/// gives it back, which would otherwise bring up the next prompt.
const QUIET_TIME: Duration = Duration::from_secs(300);

/// The timers of one provider.
#[derive(Default)]
pub struct Schedule {
    failures_in_a_row: u32,
    retry_at: Option<Instant>,
    pull_at: Option<Instant>,
    follow_up_at: Option<Instant>,
    last_focus: Option<Instant>,
    /// Until then, only the player, a finished game or the exit starts a sync.
    quiet_until: Option<Instant>,
}

impl Schedule {
    /// When a [`SyncTrigger::Background`] is due.
    pub fn next(&self) -> Option<Instant> {
        [self.retry_at, self.pull_at, self.follow_up_at].into_iter().flatten().min()
    }

    /// Whether `trigger` starts a sync now. A focus that comes too soon gets one later.
    pub fn admits(&mut self, trigger: SyncTrigger, now: Instant) -> bool {
        let is_quiet = self.quiet_until.is_some_and(|until| now < until);
        match trigger {
            SyncTrigger::Asked | SyncTrigger::Exit => true,
            SyncTrigger::Routine => self.retry_at.is_none(),
            SyncTrigger::Pause => !is_quiet,
            SyncTrigger::Background => {
                for timer in [&mut self.retry_at, &mut self.pull_at, &mut self.follow_up_at] {
                    timer.take_if(|due| *due <= now);
                }
                !is_quiet
            }
            SyncTrigger::Focus if is_quiet => false,
            SyncTrigger::Focus => {
                let recent = self.last_focus.filter(|last| now < *last + FOCUS_INTERVAL);
                let last = *self.last_focus.insert(recent.unwrap_or(now));
                self.follow_up_at = Some(last + FOCUS_INTERVAL);
                recent.is_none()
            }
        }
    }

    pub fn note_success(&mut self, now: Instant) {
        (self.failures_in_a_row, self.retry_at, self.quiet_until) = (0, None, None);
        self.pull_at = Some(now + PULL_INTERVAL);
    }

    pub fn note_failure(&mut self, error: &SyncError, now: Instant) {
        self.retry_at = backoff::pause(error, self.failures_in_a_row).map(|pause| now + pause);
        self.failures_in_a_row = self.failures_in_a_row.saturating_add(1);
        (self.pull_at, self.follow_up_at) = (None, None);
        self.quiet_until = match error {
            SyncError::TooManyAttempts { .. } => self.retry_at,
            // The answer may come from another device, with a file that starts a sync.
            SyncError::AwaitsAnswer => None,
            error if error.is_temporary() => None,
            _ => Some(now + QUIET_TIME),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::{SyncTrigger::*, *};

    fn clock() -> impl Fn(u64) -> Instant {
        let start = Instant::now();
        move |seconds| start + Duration::from_secs(seconds)
    }

    #[test]
    fn the_focus_pulls_at_once_and_once_more_and_an_open_game_goes_on_pulling() {
        let (mut schedule, at) = (Schedule::default(), clock());
        assert!(schedule.admits(Focus, at(0)));
        schedule.note_success(at(0));
        assert!(!schedule.admits(Focus, at(1)) && !schedule.admits(Focus, at(2)));
        assert_eq!(schedule.next(), Some(at(3)));
        assert!(schedule.admits(Background, at(3)));
        schedule.note_success(at(3));
        assert_eq!(schedule.next(), Some(at(63)));
    }

    #[test]
    fn a_back_off_holds_up_a_finished_game_but_not_the_focus_or_a_pause() {
        let (mut schedule, at) = (Schedule::default(), clock());
        (0..10).for_each(|_| schedule.note_failure(&SyncError::Unreachable, at(0)));
        assert_eq!(schedule.next(), Some(at(600)));
        let admitted = [Routine, Pause, Focus].map(|trigger| schedule.admits(trigger, at(1)));
        assert_eq!(admitted, [false, true, true]);
    }

    #[test]
    fn a_server_that_asks_for_a_pause_gets_it() {
        let (mut schedule, at) = (Schedule::default(), clock());
        schedule.note_failure(&SyncError::TooManyAttempts { seconds: 45 }, at(0));
        assert!(!schedule.admits(Focus, at(44)) && schedule.admits(Background, at(45)));
    }

    #[test]
    fn closing_a_keyrings_prompt_does_not_bring_up_another() {
        let (mut schedule, at) = (Schedule::default(), clock());
        schedule.note_failure(&SyncError::TokenStore("locked".into()), at(0));
        let admitted = [Focus, Pause, Asked].map(|trigger| schedule.admits(trigger, at(1)));
        assert_eq!((admitted, schedule.next()), ([false, false, true], None));
        assert!(schedule.admits(Focus, at(300)));
    }
}
