//! What every maze shares with the sample: its border, its doors and the places of its ends.
//!
//! Mazes are designed as a *layout*: solid cells, with no border. The sample's shape makes a file of one.

use std::io;

use super::{SampleFile, interpretation::Interpretation};
use crate::{
    format::{Dialect, EndPlacement, EndSource},
    marking::check::{is_solvable_diagonally, shortest_path},
    maze::{Cell, CellId, Direction, Maze, Size},
};

/// Where an end may be, along one axis of a layout.
#[derive(Clone, Copy, PartialEq, Eq)]
enum EndConstraint {
    Free,
    FromFirst(u32),
    FromLast(u32),
}

impl EndConstraint {
    fn at(index: u32, length: u32) -> Self {
        let from_last = length.saturating_sub(index + 1);
        if index <= from_last {
            Self::FromFirst(index)
        } else {
            Self::FromLast(from_last)
        }
    }

    fn place(self, wanted: u32, length: u32) -> Option<u32> {
        let index = match self {
            Self::Free => wanted,
            Self::FromFirst(offset) => offset,
            Self::FromLast(offset) => length.checked_sub(offset + 1)?,
        };
        (index < length).then_some(index)
    }
}

#[derive(Clone, Copy)]
pub(super) struct End {
    row: EndConstraint,
    col: EndConstraint,
    door: Option<Direction>,
}

impl End {
    const ANYWHERE: Self = Self {
        row: EndConstraint::Free,
        col: EndConstraint::Free,
        door: None,
    };

    /// `cell` is where the sample has it, in a layout of `size`.
    fn like(habit: EndPlacement, is_free: bool, cell: Cell, size: Size) -> Self {
        let pin = |index, length| {
            if is_free {
                EndConstraint::Free
            } else {
                EndConstraint::at(index, length)
            }
        };
        let end = Self {
            row: pin(cell.row, size.rows()),
            col: pin(cell.col, size.cols()),
            door: None,
        };
        habit.door.map_or(end, |side| end.as_door(side))
    }

    fn as_door(mut self, side: Direction) -> Self {
        match side {
            Direction::North => self.row = EndConstraint::FromFirst(0),
            Direction::South => self.row = EndConstraint::FromLast(0),
            Direction::West => self.col = EndConstraint::FromFirst(0),
            _ => self.col = EndConstraint::FromLast(0),
        }
        self.door = Some(side);
        self
    }

    /// The cell nearest to the wanted one at which this end may be.
    pub fn place(self, wanted: Cell, size: Size) -> Option<Cell> {
        Some(Cell::new(
            self.row.place(wanted.row, size.rows())?,
            self.col.place(wanted.col, size.cols())?,
        ))
    }
}

/// Whether the program learns from the file where this end is.
fn is_movable(habit: EndPlacement, is_in_file: bool) -> bool {
    is_in_file && matches!(habit.basis, EndSource::Told | EndSource::Custom)
}

/// A maze as a program gets it.
#[derive(Clone)]
pub(super) struct TestMaze {
    /// What the maze was made from. The sample has no layout.
    pub layout: Option<Maze>,
    pub maze: Maze,
    pub text: Vec<u8>,
}

impl TestMaze {
    pub fn is_solvable(&self) -> bool {
        shortest_path(&self.maze, false).is_some()
    }

    /// Whether it has a path only for a search that slips diagonally between two walls.
    pub fn needs_cut_corner(&self) -> bool {
        !self.is_solvable() && is_solvable_diagonally(&self.maze)
    }
}

#[derive(Clone)]
pub(super) struct SampleShape {
    dialect: Dialect,
    pub interpretation: Interpretation,
    /// The cells of the border, on each side: 1 or 0.
    border: u32,
    pub start: End,
    pub goal: End,
    /// The layout's cells for the sample's own start and goal.
    pub sample_ends: [Cell; 2],
}

impl SampleShape {
    pub fn of(sample: &SampleFile, interpretation: Interpretation) -> io::Result<Self> {
        let mut dialect = sample.reading.dialect.clone();
        let maze = &sample.reading.maze;
        if !maze.is_plain() {
            let why = "the sample is not a whole rectangle of square cells";
            return Err(io::Error::other(why));
        }
        dialect.write(maze, &mut io::sink())?;
        let size = maze.size();
        let options = &sample.options;
        let is_start_free = is_movable(dialect.habits.start, options.start.is_none());
        let is_goal_free = is_movable(dialect.habits.goal, options.goals.is_empty());
        // An end that must stay in a corner could not be a door in a border.
        let is_in_corner = |&end: &CellId| maze.sides(end).size() <= 2;
        let has_corner_end = !dialect.has_thin_walls()
            && (!is_start_free && is_in_corner(&maze.start_id())
                || !is_goal_free && maze.goal_ids().iter().any(is_in_corner));
        if has_corner_end {
            dialect.habits.start.door = None;
            dialect.habits.goal.door = None;
        }
        let has_border = dialect.habits.is_walled && !dialect.has_thin_walls() && !has_corner_end;
        let border = u32::from(has_border);
        let inner = layout_size(size, border).unwrap_or(size);
        let inside = |cell: Cell| {
            let along = |index: u32, length: u32| index.saturating_sub(border).min(length - 1);
            Cell::new(along(cell.row, inner.rows()), along(cell.col, inner.cols()))
        };
        let goal = maze.goals().next().unwrap_or(size.cell(size.last()));
        Ok(Self {
            start: End::like(
                dialect.habits.start,
                is_start_free,
                inside(maze.start()),
                inner,
            ),
            goal: End::like(dialect.habits.goal, is_goal_free, inside(goal), inner),
            sample_ends: [inside(maze.start()), inside(goal)],
            border,
            dialect,
            interpretation,
        })
    }

    /// The same shape with no border, if the file is a list of walls.
    pub fn without_border(&self) -> Option<Self> {
        (self.dialect.is_wall_list() && self.border > 0).then(|| Self {
            border: 0,
            ..self.clone()
        })
    }

    /// The shapes in which one end is no door but lies inside the border, if the file can say so.
    pub fn with_an_end_inside(&self) -> Vec<Self> {
        let habits = self.dialect.habits;
        let is_movable_door = |end: End, habit: EndPlacement| {
            let is_free = end.row == EndConstraint::Free || end.col == EndConstraint::Free;
            self.border > 0 && end.door.is_some() && is_free && habit.basis == EndSource::Told
        };
        let mut shapes = Vec::new();
        if is_movable_door(self.start, habits.start) {
            shapes.push(Self {
                start: End::ANYWHERE,
                ..self.clone()
            });
        }
        if is_movable_door(self.goal, habits.goal) {
            shapes.push(Self {
                goal: End::ANYWHERE,
                ..self.clone()
            });
        }
        shapes
    }

    /// The shapes in which the goal is a door in another side than in this one.
    pub fn with_other_exits(&self) -> Vec<Self> {
        let sides = Direction::STRAIGHT.into_iter();
        let others = sides.filter(|&it| Some(it) != self.goal.door);
        let with_exit = |side| Self {
            goal: End::ANYWHERE.as_door(side),
            ..self.clone()
        };
        others.map(with_exit).collect()
    }

    pub fn has_exit(&self) -> bool {
        self.goal.door.is_some()
    }

    pub fn has_thin_walls(&self) -> bool {
        self.dialect.has_thin_walls()
    }

    /// The size of the layout whose file has this size, if the dialect allows such a file.
    pub fn layout_size(&self, written: Size) -> Option<Size> {
        if !self.allows(written) {
            return None;
        }
        layout_size(written, self.border)
    }

    fn allows(&self, written: Size) -> bool {
        (!self.dialect.is_square_only() || written.rows() == written.cols())
            && (!self.dialect.is_odd_only() || written.area() % 2 == 1)
    }

    /// The maze file for a layout, unless the sample's program could not be expected to read it.
    pub fn test_maze(&self, layout: Maze) -> Option<TestMaze> {
        let size = layout.size();
        let ends = [
            (self.start, layout.start()),
            (self.goal, layout.goals().next()?),
        ];
        let is_allowed = |&(end, cell): &(End, Cell)| {
            end.place(cell, size) == Some(cell) && !layout.is_solid(size.id(cell))
        };
        if !ends.iter().all(is_allowed) {
            return None;
        }
        let mut maze = if self.has_thin_walls() {
            with_thin_walls(&layout)
        } else {
            self.bordered(&layout)?
        };
        let written = maze.size();
        let [start, goal] = ends.map(|(end, cell)| {
            let cell = Cell::new(cell.row + self.border, cell.col + self.border);
            match end.door {
                Some(side) if self.border > 0 => written.id(cell.beside(side)),
                _ => written.id(cell),
            }
        });
        if start == goal || !self.allows(written) {
            return None;
        }
        for end in [start, goal] {
            maze.set_solid(end, false);
        }
        maze.place_ends(start, vec![goal]);
        let text = self.file_of(&maze)?;
        self.interpretation.orient(&mut maze);
        Some(TestMaze {
            layout: Some(layout),
            maze,
            text,
        })
    }

    /// A maze as the sample's program expects it to be written.
    pub fn file_of(&self, maze: &Maze) -> Option<Vec<u8>> {
        let written = self.interpretation.to_write(maze)?;
        let mut text = Vec::new();
        self.dialect.write(&written, &mut text).ok()?;
        Some(self.interpretation.with_its_size_order(text))
    }

    fn bordered(&self, layout: &Maze) -> Option<Maze> {
        let size = layout.size();
        let grown = |length: u32| u64::from(length + 2 * self.border);
        let mut maze = Maze::solid(Size::new(grown(size.rows()), grown(size.cols())).ok()?);
        for id in size.ids().filter(|&id| !layout.is_solid(id)) {
            let Cell { row, col } = size.cell(id);
            maze.set_solid(
                maze.size()
                    .id(Cell::new(row + self.border, col + self.border)),
                false,
            );
        }
        Some(maze)
    }
}

fn layout_size(written: Size, border: u32) -> Option<Size> {
    let inner = |length: u32| u64::from(length.saturating_sub(2 * border));
    Size::new(inner(written.rows()), inner(written.cols())).ok()
}

/// A solid cell becomes an open one that is walled on every side.
fn with_thin_walls(layout: &Maze) -> Maze {
    let mut maze = Maze::open(layout.size());
    for cell in layout.size().ids() {
        for side in layout.sides(cell).without(layout.exits(cell)) {
            maze.set_wall(cell, side, true);
        }
    }
    maze
}
