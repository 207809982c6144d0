//! The changes that a stroke of each tool makes.

use super::{Tool, change::Change};
use crate::{
    Cell, Maze,
    game::model::Hand,
    grid::{Edge, Geometry, Point, SquareGrid},
    maze::{Direction, MUD_COST},
};

#[derive(Clone, Copy)]
pub(super) struct Stroke {
    tool: Tool,
    /// If not, it erases.
    draws: bool,
    /// `None` until it has touched the maze.
    last: Option<Point>,
    /// Where a wall stroke began beside a corner, until it moves and so shows which wall it means.
    undecided: Option<Point>,
}

/// The inner edge that is nearest to a point.
pub(super) fn nearest_edge(maze: &Maze, point: Point) -> Option<Edge> {
    let grid = SquareGrid(maze.size());
    let distance = |edge: &Edge| edge.middle().distance_squared(point);
    let inner = grid
        .edges(grid.cell_at(point)?)
        .filter(|edge| edge.beyond.is_some());
    inner.min_by(|one, other| distance(one).total_cmp(&distance(other)))
}

fn has_wall_on(maze: &Maze, edge: Edge) -> bool {
    Change::wall_on(edge, false, maze).is_some_and(|removal| removal.alters(maze))
}

pub(super) fn flip(maze: &Maze, edge: Edge) -> Option<Change> {
    Change::wall_on(edge, !has_wall_on(maze, edge), maze)
}

impl Stroke {
    /// The primary hand erases too if it begins on what it would draw.
    pub fn begin(tool: Tool, point: Point, hand: Hand, maze: &Maze) -> Self {
        let cell = SquareGrid(maze.size())
            .cell_at(point)
            .map(|cell| maze.size().id(cell));
        // Near a corner, the stroke could mean any of four walls.
        let is_undecided = tool == Tool::Wall && is_near_corner(point);
        let is_there = match tool {
            Tool::Wall => {
                !is_undecided
                    && nearest_edge(maze, point).is_some_and(|edge| has_wall_on(maze, edge))
            }
            Tool::Block => cell.is_some_and(|cell| maze.is_solid(cell)),
            Tool::Mud => cell.is_some_and(|cell| maze.cost(cell) > 1),
            Tool::Erase | Tool::Start | Tool::Goal => false,
        };
        Self {
            tool,
            draws: hand == Hand::Primary && !is_there && tool != Tool::Erase,
            last: None,
            undecided: (is_undecided && hand == Hand::Primary).then_some(point),
        }
    }

    /// A click beside a corner flips the nearest wall, as a click anywhere else does.
    pub fn release(self, maze: &Maze) -> Option<Change> {
        flip(maze, nearest_edge(maze, self.undecided?)?)
    }

    pub fn extend(&mut self, point: Point, maze: &Maze) -> Vec<Change> {
        self.undecided = self.undecided.filter(|first| first.distance(point) < 0.2);
        let grid = SquareGrid(maze.size());
        let to = clamped(point, grid);
        let before = self.last.replace(to);
        let from = before.unwrap_or(to);
        let touches_wall = match self.tool {
            Tool::Wall => !is_near_corner(to),
            Tool::Erase => is_on_line(to),
            _ => false,
        };
        if before.is_none() && touches_wall {
            let edge = nearest_edge(maze, to);
            return Vec::from_iter(edge.and_then(|edge| Change::wall_on(edge, self.draws, maze)));
        }
        let crossed = squares(from, to).filter_map(|square| grid.cell_at(square));
        let ids = crossed.clone().map(|cell| maze.size().id(cell));
        let under_pointer = grid.cell_at(to).map(|cell| maze.size().id(cell));
        match self.tool {
            Tool::Wall => along_lines(from, to, self.draws, maze),
            Tool::Block => ids
                .map(|cell| Change::Solid {
                    cell,
                    solid: self.draws,
                })
                .collect(),
            Tool::Mud => {
                let cost = if self.draws { MUD_COST } else { 1 };
                ids.map(|cell| Change::Cost { cell, cost }).collect()
            }
            Tool::Erase => clearing(&crossed.collect::<Vec<_>>(), maze),
            Tool::Start => Vec::from_iter(under_pointer.map(Change::Start)),
            Tool::Goal => Vec::from_iter(under_pointer.map(Change::Goal)),
        }
    }
}

/// The squares that a straight line passes through, each one sharing a side with the one before.
fn squares(from: Point, to: Point) -> impl Iterator<Item = Point> + Clone {
    let last = to.floor();
    std::iter::successors(Some(from.floor()), move |&square| {
        let ahead = (last - square).signum();
        let crossing = (square + ahead.max(Point::ZERO) - from) / (to - from);
        let is_sideways = square.x != last.x && (square.y == last.y || crossing.x <= crossing.y);
        let axis = if is_sideways { Point::X } else { Point::Y };
        (square != last).then(|| square + ahead * axis)
    })
}

fn clamped(point: Point, grid: SquareGrid) -> Point {
    if point.is_finite() {
        point.clamp(Point::NEG_ONE, grid.extent() + 1.0)
    } else {
        Point::NEG_ONE
    }
}

fn is_near_corner(point: Point) -> bool {
    (point - point.round()).abs().max_element() < 0.22
}

fn is_on_line(point: Point) -> bool {
    (point - point.round()).abs().min_element() < 0.2 && !is_near_corner(point)
}

/// The wall between each two corners of the grid that the stroke passes in turn.
fn along_lines(from: Point, to: Point, standing: bool, maze: &Maze) -> Vec<Change> {
    let grid = SquareGrid(maze.size());
    let corners: Vec<Point> = squares(from + 0.5, to + 0.5).collect();
    let wall_between = |two: &[Point]| {
        let side = if two[0].y == two[1].y {
            Direction::North
        } else {
            Direction::West
        };
        let cell = grid.cell_at(two[0].min(two[1]))?;
        Change::wall_on(grid.edge(cell, side), standing, maze)
    };
    corners.windows(2).filter_map(wall_between).collect()
}

fn clearing(cells: &[Cell], maze: &Maze) -> Vec<Change> {
    let ids = cells.iter().map(|&cell| maze.size().id(cell));
    let ground = ids.flat_map(|cell| {
        [
            Change::Solid { cell, solid: false },
            Change::Cost { cell, cost: 1 },
        ]
    });
    let wall_between = |two: &[Cell]| {
        let side = two[0]
            .direction_to(two[1])
            .filter(|side| !side.is_diagonal())?;
        Some(Change::Wall {
            cell: maze.size().id(two[0]),
            side,
            standing: false,
        })
    };
    ground
        .chain(cells.windows(2).filter_map(wall_between))
        .collect()
}
