//! The mistakes that a search can have, each as a change to where it moves.

use crate::maze::{
    Cell, CellId,
    Direction::{self, East, North, South, West},
    Directions, Maze, Topology,
};

/// How a move off one edge comes back on another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wrap {
    /// By `%`, at every edge.
    Modulo,
    /// By Python's index -1, at the top and the left.
    NegativeIndex,
    /// From the end of one row to the beginning of the next, as in a C array.
    NextRow,
}

/// The links that a search never takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SkippedLinks {
    All,
    /// Those to a later cell in reading order, and so those to a later floor.
    Forwards,
    Backwards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// The search never moves towards these edges onto their cells.
    StopsShortOf(Directions),
    /// The search never enters the cells of these edges, from any side.
    LeavesOut(Directions),
    NeverTries(Direction),
    SkipsLinks(SkippedLinks),
    /// The search takes a cell's first unmarked neighbour, and forgets the others.
    FirstUnmarkedOnly,
    /// The search looks at a cell's first open neighbour, marked or not, and at no other.
    FirstOpenOnly,
    NeverEntersGoal,
    PassesGoal,
    StartUnmarked,
    NeverMarks,
    IgnoresWalls,
    Wraps(Wrap),
    /// Diagonal moves are no mistake in a course that allows them.
    MovesDiagonally,
}

impl Flaw {
    pub fn all() -> Vec<Self> {
        let set = |sides: &[Direction]| Directions(sides.iter().map(|side| side.bit()).sum());
        // One test is wrong, or both `> 0`, or both `< size - 1`, or all four.
        let edges = Direction::STRAIGHT
            .map(|side| set(&[side]))
            .into_iter()
            .chain([set(&[North, West]), set(&[South, East])])
            .chain([set(&Direction::STRAIGHT)]);
        let mut all: Vec<Self> = edges
            .flat_map(|edges| [Self::StopsShortOf(edges), Self::LeavesOut(edges)])
            .collect();
        all.extend(Direction::STRAIGHT.map(Self::NeverTries));
        all.extend([Wrap::Modulo, Wrap::NegativeIndex, Wrap::NextRow].map(Self::Wraps));
        all.extend([
            Self::FirstUnmarkedOnly,
            Self::FirstOpenOnly,
            Self::NeverEntersGoal,
            Self::PassesGoal,
            Self::StartUnmarked,
            Self::NeverMarks,
            Self::IgnoresWalls,
            Self::MovesDiagonally,
            Self::SkipsLinks(SkippedLinks::All),
            Self::SkipsLinks(SkippedLinks::Forwards),
            Self::SkipsLinks(SkippedLinks::Backwards),
        ]);
        all
    }

    /// Most are slips in adding to rows and columns, which only rectangles of squares invite.
    pub fn can_happen_in(self, maze: &Maze) -> bool {
        if let Self::SkipsLinks(_) = self {
            return maze.has_links();
        }
        let is_about_rows = matches!(
            self,
            Self::StopsShortOf(_)
                | Self::LeavesOut(_)
                | Self::NeverTries(_)
                | Self::Wraps(_)
                | Self::MovesDiagonally
        );
        maze.has_whole_floors_of_squares() || !is_about_rows
    }

    /// Whether it only makes a search visit cells again, which no picture shows.
    pub fn only_repeats(self) -> bool {
        matches!(self, Self::StartUnmarked | Self::NeverMarks)
    }

    /// The directions that a search with this flaw tries from `cell`.
    pub(super) fn tries(self, maze: &Maze, cell: CellId, diagonal: bool) -> Directions {
        let moves = Topology::moves(maze, cell, diagonal);
        match self {
            Self::SkipsLinks(SkippedLinks::All) => maze.moves(cell, diagonal),
            Self::IgnoresWalls => maze.sides(cell),
            Self::MovesDiagonally => loose_moves(maze, cell),
            Self::NeverTries(direction) => moves.without(Directions(direction.bit())),
            Self::Wraps(_) => Directions(moves.0 | Directions(0b1111).without(maze.sides(cell)).0),
            _ => moves,
        }
    }

    /// Whether a search with this flaw takes the link from one cell to another.
    pub(super) fn takes_link(self, maze: &Maze, from: CellId, to: CellId) -> bool {
        match self {
            Self::SkipsLinks(SkippedLinks::All) => false,
            Self::SkipsLinks(SkippedLinks::Forwards) => to < from,
            Self::SkipsLinks(SkippedLinks::Backwards) => to > from,
            Self::NeverEntersGoal => !maze.is_goal(to),
            _ => true,
        }
    }

    /// Where one of the directions that it tries takes it, if anywhere.
    pub(super) fn lands(self, maze: &Maze, cell: CellId, direction: Direction) -> Option<CellId> {
        if let Self::Wraps(wrap) = self
            && !direction.is_diagonal()
            && !maze.sides(cell).has(direction)
        {
            return wrap
                .lands(maze, cell, direction)
                .filter(|&next| !maze.is_solid(next));
        }
        let next = maze.toward(cell, direction);
        let is_refused = match self {
            Self::StopsShortOf(edges) => edges.has(direction) && !maze.sides(next).has(direction),
            Self::LeavesOut(edges) => !edges.without(maze.sides(next)).is_empty(),
            Self::NeverEntersGoal => maze.is_goal(next),
            _ => false,
        };
        (!is_refused).then_some(next)
    }
}

impl Wrap {
    /// Where a move off the edge `side` comes back on.
    pub fn lands(self, maze: &Maze, cell: CellId, side: Direction) -> Option<CellId> {
        let lattice = maze.lattice();
        let from = maze.size().cell(cell);
        let size = lattice.one_floor().size;
        let Cell { row, col } = lattice.within_floor(from);
        let last = size.cell(size.last());
        let within = match (self, side) {
            (Self::Modulo | Self::NegativeIndex, North) => Cell::new(last.row, col),
            (Self::Modulo | Self::NegativeIndex, West) => Cell::new(row, last.col),
            (Self::Modulo, South) => Cell::new(0, col),
            (Self::Modulo, East) => Cell::new(row, 0),
            (Self::NextRow, West) => Cell::new(row.checked_sub(1)?, last.col),
            (Self::NextRow, East) => Cell::new(row + 1, 0),
            _ => return None,
        };
        let landing = lattice.on_floor(lattice.floor_of(from), within);
        maze.size().find(landing)
    }
}

/// The moves of a search that takes diagonals and cuts corners, even between two solid cells.
pub(in crate::marking::check) fn loose_moves(maze: &Maze, cell: CellId) -> Directions {
    if maze.is_pipe_entrance(cell) || !maze.is_square() {
        return Topology::moves(maze, cell, false);
    }
    let size = maze.size();
    let lattice = maze.lattice();
    let is_diagonal_open = |direction: Direction| {
        let from = size.cell(cell);
        let Some(next) = from.toward(direction).and_then(|next| size.find(next)) else {
            return false;
        };
        let to = size.cell(next);
        [Cell::new(from.row, to.col), Cell::new(to.row, from.col)]
            .map(|corner| size.id(corner))
            .into_iter()
            .any(|corner| {
                !maze.has_wall_between(cell, corner) && !maze.has_wall_between(corner, next)
            })
            && !maze.is_solid(next)
            && lattice.floor_of(from) == lattice.floor_of(to)
    };
    Directions(maze.exits(cell).0 | Directions(0xf0).only(is_diagonal_open).0)
}

/// The cells that such a search can go to, along links too.
pub(in crate::marking::check) fn loose_neighbours(
    maze: &Maze,
    cell: CellId,
) -> impl Iterator<Item = CellId> {
    let sides = loose_moves(maze, cell).map(move |side| maze.arrival(cell, side));
    maze.with_links(sides, cell, None).map(|next| next.cell())
}
