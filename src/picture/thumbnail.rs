//! A small picture of a maze of any size, sampled pixel by pixel.

use glam::UVec2;
use tiny_skia::Pixmap;

use super::{
    CellOutline, Corners, Figure, Marker, MazeFigures, Palette, Picture, Traces, WallState, paint,
    route_width,
};
use crate::maze::{Cell, Maze, grid::Point};

/// The maze with its ends and a path, as large as fits in `room` pixels.
pub(crate) fn thumbnail(
    maze: &Maze,
    path: &[Cell],
    room: UVec2,
    palette: &'static Palette,
) -> Option<Pixmap> {
    const MOST_MARKED: usize = 200;
    const LEAST_PITCH_FOR_SIGNS: f64 = 6.0;
    let grid = maze.lattice();
    let exact = (room.as_dvec2() / grid.extent()).min_element().min(96.0);
    let pitch = if exact >= 4.0 { exact.floor() } else { exact };
    let size = (grid.extent() * pitch).as_uvec2().max(UVec2::ONE);
    let picture = Picture::new(maze, Traces::None, palette).at_pitch(pitch);
    let wall = (pitch / 12.0).max(1.0) / pitch;
    let colour_at = |point: Point| {
        let cell = grid.cell_at(point)?;
        let id = maze.size().id(cell);
        let is_walled = |ahead: Point| {
            grid.cell_at(point + ahead).is_some_and(|next| {
                next != cell && picture.wall(id, maze.size().id(next)) != WallState::Absent
            })
        };
        let is_on_wall = picture.shows_thin_walls()
            && (is_walled(Point::X * wall) || is_walled(Point::Y * wall));
        Some(if is_on_wall {
            picture.wall_colour(WallState::Standing)
        } else {
            picture.colour(id)
        })
    };
    let outside = if grid.has_floors() {
        palette.backdrop
    } else {
        palette.floor
    };
    let mut canvas = Pixmap::new(size.x, size.y)?;
    for (nth, pixel) in (0..).zip(canvas.data_mut().as_chunks_mut().0) {
        let point = (UVec2::new(nth % size.x, nth / size.x).as_dvec2() + 0.5) / pitch;
        *pixel = colour_at(point).unwrap_or(outside).opaque();
    }
    if maze.has_links() && pitch >= LEAST_PITCH_FOR_SIGNS {
        let figures = MazeFigures {
            picture,
            origin: Point::ZERO,
            pitch,
            corners: Corners::Sharp,
        };
        let emit = &mut |inked| paint(&mut canvas, &inked);
        figures.draw_path(path, route_width(pitch).max(2.0), emit);
        figures.draw_markers(pitch.max(20.0), Point::ZERO, emit);
        figures.draw_floor_labels(emit);
        return Some(canvas);
    }
    let centre = |cell: Cell| grid.centre(cell) * pitch;
    let sample = path.iter().step_by(path.len() / 20_000 + 1);
    let points = sample.copied().map(centre).collect();
    let width = route_width(pitch).max(2.0);
    let line = Figure::Line { points, width };
    paint(&mut canvas, &line.inked(palette.path));
    let outline = CellOutline::of(maze.grid());
    let goals = maze.goals().map(|goal| (Marker::Goal, goal));
    let start = (Marker::Start, maze.start());
    for (marker, cell) in goals.take(MOST_MARKED).chain([start]) {
        for inked in marker.figures(centre(cell), pitch.max(28.0), outline, palette) {
            paint(&mut canvas, &inked);
        }
    }
    Some(canvas)
}
