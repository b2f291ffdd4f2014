//! Starting again after a failure, or ending with its cause.

use std::{
    path::PathBuf,
    process,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, AtomicU32, Ordering},
    },
    time::{Duration, Instant},
};

use solitaire_engine::{
    Launch,
    common::failure::Failure,
    contract::LastSteps,
    kit::text::{Strings, closest_language},
    launch::Language,
};

use super::dialog::show_dialog;
use crate::{console, leaving, restart::Restart};

/// An adapter that has worked for this long gets another try after its first failure.
const PROVEN_AFTER: Duration = Duration::from_secs(10);

/// The same after any later one, as a device may be lost each time that the computer sleeps.
const PROVEN_AGAIN_AFTER: Duration = Duration::from_secs(120);

/// An adapter that cannot draw the game has failed before this many frames.
const STARTING_FRAMES: u32 = 10;

/// How much of a library's own message a dialog shows.
const CAUSE_CHARS: usize = 300;

/// All that is needed to answer a failure, from any thread.
pub struct Failures {
    last_steps: LastSteps,
    language: Language,
    pub(super) folder: Option<PathBuf>,
    inherited: Restart,
    adapter: OnceLock<String>,
    frames: AtomicU32,
    is_ending: AtomicBool,
    started: Instant,
}

impl Failures {
    /// For a run that keeps its crash log in `folder`, and that `restart` began.
    pub fn new(launch: &Launch, folder: Option<PathBuf>, restart: Restart) -> Arc<Self> {
        Arc::new(Self {
            last_steps: launch.last_steps.clone(),
            language: launch.settings.language.unwrap_or(closest_language(&launch.locales)),
            folder,
            inherited: restart,
            adapter: OnceLock::new(),
            frames: AtomicU32::new(0),
            is_ending: AtomicBool::new(false),
            started: Instant::now(),
        })
    }

    /// What the run before this one left.
    pub fn inherited(&self) -> &Restart {
        &self.inherited
    }

    /// Names the adapter in use. The first name stands.
    pub fn note_adapter(&self, name: String) {
        self.adapter.get_or_init(|| name);
    }

    /// Counts a frame, which may be the program's last.
    pub fn note_frame(&self, is_last: bool) {
        self.frames.fetch_add(1, Ordering::Relaxed);
        self.is_ending.fetch_or(is_last, Ordering::Relaxed);
    }

    /// Starts the program again: on the next adapter or, if this one has worked, on the same one.
    pub fn graphics_failed(&self, cause: &str) -> ! {
        let mut next = self.restart();
        if next.cause.is_empty() {
            next.cause = cause.chars().take(CAUSE_CHARS).collect();
        }
        let proven = if self.inherited.was_playing { PROVEN_AGAIN_AFTER } else { PROVEN_AFTER };
        if self.started.elapsed() > proven {
            next.failed_adapters.clear();
        } else if self.adapter.get().is_some() || next.failed_adapters.is_empty() {
            // If Bevy's own choice failed to open, its name is not known.
            next.failed_adapters.push(self.adapter.get().cloned().unwrap_or_default());
        } else {
            // Even listing the adapters fails.
            self.end(&Failure::NoGraphics, cause);
        }
        self.take_last_steps();
        next.start(&[]).ok();
        self.end(&Failure::NoGraphics, cause)
    }

    /// Saves, says why the program ends, and ends it.
    pub fn end(&self, failure: &Failure, cause: &str) -> ! {
        self.take_last_steps();
        explain(failure, cause, self.language);
        process::exit(1)
    }

    /// If the player has quit or the desktop has gone, a failure is of no interest, and the
    /// program ends quietly.
    pub(super) fn take_last_steps(&self) {
        self.last_steps.take();
        let has_run = self.frames.load(Ordering::Relaxed) > 0;
        if self.is_ending.load(Ordering::Relaxed) || (has_run && leaving::is_desktop_gone()) {
            leaving::exit_at_once();
        }
    }

    pub(super) fn restart(&self) -> Restart {
        let (mut next, frames) = (self.inherited.clone(), self.frames.load(Ordering::Relaxed));
        next.has_dealt |= frames > 0;
        next.was_playing |= frames > STARTING_FRAMES;
        next.is_first_launch &= !next.was_playing;
        next
    }
}

/// Tells the player of `failure`, both in the terminal and in a dialog.
pub fn explain(failure: &Failure, cause: &str, language: Language) {
    #[cfg(target_os = "linux")]
    let command = super::packages::install_command(failure);
    #[cfg(not(target_os = "linux"))]
    let command: Option<String> = None;
    let cause: String = cause.chars().take(CAUSE_CHARS).collect();
    let message = failure.message(command.as_deref(), &cause, &Strings::new(language));
    console::attach();
    console::print(&message);
    if !matches!(failure, Failure::NoDisplay) {
        show_dialog(message);
    }
}
