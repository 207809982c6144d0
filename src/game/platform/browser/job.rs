//! Slow work on the page's only thread, a few slices in each frame.

use std::{
    cell::Cell,
    pin::Pin,
    task::{Context, Poll, Waker},
    time::Duration,
};

use bevy::{
    platform::{cell::SyncCell, time::Instant},
    prelude::*,
};

use crate::game::model::{Failure, Pace};

pub(in crate::game::platform) fn plugin(app: &mut App) {
    app.add_systems(First, begin_frame);
}

// The bounds on the time that all the jobs of one frame may take together.
const LEAST_ALLOWANCE: Duration = Duration::from_millis(16);
const MOST_ALLOWANCE: Duration = Duration::from_millis(100);

/// The current frame's time for jobs.
#[derive(Clone, Copy, Default)]
struct Frame {
    number: u64,
    allowance: Duration,
    spent: Duration,
}

thread_local! {
    static FRAME: Cell<Frame> = Cell::default();
}

/// Work gets as long as drawing took, so that it does not starve where drawing is slow.
fn begin_frame(time: Res<Time<Real>>) {
    FRAME.set(Frame {
        number: FRAME.get().number + 1,
        allowance: (time.delta().saturating_sub(FRAME.get().spent))
            .clamp(LEAST_ALLOWANCE, MOST_ALLOWANCE),
        spent: Duration::ZERO,
    });
}

type Work<T> = Pin<Box<dyn Future<Output = Result<T, Failure>> + Send>>;

/// Work that advances only while it is polled. Dropping a job stops it.
pub(crate) struct Job<T> {
    work: SyncCell<Work<T>>,
    /// The last frame that it ran in. A job gets a slice of each, whatever the others have taken.
    last_frame: Option<u64>,
}

impl<T: Send + 'static> Job<T> {
    pub fn compute(work: impl Future<Output = Result<T, Failure>> + Send + 'static) -> Self {
        Self {
            work: SyncCell::new(Box::pin(work)),
            last_frame: None,
        }
    }

    pub fn io(work: impl Future<Output = Result<T, Failure>> + Send + 'static) -> Self {
        Self::compute(work)
    }

    /// Works for the rest of the frame's allowance, or for `grace` if that is longer.
    /// A tab cannot wait, so the pace makes no difference.
    pub fn poll(&mut self, _: Pace, grace: Duration) -> Option<Result<T, Failure>> {
        let mut frame = FRAME.get();
        let allowed = frame.allowance.saturating_sub(frame.spent).max(grace);
        if self.last_frame.replace(frame.number) == Some(frame.number) && allowed.is_zero() {
            return None;
        }
        let clock = Instant::now();
        let mut context = Context::from_waker(Waker::noop());
        let result = loop {
            match self.work.get().as_mut().poll(&mut context) {
                Poll::Ready(result) => break Some(result),
                Poll::Pending if clock.elapsed() >= allowed => break None,
                Poll::Pending => {}
            }
        };
        frame.spent += clock.elapsed();
        FRAME.set(frame);
        result
    }
}
