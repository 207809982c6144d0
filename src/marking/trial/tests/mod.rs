mod animations;
mod answers;
mod dialogues;
mod extra_mazes;
mod false_passes;
mod lengths;
mod links;
#[cfg(unix)]
mod runner;
mod shrinker;
mod student;
mod verdicts;

use std::time::Duration;

use super::{SampleFile, Suite, TestPlan};
use crate::{
    format::{self, ReadOptions},
    marking::{
        check::Rules,
        running::{ProcessEnding, RunOutput},
    },
    maze::Size,
};

fn suite_like(sample: &str, sizes: Vec<Size>) -> Suite {
    let options = ReadOptions::default();
    let sample = SampleFile {
        file_name: "maze.txt".to_owned(),
        bytes: sample.into(),
        reading: format::read(sample.as_bytes(), &options).unwrap(),
        options,
    };
    let plan = TestPlan {
        rules: Rules::default(),
        searches: Vec::new(),
        sizes,
        random_mazes: 24,
        seed: TestPlan::SEED,
        has_only_solvable: false,
        is_assignment: false,
    };
    Suite::new(sample, plan).unwrap()
}

/// A run that prints a text and ends well.
fn printing(text: String) -> RunOutput {
    RunOutput {
        ending: ProcessEnding::Exited(0),
        out: text.into_bytes(),
        err: Vec::new(),
        time: Duration::ZERO,
        has_read_input: true,
        has_read_all_input: true,
    }
}
