//! Holding a background job until its result is wanted.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::host::Job;
use crate::game::model::{Cancel, Failure, Notices, Pace, Waker};

/// How long a new job is waited for, so that a quick result shows at once, without a flicker.
const GRACE: Duration = Duration::from_millis(25);

/// A place for one job. Starting another cancels the one before.
#[derive(Resource)]
pub(crate) struct JobSlot<T> {
    job: Option<Job<T>>,
    /// How long the next [`Self::collect`] may hold up a live frame.
    grace: Duration,
}

impl<T> Default for JobSlot<T> {
    fn default() -> Self {
        Self {
            job: None,
            grace: GRACE,
        }
    }
}

impl<T: Send + 'static> JobSlot<T> {
    pub fn holding(job: Job<T>) -> Self {
        Self {
            job: Some(job),
            grace: GRACE,
        }
    }

    pub fn start(&mut self, job: Job<T>) {
        *self = Self::holding(job);
    }

    /// Starts a job whose result nobody is waiting to see.
    pub fn start_unhurried(&mut self, job: Job<T>) {
        self.job = Some(job);
        self.grace = Duration::ZERO;
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Takes the result if it is ready, which leaves the slot empty.
    pub fn collect(&mut self, pace: Pace) -> Option<Result<T, Failure>> {
        let grace = std::mem::take(&mut self.grace);
        let result = self.job.as_mut()?.poll(pace, grace)?;
        self.job = None;
        Some(result)
    }

    /// Takes the results that are ready, and removes their slots.
    pub fn collect_all(slots: &mut Vec<Self>, pace: Pace) -> Vec<Result<T, Failure>> {
        let results = slots
            .iter_mut()
            .filter_map(|slot| slot.collect(pace))
            .collect();
        slots.retain(Self::is_busy);
        results
    }
}

/// Adds a slot as a resource, whose job the user can cancel.
pub(crate) fn add_job_slot<T: Send + 'static>(app: &mut App) {
    app.init_resource::<JobSlot<T>>()
        .add_observer(|_: On<Cancel>, mut slot: ResMut<JobSlot<T>>| slot.cancel());
}

/// Collects jobs for the user: it reports failures, and asks for frames while a job is under way.
#[derive(SystemParam)]
pub(crate) struct Jobs<'w> {
    pace: Res<'w, Pace>,
    pub notices: ResMut<'w, Notices>,
    waker: ResMut<'w, Waker>,
}

impl Jobs<'_> {
    /// The job's result, if it has just succeeded.
    pub fn collect<T: Send + 'static>(&mut self, slot: &mut JobSlot<T>) -> Option<T> {
        match slot.collect(*self.pace) {
            Some(Ok(result)) => return Some(result),
            Some(Err(failure)) => self.notices.error(failure),
            None if slot.is_busy() => self.waker.stay_awake(),
            None => {}
        }
        None
    }
}
