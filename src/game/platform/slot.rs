//! Holding a job until its result is wanted.

use super::host::Job;
use crate::game::model::{Failure, Pace};

/// A place for one job, where a new one cancels the one before.
pub(crate) struct Slot<T>(Option<Job<T>>);

impl<T> Default for Slot<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> From<Job<T>> for Slot<T> {
    fn from(job: Job<T>) -> Self {
        Self(Some(job))
    }
}

impl<T: Send + 'static> Slot<T> {
    pub fn start(&mut self, job: Job<T>) {
        self.0 = Some(job);
    }

    pub fn cancel(&mut self) {
        self.0 = None;
    }

    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    /// The result, once. After that the slot is empty.
    pub fn collect(&mut self, pace: Pace) -> Option<Result<T, Failure>> {
        let result = self.0.as_mut()?.poll(pace)?;
        self.0 = None;
        Some(result)
    }
}
