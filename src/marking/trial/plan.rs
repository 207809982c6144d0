//! What a program is to be tested on, and what is asked of it.

use crate::{
    algorithms::solve::Solver,
    format::{ReadOptions, Reading},
    marking::check::Rules,
    maze::Size,
};

/// A maze file that the program is known to accept.
pub(crate) struct SampleFile {
    pub file_name: String,
    pub bytes: Vec<u8>,
    pub options: ReadOptions,
    pub reading: Reading,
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
}

impl TestPlan {
    pub const RANDOM_MAZES: usize = 40;
    pub const SEED: u64 = 1;
}
