//! Writing pushes to the database, with group commit on SQLite.

use std::io;

use solitaire_sync::Record;
use tokio::sync::{mpsc, oneshot};

use super::append::{Appended, Push};
use super::pools::Database;
use crate::Error;
use crate::token::Identity;

const PUSHES_PER_COMMIT: usize = 256;

type QueuedPush = (Push, oneshot::Sender<Result<Option<Appended>, Error>>);

/// Stores pushes. Each is on disk before it is answered.
pub struct Writer {
    database: Database,
    /// SQLite has one writer and each commit waits for the disk, so queued pushes share a commit.
    /// `None` on PostgreSQL, which groups commits by itself.
    queue: Option<mpsc::Sender<QueuedPush>>,
}

impl Writer {
    pub fn new(database: Database) -> Self {
        let queue = database.is_sqlite().then(|| {
            let (queue, receiver) = mpsc::channel(PUSHES_PER_COMMIT);
            tokio::spawn(commit_in_groups(database.clone(), receiver));
            queue
        });
        Self { database, queue }
    }

    /// Stores the new `records` that fit in `quota` bytes. `None` if `identity` was revoked.
    pub async fn append(
        &self,
        identity: Identity,
        records: Vec<Record>,
        quota: i64,
    ) -> Result<Option<Appended>, Error> {
        let push = Push::new(identity, records, quota);
        let Some(queue) = &self.queue else {
            return Ok(self.database.append(&[push]).await?.pop().flatten());
        };
        let (reply, answer) = oneshot::channel();
        queue.send((push, reply)).await.or(Err(sqlx::Error::WorkerCrashed))?;
        answer.await.or(Err(sqlx::Error::WorkerCrashed))?
    }
}

async fn commit_in_groups(database: Database, mut receiver: mpsc::Receiver<QueuedPush>) {
    let mut group = Vec::new();
    while receiver.recv_many(&mut group, PUSHES_PER_COMMIT).await > 0 {
        let (pushes, replies): (Vec<_>, Vec<_>) = group.drain(..).unzip();
        match database.append(&pushes).await.map_err(Error::from) {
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
