//! What a student's program did with its container, as plain data.
//!
//! Reading or playing a trace never runs the program.

mod builder;
mod consistency;
mod event_lines;
mod read;
mod replay;
mod syntax;
mod write;

use std::{fmt, sync::Arc};

pub(crate) use event_lines::{from_event_lines, has_event_lines};
pub(crate) use read::is_trace;
pub(crate) use replay::{Outcome, PlacedFault, Replay};

use crate::{
    maze::{Cell, CellId, Maze, Size},
    support::words::printable,
};

/// One run of a program.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trace {
    pub sources: Vec<SourceFile>,
    /// The searches that it made, in order. There are none if it failed before its first push.
    pub searches: Vec<WatchedSearch>,
    pub ending: ProgramEnding,
    /// What went wrong outside any search, such as a crash while the maze was read.
    pub fault: Option<Fault>,
    /// What it printed.
    pub output: String,
}

impl Trace {
    /// The most pushes and pops in all of a trace's searches together.
    pub const MOST_EVENTS: usize = 4_000_000;
    pub const MOST_SEARCHES: usize = 1000;
    pub const MOST_SOURCES: usize = 1000;
    /// The most cells in all of its mazes together.
    pub const MOST_CELLS: usize = 1 << 26;
    /// The longest that its text may be.
    pub const MOST_BYTES: usize = 256 << 20;
}

/// One of the student's files, as they wrote it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SourceFile {
    /// Its path among the sources, with `/` between folders.
    pub name: String,
    pub text: String,
}

/// A line of one of a trace's sources.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct SourceLine {
    /// An index into [`Trace::sources`].
    pub file: u16,
    /// Counted from 1.
    pub line: u32,
}

impl SourceLine {
    /// "solver.cpp:52", as it may be printed.
    pub fn place_in(self, sources: &[SourceFile]) -> String {
        let source = sources.get(usize::from(self.file));
        format!(
            "{}:{}",
            printable(source.map_or("", |it| &it.name)),
            self.line
        )
    }

    /// The line itself without its indentation, as it may be printed.
    pub fn text_in(self, sources: &[SourceFile]) -> String {
        let source = sources.get(usize::from(self.file));
        let text = source.and_then(|it| it.text.lines().nth((self.line as usize).checked_sub(1)?));
        printable(&text.unwrap_or_default().trim().replace('\t', " "))
    }
}

/// One use of a container, from its first push to its last event.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WatchedSearch {
    /// The variable or the function in the source.
    pub name: String,
    pub container: ContainerKind,
    pub task: Task,
    /// The maze that was searched, or that stood when the carving had ended.
    pub maze: Arc<Maze>,
    pub events: Vec<ContainerEvent>,
    /// The first thing that went wrong.
    pub fault: Option<Fault>,
}

impl WatchedSearch {
    /// Its name as a heading: short, safe to show, and with brackets if it is a function's.
    pub fn title(&self) -> String {
        const LONGEST: usize = 40;
        let name = printable(&String::from_iter(self.name.chars().take(LONGEST)));
        match self.container {
            ContainerKind::Calls => format!("{name}()"),
            _ => name,
        }
    }
}

/// How a container behaved, whatever it is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ContainerKind {
    Stack,
    Queue,
    /// Entries leave in some other order.
    Priority,
    /// Recursion. A push is a call, and a pop is its return.
    Calls,
}

impl ContainerKind {
    pub const ALL: [Self; 4] = [Self::Stack, Self::Queue, Self::Priority, Self::Calls];

    /// Its name in a `.trace` and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stack => "stack",
            Self::Queue => "queue",
            Self::Priority => "priority",
            Self::Calls => "calls",
        }
    }
}

/// What a container was used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Solve,
    Carve,
    /// It searched a maze that was not seen, so a blank grid stands for that maze.
    Explore,
}

/// One push or pop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ContainerEvent {
    pub op: Operation,
    pub cell: Position,
    /// The search's own statement. Event lines from another language may name none.
    pub line: Option<SourceLine>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operation {
    Push,
    Pop,
}

/// A row and a column that may lie outside the maze.
///
/// Some right programs push every neighbour, and test it only when it comes out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Position {
    pub row: i32,
    pub col: i32,
}

impl Position {
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// The position of a row and a column of one floor. Past a floor's edge it is outside the whole
    /// maze, and never on the next floor.
    pub fn on_floor(floor: i32, within: Self, maze: &Maze) -> Self {
        let rows = maze.lattice().one_floor().size.rows().cast_signed();
        let first_row = match within.row {
            ..0 => 0,
            row if row >= rows => maze.size().rows().cast_signed() - rows,
            _ => floor.saturating_mul(rows),
        };
        Self::new(first_row.saturating_add(within.row), within.col)
    }

    /// The cell at this position, unless it is outside the maze.
    pub fn cell_in(self, maze: &Maze) -> Option<Cell> {
        self.cell_in_size(maze.size())
    }

    pub fn cell_in_size(self, size: Size) -> Option<Cell> {
        let cell = Cell::new(self.row.try_into().ok()?, self.col.try_into().ok()?);
        size.contains(cell).then_some(cell)
    }

    /// The position halfway to another.
    pub fn midpoint(self, other: Self) -> Self {
        Self::new(self.row.midpoint(other.row), self.col.midpoint(other.col))
    }

    /// The id of the cell at this position, unless it is outside the maze or a wall.
    pub fn open_id_in(self, maze: &Maze) -> Option<CellId> {
        maze.open_cell(self.cell_in(maze)?).ok()
    }
}

impl From<Cell> for Position {
    fn from(cell: Cell) -> Self {
        Self::new(cell.row.cast_signed(), cell.col.cast_signed())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

/// How the program ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ProgramEnding {
    Finished,
    Crashed,
    /// It reached a limit on time, memory, output or events.
    Stopped,
}

impl ProgramEnding {
    pub const ALL: [Self; 3] = [Self::Finished, Self::Crashed, Self::Stopped];

    /// Its name in a `.trace` and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Finished => "finished",
            Self::Crashed => "crashed",
            Self::Stopped => "stopped",
        }
    }
}

/// Something that went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub line: Option<SourceLine>,
    /// Whole sentences, such as "Line 52 reads maze[-1][0]. Row -1 is outside the maze."
    pub reason: String,
    /// How many of the search's events had happened by then, a wrong push included.
    pub events_before: usize,
}

impl Fault {
    /// How the reason ends when the program reads, writes or goes outside the maze.
    pub const OUTSIDE: &str = "is outside the maze";

    pub fn is_outside_maze(reason: &str) -> bool {
        reason.trim_end_matches('.').ends_with(Self::OUTSIDE)
    }
}

#[cfg(test)]
mod tests;
