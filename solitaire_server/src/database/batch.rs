//! Doing the same work for many requests at once.
//!
//! On SQLite each commit waits for the disk, and each statement is a round trip to another thread
//! that costs more than the statement itself. Requests that wait together share both.

use std::io;

use tokio::sync::{mpsc, oneshot};

use super::pools::Database;
use crate::Error;

const JOBS_PER_BATCH: usize = 256;

/// Work that one request asks of the database.
pub trait Job: Sized + Send + Sync + 'static {
    /// What the request learns.
    type Outcome: Send;

    /// Does all of `jobs` or none, and returns an outcome for each, in their order.
    fn run_all(
        database: &Database,
        jobs: &[Self],
    ) -> impl Future<Output = sqlx::Result<Vec<Self::Outcome>>> + Send;
}

type Queued<J> = (J, oneshot::Sender<Result<<J as Job>::Outcome, Error>>);

/// Runs jobs of one kind. A batch is those that came while the one before it ran, so a job never
/// waits for a batch to fill, and never gets an outcome that was read before it came.
pub struct Batcher<J: Job> {
    database: Database,
    /// `None` on PostgreSQL, which runs jobs side by side and groups commits by itself.
    queue: Option<mpsc::Sender<Queued<J>>>,
}

impl<J: Job> Batcher<J> {
    /// On SQLite this starts a task, which ends when the batcher is dropped.
    pub fn new(database: &Database) -> Self {
        let queue = database.is_sqlite().then(|| {
            let (queue, receiver) = mpsc::channel(JOBS_PER_BATCH);
            tokio::spawn(run_batches::<J>(database.clone(), receiver));
            queue
        });
        Self { database: database.clone(), queue }
    }

    /// Does `job`. Whatever it writes is on disk when this returns.
    pub async fn run(&self, job: J) -> Result<J::Outcome, Error> {
        let Some(queue) = &self.queue else {
            let outcome = J::run_all(&self.database, &[job]).await?.pop();
            return Ok(outcome.ok_or(sqlx::Error::RowNotFound)?);
        };
        let (reply, answer) = oneshot::channel();
        queue.send((job, reply)).await.or(Err(sqlx::Error::WorkerCrashed))?;
        answer.await.or(Err(sqlx::Error::WorkerCrashed))?
    }
}

async fn run_batches<J: Job>(database: Database, mut receiver: mpsc::Receiver<Queued<J>>) {
    let mut batch = Vec::new();
    while receiver.recv_many(&mut batch, JOBS_PER_BATCH).await > 0 {
        let (jobs, replies): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
        match J::run_all(&database, &jobs).await.map_err(Error::from) {
            Ok(all) => {
                replies.into_iter().zip(all).for_each(|(reply, one)| drop(reply.send(Ok(one))))
            }
            Err(error) => {
                let copy = || match &error {
                    Error::Full => Error::Full,
                    error => Error::Database(io::Error::other(error.to_string()).into()),
                };
                replies.into_iter().for_each(|reply| drop(reply.send(Err(copy()))));
            }
        }
    }
}
