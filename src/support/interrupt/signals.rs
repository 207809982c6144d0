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

        /// Dies of it, which tells a shell's loop to stop too.
        pub(in crate::support::interrupt) fn take_its_course(self) {
            let _ = signal_hook::low_level::emulate_default_handler(self.number());
        }

        /// Only Linux tells. Elsewhere `nohup` is known by an output that is no terminal.
        fn is_ignored(self) -> bool {
            let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
            let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
            match mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
                Some(mask) => mask >> (self.number() - 1) & 1 == 1,
                None => self == Self::HangUp && !io::stdout().is_terminal(),
            }
        }
    }

    /// If that cannot be arranged, signals keep their usual effect.
    pub fn on_each(hear: impl Fn(Signal) + Send + 'static) {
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
                    hear(signal);
                }
            }
        });
        for signal in Signal::ALL
            .into_iter()
            .filter(|signal| watcher.is_ok() && !signal.is_ignored())
        {
            let _ = handle.add_signal(signal.number());
        }
    }
}

#[cfg(not(unix))]
mod system {
    use super::Signal;

    impl Signal {
        /// Only a status can tell of it here.
        pub(in crate::support::interrupt) fn take_its_course(self) {}
    }

    /// If that cannot be arranged, Ctrl-C keeps its usual effect.
    pub fn on_each(hear: impl Fn(Signal) + Send + 'static) {
        let _ = ctrlc::set_handler(move || hear(Signal::CtrlC));
    }
}

pub(super) use system::on_each;
