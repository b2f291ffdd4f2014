//! Background threads, started so that the game learns of any that stops.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Mutex, PoisonError},
    thread,
};

/// Called from another thread when there is something new for the game to look at.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// The job of a background thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum ThreadJob {
    /// Writing the unfinished games to disk.
    Saving,
    /// Keeping the history, the totals and the settings.
    History,
    /// Sync.
    Sync,
    /// Hints and verdicts.
    Coach,
    /// Analysing a game under review, or the latest games for the statistics.
    Review,
    /// Finding puzzles, and judging the moves in one.
    Puzzles,
    /// Proving new deals winnable.
    Dealer,
    /// Drawing the cards and other pictures.
    Pictures,
    /// Playing sounds.
    Sound,
    /// Waking the window at set times.
    Timer,
    /// Watching for a screen reader's requests.
    ScreenReader,
    /// Hearing that a second copy of the game was started.
    SecondCopy,
    /// Hearing that the system asks the game to end.
    Signals,
    /// Reading the clipboard.
    Clipboard,
    /// Waiting for a dialog in which the player chooses a file or a folder.
    Chooser,
    /// Adding, changing or switching players.
    Players,
}

/// A thread that panicked or could not be started. Its job is not being done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoppedThread {
    /// Its job.
    pub job: ThreadJob,
    /// The panic's message, or the system's.
    pub cause: String,
}

/// Starts threads, and lists those that have stopped. Clones share the list.
#[derive(Clone)]
pub struct Threads {
    stopped: Arc<Mutex<Vec<StoppedThread>>>,
    wake: Wake,
}

impl Threads {
    /// `wake` is called whenever a thread has stopped.
    pub fn new(wake: Wake) -> Self {
        Self { stopped: Arc::default(), wake }
    }

    /// Runs `work` on a thread of its own.
    pub fn spawn(&self, job: ThreadJob, work: impl FnOnce() + Send + 'static) {
        let threads = self.clone();
        let watched = move || threads.watch(job, work);
        let name = <&str>::from(job).into();
        if let Err(error) = thread::Builder::new().name(name).spawn(watched) {
            self.report(job, error.to_string());
        }
    }

    /// Runs `work` here, on a thread that something else has started.
    pub fn watch(&self, job: ThreadJob, work: impl FnOnce()) {
        if let Err(panic) = panic::catch_unwind(AssertUnwindSafe(work)) {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            self.report(
                job,
                text.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default().into(),
            );
        }
    }

    /// The threads that have stopped, each job once.
    pub fn stopped(&self) -> Vec<StoppedThread> {
        self.stopped.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn report(&self, job: ThreadJob, cause: String) {
        let mut stopped = self.stopped.lock().unwrap_or_else(PoisonError::into_inner);
        if stopped.iter().all(|known| known.job != job) {
            stopped.push(StoppedThread { job, cause });
        }
        drop(stopped);
        (self.wake)();
    }
}
