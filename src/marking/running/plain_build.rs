//! A program that is built and ready to run.

use std::path::PathBuf;

use super::ScratchCopy;

/// A scratch copy that has been built without probes.
pub(crate) struct PlainBuild {
    pub scratch: ScratchCopy,
    /// The command that runs it, from its folder.
    pub command: Vec<String>,
    /// The names in its source under which it may look for its maze.
    pub maze_names: Vec<PathBuf>,
    /// The maze that it opens by name, or else one that lies beside it.
    pub own_maze: Option<Vec<u8>>,
}
