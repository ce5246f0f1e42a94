//! The one task that writes. It commits whatever has queued in one transaction, so that a
//! thousand moves share one wait for the disk.

use std::{
    slice,
    time::{Duration, Instant},
};

use sqlx::Connection;
use tokio::sync::{mpsc, oneshot};

use super::{
    Step, StoreError,
    backend::{Backend, Pool, Transaction, is_full, is_rejection, on},
    plays,
    rooms::{self, Batch},
    sql::Sql,
    watched::{Watched, in_time},
};
use crate::{allowance, metrics::METRICS};

const QUEUE: usize = 8192;
/// The most writes in a batch, which keeps its statements far below both databases' limits on parameters.
const LARGEST_BATCH: usize = 256;
const PAUSES_BEFORE_RETRYING: [Duration; 2] = [Duration::ZERO, Duration::from_millis(200)];

/// A change to commit. A commit can succeed and its confirmation be lost, so each must be safe to apply twice.
pub(super) enum Write {
    /// A play's step. Steps come in crowds, and share their statements.
    Step(Step),
    /// A room's batch. The batches of many rooms share their statements too.
    Batch(Batch),
    /// Any statements. If there is a guard and it changes no row, the rest is not run.
    Statements { guard: Option<Sql>, rest: Vec<Sql> },
}

/// Whether the write took effect.
type Reply = oneshot::Sender<Result<bool, StoreError>>;

#[derive(Clone)]
pub(super) struct Writer {
    queue: mpsc::Sender<(Write, Reply)>,
    pool: Pool,
}

impl Writer {
    pub(super) fn spawn(pool: Pool) -> Self {
        let (queue, waiting) = mpsc::channel(QUEUE);
        tokio::spawn(run(pool.clone(), waiting));
        Self { queue, pool }
    }

    /// Queues a write, returns once it is committed, and says whether it took effect.
    pub(super) async fn write(&self, write: Write) -> Result<bool, StoreError> {
        if let Write::Statements { guard, rest } = &write {
            allowance::note_stored(guard.iter().chain(rest).map(Sql::size).sum());
        }
        let (reply, committed) = oneshot::channel();
        self.queue.try_send((write, reply)).map_err(|_| StoreError::Busy)?;
        committed.await.map_err(|_| StoreError::Busy)?
    }

    pub(super) fn waiting(&self) -> usize {
        QUEUE - self.queue.capacity()
    }

    pub(super) async fn close(&self) {
        self.pool.close().await;
    }
}

async fn run(pool: Pool, mut waiting: mpsc::Receiver<(Write, Reply)>) {
    let mut batch = Vec::new();
    while waiting.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
        // Whatever woke the first write has often woken others, which are about to queue.
        tokio::task::yield_now().await;
        let room = LARGEST_BATCH - batch.len();
        batch.extend(std::iter::from_fn(|| waiting.try_recv().ok()).take(room));
        let (writes, replies): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
        let began = Instant::now();
        let results = commit_all(&pool, &writes).await;
        METRICS.commits.observe(began.elapsed().as_secs_f64());
        METRICS.writes.inc_by(results.len() as u64);
        METRICS
            .writes_failed
            .inc_by(results.iter().filter(|result| result.is_err()).count() as u64);
        for (reply, result) in replies.into_iter().zip(results) {
            // A caller that has gone away needs no answer.
            _ = reply.send(result);
        }
    }
}

async fn commit_all(pool: &Pool, writes: &[Write]) -> Vec<Result<bool, StoreError>> {
    match commit_with_retries(pool, writes).await {
        Ok(applied) => applied.into_iter().map(Ok).collect(),
        // One write that breaks a constraint, as when its player has just been deleted, must not
        // take the others with it.
        Err(error) if is_rejection(&error) => {
            let mut results = Vec::new();
            for write in writes {
                let alone = commit(pool, slice::from_ref(write)).await;
                results.push(alone.map(|applied| applied[0]).map_err(StoreError::from));
            }
            results
        }
        Err(error) => vec![Err(error.into()); writes.len()],
    }
}

async fn commit_with_retries(pool: &Pool, writes: &[Write]) -> sqlx::Result<Vec<bool>> {
    for pause in PAUSES_BEFORE_RETRYING {
        match commit(pool, writes).await {
            Err(error) if !is_rejection(&error) && !is_full(&error) => {
                tracing::warn!("a commit failed and will be retried: {error}");
            }
            settled => return settled,
        }
        tokio::time::sleep(pause).await;
    }
    commit(pool, writes).await
}

async fn commit(pool: &Pool, writes: &[Write]) -> sqlx::Result<Vec<bool>> {
    match pool {
        // A deferred transaction can fail halfway, when another process has taken the lock.
        Backend::Sqlite(pool) => {
            apply(Backend::Sqlite(pool.begin_with("BEGIN IMMEDIATE").await?), writes).await
        }
        Backend::Postgres(pool) => {
            let mut watched = Watched::from(pool).await?;
            let connection = watched.connection();
            let applying =
                async { apply(Backend::Postgres(connection.begin().await?), writes).await };
            let applied = in_time(applying).await;
            watched.release(applied)
        }
    }
}

async fn apply(mut tx: Transaction<'_>, writes: &[Write]) -> sqlx::Result<Vec<bool>> {
    let steps: Vec<&Step> = writes
        .iter()
        .filter_map(|write| if let Write::Step(step) = write { Some(step) } else { None })
        .collect();
    let mut steps_taken = plays::append(&mut tx, &steps).await?.into_iter();
    let batches: Vec<&Batch> = writes
        .iter()
        .filter_map(|write| if let Write::Batch(batch) = write { Some(batch) } else { None })
        .collect();
    let mut batches_taken = rooms::append_all(&mut tx, &batches).await?.into_iter();

    let mut applied = Vec::with_capacity(writes.len());
    for write in writes {
        applied.push(match write {
            Write::Step(_) => steps_taken.next() == Some(true),
            Write::Batch(_) => batches_taken.next() == Some(true),
            Write::Statements { guard: Some(guard), .. } if guard.run(&mut tx).await? == 0 => false,
            Write::Statements { rest, .. } => {
                for statement in rest {
                    statement.run(&mut tx).await?;
                }
                true
            }
        });
    }
    on!(tx, tx => tx.commit().await)?;
    Ok(applied)
}
