//! Running a student's program on many mazes, and shrinking a failure.

mod assumptions;
mod blame;
mod carver;
mod conclusion;
mod ending;
mod examine;
mod experiment;
mod from_source;
mod input_method;
mod judging;
mod plan;
mod random;
mod report;
mod rereading;
mod run_verdict;
mod runner;
mod runs;
mod sample_shape;
mod shrink;
mod suite;
mod traps;
mod walled_goal;
mod watcher;

pub(crate) use {
    super::running::{NamedFile, Program, ProgramError, excerpt},
    carver::examine_carver,
    examine::{examine, examine_sources},
    from_source::SourceProgram,
    plan::{SampleFile, TestPlan},
    report::{Evidence, Group, SmallestFailure, TestReport},
    suite::Suite,
};

#[cfg(all(test, unix))]
mod tests;
