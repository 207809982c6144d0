//! A thread whose programs can be killed from outside it.

use std::{
    cell::OnceCell,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
};

thread_local! {
    /// Only a [`CancellableThread`] has this flag.
    static IS_CANCELLED: OnceCell<Arc<AtomicBool>> = const { OnceCell::new() };
}

/// Whether the current thread has been cancelled.
pub(super) fn is_cancelled() -> bool {
    IS_CANCELLED.with(|flag| flag.get().is_some_and(|flag| flag.load(Relaxed)))
}

pub(crate) struct CancellableThread<T> {
    thread: JoinHandle<T>,
    is_cancelled: Arc<AtomicBool>,
}

impl<T: Send + 'static> CancellableThread<T> {
    pub fn spawn(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let shared = Arc::clone(&is_cancelled);
        let thread = thread::spawn(move || {
            IS_CANCELLED.with(|flag| drop(flag.set(shared)));
            work()
        });
        Self {
            thread,
            is_cancelled,
        }
    }

    /// Kills the process that the thread is waiting for. That run fails, and so does any later one.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    pub fn is_finished(&self) -> bool {
        self.thread.is_finished()
    }

    /// Waits for the result. There is none if the work panicked.
    pub fn join(self) -> Option<T> {
        self.thread.join().ok()
    }
}
