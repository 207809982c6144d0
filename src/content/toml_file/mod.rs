//! What scripts and level files share: TOML whose faults are blamed on a line, and the maze table.

mod maze;
mod reader;

pub(crate) use {
    maze::{MazeTable, Subject, usual_maze},
    reader::{Reader, Text},
};
