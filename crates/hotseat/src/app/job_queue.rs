use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::Error;
use crate::{error_code::ErrorCode, store::StoreError};

/// Runs work that takes long or much memory off the threads that serve games, a few jobs at a time.
pub(super) struct JobQueue(Arc<Semaphore>);

impl JobQueue {
    pub(super) fn new(jobs_at_once: usize) -> Self {
        Self(Arc::new(Semaphore::new(jobs_at_once)))
    }

    /// Waits for a permit, for a job that must first fetch what it works on.
    pub(super) async fn permit(&self) -> Result<Permit, Error> {
        Ok(Permit(self.0.clone().acquire_owned().await.map_err(|_| StoreError::Busy)?))
    }

    pub(super) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        self.permit().await?.run(job).await
    }
}

pub(super) struct Permit(OwnedSemaphorePermit);

impl Permit {
    pub(super) async fn run<T: Send + 'static>(
        self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        // The permit goes with the job, which runs on even if its request is dropped.
        let done = tokio::task::spawn_blocking(move || {
            let _permit = self.0;
            job()
        });
        done.await.map_err(|_| Error::Refused(ErrorCode::JobFailed))
    }
}
