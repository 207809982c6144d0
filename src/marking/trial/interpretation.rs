//! The ways to take a maze file that one sample may not tell apart.

use std::sync::LazyLock;

use regex::bytes::{Match, Regex};

use crate::maze::{Cell, Maze};

static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("[0-9]+").expect("the pattern is valid"));

/// How a program takes a file, where that differs from our way.
#[derive(Clone, Copy, Default)]
pub(super) struct Interpretation {
    /// The program searches from the end that we take for the goal.
    pub swaps_ends: bool,
    /// The two numbers that place an end come in the other order.
    pub transposes_ends: bool,
    /// The height and the width come in the other order. This many numbers stand before them.
    pub swaps_size_at: Option<usize>,
}

impl Interpretation {
    /// The maze to write, so that the program finds its ends where `maze` has them.
    pub fn to_write(self, maze: &Maze) -> Option<Maze> {
        if self.transposes_ends {
            with_transposed_ends(maze)
        } else {
            Some(maze.clone())
        }
    }

    /// A file with its height and its width in the order that the program wants.
    pub fn with_its_size_order(self, text: Vec<u8>) -> Vec<u8> {
        let Some(index) = self.swaps_size_at else {
            return text;
        };
        let numbers = Vec::from_iter(NUMBER.find_iter(&text).skip(index).take(2));
        let [first, second] = numbers[..] else {
            return text;
        };
        let pieces = [
            &text[..first.start()],
            second.as_bytes(),
            &text[first.end()..second.start()],
            first.as_bytes(),
            &text[second.end()..],
        ];
        pieces.concat()
    }

    /// Makes the maze of a file the one that the program searches.
    pub fn orient(self, maze: &mut Maze) {
        if self.swaps_ends
            && let Some(&goal) = maze.goal_ids().first()
        {
            maze.place_ends(goal, vec![maze.start_id()]);
        }
    }
}

/// The maze with the row and the column of each end exchanged, if it has such cells.
pub(super) fn with_transposed_ends(maze: &Maze) -> Option<Maze> {
    let transposed = |cell: Cell| maze.size().find(Cell::new(cell.col, cell.row));
    let goals = maze.goals().map(transposed).collect::<Option<_>>()?;
    let mut other = maze.clone();
    other.place_ends(transposed(maze.start())?, goals);
    Some(other)
}

/// How many numbers stand before the size of a square maze, which is the first number given twice.
pub(super) fn place_of_square_size(text: &[u8]) -> Option<usize> {
    const MOST_NUMBERS_IN_HEADER: usize = 7;
    let numbers = Vec::from_iter(NUMBER.find_iter(text).take(MOST_NUMBERS_IN_HEADER));
    let is_size = |two: &[Match<'_>]| {
        two[0].as_bytes() == two[1].as_bytes() && !matches!(two[0].as_bytes(), b"0" | b"1")
    };
    numbers.windows(2).position(is_size)
}
