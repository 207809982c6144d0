//! What a stroke of each tool does to a maze. Points are counted in cells, x then y.

use bevy::math::DVec2;

use crate::{
    Cell, Maze,
    game::camera::cell_at,
    maze::{Arrival, CellId, Direction, MUD_COST},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Tool {
    Wall,
    Block,
    Mud,
    Erase,
    Start,
    Goal,
}

impl Tool {
    pub const ALL: [Self; 6] = [
        Self::Wall,
        Self::Block,
        Self::Mud,
        Self::Erase,
        Self::Start,
        Self::Goal,
    ];

    pub fn title(self) -> &'static str {
        ["Thin wall", "Solid cell", "Mud", "Erase", "Start", "Goal"][self as usize]
    }

    pub fn hint(self) -> &'static str {
        match self {
            Self::Wall => {
                "Drag along the lines to draw. Start on a wall, or use the right button, to erase."
            }
            Self::Block => {
                "Drag to fill cells. Start on a solid one, or use the right button, to clear them."
            }
            Self::Mud => "Drag to paint mud, which costs 5 to enter. Dijkstra and A* avoid it.",
            Self::Erase => "Drag through walls, solid cells and mud to clear them.",
            Self::Start => "Click or drag to move the start.",
            Self::Goal => "Click or drag to move the goal.",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Ink {
    Draw,
    Erase,
}

#[derive(Clone, Copy)]
pub(super) struct Stroke {
    tool: Tool,
    ink: Ink,
    last: DVec2,
    has_begun: bool,
    /// Where a wall stroke began beside a corner, until it moves and so shows which wall it means.
    undecided: Option<DVec2>,
}

/// The inner wall whose line is nearest to a point, as a cell and its side.
pub(in crate::game) fn nearest_wall(maze: &Maze, point: DVec2) -> Option<Arrival> {
    let cell = maze.size().id(cell_at(point, maze.size())?);
    let within = point.fract();
    let distance =
        |side: Direction| [within.y, 1.0 - within.y, 1.0 - within.x, within.x][side as usize];
    maze.sides(cell)
        .min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
        .map(|side| Arrival::by(side, cell))
}

/// The squares that a straight line passes through, each one sharing a side with the one before.
fn squares(from: DVec2, to: DVec2) -> impl Iterator<Item = DVec2> {
    let last = to.floor();
    let along = to - from;
    std::iter::successors(Some(from.floor()), move |&square| {
        let ahead = (last - square).signum();
        let crossing = (square + ahead.max(DVec2::ZERO) - from) / along;
        let sideways = square.x != last.x && (square.y == last.y || crossing.x <= crossing.y);
        (square != last).then(|| {
            square
                + if sideways {
                    DVec2::new(ahead.x, 0.0)
                } else {
                    DVec2::new(0.0, ahead.y)
                }
        })
    })
}

impl Stroke {
    pub fn begin(tool: Tool, point: DVec2, ink: Option<Ink>, maze: &Maze) -> Self {
        let cell = cell_at(point, maze.size()).map(|cell| maze.size().id(cell));
        let undecided = Some(point)
            .filter(|&point| tool == Tool::Wall && ink.is_none() && is_near_corner(point));
        let is_there = match tool {
            // Near a corner, the stroke could mean any of four walls.
            Tool::Wall => nearest_wall(maze, point)
                .filter(|_| !is_near_corner(point))
                .is_some_and(|wall| {
                    wall.direction()
                        .is_some_and(|side| maze.has_wall(wall.cell(), side))
                }),
            Tool::Block => cell.is_some_and(|cell| maze.is_solid(cell)),
            Tool::Mud => cell.is_some_and(|cell| maze.cost(cell) > 1),
            Tool::Erase | Tool::Start | Tool::Goal => false,
        };
        Self {
            tool,
            ink: ink.unwrap_or(if is_there { Ink::Erase } else { Ink::Draw }),
            last: clamped(point, maze),
            has_begun: false,
            undecided,
        }
    }

    /// A click beside a corner flips the nearest wall, as a click anywhere else does.
    pub fn release(self, maze: &mut Maze) {
        if let Some((cell, side)) = self
            .undecided
            .and_then(|point| nearest_wall(maze, point))
            .and_then(|wall| Some((wall.cell(), wall.direction()?)))
        {
            maze.set_wall(cell, side, !maze.has_wall(cell, side));
        }
    }

    pub fn extend(&mut self, point: DVec2, maze: &mut Maze) {
        self.undecided = self.undecided.filter(|first| first.distance(point) < 0.2);
        let size = maze.size();
        let to = clamped(point, maze);
        let from = std::mem::replace(&mut self.last, to);
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        let draws = self.ink == Ink::Draw;
        let cells = || squares(from, to).filter_map(move |square| cell_at(square, size));
        match self.tool {
            Tool::Wall | Tool::Erase
                if is_first && is_on_line(to)
                    || self.tool == Tool::Wall && is_first && !is_near_corner(to) =>
            {
                if let Some((cell, side)) =
                    nearest_wall(maze, to).and_then(|wall| Some((wall.cell(), wall.direction()?)))
                {
                    maze.set_wall(cell, side, draws && self.tool == Tool::Wall);
                }
            }
            Tool::Wall => follow_lines(from, to, draws, maze),
            Tool::Block => cells()
                .map(|cell| size.id(cell))
                .for_each(|cell| maze.set_solid(cell, draws && !is_end(maze, cell))),
            Tool::Mud => cells()
                .for_each(|cell| maze.set_cost(size.id(cell), if draws { MUD_COST } else { 1 })),
            Tool::Erase => clear(&cells().collect::<Vec<_>>(), maze),
            // A wall or the outside is refused, and the end stays where it was.
            Tool::Start => drop(cell_at(to, size).map(|cell| maze.set_start(cell))),
            Tool::Goal => drop(cell_at(to, size).map(|cell| maze.set_goal(cell))),
        }
    }
}

fn clamped(point: DVec2, maze: &Maze) -> DVec2 {
    let beyond = DVec2::new(maze.size().cols().into(), maze.size().rows().into()) + 1.0;
    if point.is_finite() {
        point.clamp(DVec2::NEG_ONE, beyond)
    } else {
        DVec2::NEG_ONE
    }
}

fn is_near_corner(point: DVec2) -> bool {
    (point - point.round()).abs().max_element() < 0.22
}

fn is_on_line(point: DVec2) -> bool {
    (point - point.round()).abs().min_element() < 0.2 && !is_near_corner(point)
}

fn is_end(maze: &Maze, cell: CellId) -> bool {
    cell == maze.start_id() || maze.is_goal(cell)
}

/// Sets the wall between each two corners of the grid that the stroke passes in turn.
fn follow_lines(from: DVec2, to: DVec2, standing: bool, maze: &mut Maze) {
    let corners: Vec<DVec2> = squares(from + 0.5, to + 0.5).collect();
    for two in corners.windows(2) {
        let side = if two[0].y == two[1].y {
            Direction::North
        } else {
            Direction::West
        };
        let cell = cell_at(two[0].min(two[1]), maze.size()).map(|cell| maze.size().id(cell));
        if let Some(cell) = cell.filter(|&cell| maze.sides(cell).has(side)) {
            maze.set_wall(cell, side, standing);
        }
    }
}

fn clear(cells: &[Cell], maze: &mut Maze) {
    let size = maze.size();
    for (index, &cell) in cells.iter().enumerate() {
        maze.set_solid(size.id(cell), false);
        maze.set_cost(size.id(cell), 1);
        if let Some(side) = cells
            .get(index + 1)
            .and_then(|&next| cell.direction_to(next))
            .filter(|side| !side.is_diagonal())
        {
            maze.set_wall(size.id(cell), side, false);
        }
    }
}
