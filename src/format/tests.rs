mod dialects;
mod doubts;
mod images;
mod json;
mod link_dialects;
mod links;
mod masks;
mod round_trips;
mod text;

use super::*;
use crate::{
    Cell, Size, Solver,
    maze::{Limit, Origin},
    picture::Blocks,
    testing::*,
};

/// The walls and ends, whatever made them.
fn bare(mut maze: Maze) -> Maze {
    maze.set_origin(Origin::Drawn);
    maze
}

fn reading(bytes: impl AsRef<[u8]>) -> Reading {
    read(bytes.as_ref(), &ReadOptions::default())
        .unwrap_or_else(|error| panic!("{error} in\n{}", String::from_utf8_lossy(bytes.as_ref())))
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    refusal_with(bytes, ReadOptions::default())
}

fn refusal_with(bytes: impl AsRef<[u8]>, options: ReadOptions) -> String {
    match read(bytes.as_ref(), &options) {
        Ok(reading) => panic!("it was read as {reading}"),
        Err(error) => error.to_string(),
    }
}

/// Whether the same moves are open in both, whatever kind of wall closes the others.
fn has_same_moves(one: &Maze, other: &Maze) -> bool {
    let size = one.size();
    size == other.size() && size.ids().all(|id| one.exits(id) == other.exits(id))
}

fn moves(maze: &Maze) -> Option<usize> {
    maze.solve(Solver::Queue).moves()
}
