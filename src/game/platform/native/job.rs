//! Slow work on Bevy's task pools. Dropping a job stops it at its next pause.

use std::{sync::mpsc, time::Duration};

use bevy::{
    platform::cell::SyncCell,
    tasks::{AsyncComputeTaskPool, IoTaskPool, Task, TaskPool},
};

use crate::game::model::{Failure, Pace};

/// Quick work is waited for, so that its result shows at once instead of after a flicker.
const GRACE: Duration = Duration::from_millis(25);

pub(crate) struct Job<T> {
    _task: Task<()>,
    result: SyncCell<mpsc::Receiver<Result<T, Failure>>>,
    has_had_grace: bool,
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
            // It fails only if the job has been dropped.
            let _ = sender.send(work.await);
        });
        Self {
            _task: task,
            result: SyncCell::new(receiver),
            has_had_grace: false,
        }
    }

    /// For work whose result nobody is waiting to see.
    pub fn unhurried(self) -> Self {
        Self {
            has_had_grace: true,
            ..self
        }
    }

    pub(in crate::game::platform) fn poll(&mut self, pace: Pace) -> Option<Result<T, Failure>> {
        let wait = match pace {
            Pace::Patient => Duration::MAX,
            Pace::Live if self.has_had_grace => Duration::ZERO,
            Pace::Live => GRACE,
        };
        self.has_had_grace = true;
        match self.result.get().recv_timeout(wait) {
            Ok(result) => Some(result),
            Err(mpsc::RecvTimeoutError::Timeout) => None,
            Err(mpsc::RecvTimeoutError::Disconnected) => {
                Some(Err("the work stopped unexpectedly".into()))
            }
        }
    }
}
