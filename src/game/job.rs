//! Work on another thread, which reports its progress and stops when it is dropped.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
        mpsc,
    },
    time::Duration,
};

use super::Pace;

#[derive(Default)]
pub(super) struct Progress {
    thousandths: AtomicU32,
    cancelled: AtomicBool,
}

impl Progress {
    /// Notes the share that is done, and tells whether the result is still wanted.
    pub fn report(&self, share: f32) -> bool {
        self.thousandths.store((share * 1000.0) as u32, Relaxed);
        !self.cancelled.load(Relaxed)
    }
}

pub(super) struct Job<T> {
    progress: Arc<Progress>,
    result: Mutex<mpsc::Receiver<Result<T, String>>>,
    is_fresh: bool,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce(&Progress) -> Result<T, String> + Send + 'static) -> Self {
        let progress = Arc::new(Progress::default());
        let (sender, receiver) = mpsc::channel();
        let shared = Arc::clone(&progress);
        // If no thread can start, the sender is dropped and `poll` says so.
        let _ = std::thread::Builder::new().spawn(move || sender.send(work(&shared)).is_ok());
        Self {
            progress,
            result: Mutex::new(receiver),
            is_fresh: true,
        }
    }

    /// The result, if it is ready. The first call waits a moment, so that quick work never flickers.
    pub fn poll(&mut self, pace: Pace) -> Option<Result<T, String>> {
        let wait = match pace {
            Pace::Patient => Duration::MAX,
            Pace::Live if std::mem::take(&mut self.is_fresh) => Duration::from_millis(60),
            Pace::Live => Duration::ZERO,
        };
        match self.result.get_mut().ok()?.recv_timeout(wait) {
            Ok(result) => Some(result),
            Err(mpsc::RecvTimeoutError::Timeout) => None,
            Err(mpsc::RecvTimeoutError::Disconnected) => {
                Some(Err("the work stopped unexpectedly".to_owned()))
            }
        }
    }

    pub fn share_done(&self) -> f32 {
        self.progress.thousandths.load(Relaxed) as f32 / 1000.0
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancelled.store(true, Relaxed);
    }
}

/// Polls the job in `slot`, and empties the slot once it has a result.
pub(super) fn collect<T: Send + 'static>(
    slot: &mut Option<Job<T>>,
    pace: Pace,
) -> Option<Result<T, String>> {
    let result = slot.as_mut()?.poll(pace)?;
    *slot = None;
    Some(result)
}
