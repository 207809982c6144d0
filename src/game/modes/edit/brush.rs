//! The changes that a stroke of each tool makes.

use super::{Tool, change::Change, trail};
use crate::{
    Cell, Grid, Maze,
    game::model::StrokeButton,
    maze::{
        LinkKind, MUD_COST,
        grid::{Edge, Lattice, Point},
    },
};

#[derive(Clone, Copy)]
pub(super) struct Stroke {
    tool: Tool,
    /// Whether the stroke draws, or else erases.
    draws: bool,
    /// The pointer's last place, or `None` until the stroke has touched the maze.
    last: Option<Point>,
    /// Where a wall stroke began beside a corner, until it moves and so shows which wall it means.
    undecided: Option<Point>,
}

/// The inner edge that is nearest to a point.
pub(super) fn nearest_edge(maze: &Maze, point: Point) -> Option<Edge> {
    let is_inner = |edge| Change::wall_on(edge, true, maze).is_some();
    maze.lattice().nearest_edge(point, is_inner)
}

fn has_wall_on(maze: &Maze, edge: Edge) -> bool {
    Change::wall_on(edge, false, maze).is_some_and(|removal| removal.alters(maze))
}

pub(super) fn flip(maze: &Maze, edge: Edge) -> Option<Change> {
    Change::wall_on(edge, !has_wall_on(maze, edge), maze)
}

impl Stroke {
    /// The primary button erases too, if the stroke begins on what it would draw.
    pub fn begin(tool: Tool, point: Point, hand: StrokeButton, maze: &Maze) -> Self {
        let grid = maze.lattice();
        let cell = grid.cell_at(point).and_then(|cell| maze.find(cell));
        // Near a corner, the stroke could mean any of the walls that meet there.
        let is_undecided = tool == Tool::Wall && is_near_corner(point, grid);
        let is_on_own_kind = match tool {
            Tool::Wall => {
                !is_undecided
                    && nearest_edge(maze, point).is_some_and(|edge| has_wall_on(maze, edge))
            }
            Tool::Block => cell.is_some_and(|cell| maze.is_solid(cell)),
            Tool::Mud => cell.is_some_and(|cell| maze.cost(cell) > 1),
            Tool::Erase | Tool::Start | Tool::Goal | Tool::Link => false,
        };
        Self {
            tool,
            draws: hand == StrokeButton::Primary && !is_on_own_kind && tool != Tool::Erase,
            last: None,
            undecided: (is_undecided && hand == StrokeButton::Primary).then_some(point),
        }
    }

    /// A click beside a corner flips the nearest wall, as a click anywhere else does.
    pub fn release(self, maze: &Maze) -> Option<Change> {
        flip(maze, nearest_edge(maze, self.undecided?)?)
    }

    pub fn extend(&mut self, point: Point, maze: &Maze) -> Vec<Change> {
        self.undecided = self.undecided.filter(|first| first.distance(point) < 0.2);
        let grid = maze.lattice();
        let to = clamped(point, grid);
        let before = self.last.replace(to);
        let from = before.unwrap_or(to);
        let touches_wall = match self.tool {
            Tool::Wall => !is_near_corner(to, grid),
            Tool::Erase => is_on_line(to, maze),
            _ => false,
        };
        if before.is_none() && touches_wall {
            let edge = nearest_edge(maze, to);
            return Vec::from_iter(edge.and_then(|edge| Change::wall_on(edge, self.draws, maze)));
        }
        let mut crossed = trail::cells_crossed(grid, from, to);
        crossed.retain(|&cell| maze.find(cell).is_some());
        let ids = crossed.iter().map(|&cell| maze.size().id(cell));
        let under_pointer = grid.cell_at(to).and_then(|cell| maze.find(cell));
        match self.tool {
            Tool::Wall => trail::edges_followed(grid, from, to)
                .into_iter()
                .filter_map(|edge| Change::wall_on(edge, self.draws, maze))
                .collect(),
            Tool::Block => ids.map(|cell| Change::Solid(cell, self.draws)).collect(),
            Tool::Mud => {
                let cost = if self.draws { MUD_COST } else { 1 };
                ids.map(|cell| Change::Cost(cell, cost)).collect()
            }
            Tool::Erase => clearing(&crossed, maze),
            Tool::Start => Vec::from_iter(under_pointer.map(Change::Start)),
            Tool::Goal => Vec::from_iter(under_pointer.map(Change::Goal)),
            // A link is made from two picked cells, and not from a stroke.
            Tool::Link => Vec::new(),
        }
    }
}

fn clamped(point: Point, grid: Lattice) -> Point {
    if point.is_finite() {
        point.clamp(Point::NEG_ONE, grid.extent() + 1.0)
    } else {
        Point::NEG_ONE
    }
}

fn is_near_corner(point: Point, grid: Lattice) -> bool {
    // A hexagon's sides are short.
    let reach = if grid.grid == Grid::Hex { 0.15 } else { 0.25 };
    trail::nearest_corner(grid, point).is_some_and(|corner| corner.distance(point) < reach)
}

fn is_on_line(point: Point, maze: &Maze) -> bool {
    let is_near = |edge: Edge| edge.line.distance_to(point) < 0.2;
    nearest_edge(maze, point).is_some_and(is_near) && !is_near_corner(point, maze.lattice())
}

fn clearing(cells: &[Cell], maze: &Maze) -> Vec<Change> {
    let ids = cells.iter().map(|&cell| maze.size().id(cell));
    // A tunnel goes with its bridge's wall, so that erasing beside it leaves it whole.
    let ends = ids.clone().flat_map(|cell| maze.link_ends(cell));
    let links = ends
        .filter(|end| end.kind != LinkKind::Tunnel)
        .map(|end| Change::RemoveLink(end.link()));
    let ground = ids.flat_map(|cell| [Change::Solid(cell, false), Change::Cost(cell, 1)]);
    let walls = cells.windows(2).filter_map(|two| {
        let side = maze.lattice().side_to(two[0], two[1])?;
        Some(Change::Wall(maze.size().id(two[0]), side, false))
    });
    ground.chain(walls).chain(links).collect()
}
