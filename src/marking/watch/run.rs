//! Running a program with its probes on.

use std::{collections::BTreeSet, time::Duration};

use super::{
    Built, WatchError,
    log::{Log, MOST_EACH},
    probes::Slot,
    search::Search,
    toolchain::OWN_FOLDER,
};
use crate::{
    marking::running::{Limits, MEMORY_LIMIT, RunOutput, disk, run_process},
    support::words::pattern,
};

/// A run is stopped when its log has this many records. A push or a pop takes one to four.
const MOST_RECORDS: usize = 3_000_000;

/// No probe looks more than four parts deep into a value, so its slots are all below this.
const SLOT_LIMIT: u64 = 1 << 20;

/// The sanitiser reports a fault and lets the program go on. Fresh memory stays zero, as it
/// usually is, and what does not change a search, such as a leak, is not reported.
const ASAN_OPTIONS: &str = "halt_on_error=0:handle_abort=1:malloc_fill_byte=0:detect_leaks=0:\
    alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_stack_use_after_return=0:\
    detect_odr_violation=0:allocator_may_return_null=1:print_legend=0";

/// One way to hand a program its maze.
#[derive(Clone)]
pub(super) struct Offer {
    pub arguments: Vec<String>,
    pub input: Vec<u8>,
}

pub(super) struct ProbedRun {
    pub output: RunOutput,
    pub log: Log,
}

impl Built {
    /// With searches to `follow`, only their probes are on, and those never fall silent.
    pub(super) fn run(
        &self,
        offer: &Offer,
        follow: &[Search],
        time: Duration,
    ) -> Result<ProbedRun, WatchError> {
        let log_name = format!("{OWN_FOLDER}/log");
        self.write(&log_name, &[])?;
        let log_path = self.scratch.path().join(log_name);
        let mut words = self
            .toolchain
            .run_command(&self.project, self.scratch.path());
        words.extend(offer.arguments.iter().cloned());
        let mut command = self.command(&words);
        command
            .env("ASAN_OPTIONS", ASAN_OPTIONS)
            .env("MAZESCOPE_LOG", &log_path)
            .env(
                "MAZESCOPE_WORD_SIZE",
                if self.has_short_numbers() { "2" } else { "4" },
            )
            .env("MAZESCOPE_MOST_EACH", MOST_EACH.to_string())
            .env("MAZESCOPE_MOST_RECORDS", MOST_RECORDS.to_string())
            .env("MAZESCOPE_PROBES", spaced(self.probes_of(follow)))
            .env("MAZESCOPE_SLOTS", spaced(self.slots_of(follow)));
        let limits = Limits::new(time, MEMORY_LIMIT);
        let output = run_process(command, &offer.input, limits)?;
        let log = Log::read(disk::open(&log_path)?, &self.probes, !follow.is_empty());
        Ok(ProbedRun { output, log })
    }

    /// Whether a struct in C or C++ may hold a row and a column in two bytes each.
    fn has_short_numbers(&self) -> bool {
        let short = pattern(r"(?m)^[^/\n]*\b(short|u?int16_t)\s+[\w\s,]+;");
        self.project
            .sources
            .iter()
            .any(|it| short.is_match(&it.text))
    }

    fn probes_of(&self, searches: &[Search]) -> BTreeSet<u64> {
        let is_followed = |site| searches.iter().any(|it| it.candidate.sites.contains(&site));
        let numbered = self.probes.probes.iter().zip(0..);
        numbered
            .filter(|(probe, _)| is_followed(probe.site))
            .map(|(_, id)| id)
            .collect()
    }

    /// The slots that lead to a cell's numbers. A probe numbers them from its own value, which may
    /// be any part on the way, so each run of neighbouring parts is wanted.
    fn slots_of(&self, searches: &[Search]) -> BTreeSet<u64> {
        let mut wanted = BTreeSet::new();
        for mut slot in searches
            .iter()
            .flat_map(|it| it.candidate.slots.iter().copied())
        {
            while slot != Slot::WHOLE {
                let beginnings = std::iter::successors(Some(slot), |it| Some(it.parent()));
                wanted.extend(beginnings.take(slot.depth() as usize).map(|it| it.0));
                slot = slot.split_first().1;
            }
        }
        wanted.retain(|&slot| slot < SLOT_LIMIT);
        wanted
    }
}

fn spaced(numbers: BTreeSet<u64>) -> String {
    let words: Vec<String> = numbers.iter().map(u64::to_string).collect();
    words.join(" ")
}
