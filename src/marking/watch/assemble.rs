//! Making a trace from a run and the searches that were found in it.

use std::sync::Arc;

use super::{
    Built, Language, crash,
    faults::{Circumstances, Mishap, describe_access, first_mishap},
    log::Time,
    place::{GridAccesses, KnownMaze},
    probes::Effect,
    run::ProbedRun,
    search::Search,
};
use crate::{
    marking::{
        running::{Death, ProcessEnding},
        trace::{ContainerEvent, Fault, ProgramEnding, SourceLine, Task, Trace, WatchedSearch},
    },
    maze::Size,
    support::words::printable,
};

/// What is kept of a program's output, in bytes.
const MOST_OUTPUT: usize = 1 << 20;

/// An access that is at most this many records before a failure may have caused it.
const JUST_BEFORE: Time = 8;

impl ProbedRun {
    pub fn ending(&self) -> ProgramEnding {
        let errors = String::from_utf8_lossy(&self.output.err);
        if self.log.has_hit_limit || !self.output.has_ended() {
            ProgramEnding::Stopped
        } else if errors.contains("ABORTING")
            || Death::of(&self.output).is_some_and(|it| it.is_crash)
        {
            ProgramEnding::Crashed
        } else {
            ProgramEnding::Finished
        }
    }
}

impl Built {
    pub(super) fn trace_of(
        &self,
        run: &ProbedRun,
        searches: &[Search],
        mazes: &[KnownMaze],
    ) -> Trace {
        let accesses = GridAccesses::of(&self.probes, &run.log);
        let known = mazes.iter().filter_map(|it| it.maze.as_ref());
        let placements = searches.iter().rev().map(|it| &it.placement);
        let placed = placements
            .filter(|it| it.task != Task::Explore)
            .map(|it| &it.maze);
        // On floors, a grid's first index need not be a row.
        let flat = placed
            .chain(known)
            .next()
            .filter(|it| !it.lattice().has_floors());
        let size = flat.map(|it| it.size());
        let failure = self.failure(run, &accesses, size);
        let ending = run.ending();

        // A failure belongs to the last search that had begun by then.
        let has_begun = |search: &Search| {
            failure
                .as_ref()
                .is_some_and(|it| search.candidate.played.events[0].time <= it.time)
        };
        let failed = searches.iter().rposition(has_begun);
        let mut watched = Vec::new();
        for (nth, search) in searches.iter().enumerate() {
            let own_failure = if failed == Some(nth) {
                failure.clone()
            } else {
                None
            };
            let circumstances = Circumstances {
                probes: &self.probes,
                accesses: &accesses,
                wraps_indexes: self.project.language == Language::Python,
                has_finished: ending == ProgramEnding::Finished || nth + 1 < searches.len(),
            };
            let mishaps = [first_mishap(search, &circumstances), own_failure];
            let first = mishaps.into_iter().flatten().min_by_key(|it| it.time);
            watched.push(self.watched(search, first));
        }
        // A wrong trace is worse than none, so each is replayed once more by the code that plays it.
        watched.retain(|search| search.check().is_ok());
        watched.truncate(Trace::MOST_SEARCHES);
        let printed = &run.output.out[..run.output.out.len().min(MOST_OUTPUT)];
        Trace {
            sources: self.project.sources.clone(),
            searches: watched,
            ending,
            fault: if failed.is_none() {
                failure.map(|it| self.fault(&it, 0))
            } else {
                None
            },
            output: String::from_utf8_lossy(printed).into_owned(),
        }
    }

    /// The crash, the sanitiser's first report, or the reason why the run was stopped.
    fn failure(
        &self,
        run: &ProbedRun,
        accesses: &GridAccesses,
        size: Option<Size>,
    ) -> Option<Mishap> {
        let log = &run.log;
        let errors = String::from_utf8_lossy(&run.output.err);
        let ending = run.ending();
        let reported = if ending == ProgramEnding::Crashed || log.first_report.is_some() {
            crash::first_in(&errors, &self.project.sources)
        } else {
            None
        };
        let time: Time = log.first_report.unwrap_or(log.end + 1);
        let (line, what) = match (reported, ending, run.output.ending) {
            (Some(reported), ..) => reported,
            (None, ProgramEnding::Finished, _) => return None,
            (None, ProgramEnding::Crashed, _) => (
                None,
                format!("crashed with {}.", Death::of(&run.output)?.message),
            ),
            (None, _, ProcessEnding::OutOfMemory) => (
                None,
                "was stopped when it held more than 1 GiB of memory.".to_owned(),
            ),
            (None, _, ProcessEnding::Flooded) => (
                None,
                "was stopped because it never stops printing.".to_owned(),
            ),
            (None, ..) if log.has_hit_limit => (
                log.last_line,
                "was still running, over and over, when the program was stopped.".to_owned(),
            ),
            (None, ..) => (None, "was still running at the time limit.".to_owned()),
        };

        // If the line has just gone outside the maze, that is the plainer way to say it.
        let before = accesses.near(time).iter().filter(|it| it.time < time);
        let on_line = before.filter(|it| Some(self.probes.sites[it.site].line) == line);
        let outside = on_line
            .filter(|it| it.time + JUST_BEFORE >= time)
            .find_map(|&access| {
                describe_access(access, &self.probes.sites[access.site], false, size?)
            });
        Some(Mishap {
            time,
            line,
            what: outside.unwrap_or(what),
        })
    }

    fn watched(&self, search: &Search, mishap: Option<Mishap>) -> WatchedSearch {
        let played = &search.candidate.played;
        let start_line = self.line_that_fills(search);
        let events = played.events.iter().map(|event| ContainerEvent {
            op: event.op,
            cell: search.placement.position(played.entries[event.entry].cell),
            line: event
                .site
                .map(|it| self.probes.sites[it].line)
                .or(start_line),
        });
        let events_by = |time| played.events.partition_point(|it| it.time <= time);
        WatchedSearch {
            name: search.candidate.variable.name.clone(),
            container: search.candidate.model.kind,
            task: search.placement.task,
            maze: Arc::clone(&search.placement.maze),
            events: events.collect(),
            fault: mishap.map(|it| self.fault(&it, events_by(it.time))),
        }
    }

    /// The line that puts the start in when no push does, as `stack = [start]`.
    fn line_that_fills(&self, search: &Search) -> Option<SourceLine> {
        let candidate = &search.candidate;
        let first_seen = candidate.played.events.iter().find_map(|it| it.site)?;
        let loop_line = self.probes.sites[first_seen].line;
        let is_own = |variable| variable == &candidate.variable;
        let assigned = self
            .probes
            .assignments
            .iter()
            .filter(|(it, _)| is_own(it))
            .map(|&(_, line)| line);
        let sites = self.probes.sites.iter().enumerate();
        let others = sites.filter(|(index, _)| !candidate.sites.contains(index));
        let fills = others.filter(|(_, site)| {
            site.effect != Effect::Reads && site.inputs > 0 && site.holds(&candidate.variable)
        });
        let lines = assigned.chain(fills.map(|(_, site)| site.line));
        lines
            .filter(|line| line.file == loop_line.file && *line < loop_line)
            .max()
    }

    fn fault(&self, mishap: &Mishap, events_before: usize) -> Fault {
        let sources = &self.project.sources;
        let subject = match mishap.line {
            Some(SourceLine { file, line }) if sources.len() > 1 => {
                format!("Line {line} of {}", sources[usize::from(file)].name)
            }
            Some(SourceLine { line, .. }) => format!("Line {line}"),
            None => "The program".to_owned(),
        };
        Fault {
            line: mishap.line,
            reason: printable(&format!("{subject} {}", mishap.what)),
            events_before,
        }
    }
}
