//! Running a student's program on many mazes, and shrinking a failure.

mod attempt;
mod blame;
mod carver;
mod examine;
mod frame;
mod habit;
mod plan;
mod process;
mod program;
mod random;
mod report;
mod runner;
mod scratch;
mod shrink;
mod suite;
mod traps;

pub(crate) use {
    carver::examine_carver,
    examine::examine,
    plan::{Plan, Sample},
    program::{Program, ProgramError},
    report::{Group, Report, Smallest, excerpt},
    suite::Suite,
};
