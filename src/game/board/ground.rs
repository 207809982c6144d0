//! What lies flat on the tiles: the border, faint lines between cells, mud's stipple and chalk.

use bevy::prelude::*;

use super::{
    pieces::{Depth, Pieces, Placed},
    stamps::{Stamp, Stamper},
    view::{Board, View},
};
use crate::{
    Cell,
    algorithms::run::WorkingMarks,
    game::model::{Lens, Phase, Pixels},
    maze::grid::{Area, Bearing, Point},
    picture::Marker,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (place_border, rule_cells, mark_ground).in_set(Phase::Paint),
    );
}

#[derive(Component, PartialEq, Eq, Hash)]
struct Border {
    lane: usize,
    side: usize,
}

#[derive(Component, PartialEq, Eq, Hash)]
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

fn place_border(board: Board, mut border: Pieces<Border>) {
    let mut wanted = Vec::new();
    for View {
        lane,
        lens,
        picture,
        ..
    } in board.views().into_iter().filter(|_| !board.is_shaped())
    {
        let colour = picture.border_colour(board.scene.walls);
        let corners = Area::spanning(&[Point::ZERO, lens.grid.extent()]).corners();
        for (side, (&from, &to)) in corners
            .iter()
            .zip(corners.iter().cycle().skip(1))
            .enumerate()
        {
            let area = lens.wall_between(from, to).within(lens.clip());
            wanted.push((
                Border { lane, side },
                Placed::block(area, colour, Depth::Border),
            ));
        }
    }
    border.show(wanted);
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

fn rule_cells(board: Board, mut pieces: Pieces<Ruling>) {
    let mut wanted = Vec::new();
    for view in board
        .views()
        .iter()
        .filter(|view| board.is_ruled(view.lens) && !board.is_shaped())
    {
        for (nth, area) in rulings(view.lens).enumerate() {
            let mut line = Placed::block(area, view.picture.palette.ruling(), Depth::Ruling);
            line.sprite.color.set_alpha(0.22);
            wanted.push((
                Ruling {
                    lane: view.lane,
                    nth,
                },
                line,
            ));
        }
    }
    pieces.show(wanted);
}

/// The marks that belong to a cell, and where they lie.
fn marks_of(view: &View, cell: Cell) -> Vec<(Marker, Point)> {
    let maze = view.picture.maze;
    let grid = view.lens.grid;
    let id = maze.size().id(cell);
    let mut marks = Vec::new();
    if maze.cost(id) > 1 && !maze.is_solid(id) {
        marks.push((Marker::Stipple, grid.centre(cell)));
    }
    let state = view.picture.timeline().map(|timeline| timeline.state());
    if let Some(state) = state.filter(|state| state.scratch() == Some(WorkingMarks::Chalk)) {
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

fn mark_ground(board: Board, mut stamper: Stamper, mut pieces: Pieces<GroundMark>) {
    let mut wanted = Vec::new();
    for view in board
        .views()
        .iter()
        .filter(|view| board.shows_detail(view.lens))
    {
        for cell in view.lens.visible_cells() {
            for (marker, point) in marks_of(view, cell) {
                let stamp = Stamp::new(marker, view.lens.pitch);
                let placed = stamper.on_point(stamp, point, view.lens, Depth::GroundMark);
                wanted.extend(placed.map(|placed| {
                    (
                        GroundMark {
                            lane: view.lane,
                            cell,
                            marker,
                        },
                        placed,
                    )
                }));
            }
        }
    }
    pieces.show(wanted);
}
