//! A test made ready for any number of programs.

use std::path::Path;

use anyhow::Context;
use indicatif::ProgressBar;

use crate::{
    cli::{args, console, like},
    format::{ReadOptions, input},
    marking::{
        check::Expect,
        running::disk,
        trial::{
            self, Program, ProgramError, SampleFile, SourceProgram, Suite, TestPlan, TestReport,
        },
    },
    maze::Size,
    support::files,
};

/// Beyond this, the mazes of one test would fill the memory.
const MOST_CELLS: usize = 250_000;

pub(super) struct TestSetup {
    pub plan: TestPlan,
    /// Whether each program has a progress bar.
    pub shows_progress: bool,
    options: ReadOptions,
    task: Task,
}

enum Task {
    Solve(Box<Suite>),
    Carve(Vec<Size>),
}

impl TestSetup {
    pub fn new(
        sample: Option<SampleFile>,
        options: ReadOptions,
        plan: TestPlan,
    ) -> anyhow::Result<Self> {
        vet_sizes(&plan)?;
        if plan.rules.expect != Some(Expect::Maze) {
            let why = "name a maze file that the program accepts, with --like";
            return Self::of_sample(sample.context(why)?, plan);
        }
        let usual = sample.map_or(Size::DEFAULT, |sample| sample.reading.maze.size());
        let task = Task::Carve(if plan.sizes.is_empty() {
            vec![usual]
        } else {
            plan.sizes.clone()
        });
        Ok(Self::of_task(task, plan, options))
    }

    fn of_task(task: Task, plan: TestPlan, options: ReadOptions) -> Self {
        Self {
            plan,
            shows_progress: true,
            options,
            task,
        }
    }

    /// A test of a program whose maze is in its source, on others with the same size and ends.
    pub fn in_place_of_own_maze(
        source: &SourceProgram,
        mut plan: TestPlan,
    ) -> anyhow::Result<Self> {
        let sample = source.own_sample(&mut plan).map_err(anyhow::Error::msg)?;
        Self::of_sample(sample, plan)
    }

    /// A test of programs that solve mazes.
    pub fn of_sample(sample: SampleFile, plan: TestPlan) -> anyhow::Result<Self> {
        vet_sizes(&plan)?;
        // One program can show by its answers that the rest does not matter. A class needs certainty.
        anyhow::ensure!(
            !plan.is_assignment || like::is_read_whole(&sample.reading),
            "part of the sample is not understood, so no other file can be made like it"
        );
        let options = sample.options.clone();
        let suite = Suite::new(sample, plan.clone()).map_err(anyhow::Error::msg)?;
        let task = Task::Solve(Box::new(suite));
        Ok(Self::of_task(task, plan, options))
    }

    pub fn test_sources(&self, name: &str, source: &SourceProgram) -> anyhow::Result<TestReport> {
        let Task::Solve(suite) = &self.task else {
            anyhow::bail!(
                "a program that carves needs its command, as in: mazescope test --expect maze -- ./carver"
            );
        };
        let bar = self.bar(name, suite);
        Ok(trial::examine_sources(suite, source, || bar.inc(1))?)
    }

    pub fn test(&self, name: &str, program: &Program) -> Result<TestReport, ProgramError> {
        match &self.task {
            Task::Carve(sizes) => trial::examine_carver(program, sizes, &self.options),
            Task::Solve(suite) => {
                let bar = self.bar(name, suite);
                trial::examine(suite, program, || bar.inc(1))
            }
        }
    }

    fn bar(&self, name: &str, suite: &Suite) -> ProgressBar {
        if !self.shows_progress {
            return ProgressBar::hidden();
        }
        let label: String = name.chars().take(30).collect();
        console::bar(&label, suite.len())
    }

    /// The options that read any of its mazes. Their ends differ from the sample's.
    pub fn read_options(&self) -> ReadOptions {
        self.options.without_ends()
    }
}

fn vet_sizes(plan: &TestPlan) -> anyhow::Result<()> {
    match plan.sizes.iter().find(|size| size.area() > MOST_CELLS) {
        Some(size) => anyhow::bail!("{size} is past the limit of 500x500 cells for a test"),
        None => Ok(()),
    }
}

pub(super) fn sample_of(bytes: Vec<u8>, options: ReadOptions) -> anyhow::Result<SampleFile> {
    let sample = SampleFile::of_bytes(bytes, options);
    sample.map_err(|error| anyhow::anyhow!("its maze cannot be read: {error}"))
}

/// Reads a sample, and says on standard error how it was read.
pub(super) fn open_sample(path: &Path, options: &ReadOptions) -> anyhow::Result<SampleFile> {
    let sample = open_sample_quietly(path, options)?;
    if disk::length(path).is_some_and(|it| it > sample.bytes.len() as u64) {
        console::note("the sample holds several mazes, so only the first is used");
    }
    args::describe(path, &sample.reading);
    Ok(sample)
}

pub(super) fn open_sample_quietly(
    path: &Path,
    options: &ReadOptions,
) -> anyhow::Result<SampleFile> {
    let bytes = input::read(path)?;
    let file_name = files::name_of(path);
    if let Some(sample) = SampleFile::with_one_mark(file_name.clone(), &bytes, options) {
        return Ok(sample);
    }
    if let Some(sample) = SampleFile::with_first_maze(file_name.clone(), &bytes, options) {
        return Ok(sample);
    }
    if let Some(sample) = SampleFile::as_advised(file_name.clone(), &bytes, options) {
        return Ok(sample);
    }
    Ok(SampleFile {
        file_name,
        options: options.clone(),
        reading: input::maze_in(&bytes, path, options)?,
        bytes,
    })
}
