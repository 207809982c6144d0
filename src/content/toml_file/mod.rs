//! What scripts and level files share: reading TOML with errors that name a line, and the
//! table that describes a maze.

mod maze;
mod reader;

pub(crate) use {
    maze::{MazeTable, SCRIPT_MAZE, usual_maze},
    reader::{Text, TomlReader, given},
};
