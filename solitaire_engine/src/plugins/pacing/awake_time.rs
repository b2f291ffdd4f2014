//! The time that frames are dated by, which leaves out any time for which the game was suspended.
//!
//! `Instant` goes on while Windows sleeps, and on every system while the process is stopped. A long
//! gap between frames does not show that, as the player may be thinking. So while the game's clock
//! runs, a thread looks at the time every second, and a look that comes late marks a suspension.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
};
use solitaire_data::ThreadJob;

use crate::contract::{GameStateResource, ThreadsResource};

const BETWEEN_LOOKS: Duration = Duration::from_secs(1);
/// A busy computer can keep a thread waiting, but not for as long as this.
const LONGEST_GAP: Duration = Duration::from_secs(3);

#[derive(Default)]
struct Suspensions {
    /// `None` while nothing looks, so that an idle game never wakes.
    last_look: Option<Instant>,
    total: Duration,
}

impl Suspensions {
    /// `now`, less all the time for which the game has been suspended.
    fn look(&mut self, now: Instant) -> Instant {
        if let Some(last_look) = &mut self.last_look {
            let gap = now.saturating_duration_since(std::mem::replace(last_look, now));
            if gap > LONGEST_GAP {
                self.total += gap;
            }
        }
        now.checked_sub(self.total).unwrap_or(now)
    }
}

pub fn plugin(app: &mut App) {
    let suspensions = Arc::new(Mutex::new(Suspensions::default()));
    let (for_thread, for_frames) = (suspensions.clone(), suspensions.clone());
    let (start_looking, starts) = mpsc::channel();
    let threads = app.world().resource::<ThreadsResource>();
    threads.spawn(ThreadJob::Timer, move || keep_looking(&for_thread, &starts));

    // Bevy dates a frame by the end of the one before, which after a sleep is long past.
    let date_frame = move |mut strategy: ResMut<TimeUpdateStrategy>| {
        *strategy = TimeUpdateStrategy::ManualInstant(lock(&for_frames).look(Instant::now()));
    };
    let follow_clock = move |table: Res<GameStateResource>| {
        let last_look = &mut lock(&suspensions).last_look;
        if table.clock_runs() != last_look.is_some() {
            *last_look = table.clock_runs().then(Instant::now);
            start_looking.send(()).ok();
        }
    };
    app.add_systems(First, date_frame.before(TimeSystems)).add_systems(Last, follow_clock);
}

fn keep_looking(suspensions: &Mutex<Suspensions>, starts: &mpsc::Receiver<()>) {
    let mut wait = Duration::MAX;
    while starts.recv_timeout(wait) != Err(RecvTimeoutError::Disconnected) {
        let mut suspensions = lock(suspensions);
        suspensions.look(Instant::now());
        wait = suspensions.last_look.map_or(Duration::MAX, |_| BETWEEN_LOOKS);
    }
}

fn lock(suspensions: &Mutex<Suspensions>) -> MutexGuard<'_, Suspensions> {
    suspensions.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minute_of_thought_counts_and_an_hour_of_suspension_does_not() {
        let start = Instant::now();
        let mut suspensions = Suspensions { last_look: Some(start), total: Duration::ZERO };
        let mut counted_at =
            |second| (suspensions.look(start + Duration::from_secs(second)) - start).as_secs();
        assert!((1..=60).all(|second| counted_at(second) == second));
        assert_eq!([counted_at(3660), counted_at(3661)], [60, 61]);
    }
}
