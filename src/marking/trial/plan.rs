//! What a program is to be tested on, and what is asked of it.

use crate::{
    algorithms::solve::Solver,
    format::{self, Doubt, DoubtTopic, ReadError, ReadOptions, Reading, Role, Symbol},
    marking::check::Rules,
    maze::{Cell, Size},
    support::words::printable,
};

/// A maze file that the program is known to accept.
#[derive(Clone)]
pub(crate) struct SampleFile {
    pub file_name: String,
    pub bytes: Vec<u8>,
    pub options: ReadOptions,
    pub reading: Reading,
}

impl SampleFile {
    /// A sample that comes from no file of its own.
    pub fn of_bytes(bytes: Vec<u8>, options: ReadOptions) -> Result<Self, ReadError> {
        Ok(Self {
            file_name: "maze.txt".to_owned(),
            reading: format::read(&bytes, &options)?,
            options,
            bytes,
        })
    }

    /// The options that read any maze that is written like it. A small one could be misread without.
    pub(super) fn exact_options(&self) -> ReadOptions {
        self.reading.dialect.exact_options(&self.options)
    }

    /// Reads a sample that is refused, in the way that the refusal advises.
    ///
    /// The program takes the file, so it is a maze. Its answers will show if the reading is right.
    pub fn as_advised(file_name: String, bytes: &[u8], given: &ReadOptions) -> Option<Self> {
        let options = format::read(bytes, given).err()?.working_options(given)?;
        let mut reading = format::read(bytes, &options).ok()?;
        let flags = options.flags().join(" ");
        reading.doubts.push(Doubt {
            about: DoubtTopic::Walls,
            guess: "took it for a maze, although it is refused without flags".to_owned(),
            remedy: printable(&format!("`{flags}` says so")),
        });
        Some(Self {
            file_name,
            bytes: bytes.to_vec(),
            options,
            reading,
        })
    }

    /// Reads a sample whose start and goal have the same mark. The first of them is the start.
    pub fn with_one_mark(file_name: String, bytes: &[u8], options: &ReadOptions) -> Option<Self> {
        let refusal = format::read(bytes, options).err()?;
        let is_twice = |it: &&Symbol| it.role == Some(Role::Start) && it.count == 2;
        let mut options = options.clone();
        let mark = refusal.symbols().iter().find(is_twice)?;
        options.goal_mark.push(mark.text.clone());
        let marked: Vec<Cell> = format::read(bytes, &options).ok()?.maze.goals().collect();
        let [start, goal] = marked[..] else {
            return None;
        };
        options.start = Some(start);
        options.goals = vec![goal];
        let mut reading = format::read(bytes, &options).ok()?;
        reading.dialect.mark_start_as_goal();
        Some(Self {
            file_name,
            bytes: bytes.to_vec(),
            options,
            reading,
        })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct TestPlan {
    pub rules: Rules,
    /// The searches that each output must name in a heading.
    pub searches: Vec<Solver>,
    /// The sizes that count, as written. With none, it is the sample's, and others are tried too.
    pub sizes: Vec<Size>,
    pub random_mazes: usize,
    pub seed: u64,
    /// Whether the task promises a path, so that mazes without one are left out.
    pub has_only_solvable: bool,
    /// Whether an assignment file sets the task. If not, a program may have been given another.
    pub is_assignment: bool,
}

impl TestPlan {
    pub const RANDOM_MAZES: usize = 40;
    pub const SEED: u64 = 1;
}
