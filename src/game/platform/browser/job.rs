//! Slow work on the one thread that there is: some slices of it in each frame.

use std::{
    cell::Cell,
    pin::Pin,
    task::{Context, Poll, Waker},
    time::Duration,
};

use bevy::{platform::cell::SyncCell, prelude::*};

use crate::game::{
    model::{Failure, Pace},
    platform::clock::Clock,
};

pub(in crate::game::platform) fn plugin(app: &mut App) {
    app.add_systems(First, begin_frame);
}

/// Quick work is waited for, so that its result shows at once instead of after a flicker.
const GRACE: Duration = Duration::from_millis(25);

// What all the jobs of one frame may take.
const LEAST_ALLOWANCE: Duration = Duration::from_millis(16);
const MOST_ALLOWANCE: Duration = Duration::from_millis(100);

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

/// It moves only while it is polled, and dropping it stops it.
pub(crate) struct Job<T> {
    work: SyncCell<Work<T>>,
    has_had_grace: bool,
    /// Every job gets a slice of every frame, whatever the others have taken.
    last_frame: Option<u64>,
}

impl<T: Send + 'static> Job<T> {
    pub fn compute(work: impl Future<Output = Result<T, Failure>> + Send + 'static) -> Self {
        Self {
            work: SyncCell::new(Box::pin(work)),
            has_had_grace: false,
            last_frame: None,
        }
    }

    pub fn io(work: impl Future<Output = Result<T, Failure>> + Send + 'static) -> Self {
        Self::compute(work)
    }

    /// For work whose result nobody is waiting to see.
    pub fn unhurried(self) -> Self {
        Self {
            has_had_grace: true,
            ..self
        }
    }

    /// A tab cannot wait, so the pace makes no difference.
    pub(in crate::game::platform) fn poll(&mut self, _: Pace) -> Option<Result<T, Failure>> {
        let mut frame = FRAME.get();
        let mut allowed = frame.allowance.saturating_sub(frame.spent);
        if !std::mem::replace(&mut self.has_had_grace, true) {
            allowed = allowed.max(GRACE);
        }
        if self.last_frame.replace(frame.number) == Some(frame.number) && allowed.is_zero() {
            return None;
        }
        let clock = Clock::start();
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
