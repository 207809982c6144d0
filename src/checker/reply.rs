//! What the Code panel is told.

use std::sync::Arc;

use serde::Serialize;

use crate::{
    marking::{
        trace::{Fault, Replay, SourceFile, Trace},
        trial::{Group, SmallestFailure, TestReport, excerpt},
        watch::WatchError,
    },
    support::words::capitalised,
};

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Reply {
    /// The program does not build.
    Errors {
        errors: Vec<Problem>,
    },
    /// Why nothing could be done.
    Refusal {
        reason: String,
    },
    Run {
        run: Run,
    },
    Report {
        report: Box<Report>,
    },
    Maze {
        text: String,
    },
}

/// An error or a fault, at its place in the sources.
#[derive(Serialize)]
pub(super) struct Problem {
    file: Option<String>,
    line: Option<u32>,
    reason: String,
}

#[derive(Serialize)]
pub(super) struct Run {
    /// The text of a `.trace`.
    trace: String,
    searches: Vec<Search>,
    ending: &'static str,
    /// What went wrong outside any search.
    fault: Option<Problem>,
    output: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Search {
    title: String,
    container: &'static str,
    visits: usize,
    fault: Option<Problem>,
    /// The step at which the board shows its fault.
    fault_step: Option<u32>,
}

#[derive(Serialize)]
pub(super) struct Report {
    verdict: &'static str,
    passed: usize,
    total: usize,
    /// What a pass shows.
    shown: Option<String>,
    advice: Option<String>,
    groups: Vec<GroupResult>,
    notes: Vec<String>,
    smallest: Option<Failure>,
}

#[derive(Serialize)]
struct GroupResult {
    name: &'static str,
    verdict: &'static str,
    passed: usize,
    total: usize,
}

#[derive(Serialize)]
struct Failure {
    maze: String,
    size: String,
    expected: String,
    reason: String,
    cause: Option<String>,
    output: String,
    run: Option<Run>,
}

impl Reply {
    pub fn refusal(reason: &str) -> Self {
        Self::Refusal {
            reason: capitalised(reason),
        }
    }

    pub fn of_error(error: WatchError) -> Self {
        match error {
            WatchError::Compile { sources, errors } => Self::Errors {
                errors: Vec::from_iter(errors.iter().map(|it| Problem::of(it, &sources))),
            },
            // The panel shows how it ended and what it printed, which is what a beginner needs.
            WatchError::NoSearch { run, .. } => Self::of_trace(*run),
            other => Self::refusal(&other.to_string()),
        }
    }

    pub fn of_trace(trace: Trace) -> Self {
        Self::Run {
            run: Run::of(&Arc::new(trace)),
        }
    }

    pub fn of_report(report: TestReport) -> Self {
        let report = Box::new(Report {
            verdict: report.grade.name(),
            passed: report.passed(),
            total: report.total(),
            groups: report.groups.iter().map(GroupResult::of).collect(),
            smallest: report.smallest.map(Failure::of),
            shown: report.shown,
            advice: report.advice,
            notes: report.notes,
        });
        Self::Report { report }
    }
}

impl Problem {
    fn of(fault: &Fault, sources: &[SourceFile]) -> Self {
        let source = fault.line.and_then(|it| sources.get(usize::from(it.file)));
        Self {
            file: source.map(|it| it.name.clone()),
            line: fault.line.map(|it| it.line),
            reason: fault.reason.clone(),
        }
    }
}

impl Run {
    fn of(trace: &Arc<Trace>) -> Self {
        let problem = |fault: &Fault| Problem::of(fault, &trace.sources);
        let mut searches = Vec::new();
        for (index, search) in trace.searches.iter().enumerate() {
            let step_of_fault = || Some(Replay::of(trace, index)?.fault()?.step);
            searches.push(Search {
                title: search.title(),
                container: search.container.name(),
                visits: search.visits().len(),
                fault: search.fault.as_ref().map(problem),
                fault_step: search.fault.as_ref().and_then(|_| step_of_fault()),
            });
        }
        Self {
            trace: trace.to_text(),
            searches,
            ending: trace.ending.name(),
            fault: trace.fault.as_ref().map(problem),
            output: anstream::adapter::strip_str(&trace.output).to_string(),
        }
    }
}

impl GroupResult {
    fn of(group: &Group) -> Self {
        Self {
            name: group.theme.name(),
            verdict: group.grade.name(),
            passed: group.passed,
            total: group.total,
        }
    }
}

impl Failure {
    fn of(smallest: SmallestFailure) -> Self {
        Self {
            maze: String::from_utf8_lossy(&smallest.text).into_owned(),
            size: smallest.size.to_string(),
            expected: smallest.expected,
            reason: smallest.reason,
            cause: smallest.cause.map(|cause| cause.to_string()),
            output: excerpt(&smallest.output),
            run: smallest.trace.as_ref().map(Run::of),
        }
    }
}
