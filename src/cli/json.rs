//! The JSON that commands print: one object a line, with cells as `[row,col]`.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::{
    algorithms::solve::{Outcome, Solution, Solver},
    format::Doubt,
    maze::{Cell, Maze},
    support::words::is_terminal_control,
};

pub(super) fn pair(cell: Cell) -> [u32; 2] {
    [cell.row, cell.col]
}

/// The keys that describe the maze, both for `info` and for `solve`.
#[derive(Serialize)]
pub(super) struct MazeKeys {
    /// Left out for squares.
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<&'static str>,
    rows: u32,
    cols: u32,
    /// Left out for one floor. The rows are those of all the floors together.
    #[serde(skip_serializing_if = "Option::is_none")]
    floors: Option<u32>,
    start: [u32; 2],
}

impl MazeKeys {
    pub fn of(maze: &Maze) -> Self {
        Self {
            grid: (!maze.is_square()).then(|| maze.grid().name()),
            rows: maze.size().rows(),
            cols: maze.size().cols(),
            floors: Some(maze.lattice().floors.count()).filter(|&count| count > 1),
            start: pair(maze.start()),
        }
    }
}

pub(super) fn doubts(doubts: &[Doubt]) -> Value {
    let object = |doubt: &Doubt| json!({"about": doubt.about, "advice": doubt.to_string()});
    doubts.iter().map(object).collect()
}

pub(super) fn write_line(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    let mut serializer = serde_json::Serializer::with_formatter(&mut *out, TerminalSafe);
    value.serialize(&mut serializer)?;
    writeln!(out)
}

/// Escapes the control characters that JSON allows raw and that a terminal would obey.
struct TerminalSafe;

impl serde_json::ser::Formatter for TerminalSafe {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        text.chars().try_for_each(|symbol| {
            if is_terminal_control(symbol) {
                write!(out, "\\u{:04x}", u32::from(symbol))
            } else {
                write!(out, "{symbol}")
            }
        })
    }
}

/// Cells that are written straight from an iterator, because there may be millions.
struct Cells<F>(F);

impl<F: Fn() -> I, I: Iterator<Item = Cell>> Serialize for Cells<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0().map(pair))
    }
}

/// A cost, without a fraction if it is whole.
fn cost(cost: f64) -> Value {
    if cost.fract() == 0.0 {
        Value::from(cost as u64)
    } else {
        Value::from(cost)
    }
}

#[derive(Serialize)]
struct SolutionLine<P, V> {
    solver: &'static str,
    #[serde(flatten)]
    maze: MazeKeys,
    goal: Option<[u32; 2]>,
    solved: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    gave_up: bool,
    moves: Option<usize>,
    cost: Option<Value>,
    visited: u64,
    peak: usize,
    path: Option<P>,
    #[serde(skip_serializing_if = "Option::is_none")]
    visits: Option<V>,
    doubts: Value,
}

pub(super) fn write_solution(
    maze: &Maze,
    doubts: &[Doubt],
    solver: Solver,
    solution: &Solution,
    out: &mut dyn Write,
) -> io::Result<()> {
    let line = SolutionLine {
        solver: solver.name(),
        maze: MazeKeys::of(maze),
        goal: solution.goal().map(pair),
        solved: solution.outcome() == Outcome::Solved,
        gave_up: matches!(solution.outcome(), Outcome::GaveUp(_)),
        moves: solution.moves(),
        cost: solution.cost().map(cost),
        visited: solution.visited(),
        peak: solution.peak(),
        path: solution
            .path()
            .map(|path| Cells(move || path.iter().copied())),
        visits: solution
            .visits()
            .map(|_| Cells(|| solution.visits().into_iter().flatten())),
        doubts: self::doubts(doubts),
    };
    write_line(&line, out)
}
