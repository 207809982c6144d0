//! The start and the goal, for a program that asks for them at a prompt or takes them as arguments.

use crate::maze::Maze;

/// One way to write the two numbers of an end.
#[derive(Clone, Copy)]
pub(super) struct Notation {
    is_column_first: bool,
    counts_from_one: bool,
}

impl Notation {
    /// The likeliest first. The first changes nothing.
    pub const ALL: [Self; 4] = [
        Self::new(false, false),
        Self::new(true, false),
        Self::new(false, true),
        Self::new(true, true),
    ];

    const fn new(is_column_first: bool, counts_from_one: bool) -> Self {
        Self {
            is_column_first,
            counts_from_one,
        }
    }

    /// An input whose ends are written in this way.
    pub fn applied_to(self, input: &str) -> String {
        let mut input = input.to_owned();
        if self.is_column_first {
            input = input.replace("_row}", "_r}");
            input = input.replace("_col}", "_row}").replace("_r}", "_col}");
        }
        if self.counts_from_one {
            input = input.replace("_row}", "_row+1}");
            input = input.replace("_col}", "_col+1}");
        }
        input
    }
}

/// An input with the numbers of a maze's start and goal put in.
pub(super) fn with_ends(input: &str, maze: &Maze) -> String {
    let goal = maze.goals().next().unwrap_or(maze.start());
    let mut input = input.to_owned();
    for (end, cell) in [("start", maze.start()), ("goal", goal)] {
        for (axis, index) in [("row", cell.row), ("col", cell.col)] {
            input = input.replace(&format!("{{{end}_{axis}}}"), &index.to_string());
            input = input.replace(&format!("{{{end}_{axis}+1}}"), &(index + 1).to_string());
        }
    }
    input
}

pub(super) fn has_ends(input: &str) -> bool {
    input.contains("{start_") || input.contains("{goal_")
}

#[test]
fn ends_are_typed_in_each_notation() {
    use crate::maze::{CellId, Size};

    let mut maze = Maze::open(Size::new(3, 5).unwrap());
    maze.place_ends(CellId::FIRST, vec![maze.size().last()]);
    let typed = |it: Notation| with_ends(&it.applied_to("{goal_row},{goal_col}"), &maze);
    assert_eq!(Notation::ALL.map(typed), ["2,4", "4,2", "3,5", "5,3"]);
}
