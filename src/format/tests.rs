mod dialects;
mod doubts;
mod images;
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
    read(bytes.as_ref(), &ReadOptions::default())
        .map(|reading| reading.to_string())
        .unwrap_err()
        .to_string()
}

fn moves(maze: &Maze) -> Option<usize> {
    maze.solve(Solver::Queue).moves()
}
