//! Test: the program on the designed and the random mazes.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::{reply::Reply, request::Request};
use crate::marking::{
    running::Program,
    trial::{SourceProgram, Suite, TestReport, examine_sources},
};

/// Hears how many of how many mazes have been run.
pub(super) type OnProgress = fn(usize, usize);

pub(super) fn test(request: &Request, on_progress: OnProgress) -> Reply {
    let mut source = match SourceProgram::build(request.for_watching(), Program::TIMEOUT) {
        Ok(source) => source,
        Err(error) => return Reply::of_error(error),
    };
    source.gets_remarks = true;
    match report_on(&source, request, on_progress) {
        Ok(report) => Reply::of_report(report),
        Err(why) => Reply::refusal(&why),
    }
}

fn report_on(
    source: &SourceProgram,
    request: &Request,
    on_progress: OnProgress,
) -> Result<TestReport, String> {
    let mut plan = request.plan()?;
    let sample = if source.has_maze_in_source() {
        source.own_sample(&mut plan)?
    } else {
        request.sample()?
    };
    let suite = Suite::new(sample, plan)?;
    let done = AtomicUsize::new(0);
    let on_run = || on_progress(done.fetch_add(1, Ordering::Relaxed) + 1, suite.len());
    examine_sources(&suite, source, on_run).map_err(|error| error.to_string())
}
