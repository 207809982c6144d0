//! What the mazes that a program may have searched say about how to read its entries.

use std::collections::HashSet;

use super::layout::Moves;
use crate::{
    marking::{marked_links::MarkedLinks, trace::Position},
    maze::{CellId, Maze},
};

#[derive(Default)]
pub(in crate::marking::watch) struct MazeHints {
    /// These help to read an entry that is one number.
    pub widths: Vec<i32>,
    /// Whether an entry may be three numbers.
    pub(super) has_floors: bool,
    /// The moves along links, in each way in which a program may number the cells.
    jumps: HashSet<[Position; 2]>,
}

impl MazeHints {
    /// A maze with more links is searched by a program that knows its floors.
    const MOST_LINKS: usize = 10_000;

    pub fn add_links_of(&mut self, maze: &Maze) {
        self.has_floors |= maze.lattice().has_floors();
        let marked = MarkedLinks::of(maze);
        for link in maze.links().take(Self::MOST_LINKS) {
            for [from, to] in [[link.from, link.to], [link.to, link.from]] {
                self.add_jump(maze, [from, to]);
                // A program may pass over either end of the link.
                if marked.has(from) {
                    for beside in maze.cells_leading_to(from) {
                        self.add_jump(maze, [beside, to]);
                    }
                    for beside in maze.open_neighbours(to) {
                        self.add_jump(maze, [from, beside]);
                    }
                }
            }
        }
    }

    fn add_jump(&mut self, maze: &Maze, ends: [CellId; 2]) {
        let ends = ends.map(|id| Position::from(maze.size().cell(id)));
        for first in [0, 1] {
            let counted = ends.map(|it| Position::new(it.row + first, it.col + first));
            let swapped = counted.map(|it| Position::new(it.col, it.row));
            self.jumps.extend([counted, swapped]);
        }
    }

    /// Whether a search can go from one cell to the other, by its own moves or along a link.
    pub(super) fn joins(&self, moves: Moves, from: Position, to: Position) -> bool {
        moves.joins(from, to) || self.jumps.contains(&[from, to])
    }
}
