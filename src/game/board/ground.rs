//! What lies flat on the tiles: the border, faint lines between cells, mud's stipple and chalk.

use bevy::prelude::*;

use super::{
    pieces::{Depth, Pieces, colour},
    shapes::{Shape, Shapes, opacity_of_mix},
    stamps::{Stamp, Stamper},
    view::{Board, LaneView},
};
use crate::{
    Cell,
    algorithms::run::WorkingMarks,
    game::model::{Lens, Phase, Pixels},
    maze::{
        Direction,
        grid::{Area, Bearing, Edge, Point},
    },
    picture::Marker,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (place_border, rule_cells, mark_ground);
    app.add_systems(Update, systems.in_set(Phase::Paint));
}

/// How much of its own colour a ruling has, in a maze that is not a rectangle of squares.
pub(super) const RULING_STRENGTH: f32 = 0.4;

/// A side of a rectangle of squares, or one outer edge of any other maze.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Border {
    lane: usize,
    nth: usize,
}

/// A faint line between cells.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
struct Ruling {
    lane: usize,
    nth: usize,
}

#[derive(Component, PartialEq, Eq, Hash)]
struct GroundMark {
    lane: usize,
    cell: Cell,
    marker: Marker,
}

fn place_border(board: Board, mut border: Shapes<Border>) {
    if !border.follow(&board) {
        return;
    }
    for view in board.views() {
        let LaneView { lane, lens, .. } = view;
        let fill = colour(view.picture.border_colour(board.scene.walls));
        if !board.is_shaped() && !view.has_ribbons {
            let corners = Area::spanning(&[Point::ZERO, lens.grid.extent()]).corners();
            for nth in 0..4 {
                let side = lens.wall_between(corners[nth], corners[(nth + 1) % 4]);
                let shape = Shape::Block(side.within(lens.clip()));
                border.add(Border { lane, nth }, shape, lens, fill, Depth::Border);
            }
        } else if board.uses_tiles() {
            for edge in view.edges().filter(|edge| edge.beyond.is_none()) {
                let nth = number_of(edge, lens);
                let shape = Shape::wall(&view, edge.line);
                border.add(Border { lane, nth }, shape, lens, fill, Depth::Outline);
            }
        }
    }
    border.show(&board);
}

/// A number that an edge keeps while the maze is panned, so that it keeps its mask too.
fn number_of(edge: Edge, lens: &Lens) -> usize {
    lens.grid.size.id(edge.cell).index() * Direction::ALL.len() + edge.side as usize
}

/// A line of one pixel before each row and column in view.
fn rulings(lens: &Lens) -> impl Iterator<Item = Pixels> {
    let maze = lens.maze();
    let line = |index: u32| lens.snapped(Point::splat(index.into()));
    let [rows, cols] = lens.grid.lines_in(lens.view());
    let level = rows.map(move |row| line(row).y).map(move |y| Pixels {
        min: maze.min.with_y(y),
        max: maze.max.with_y(y + 1),
    });
    let upright = cols.map(move |col| line(col).x).map(move |x| Pixels {
        min: maze.min.with_x(x),
        max: maze.max.with_x(x + 1),
    });
    level.chain(upright).map(|area| area.within(lens.board))
}

fn rule_cells(board: Board, mut lines: Shapes<Ruling>) {
    if !lines.follow(&board) {
        return;
    }
    for view in board.views() {
        let LaneView { lane, lens, .. } = view;
        if !board.is_ruled(lens) {
            continue;
        }
        let palette = view.picture.palette;
        if !board.is_shaped() {
            let fill = colour(palette.ruling()).with_alpha(0.22);
            for (nth, shape) in rulings(lens).map(Shape::Block).enumerate() {
                lines.add(Ruling { lane, nth }, shape, lens, fill, Depth::Ruling);
            }
        } else if board.uses_tiles() {
            let opacity = opacity_of_mix(palette.floor, palette.ruling(), RULING_STRENGTH);
            let fill = colour(palette.ruling()).with_alpha(opacity);
            for edge in view.edges().filter(|edge| edge.beyond.is_some()) {
                let nth = number_of(edge, lens);
                let shape = Shape::Line(edge.line, 1);
                lines.add(Ruling { lane, nth }, shape, lens, fill, Depth::Ruling);
            }
        }
    }
    lines.show(&board);
}

/// The marks that belong to a cell, and where they lie.
fn marks_of(view: &LaneView, cell: Cell) -> Vec<(Marker, Point)> {
    let maze = view.picture.maze;
    let grid = view.lens.grid;
    let id = maze.size().id(cell);
    let mut marks = Vec::new();
    if maze.cost(id) > 1 && !maze.is_solid(id) {
        marks.push((Marker::Stipple, grid.centre(cell)));
    }
    let state = view.picture.timeline().map(|timeline| timeline.state());
    if let Some(state) = state.filter(|state| state.working_marks() == Some(WorkingMarks::Chalk)) {
        for along in maze.exits(id) {
            let edge = grid.edge(cell, along);
            let count = state.chalk(maze, id, along);
            if count > 0 && edge.parted_cells().is_some() {
                let along = Bearing::of(grid.outward(cell, along));
                marks.push((Marker::Chalk { along, count }, edge.middle()));
            }
        }
    }
    marks
}

fn mark_ground(board: Board, mut stamper: Stamper, mut marks: Pieces<GroundMark>) {
    for view in board.detailed_views() {
        let LaneView { lane, lens, .. } = view;
        for cell in lens.visible_cells() {
            for (marker, point) in marks_of(&view, cell) {
                let stamp = Stamp::new(marker, lens.pitch);
                let placed = stamper.on_point(stamp, point, lens);
                marks.add(GroundMark { lane, cell, marker }, placed);
            }
        }
    }
    marks.show();
}
