//! The student's program that is being watched.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Intent, Needs};
use crate::{
    Maze, Solver,
    content::watched_run::WatchedRun,
    marking::trace::{Fault, SourceFile},
};

#[derive(Resource, Default)]
pub(crate) struct Watching {
    pub shown: Option<Watched>,
    /// Whether it came from sources on the disk, and so runs again when they are saved.
    pub is_live: bool,
}

/// What has come of a program.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Watched {
    Run(WatchedRun),
    Refusal(Arc<WatchRefusal>),
}

/// A program that does not compile, or cannot be watched for another reason.
#[derive(Debug, PartialEq)]
pub(crate) struct WatchRefusal {
    pub name: String,
    /// There are none unless the errors are a compiler's.
    pub sources: Vec<SourceFile>,
    pub errors: Vec<Fault>,
}

impl Watching {
    pub fn run(&self) -> Option<&WatchedRun> {
        match &self.shown {
            Some(Watched::Run(run)) => Some(run),
            _ => None,
        }
    }
}

impl Watched {
    pub fn name(&self) -> &str {
        match self {
            Self::Run(run) => &run.name,
            Self::Refusal(refusal) => &refusal.name,
        }
    }

    pub fn sources(&self) -> &[SourceFile] {
        match self {
            Self::Run(run) => &run.trace.sources,
            Self::Refusal(refusal) => &refusal.sources,
        }
    }

    /// What kept the program from making any search.
    pub fn errors(&self) -> &[Fault] {
        match self {
            Self::Run(run) if run.search().is_some() => &[],
            Self::Run(run) => run.trace.fault.as_slice(),
            Self::Refusal(refusal) => &refusal.errors,
        }
    }

    /// Whether both come from one and the same run of a program.
    pub fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Run(one), Self::Run(other)) => Arc::ptr_eq(&one.trace, &other.trace),
            (Self::Refusal(one), Self::Refusal(other)) => Arc::ptr_eq(one, other),
            _ => false,
        }
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum WatchAction {
    /// Shows a trace from a file or a link.
    Open(WatchedRun),
    /// Shows only the maze on which a program is going to run.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Prepare(Arc<Maze>),
    /// Makes room for a program that has begun to run.
    Await,
    /// Shows what has come of running it.
    Ran(Watched),
    /// Plays the search at this index.
    Search(usize),
    Race(Option<Solver>),
}

impl Intent for WatchAction {
    fn needs(&self) -> Needs {
        Needs::Setup
    }
}

/// Builds and runs the program's sources once more.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RunAgain;

impl Intent for RunAgain {}
