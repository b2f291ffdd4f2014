//! The history thread's side of the background reviews.

use std::sync::Arc;

use super::request::{CancelFlag, ReviewCommand, ReviewJob, ReviewRequest};
use crate::totals::{fold::FoldedHistory, review_totals::latest_games};

/// Tells the worker which games to review for one request, and again whenever they change.
pub struct ReviewLister {
    request: ReviewRequest,
    last_job: Option<Arc<ReviewJob>>,
}

impl ReviewLister {
    pub fn new(request: ReviewRequest) -> Self {
        Self { request, last_job: None }
    }

    /// Sends the worker a job, unless the last one still holds or the request is cancelled.
    pub fn update(&mut self, fold: &mut FoldedHistory, totals_changed: bool) {
        let ReviewRequest { filter, cancelled, worker } = &self.request;
        if cancelled.is_set() || (self.last_job.is_some() && !totals_changed) {
            return;
        }
        let games = latest_games(fold, *filter);
        match &self.last_job {
            Some(last) if last.games == games => return,
            Some(last) => last.replaced.set(),
            None => {}
        }
        let (cancelled, replaced) = (cancelled.clone(), CancelFlag::default());
        let job = Arc::new(ReviewJob { filter: *filter, games, cancelled, replaced });
        // This fails only if the thread has stopped, which `Threads` reports.
        worker.send(ReviewCommand::Review(job.clone())).ok();
        self.last_job = Some(job);
    }
}
