//! What the Code panel asks for.

use std::path::PathBuf;

use serde::Deserialize;

use crate::{
    Solver,
    format::{DoubtTopic, ReadOptions},
    marking::{
        check::{Expect, Rules},
        running::disk,
        trial::{SampleFile, TestPlan},
        watch::WatchRequest,
    },
};

/// The file that holds the student's maze. Every other maze is written like it.
const SAMPLE: &str = "maze.txt";

#[derive(Deserialize)]
pub(super) struct Request {
    /// The folder that holds the editor's files.
    folder: PathBuf,
    pub job: Job,
    #[serde(default)]
    task: Task,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Job {
    /// Watches one run. Without a maze, the program searches its own.
    Run {
        maze: Option<String>,
    },
    Test,
    /// Writes another maze in the form of the student's own.
    Maze {
        from: MazeOrigin,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum MazeOrigin {
    /// A new maze of the sample's size.
    Seed(u32),
    /// The maze of a link.
    Link(String),
}

/// What an assignment requires. Each field means what the flag of that name does.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Task {
    expect: Option<Expect>,
    solver: Option<String>,
    order: Option<String>,
    function: Option<String>,
    input: Option<String>,
}

impl Request {
    pub fn for_watching(&self) -> WatchRequest {
        WatchRequest {
            function: self.task.function.clone(),
            input: self.task.input.clone(),
            ..WatchRequest::new(vec![self.folder.clone()])
        }
    }

    pub fn plan(&self) -> Result<TestPlan, String> {
        let solver = self.task.solver.as_deref().map(str::parse::<Solver>);
        let order = self.task.order.as_deref().map(str::parse);
        let rules = Rules {
            expect: self.task.expect,
            solver: solver
                .transpose()
                .map_err(|error| format!("its solver cannot be read: {error}"))?,
            order: order
                .transpose()
                .map_err(|error| format!("its order cannot be read: {error}"))?,
            ..Rules::default()
        };
        Ok(TestPlan {
            rules,
            searches: Vec::new(),
            sizes: Vec::new(),
            random_mazes: TestPlan::RANDOM_MAZES,
            seed: TestPlan::SEED,
            has_only_solvable: false,
            is_assignment: rules != Rules::default(),
        })
    }

    pub fn sample(&self) -> Result<SampleFile, String> {
        let bytes = disk::read(&self.folder.join(SAMPLE), u64::MAX).unwrap_or_default();
        let options = ReadOptions::for_game();
        let sample = match SampleFile::with_one_mark(SAMPLE.to_owned(), &bytes, &options) {
            Some(sample) => sample,
            None => SampleFile::of_bytes(bytes, options)
                .map_err(|error| format!("{SAMPLE} cannot be read: {}", error.without_flags()))?,
        };
        let mut doubts = sample.reading.doubts.iter();
        if doubts.any(|doubt| doubt.about == DoubtTopic::Leftover) {
            return Err(format!(
                "part of {SAMPLE} is not understood, so no other maze can be made like it"
            ));
        }
        Ok(sample)
    }
}
