//! A task's maze on its page, with coordinates, and with the answer on a key.

use super::{
    Edition, Task,
    ink::{answer, bold, muted, palette},
};
use crate::{
    maze::{
        Cell, Maze,
        grid::{Area, Grid, Point},
    },
    picture::{
        Corners, Emit, MazeFigures, Picture, Traces,
        pdf::{Align, PdfPage},
    },
};

// In points.
const RULER_WIDTH: f64 = 18.0;
const LARGEST_PITCH: f64 = 62.0;
const LEAST_LABEL_SPACING: f64 = 12.0;

pub(super) struct Drawing<'a> {
    task: &'a Task,
    /// The task's maze, with its floors arranged to suit the page.
    maze: Maze,
    origin: Point,
    pitch: f64,
}

impl<'a> Drawing<'a> {
    pub fn fitted(task: &'a Task, room: Area) -> Self {
        let inner = room.grown(-RULER_WIDTH);
        let maze = task.maze.arranged_for(inner.size());
        let extent = maze.lattice().extent();
        let pitch = (inner.size() / extent).min_element().min(LARGEST_PITCH);
        Self {
            task,
            maze,
            origin: inner.min.midpoint(inner.max) - extent * pitch / 2.0,
            pitch,
        }
    }

    fn figures(&self) -> MazeFigures<'_> {
        MazeFigures {
            picture: Picture::new(&self.maze, Traces::None, palette()),
            origin: self.origin,
            pitch: self.pitch,
            corners: Corners::Round,
        }
    }

    pub fn draw(&self, page: &mut PdfPage<'_>, edition: Edition) {
        self.draw_figures(edition, &mut |inked| page.draw(&inked));
        let maze = &self.task.maze;
        let floors = maze.lattice().floors.count();
        if self.task.exercise.asks_for_order() && !maze.is_square() {
            self.write_addresses(page);
        } else if maze.grid() == Grid::Circle {
            (0..floors).for_each(|floor| self.write_rings(page, floor));
        } else {
            (0..floors).for_each(|floor| self.write_rulers(page, floor));
        }
        if !self.task.exercise.asks_for_order() {
            self.write_costs(page);
        } else if edition == Edition::Key {
            self.write_visits(page);
        }
    }

    fn draw_figures(&self, edition: Edition, emit: Emit<'_>) {
        let task = self.task;
        let figures = self.figures();
        let pitch = figures.pitch;
        figures.draw_tiles(palette().backdrop, emit);
        // Cells that are written in, or walled only by solid ones, need their outlines.
        if task.exercise.asks_for_order() || !task.maze.wall_kinds().thin {
            figures.draw_rulings(0.4, palette().floor.mix(palette().wall, 0.25), emit);
        }
        figures.draw_walls((pitch / 11.0).clamp(0.6, 2.4), emit);
        figures.draw_floor_labels(emit);
        if task.exercise.asks_for_order() {
            // Below the middle, which is left for the number.
            return figures.draw_markers(pitch * 0.38, Point::Y * pitch * 0.3, emit);
        }
        if let (Edition::Key, Some(path)) = (edition, task.solution.path()) {
            figures.draw_path(path, (pitch * 0.13).clamp(0.8, 3.0), emit);
        }
        figures.draw_markers(pitch.max(8.0) * 0.9, Point::ZERO, emit);
    }

    /// Every first, second, fifth or tenth line has a number.
    fn label_step(spacing: f64) -> usize {
        let is_roomy = |step: &usize| *step as f64 * spacing >= LEAST_LABEL_SPACING;
        [1, 2, 5].into_iter().find(is_roomy).unwrap_or(10)
    }

    fn write_rulers(&self, page: &mut PdfPage<'_>, floor: u32) {
        let Self { origin, pitch, .. } = *self;
        let lattice = self.maze.lattice();
        let rows = lattice.rows_of_floor(floor);
        let cols = lattice.size.cols();
        let area = lattice.floor_area(floor);
        let spacing = area.size() * pitch / Point::new(cols.into(), rows.len() as f64);
        // A floor's label stands above it.
        let numbers_down = if lattice.has_floors() {
            origin.y + area.max.y * pitch + 8.0
        } else {
            origin.y - 9.0
        };
        let font = muted((pitch * 0.4).clamp(7.0, 10.0));
        for col in (0..cols).step_by(Self::label_step(spacing.x)) {
            let at = Point::new(
                self.figures().centre(Cell::new(rows.start, col)).x,
                numbers_down,
            );
            page.write(&col.to_string(), at, Align::Centre, font);
        }
        let has_room =
            area.min.x == 0.0 || lattice.floor_label_area(floor).size().y * pitch >= RULER_WIDTH;
        if !has_room {
            return;
        }
        for row in rows.step_by(Self::label_step(spacing.y)) {
            let at =
                origin + Point::new(area.min.x, lattice.row_middle(row)) * pitch - Point::X * 6.0;
            page.write(&row.to_string(), at, Align::Right, font);
        }
    }

    /// Each ring's number stands in its first cell, and the last ring's places round the rim.
    fn write_rings(&self, page: &mut PdfPage<'_>, floor: u32) {
        let pitch = self.pitch;
        let size = self.task.maze.size();
        let rings = self.task.maze.lattice().rows_of_floor(floor);
        let step = Self::label_step(pitch * 0.8);
        for ring in rings.clone().step_by(step).skip(1) {
            let at = self.figures().centre(Cell::new(ring, 0));
            let font = muted((pitch * 0.45).min(9.0));
            page.write(&ring.to_string(), at, Align::Centre, font);
        }
        let hub = self.figures().centre(Cell::new(rings.start, 0));
        for place in (0..size.cols()).step_by(step) {
            let centre = self.figures().centre(Cell::new(rings.end - 1, place));
            let at = centre + (centre - hub).normalize_or_zero() * (pitch / 2.0 + 10.0);
            page.write(&place.to_string(), at, Align::Centre, muted(7.0));
        }
    }

    fn open_cells(&self) -> impl Iterator<Item = Cell> {
        let maze = &self.task.maze;
        let open = maze.ids().filter(|&id| !maze.is_solid(id));
        open.map(|id| maze.size().cell(id))
    }

    /// Writes each cell's row and column in it, because rulers are misread where columns zigzag.
    fn write_addresses(&self, page: &mut PdfPage<'_>) {
        let pitch = self.pitch;
        for cell in self.open_cells() {
            let at = self.figures().centre(cell) - Point::Y * pitch * 0.27;
            let address = format!("{},{}", cell.row, cell.col);
            page.write(&address, at, Align::Centre, muted((pitch * 0.2).min(8.0)));
        }
    }

    fn write_costs(&self, page: &mut PdfPage<'_>) {
        let maze = &self.task.maze;
        let pitch = self.pitch;
        for cell in self.open_cells() {
            let cost = maze.cost(maze.size().id(cell));
            if cost > 1 {
                let at = self.figures().centre(cell);
                page.write(&cost.to_string(), at, Align::Centre, bold(pitch * 0.3));
            }
        }
    }

    fn write_visits(&self, page: &mut PdfPage<'_>) {
        let font = answer(bold(self.pitch * 0.34));
        for (number, cell) in (1_u32..).zip(self.task.visits()) {
            let at = self.figures().centre(cell);
            page.write(&number.to_string(), at, Align::Centre, font);
        }
    }
}
