//! Slow work that can be put down and taken up again.
//!
//! Such work is an `async fn` that pauses after each slice. Whoever polls it decides when it goes
//! on, and dropping it cancels it. Nothing here needs a thread or a clock.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering::Relaxed},
};

pub(crate) use futures_lite::future::{block_on as finish, yield_now as pause};

/// The steps, cells or bytes between two pauses: a few milliseconds of work.
pub(crate) const SLICE: usize = 1 << 16;

/// Counts work that comes in small pieces, and pauses after each slice of it.
#[derive(Default)]
pub(crate) struct Budget {
    spent: usize,
}

impl Budget {
    #[inline]
    pub async fn spend(&mut self, amount: usize) {
        self.spent += amount;
        if self.spent >= SLICE {
            self.spent = 0;
            pause().await;
        }
    }
}

/// How far some work has got through its stages. Clones share it.
#[derive(Clone, Default)]
pub(crate) struct Progress(Arc<Stages>);

#[derive(Default)]
struct Stages {
    expected: AtomicU32,
    done: AtomicU32,
    /// How much of the present stage is done.
    thousandths: AtomicU32,
}

impl Progress {
    pub fn expect_stages(&self, more: usize) {
        self.0.expected.fetch_add(more as u32, Relaxed);
    }

    /// Notes how much of this stage is done, and pauses.
    pub async fn report(&self, done: u64, total: usize) {
        let thousandths = done.saturating_mul(1000) / total.max(1) as u64;
        self.0
            .thousandths
            .store(thousandths.min(1000) as u32, Relaxed);
        pause().await;
    }

    pub fn end_stage(&self) {
        self.0.thousandths.store(0, Relaxed);
        self.0.done.fetch_add(1, Relaxed);
    }

    /// From 0 to 1.
    pub fn share(&self) -> f32 {
        let done =
            self.0.done.load(Relaxed) as f32 + self.0.thousandths.load(Relaxed) as f32 / 1000.0;
        (done / self.0.expected.load(Relaxed).max(1) as f32).min(1.0)
    }
}
