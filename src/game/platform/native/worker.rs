//! A thread of its own, for work that waits on a queue for as long as it lasts.

use std::{io, thread::JoinHandle};

pub(crate) struct Worker<T>(JoinHandle<T>);

impl<T: Send + 'static> Worker<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> io::Result<Self> {
        std::thread::Builder::new().spawn(work).map(Self)
    }

    /// Waits for its result. There is none if it panicked.
    pub fn finish(self) -> Option<T> {
        self.0.join().ok()
    }
}
