//! `mazescope test`
//!
//! It tests one program, given by its `sources` or its `command`, or else a whole `class`.
//! Each of those hands its results to `outputs`.

mod assignment;
mod attempt;
mod class;
mod command;
mod fault;
mod feedback;
mod keep;
mod marked;
mod options;
mod outputs;
mod reports;
mod result;
mod setup;
mod sheets;
mod shell;
mod sources;
mod submission;

use super::{Exit, args::seconds};
use crate::{
    marking::{trial::Program, watch::is_source},
    support::files,
};
pub(crate) use assignment::Assignment;
pub(super) use {assignment::VERSION as ASSIGNMENT_VERSION, marked::Marked, options::Args};

pub(super) fn run(args: &Args) -> anyhow::Result<Exit> {
    let timeout = args.timeout.map(seconds).transpose()?;
    let Some((file, folders)) = args.files.split_first() else {
        return command::test(args, timeout.unwrap_or(Program::TIMEOUT));
    };
    if is_source(file) {
        anyhow::ensure!(
            args.feedback.is_none(),
            "--feedback needs an assignment file; `mazescope assignment` makes one"
        );
        return sources::test(args, timeout.unwrap_or(Program::TIMEOUT));
    }
    anyhow::ensure!(
        !args.describes_test(),
        "the file {} is no source in Python, C, C++ or Java. If it is an assignment file, it says \
         how to test, so give no flags for that; if it is a program, put it after --",
        files::shown(file)
    );
    class::test(args, Assignment::open(file, timeout)?, folders)
}
