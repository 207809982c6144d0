//! A program and its children: the memory that they hold, and stopping them all.
//!
//! A limit on address space would stop Java, Go and the sanitizers, which reserve far more than
//! they use. So the memory that is really in use is looked at from time to time.

use std::{
    iter::successors,
    time::{Duration, Instant},
};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Most runs have ended before the first look.
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

pub(super) struct MemoryGauge {
    program: Pid,
    last_look: Instant,
}

impl MemoryGauge {
    pub fn new(process_id: u32) -> Self {
        Self {
            program: Pid::from_u32(process_id),
            last_look: Instant::now(),
        }
    }

    /// Whether the program holds more than `limit` bytes. Between looks the answer is no.
    pub fn exceeds(&mut self, limit: u64) -> bool {
        if self.last_look.elapsed() < BETWEEN_LOOKS {
            return false;
        }
        let mut bytes = 0;
        for_each_in_family(self.program, |process| bytes += process.memory());
        self.last_look = Instant::now();
        bytes > limit
    }
}

/// Kills a running program's descendants. One in a terminal has left the program's process group.
pub(super) fn kill_descendants(process_id: u32) {
    for_each_in_family(Pid::from_u32(process_id), |process| {
        // It may have ended already.
        let _ = process.kill();
    });
}

fn for_each_in_family(program: Pid, mut visit: impl FnMut(&Process)) {
    let Ok(mut system) = System::new() else {
        return;
    };
    let facts = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, facts);
    let processes = system.processes();
    for (&id, process) in processes {
        let ancestors = successors(Some(id), |id| processes.get(id)?.parent());
        // Windows uses numbers again, so a line of parents may go round in a circle.
        if ancestors.take(processes.len()).any(|id| id == program) {
            visit(process);
        }
    }
}
