//! Mazes designed to bring out one fault each, at any size.

use super::{report::GroupKind, sample_shape::SampleShape};
use crate::maze::{Cell, Maze, Size, grid::Lattice};

/// A search that keeps duplicates, or tries every route, takes exponential time in a larger room.
const ROOM_SIDE: u32 = 4;

/// A solid layout, and its two ends.
pub(super) struct Canvas {
    maze: Maze,
    pub start: Cell,
    pub goal: Cell,
    /// The bottom right cell.
    last: Cell,
}

impl Canvas {
    /// The ends are as near to the wanted cells as the shape allows.
    pub fn new(shape: &SampleShape, size: Size, [start, goal]: [Cell; 2]) -> Option<Self> {
        let mut canvas = Self {
            maze: Maze::solid(size),
            start: shape.start.place(start, Lattice::squares(size))?,
            goal: shape.goal.place(goal, Lattice::squares(size))?,
            last: size.cell(size.last()),
        };
        for end in [canvas.start, canvas.goal] {
            canvas.open(end, end);
        }
        Some(canvas)
    }

    /// Opens the rectangle between two corners.
    fn open(&mut self, one: Cell, other: Cell) {
        for row in one.row.min(other.row)..=one.row.max(other.row) {
            for col in one.col.min(other.col)..=one.col.max(other.col) {
                self.maze
                    .set_solid(self.maze.size().id(Cell::new(row, col)), false);
            }
        }
    }

    fn open_row(&mut self, row: u32) {
        self.open(Cell::new(row, 0), Cell::new(row, self.last.col));
    }

    fn open_col(&mut self, col: u32) {
        self.open(Cell::new(0, col), Cell::new(self.last.row, col));
    }

    /// Opens a way along `from`'s row, and then along `to`'s column.
    fn link(&mut self, from: Cell, to: Cell) {
        let corner = Cell::new(from.row, to.col);
        self.open(from, corner);
        self.open(corner, to);
    }

    /// Opens a room round the start, and gives its corner that is nearest to the goal.
    fn open_room(&mut self) -> Cell {
        let toward = |from: u32, to: u32, last: u32| {
            if to < from {
                from.saturating_sub(ROOM_SIDE - 1)
            } else {
                last.min(from + ROOM_SIDE - 1)
            }
        };
        let Self {
            start, goal, last, ..
        } = *self;
        let corner = Cell::new(
            toward(start.row, goal.row, last.row),
            toward(start.col, goal.col, last.col),
        );
        self.open(start, corner);
        corner
    }

    fn seal(&mut self, cell: Cell) {
        let id = self.maze.size().id(cell);
        for side in self.maze.sides(id) {
            self.maze.set_solid(self.maze.toward(id, side), true);
        }
    }

    pub fn finish(mut self) -> Maze {
        let size = self.maze.size();
        self.maze
            .place_ends(size.id(self.start), vec![size.id(self.goal)]);
        self.maze
    }
}

pub(super) struct Trap {
    pub group: GroupKind,
    pub layout: Maze,
}

type Design = fn(&mut Canvas);

/// Each is drawn from the top left to the bottom right, and again the other way.
const DESIGNS: [(GroupKind, Design); 12] = [
    (GroupKind::Edges, |it| it.link(it.start, it.goal)),
    (GroupKind::Edges, |it| it.link(it.goal, it.start)),
    (GroupKind::Edges, snake_across),
    (GroupKind::Edges, snake_down),
    (GroupKind::Unsolvable, shut_in),
    (GroupKind::Unsolvable, room_without_exit),
    (GroupKind::Unsolvable, |it| {
        parted(it, Canvas::open_col, it.last.col)
    }),
    (GroupKind::Unsolvable, |it| {
        parted(it, Canvas::open_row, it.last.row)
    }),
    (GroupKind::DeadEnds, comb_down),
    (GroupKind::DeadEnds, comb_across),
    (GroupKind::Loops, ring),
    (GroupKind::Loops, room),
];

/// Some may turn out solvable where they should not be, or the reverse, if the size is tiny.
pub(super) fn all(shape: &SampleShape, size: Size) -> Vec<Trap> {
    let first = Cell::new(0, 0);
    let last = size.cell(size.last());
    let mut traps = Vec::new();
    let mut add = |group, ends, design: Design| {
        let layout = drawn(shape, size, ends, design);
        traps.extend(layout.map(|layout| Trap { group, layout }));
    };
    for beside in [Cell::new(0, 1), Cell::new(1, 0)] {
        add(GroupKind::Edges, [first, beside], |it| {
            it.link(it.start, it.goal)
        });
    }
    for ends in [[first, last], [last, first]] {
        for (group, design) in DESIGNS {
            add(group, ends, design);
        }
    }
    // One way round is much the longer, so a stack and a queue differ.
    for corner in [Cell::new(0, last.col), Cell::new(last.row, 0)] {
        add(GroupKind::Loops, [first, corner], ring);
    }
    // An index of -1 leads from one door straight to the door that faces it.
    if shape.has_entrance() && shape.has_exit() {
        for ends in [[first; 2], [last; 2]] {
            add(GroupKind::Unsolvable, ends, |_| ());
        }
    }
    traps
}

/// The easiest mazes of a size. A program that fails them there, and only there, assumes a size.
pub(super) fn controls(shape: &SampleShape, size: Size) -> [Option<Maze>; 2] {
    let first = Cell::new(0, 0);
    let beside = if size.cols() > 1 {
        Cell::new(0, 1)
    } else {
        Cell::new(1, 0)
    };
    [beside, size.cell(size.last())].map(|goal| drawn(shape, size, [first, goal], room))
}

/// An easy way from the first corner to the last, and one from the last to the first.
pub(super) fn across_and_back(shape: &SampleShape, size: Size) -> impl Iterator<Item = Maze> {
    let first = Cell::new(0, 0);
    let last = size.cell(size.last());
    let layouts = [[first, last], [last, first]].map(|ends| drawn(shape, size, ends, room));
    layouts.into_iter().flatten()
}

/// The longest path that a size has room for.
pub(super) fn snake(shape: &SampleShape, size: Size) -> Option<Maze> {
    let ends = [Cell::new(0, 0), size.cell(size.last())];
    drawn(shape, size, ends, snake_across)
}

fn drawn(shape: &SampleShape, size: Size, ends: [Cell; 2], design: Design) -> Option<Maze> {
    let mut canvas = Canvas::new(shape, size, ends)?;
    design(&mut canvas);
    Some(canvas.finish())
}

fn snake_across(canvas: &mut Canvas) {
    let last = canvas.last;
    for row in 0..=last.row {
        let turn = Cell::new(row, if row % 4 == 1 { last.col } else { 0 });
        if row % 2 == 0 {
            canvas.open_row(row)
        } else {
            canvas.open(turn, turn)
        }
    }
}

fn snake_down(canvas: &mut Canvas) {
    let last = canvas.last;
    for col in 0..=last.col {
        let turn = Cell::new(if col % 4 == 1 { last.row } else { 0 }, col);
        if col % 2 == 0 {
            canvas.open_col(col)
        } else {
            canvas.open(turn, turn)
        }
    }
}

fn shut_in(canvas: &mut Canvas) {
    canvas.link(canvas.start, canvas.goal);
    canvas.seal(canvas.start);
}

fn room_without_exit(canvas: &mut Canvas) {
    room(canvas);
    canvas.seal(canvas.goal);
}

/// Two opposite edges are open and nothing between them, so only wrapping round joins them.
fn parted(canvas: &mut Canvas, open_line: fn(&mut Canvas, u32), last: u32) {
    open_line(canvas, 0);
    open_line(canvas, last);
}

fn comb_down(canvas: &mut Canvas) {
    canvas.link(canvas.start, canvas.goal);
    for col in (0..canvas.last.col.saturating_sub(1)).step_by(2) {
        canvas.open_col(canvas.start.col.abs_diff(col));
    }
}

fn comb_across(canvas: &mut Canvas) {
    canvas.link(canvas.goal, canvas.start);
    for row in (0..canvas.last.row.saturating_sub(1)).step_by(2) {
        canvas.open_row(canvas.start.row.abs_diff(row));
    }
}

fn ring(canvas: &mut Canvas) {
    let first = Cell::new(0, 0);
    let last = canvas.last;
    canvas.link(first, last);
    canvas.link(last, first);
}

fn room(canvas: &mut Canvas) {
    let corner = canvas.open_room();
    canvas.link(corner, canvas.goal);
}
