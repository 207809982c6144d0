//! The start and the goal, for a program that asks for them at a prompt.

use crate::maze::Maze;

/// An input with the numbers of a maze's start and goal put in.
pub(super) fn with_ends(input: &str, maze: &Maze) -> String {
    let goal = maze.goals().next().unwrap_or(maze.start());
    let mut input = input.to_owned();
    for (name, cell) in [("start", maze.start()), ("goal", goal)] {
        input = input.replace(&format!("{{{name}_row}}"), &cell.row.to_string());
        input = input.replace(&format!("{{{name}_col}}"), &cell.col.to_string());
    }
    input
}

pub(super) fn has_ends(input: &str) -> bool {
    input.contains("{start_") || input.contains("{goal_")
}
