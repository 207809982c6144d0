//! The operating system's signals.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Signal {
    /// Somebody is at the terminal.
    CtrlC,
    #[cfg(unix)]
    Terminate,
    #[cfg(unix)]
    HangUp,
}

#[cfg(unix)]
mod system {
    use std::{
        io::{self, IsTerminal},
        sync::{Arc, atomic::AtomicBool},
    };

    use signal_hook::{
        consts::{SIGABRT, SIGHUP, SIGINT, SIGTERM},
        iterator::Signals,
    };

    use super::Signal;

    impl Signal {
        const ALL: [Self; 3] = [Self::CtrlC, Self::Terminate, Self::HangUp];

        fn number(self) -> i32 {
            match self {
                Self::CtrlC => SIGINT,
                Self::Terminate => SIGTERM,
                Self::HangUp => SIGHUP,
            }
        }

        /// Ends the process by this signal, which tells a shell's loop to stop too.
        pub(in crate::support::interrupt) fn kill_this_process(self) {
            let _ = signal_hook::low_level::emulate_default_handler(self.number());
        }

        /// Whether the process was told to ignore this signal. Only Linux tells, in the process's
        /// `status`. Elsewhere an output that is not a terminal is taken as a sign of `nohup`.
        fn is_ignored(self, status: &str) -> bool {
            let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
            match mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
                Some(mask) => mask >> (self.number() - 1) & 1 == 1,
                None => self == Self::HangUp && !io::stdout().is_terminal(),
            }
        }
    }

    /// Calls `on_signal` for each signal. If that cannot be arranged, signals keep their usual effect.
    pub fn on_each(on_signal: impl Fn(Signal) + Send + 'static) {
        // Rust aborts once it has said that an allocation failed. That is an error like any other.
        let _ = signal_hook::flag::register_conditional_shutdown(
            SIGABRT,
            2,
            Arc::new(AtomicBool::new(true)),
        );
        let Ok(mut signals) = Signals::new([0; 0]) else {
            return;
        };
        let handle = signals.handle();
        let watcher = std::thread::Builder::new().spawn(move || {
            for number in &mut signals {
                if let Some(signal) = Signal::ALL.into_iter().find(|each| each.number() == number) {
                    on_signal(signal);
                }
            }
        });
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        for signal in Signal::ALL {
            if watcher.is_ok() && !signal.is_ignored(&status) {
                let _ = handle.add_signal(signal.number());
            }
        }
    }
}

#[cfg(not(unix))]
mod system {
    use super::Signal;

    impl Signal {
        /// Does nothing: here only the exit status can tell of the signal.
        pub(in crate::support::interrupt) fn kill_this_process(self) {}
    }

    /// Calls `on_signal` for each Ctrl-C. If that cannot be arranged, Ctrl-C keeps its usual effect.
    pub fn on_each(on_signal: impl Fn(Signal) + Send + 'static) {
        let _ = ctrlc::set_handler(move || on_signal(Signal::CtrlC));
    }
}

pub(super) use system::on_each;
