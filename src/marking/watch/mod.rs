//! Watching a student's own program: its stack, its queue and its lines.
//!
//! 1. `project` gathers the sources, and `probes` puts probes into a scratch copy of them.
//! 2. `build` compiles the copy, `offer` hands it a maze, and `run` gives a `log` of its numbers.
//! 3. `infer` finds the variables that behave like a search's container.
//! 4. `place` lays each on its maze, and `choose` keeps the real ones.
//! 5. `faults` and `crash` say what went wrong, and `assemble` makes the [`Trace`].

mod assemble;
mod build;
mod choose;
mod crash;
mod driver;
mod error;
mod faults;
mod handover;
mod infer;
mod language;
mod log;
mod offer;
mod other_mazes;
mod place;
mod probes;
mod project;
mod request;
mod run;
mod search;
mod source_maze;
mod syntax;
#[cfg(test)]
mod tests;
mod toolchain;

use std::{path::Path, time::Duration};

pub(crate) use {
    build::Built, crash::reported_crash, error::WatchError, language::Language, project::Project,
    request::WatchRequest, source_maze::SourceMaze,
};

use crate::{
    format::input,
    marking::{
        running::{excerpt, wants_input},
        sources::Sources,
        trace::{self, ProgramEnding, Task, Trace},
    },
};
use offer::Offers;
use run::{Offer, ProbedRun};
use search::Search;

/// Whether a path is a source that can be watched, or a folder that has one.
pub(crate) fn is_source(path: &Path) -> bool {
    if path.is_dir() {
        Sources::in_folder(path)
            .all()
            .any(|it| Language::of(it).is_some())
    } else {
        Language::of(path).is_some()
    }
}

/// Builds a program in a scratch copy, runs it, and finds its searches.
pub(crate) fn watch(request: &WatchRequest) -> Result<Trace, WatchError> {
    let maze = request.maze.as_deref().map(input::read).transpose()?;
    let mut built = Built::of(request)?;
    if maze.is_some() {
        built = built.ready_for_other_mazes(request)?;
    }
    built.watch(maze.as_deref(), request)
}

impl Built {
    /// Runs the program on a maze file's bytes, or else on its own maze.
    pub fn watch(&self, maze: Option<&[u8]>, request: &WatchRequest) -> Result<Trace, WatchError> {
        match &self.replacement {
            Some(replacement) => self.watch_in_place(replacement, maze, request),
            None => self.watch_offered(&self.offers(maze, request)?, request),
        }
    }

    fn watch_offered(&self, offers: &Offers, request: &WatchRequest) -> Result<Trace, WatchError> {
        let mut best: Option<(ProbedRun, Trace)> = None;
        for offer in &offers.ways {
            let (run, trace) = self.watch_one_way(offer, offers, request.timeout)?;
            if has_seen_maze(&trace) && !wants_input(&run.output) {
                return Ok(trace);
            }
            // Another way would only make the user wait as long again.
            let has_timed_out = run.output.time >= request.timeout;
            if best
                .as_ref()
                .is_none_or(|(old_run, old)| progress(&run, &trace) > progress(old_run, old))
            {
                best = Some((run, trace));
            }
            if has_timed_out {
                break;
            }
        }
        match best {
            Some((_, trace)) if !trace.searches.is_empty() => Ok(trace),
            Some((run, trace)) => self.without_search(&run, trace, offers),
            None => Err(WatchError::NoMaze),
        }
    }

    fn watch_one_way(
        &self,
        offer: &Offer,
        offers: &Offers,
        time: Duration,
    ) -> Result<(ProbedRun, Trace), WatchError> {
        let mazes = &offers.mazes;
        let first = self.run(offer, &[], time)?;
        let printed = String::from_utf8_lossy(&first.output.out);
        if trace::has_event_lines(&printed) {
            let maze = mazes
                .iter()
                .find_map(|it| it.maze.clone())
                .ok_or(WatchError::NoMaze)?;
            if let Some(told) =
                trace::from_event_lines(&printed, maze, self.project.sources.clone())
            {
                let mut trace = told.map_err(|error| WatchError::EventLines(error.to_string()))?;
                trace.ending = first.ending();
                return Ok((first, trace));
            }
        }
        let searches = choose::searches(&self.probes, &first.log, mazes);
        let trace = self.trace_of(&first, &searches, mazes);

        if !needs_second_run(&first, &searches, &trace) {
            return Ok((first, trace));
        }
        let mut second = self.run(offer, &searches, time)?;
        if first.log.has_hit_limit && !second.output.has_ended() {
            second.log.has_hit_limit = true;
            second.log.last_line = first.log.last_line;
        }
        let searches = choose::searches_again(&self.probes, &second.log, mazes, &searches);
        let trace = self.trace_of(&second, &searches, mazes);
        Ok((second, trace))
    }

    /// A crash before the first push is still worth showing, at its line.
    fn without_search(
        &self,
        run: &ProbedRun,
        trace: Trace,
        offers: &Offers,
    ) -> Result<Trace, WatchError> {
        if trace.fault.as_ref().is_some_and(|it| it.line.is_some()) && !wants_input(&run.output) {
            return Ok(trace);
        }
        let printed = excerpt(&[&run.output.out[..], &run.output.err].concat());
        let mut what_happened = match (&trace.fault, printed.is_empty()) {
            (Some(fault), _) if !wants_input(&run.output) => fault.reason.clone(),
            (_, true) => "The program printed nothing.".to_owned(),
            (_, false) => format!("The program printed:\n{printed}"),
        };
        if offers.mazes.iter().any(|it| it.has_floors()) {
            what_happened += "\nOn floors, an entry must hold a floor, a row and a column.";
        }
        if !offers.has_file && offers.mazes.is_empty() {
            what_happened += "\nNo maze was found beside it; give one with --maze.";
        } else if run.output.has_read_input {
            what_happened += "\nIf it asks questions, answer them with --input.";
        }
        Err(WatchError::NoSearch {
            what_happened,
            run: Box::new(trace),
        })
    }
}

fn has_seen_maze(trace: &Trace) -> bool {
    trace.searches.iter().any(|it| it.task != Task::Explore)
}

/// How far a run got. The highest is the best.
fn progress(run: &ProbedRun, trace: &Trace) -> impl Ord + use<> {
    (
        has_seen_maze(trace),
        !trace.searches.is_empty(),
        !wants_input(&run.output),
        run.log.end,
    )
}

/// A long search is run again with only its own probes, unless we know why it never ends.
fn needs_second_run(first: &ProbedRun, searches: &[Search], trace: &Trace) -> bool {
    let is_incomplete =
        first.log.has_hit_limit || searches.iter().any(|it| it.candidate.is_cut_short);
    let has_early_fault = trace.searches.iter().any(|search| {
        let fault = search.fault.as_ref();
        fault.is_some_and(|it| it.events_before < search.events.len())
    });
    let has_wrong_pop = searches
        .iter()
        .any(|it| it.candidate.played.has_wrong_pop());
    let is_explained = trace.ending == ProgramEnding::Stopped && (has_early_fault || has_wrong_pop);
    !searches.is_empty() && is_incomplete && !is_explained
}
