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

#[cfg(all(test, unix))]
mod tests {
    use std::{io::ErrorKind, process::Command, time::Duration};

    use super::*;
    use crate::marking::running::{Limits, MEMORY_LIMIT, run_process};

    #[test]
    fn cancelling_kills_the_running_program_and_starts_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().to_owned();
        let run = move |script: &str| {
            let mut command = Command::new("sh");
            command.args(["-c", script]).current_dir(&path);
            let limits = Limits {
                time: Duration::from_secs(60),
                memory: MEMORY_LIMIT,
            };
            run_process(command, &[], limits).err().map(|it| it.kind())
        };
        let thread =
            CancellableThread::spawn(move || [run("touch first; sleep 600"), run("touch second")]);
        while !folder.path().join("first").exists() {
            thread::sleep(Duration::from_millis(5));
        }
        thread.cancel();
        assert_eq!(thread.join(), Some([Some(ErrorKind::Interrupted); 2]));
        assert!(!folder.path().join("second").exists());
    }
}
