//! The one way to be interrupted.
//!
//! On Ctrl-C, SIGTERM or SIGHUP, whatever is half done is tidied away and the process ends. The
//! game hears the signal instead, so that it can finish what it is writing.

mod signals;

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

pub(crate) use signals::Signal;

/// The exit status after Ctrl-C, by the shells' convention.
pub(crate) const STATUS: u8 = 130;

/// What a listener wants done about a signal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Response {
    /// The listener sees to it.
    GoOn,
    /// Tidy up, and exit with [`STATUS`].
    Exit,
}

type Listener = Arc<dyn Fn(Signal) -> Response + Send + Sync>;

struct Cleanups {
    by_age: BTreeMap<u64, Box<dyn FnOnce() + Send>>,
    added: u64,
}

static CLEANUPS: Mutex<Cleanups> = Mutex::new(Cleanups {
    by_age: BTreeMap::new(),
    added: 0,
});
static LISTENER: Mutex<Option<Listener>> = Mutex::new(None);

fn locked<T>(mutex: &'static Mutex<T>) -> MutexGuard<'static, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts watching for signals. Those that the process was told to ignore stay ignored.
pub(crate) fn watch() {
    signals::on_each(|signal| {
        let listener = locked(&LISTENER).clone();
        let response = listener.map(|listener| listener(signal));
        if response == Some(Response::GoOn) {
            return;
        }
        // The lock is never given back, so no other thread starts or finishes anything.
        let mut cleanups = locked(&CLEANUPS);
        while let Some((_, cleanup)) = cleanups.by_age.pop_last() {
            cleanup();
        }
        if response.is_none() {
            signal.take_its_course();
        }
        std::process::exit(STATUS.into());
    });
}

/// Without a listener, the process dies of the signal once it has tidied up.
pub(crate) fn listen(listener: impl Fn(Signal) -> Response + Send + Sync + 'static) {
    *locked(&LISTENER) = Some(Arc::new(listener));
}

/// While it lives, a signal waits. It must not be held while a [`Cleanup`] is dropped.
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

/// Dropping it calls the tidying off.
pub(crate) struct Cleanup(u64);

impl Drop for Cleanup {
    fn drop(&mut self) {
        locked(&CLEANUPS).by_age.remove(&self.0);
    }
}
