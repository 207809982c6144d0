//! Slow work on Bevy's task pools. Dropping a job stops it at its next pause.

use std::{sync::mpsc, time::Duration};

use bevy::{
    platform::cell::SyncCell,
    tasks::{AsyncComputeTaskPool, IoTaskPool, Task, TaskPool},
};

use crate::game::model::{Failure, Pace};

pub(crate) struct Job<T> {
    _task: Task<()>,
    result: SyncCell<mpsc::Receiver<Result<T, Failure>>>,
}

impl<T: Send + 'static> Job<T> {
    /// For work that keeps a processor busy.
    pub fn compute(work: impl Future<Output = Result<T, Failure>> + Send + 'static) -> Self {
        Self::on(AsyncComputeTaskPool::get(), work)
    }

    /// For work that waits on a disk or on another program.
    pub fn io(work: impl Future<Output = Result<T, Failure>> + Send + 'static) -> Self {
        Self::on(IoTaskPool::get(), work)
    }

    fn on(
        pool: &TaskPool,
        work: impl Future<Output = Result<T, Failure>> + Send + 'static,
    ) -> Self {
        let (sender, receiver) = mpsc::channel();
        let task = pool.spawn(async move {
            // Sending fails only if the job has been dropped.
            let _ = sender.send(work.await);
        });
        Self {
            _task: task,
            result: SyncCell::new(receiver),
        }
    }

    /// The result, if it is ready within `grace`. A patient caller waits however long it takes.
    pub fn poll(&mut self, pace: Pace, grace: Duration) -> Option<Result<T, Failure>> {
        let wait = match pace {
            Pace::Patient => Duration::MAX,
            Pace::Live => grace,
        };
        match self.result.get().recv_timeout(wait) {
            Ok(result) => Some(result),
            Err(mpsc::RecvTimeoutError::Timeout) => None,
            Err(mpsc::RecvTimeoutError::Disconnected) => {
                Some(Err("the work stopped unexpectedly".into()))
            }
        }
    }
}
