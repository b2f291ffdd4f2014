//! The history thread's side of counting losses.

use std::sync::Arc;

use super::request::{CancelFlag, LossCommand, LossJob, LossRequest};
use crate::totals::{fold::FoldedHistory, loss_counts::latest_losses};

/// Tells the worker which losses to count for one request, and again whenever they change.
pub struct LossLister {
    request: LossRequest,
    last_job: Option<Arc<LossJob>>,
}

impl LossLister {
    pub fn new(request: LossRequest) -> Self {
        Self { request, last_job: None }
    }

    /// Sends the worker a job, unless the last one still holds or the request is cancelled.
    pub fn update(&mut self, fold: &FoldedHistory, totals_changed: bool) {
        let LossRequest { filter, cancelled, worker } = &self.request;
        if cancelled.is_set() || (self.last_job.is_some() && !totals_changed) {
            return;
        }
        let records = latest_losses(fold, *filter);
        match &self.last_job {
            Some(last) if last.records == records => return,
            Some(last) => last.replaced.set(),
            None => {}
        }
        let (cancelled, replaced) = (cancelled.clone(), CancelFlag::default());
        let job = Arc::new(LossJob { filter: *filter, records, cancelled, replaced });
        // This fails only if the thread has stopped, which `Threads` reports.
        worker.send(LossCommand::Count(job.clone())).ok();
        self.last_job = Some(job);
    }
}
