//! Reading what is about to be written, so that no file holds another maze than was meant.

use std::io;

use super::{ReadOptions, read};
use crate::maze::Maze;

/// Reads `bytes`, and fails unless they have the walls of `maze`. The ends may differ.
pub(crate) fn read_back(bytes: &[u8], options: &ReadOptions, maze: &Maze) -> io::Result<Maze> {
    let fault = match read(bytes, options) {
        Ok(again) if has_same_walls(&again.maze, maze) => return Ok(again.maze),
        Ok(again) if again.maze.size() == maze.size() => "with other walls".to_owned(),
        Ok(again) => format!("as {}, not {}", again.maze.size(), maze.size()),
        Err(_) => "as no maze".to_owned(),
    };
    Err(io::Error::other(format!(
        "in this form the maze would read back {fault}; a .maze file holds any maze"
    )))
}

pub(crate) fn has_same_ends(one: &Maze, other: &Maze) -> bool {
    one.start() == other.start() && one.goal_ids() == other.goal_ids()
}

fn has_same_walls(one: &Maze, other: &Maze) -> bool {
    let size = one.size();
    size == other.size() && size.ids().all(|cell| one.exits(cell) == other.exits(cell))
}
