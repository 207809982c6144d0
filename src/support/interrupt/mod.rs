//! The one way to be interrupted.
//!
//! On Ctrl-C, SIGTERM or SIGHUP, whatever is half done is tidied away and the process ends. The
//! game handles the signal itself, so that it can finish what it is writing.

mod signals;

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

pub(crate) use signals::Signal;

/// The exit status after Ctrl-C, by the shells' convention.
pub(crate) const STATUS: u8 = 130;

/// What a handler wants done about a signal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Response {
    /// The process goes on, because the handler deals with the signal.
    GoOn,
    /// Tidy up, and exit with [`STATUS`].
    Exit,
}

type Handler = Arc<dyn Fn(Signal) -> Response + Send + Sync>;

struct Cleanups {
    by_age: BTreeMap<u64, Box<dyn FnOnce() + Send>>,
    added: u64,
}

static CLEANUPS: Mutex<Cleanups> = Mutex::new(Cleanups {
    by_age: BTreeMap::new(),
    added: 0,
});
static HANDLER: Mutex<Option<Handler>> = Mutex::new(None);

fn locked<T>(mutex: &'static Mutex<T>) -> MutexGuard<'static, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts watching for signals. Those that the process was told to ignore stay ignored.
pub(crate) fn watch() {
    signals::on_each(|signal| {
        let handler = locked(&HANDLER).clone();
        let response = handler.map(|handler| handler(signal));
        if response == Some(Response::GoOn) {
            return;
        }
        // The lock is never given back, so no other thread starts or finishes anything.
        let mut cleanups = locked(&CLEANUPS);
        while let Some((_, cleanup)) = cleanups.by_age.pop_last() {
            cleanup();
        }
        if response.is_none() {
            signal.kill_this_process();
        }
        std::process::exit(STATUS.into());
    });
}

/// Sets the handler of signals. Without one, the process dies of the signal once it has tidied up.
pub(crate) fn set_signal_handler(handler: impl Fn(Signal) -> Response + Send + Sync + 'static) {
    *locked(&HANDLER) = Some(Arc::new(handler));
}

/// Makes signals wait while it lives. A guard must not be held while a [`Cleanup`] is dropped.
pub(crate) struct SignalGuard(MutexGuard<'static, Cleanups>);

pub(crate) fn hold_signals() -> SignalGuard {
    SignalGuard(locked(&CLEANUPS))
}

impl SignalGuard {
    /// Has `tidy` run if a signal ends the process. The newest runs first.
    pub fn clean_up_by(mut self, tidy: impl FnOnce() + Send + 'static) -> Cleanup {
        self.0.added += 1;
        let age = self.0.added;
        self.0.by_age.insert(age, Box::new(tidy));
        Cleanup(age)
    }
}

/// A registered clean-up, which is cancelled when this is dropped.
pub(crate) struct Cleanup(u64);

impl Drop for Cleanup {
    fn drop(&mut self) {
        locked(&CLEANUPS).by_age.remove(&self.0);
    }
}
