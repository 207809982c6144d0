//! A program that is given only as its sources, which Mazescope builds itself.

use std::time::Duration;

use super::{SampleFile, TestPlan, watcher::Watcher};
use crate::{
    format::ReadOptions,
    marking::{
        running::{PlainBuild, Program, cores},
        watch::{Built, Project, WatchError, WatchRequest},
    },
};

/// The random mazes for a program that has its maze in its source, since each may need a build.
const RANDOM_MAZES_IN_PLACE: usize = 16;

pub(crate) struct SourceProgram {
    pub(super) watcher: Watcher,
    /// A function, or a program with its maze in its source, runs only in the watcher's build.
    pub(super) plain: Option<PlainBuild>,
    pub(super) timeout: Duration,
    /// Whether a program that passes is watched once, for faults that do no harm.
    pub gets_remarks: bool,
    /// How many cores its test may use.
    pub runs_at_once: usize,
}

impl SourceProgram {
    /// Builds the sources afresh, in a scratch copy.
    pub fn build(request: WatchRequest, timeout: Duration) -> Result<Self, WatchError> {
        let project = Project::open(&request.sources)?;
        let is_whole_program = request.function.is_none() && project.has_main();
        // The build with probes is slow, so it waits until a run has to be watched.
        if is_whole_program && !project.may_have_own_maze() {
            match project.plain_build(&request) {
                Ok(plain) => return Ok(Self::new(Watcher::new(request), Some(plain), timeout)),
                // The build with probes finds the lines of a linker's errors, and of Python's.
                Err(WatchError::Compile { errors, .. })
                    if errors.iter().all(|it| it.line.is_none()) => {}
                Err(error) => return Err(error),
            }
        }
        let built = Built::of(&request)?.ready_for_other_mazes(&request)?;
        let plain = if !is_whole_program || built.source_maze().is_some() {
            None
        } else if project.reads_input() {
            Some(project.plain_build(&request)?)
        } else {
            let why = "its search of that maze was not seen";
            return Err(WatchError::Irreplaceable(why.to_owned()));
        };
        let watcher = Watcher::with_build(request, built);
        Ok(Self::new(watcher, plain, timeout))
    }

    fn new(watcher: Watcher, plain: Option<PlainBuild>, timeout: Duration) -> Self {
        Self {
            watcher,
            plain,
            timeout,
            gets_remarks: false,
            runs_at_once: cores(),
        }
    }

    /// Whether its maze is written in its source, so that every other must have its size and ends.
    pub fn has_maze_in_source(&self) -> bool {
        self.plain.is_none()
            && self
                .watcher
                .built()
                .is_some_and(|it| it.source_maze().is_some())
    }

    /// Whether it runs by a `main` that Mazescope has written for one of its functions.
    pub fn is_only_function(&self) -> bool {
        self.plain.is_none() && !self.has_maze_in_source()
    }

    /// The maze in its source, or in a file beside it.
    pub fn own_maze(&self) -> Option<Vec<u8>> {
        match &self.plain {
            Some(plain) => plain.own_maze.clone(),
            None => Some(self.watcher.built()?.source_maze()?.sample()?.into_bytes()),
        }
    }

    /// The maze in its source as a sample. The plan is narrowed to mazes that can take its place.
    pub fn own_sample(&self, plan: &mut TestPlan) -> Result<SampleFile, String> {
        let why = "no run shows where the goal of the maze in its source is; name it with --goal";
        let sample = SampleFile::of_bytes(self.own_maze().ok_or(why)?, ReadOptions::default());
        let mut sample = sample.map_err(|error| format!("its maze cannot be read: {error}"))?;
        let maze = &sample.reading.maze;
        // The ends stay where they are, as they do when they are given by flags.
        sample.options.start = Some(maze.start());
        sample.options.goals = maze.goals().collect();
        plan.sizes = vec![maze.size()];
        if plan.random_mazes == TestPlan::RANDOM_MAZES {
            plan.random_mazes = RANDOM_MAZES_IN_PLACE;
        }
        Ok(sample)
    }

    /// A plain build as a program with a command, which has no arguments yet.
    pub(super) fn program(&self, plain: &PlainBuild) -> Program {
        Program {
            command: plain.command.clone(),
            input: self.watcher.request.input.clone(),
            timeout: self.timeout,
            runs_at_once: self.runs_at_once,
            ..Program::in_folder(plain.scratch.path())
        }
    }
}
