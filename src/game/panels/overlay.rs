//! The marks over a board's tiles: its border, the way, waiting cells, the ends and the current cell.

use bevy::math::DVec2;
use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::{
    Hud, icons,
    style::{bold, ink},
    widgets::square,
};
use crate::{
    game::{
        board::{Colours, MOST_TILES},
        camera::{Lens, Pixels, centre_of},
        scene::Findings,
        setup::Mode,
    },
    maze::{Cell, Direction},
    render::Rgb,
    run::Shape,
    timeline::Timeline,
};

/// Below this many pixels a cell, tile colours alone show the state.
const LEAST_PITCH_FOR_MARKS: f64 = 7.0;

/// A painter for one board, which thinks in cells.
pub(super) struct Canvas {
    pub lens: Lens,
    painter: Painter,
    scale: f32,
}

impl Canvas {
    pub fn new(ui: &Ui, lens: Lens, scale: f32) -> Self {
        let mut canvas = Self { lens, painter: ui.painter().clone(), scale };
        canvas.painter.set_clip_rect(canvas.rect(if lens.is_fitted() { lens.board.grown(6) } else { lens.board }));
        canvas
    }

    pub fn rect(&self, pixels: Pixels) -> Rect {
        let point = |pixel: bevy::math::I64Vec2| pos2(pixel.x as f32, pixel.y as f32) / self.scale;
        Rect::from_min_max(point(pixels.min), point(pixels.max))
    }

    /// A cell's side in points.
    pub fn side(&self) -> f32 {
        self.lens.pitch as f32 / self.scale
    }

    fn at(&self, point: DVec2) -> Pos2 {
        // An odd wall leaves the open part of a cell half a pixel off centre.
        let pixel = self.lens.pixel_from_cells(point) + (self.lens.wall % 2) as f64 / 2.0;
        pos2(pixel.x as f32, pixel.y as f32) / self.scale
    }

    fn centre(&self, cell: Cell) -> Pos2 {
        self.at(centre_of(cell))
    }

    fn shows(&self, centre: Pos2) -> bool {
        self.painter.clip_rect().expand(self.side() + 12.0).contains(centre)
    }

    /// Marks stay large enough to find, however small the cells are.
    fn mark_size(&self) -> f32 {
        self.side().clamp(16.0, 64.0)
    }

    /// A line through `points`, with straight runs drawn as one piece.
    fn route(&self, points: impl IntoIterator<Item = Pos2>, colour: Rgb) {
        let width = ((self.lens.pitch * 0.15).round().clamp(2.0, 9.0 * f64::from(self.scale)) as f32) / self.scale;
        let piece = |from: Pos2, to: Pos2| {
            let bounds = Rect::from_two_pos(from, to).expand(width / 2.0);
            if !bounds.intersects(self.painter.clip_rect()) {
            } else if from.x == to.x || from.y == to.y {
                self.painter.rect_filled(bounds, width / 2.0, ink(colour));
            } else {
                self.painter.line_segment([from, to], Stroke::new(width, ink(colour)));
                self.painter.circle_filled(to, width / 2.0, ink(colour));
            }
        };
        let mut points = points.into_iter();
        let Some((mut from, mut to)) = points.next().map(|first| (first, first)) else { return };
        for next in points {
            if !(from.x == to.x && to.x == next.x || from.y == to.y && to.y == next.y) {
                piece(std::mem::replace(&mut from, to), to);
            }
            to = next;
        }
        piece(from, to);
    }

    fn outline(&self, cell: Cell, colour: Rgb) {
        let area = square(self.centre(cell), self.side().max(10.0) + 3.0);
        self.painter.rect(
            area,
            5.0,
            ink(colour).gamma_multiply(0.16),
            Stroke::new(3.0, ink(colour)),
            StrokeKind::Middle,
        );
    }
}

impl Hud<'_, '_> {
    pub(super) fn overlay(&self, canvas: &Canvas, lane: usize) {
        let (board, palette, lens) = (&self.game.board, self.palette, canvas.lens);
        let colours = board.colours(lane);
        self.ground_marks(canvas, &colours);
        if let Some(timeline) = colours.timeline {
            self.way(canvas, timeline);
            self.waiting_cells(canvas, timeline);
        }
        let attempt = board.player.attempt.as_ref();
        if let Some(attempt) = attempt {
            let behind = attempt.route[..attempt.route.len() - 1].iter().map(|&cell| canvas.centre(cell));
            canvas.route(behind.chain([canvas.at(attempt.position)]), palette.path);
            attempt.hint.iter().for_each(|&cell| {
                canvas.painter.circle_filled(
                    canvas.centre(cell),
                    (canvas.side() * 0.14).max(2.0),
                    ink(palette.waiting),
                );
            });
        }

        let (maze, size) = (&board.scene.maze, canvas.mark_size());
        icons::start(&canvas.painter, canvas.centre(maze.start()), size, palette);
        for centre in maze
            .goals()
            .step_by(maze.goals().len() / 2000 + 1)
            .map(|goal| canvas.centre(goal))
            .filter(|&centre| canvas.shows(centre))
        {
            if canvas.side() < 14.0 {
                canvas.painter.circle_filled(centre, size * 0.5, ink(palette.backdrop));
            }
            icons::goal(&canvas.painter, centre, size, palette);
        }

        let running = colours.timeline.filter(|timeline| {
            !timeline.is_at_end()
                || timeline.found().is_none() && !timeline.is_generation() && self.game.setup.mode != Mode::Edit
        });
        let current =
            running.and_then(|timeline| timeline.log().current).map(|cell| canvas.centre(lens.size.cell(cell)));
        if let Some(centre) = current.or(attempt.map(|attempt| canvas.at(attempt.position))) {
            icons::current(&canvas.painter, centre, size, palette);
            if let Some(heading) = running.and_then(|timeline| timeline.state().heading()) {
                let way = vec2(heading.right() as f32, heading.down() as f32);
                icons::arrow(&canvas.painter, centre + way * size * 0.03, way, size * 0.27, palette.waiting);
            }
        }
        self.highlights(canvas, lane);
    }

    /// The border, the grid between solid cells, and the stipple that tells mud by its pattern.
    fn ground_marks(&self, canvas: &Canvas, colours: &Colours<'_>) {
        let (lens, palette, painter, kinds) = (canvas.lens, self.palette, &canvas.painter, self.game.board.scene.walls);
        let (frame, half) = (lens.maze(), lens.wall / 2);
        let is_drawn_on = self.game.setup.mode == Mode::Edit;
        if (is_drawn_on || (kinds.solid && !kinds.thin)) && lens.pitch >= 14.0 && lens.visible_count() <= MOST_TILES {
            let (area, stroke) = (
                canvas.rect(frame),
                Stroke::new(1.0 / canvas.scale, ink(palette.floor.mix(palette.wall, 0.4)).gamma_multiply(0.22)),
            );
            let [rows, cols] = lens.visible();
            let line = |origin: i64, index| (origin as f32 + lens.line(index) as f32 + 0.5) / canvas.scale;
            rows.for_each(|row| {
                painter.hline(area.x_range(), line(lens.origin.y, row), stroke);
            });
            cols.for_each(|col| {
                painter.vline(line(lens.origin.x, col), area.y_range(), stroke);
            });
        }
        let outer = Pixels { min: frame.min - half, max: frame.max - half + lens.wall }.within(lens.board.grown(40));
        let border = if kinds.solid && !kinds.thin { palette.solid } else { palette.wall };
        painter.rect_stroke(
            canvas.rect(outer),
            0.0,
            Stroke::new(lens.wall as f32 / canvas.scale, ink(border)),
            StrokeKind::Inside,
        );

        if lens.pitch < 14.0 || lens.visible_count() > MOST_TILES {
            return;
        }
        let (maze, side) = (colours.maze, canvas.side());
        for cell in lens.visible_cells() {
            let (id, centre) = (lens.size.id(cell), canvas.centre(cell));
            if maze.cost(id) > 1 && !maze.is_solid(id) && !colours.is_hidden(id) {
                for offset in [vec2(-0.24, -0.2), vec2(0.22, -0.25), vec2(-0.18, 0.25), vec2(0.25, 0.2)] {
                    painter.rect_filled(
                        square(centre + offset * side, side * 0.09),
                        0.0,
                        ink(palette.mud.mix(palette.text, 0.3)),
                    );
                }
            }
            let Some(state) = colours.timeline.map(Timeline::state).filter(|state| state.heading().is_some()) else {
                continue;
            };
            for direction in maze.exits(id).only(|side| matches!(side, Direction::South | Direction::East)) {
                let (along, marks) =
                    (vec2(direction.right() as f32, direction.down() as f32), state.chalk(maze, id, direction));
                for nth in 0..marks {
                    let middle = centre + along * side * (0.5 + (f32::from(nth) - f32::from(marks - 1) / 2.0) * 0.16);
                    let half: Vec2 = along.rot90() * side * 0.2;
                    painter.line_segment(
                        [middle - half, middle + half],
                        Stroke::new((side * 0.06).max(1.2), ink(palette.waiting_text)),
                    );
                }
            }
        }
    }

    fn way(&self, canvas: &Canvas, timeline: &Timeline) {
        const LONGEST_TRACED: usize = 20_000;
        let (lens, way) = (canvas.lens, timeline.way());
        if lens.pitch < LEAST_PITCH_FOR_MARKS || way.cells().len() < 2 {
            return;
        }
        if way.cells().len() <= LONGEST_TRACED {
            return canvas.route(way.cells().iter().map(|&id| canvas.centre(lens.size.cell(id))), self.palette.path);
        }
        // A way of millions of cells is found from the cells in view instead.
        for cell in lens.visible_cells().filter(|&cell| way.has(lens.size.id(cell))) {
            let before = timeline.record().tracks.way_back(lens.size.id(cell)).and_then(|back| cell.toward(back));
            canvas.route([cell].into_iter().chain(before).map(|cell| canvas.centre(cell)), self.palette.path);
        }
    }

    fn waiting_cells(&self, canvas: &Canvas, timeline: &Timeline) {
        const MOST_NUMBERED: usize = 99;
        const MOST_DOTS: usize = 1500;
        let (lens, container, step, side) = (canvas.lens, timeline.state().container(), timeline.step(), canvas.side());
        let is_waiting = |id: crate::maze::CellId| {
            let stamps = timeline.record().stamps[id.index()];
            stamps.is_waiting(step) && stamps.visited > step
        };
        if lens.pitch < 3.0 {
            let sampled = container.cells(container.len() / MOST_DOTS + 1).into_iter();
            for centre in sampled.filter(|&id| is_waiting(id)).map(|id| canvas.centre(lens.size.cell(id))) {
                canvas.painter.rect_filled(square(centre, 3.0), 0.0, ink(self.palette.waiting));
            }
        } else if lens.pitch >= LEAST_PITCH_FOR_MARKS {
            for cell in lens.visible_cells().filter(|&cell| is_waiting(lens.size.id(cell))) {
                icons::waiting(&canvas.painter, canvas.centre(cell), side.min(70.0), self.palette);
            }
        }
        if side < 19.0 || container.shape() == Shape::List || self.game.quiz.is_asking(&self.game.setup) {
            return;
        }
        let entries = container.entries(0..MOST_NUMBERED);
        for (index, entry) in entries.iter().enumerate().filter(|(_, entry)| is_waiting(entry.cell)) {
            if entries[..index].iter().all(|earlier| earlier.cell != entry.cell) {
                let font = bold((side.min(70.0) * if index < 9 { 0.44 } else { 0.38 }).round());
                canvas.painter.text(
                    canvas.centre(lens.size.cell(entry.cell)),
                    Align2::CENTER_CENTER,
                    index + 1,
                    font,
                    ink(self.palette.on_waiting),
                );
            }
        }
    }

    /// The cell under the pointer, the editor's cursor, and where an answer first goes wrong.
    fn highlights(&self, canvas: &Canvas, lane: usize) {
        let (game, size) = (self.game, canvas.lens.size);
        let timeline = game.board.solvers.lanes.get(lane).map(|lane| &lane.timeline);
        if let (Findings::Check { first_difference: Some(step), .. }, Some(timeline)) =
            (&game.board.scene.findings, timeline)
            && game.board.solvers.step() == game.board.solvers.last_step().min(*step)
            && timeline.log().current.is_some()
        {
            canvas.outline(timeline.log().here(), if lane == 0 { self.palette.danger } else { self.palette.start });
        }
        if let Some(cursor) = game.editor.cursor.filter(|&cell| game.setup.mode == Mode::Edit && size.contains(cell)) {
            canvas.outline(cursor, self.palette.accent);
        }
        if let Some(wall) =
            self.pointed_wall.and_then(|wall| Some(canvas.lens.wall(size.cell(wall.cell()), wall.direction()?)))
        {
            canvas.painter.rect_filled(canvas.rect(wall.grown(1)), 1.0, ink(self.palette.accent));
        } else if let Some(cell) = self.pointed_at {
            canvas.outline(size.cell(cell), self.palette.text);
        }
    }
}
