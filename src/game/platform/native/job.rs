//! Slow work on other threads. Dropping a job stops it at its next pause.

use std::{
    future::poll_fn,
    pin::pin,
    sync::{Arc, mpsc},
    task::Poll,
    thread,
    time::Duration,
};

use bevy::{platform::cell::SyncCell, tasks::IoTaskPool};
use futures_lite::future::block_on;

use crate::game::model::{Failure, Pace};

pub(crate) struct Job<T> {
    /// The work goes on only while this exists.
    _wanted: Arc<()>,
    result: SyncCell<mpsc::Receiver<Result<T, Failure>>>,
}

impl<T: Send + 'static> Job<T> {
    /// For work that keeps a processor busy.
    ///
    /// It gets a thread of its own. The allocator keeps freed memory for each thread, and hands it
    /// from one that has ended to the next, so a new scene reuses the memory of the old one.
    pub fn compute(work: impl Future<Output = Result<T, Failure>> + Send + 'static) -> Self {
        let (job, task) = Self::with_task(work);
        // If no thread can start, the task is dropped, and `poll` reports that.
        let _ = thread::Builder::new().spawn(|| block_on(task));
        job
    }

    /// For work that waits on a disk or on another program.
    pub fn io(work: impl Future<Output = Result<T, Failure>> + Send + 'static) -> Self {
        let (job, task) = Self::with_task(work);
        IoTaskPool::get().spawn(task).detach();
        job
    }

    /// A job, and the task that must be run for it.
    fn with_task(
        work: impl Future<Output = Result<T, Failure>> + Send + 'static,
    ) -> (Self, impl Future<Output = ()> + Send + 'static) {
        let (sender, receiver) = mpsc::channel();
        let job = Self {
            _wanted: Arc::new(()),
            result: SyncCell::new(receiver),
        };
        let wanted = Arc::downgrade(&job._wanted);
        let task = async move {
            let mut work = pin!(work);
            let while_wanted = poll_fn(|context| match wanted.strong_count() {
                0 => Poll::Ready(None),
                _ => work.as_mut().poll(context).map(Some),
            });
            if let Some(result) = while_wanted.await {
                // Sending fails only if the job has been dropped.
                let _ = sender.send(result);
            }
        };
        (job, task)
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
