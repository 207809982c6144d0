//! The marks over a board's tiles: its border, the way, waiting cells, the ends and the current cell.

use bevy_egui::egui::{Align2, Stroke, StrokeKind, Vec2, vec2};

use super::{
    Hud,
    canvas::Canvas,
    icons,
    style::{bold, ink},
    widgets::square,
};
use crate::{
    check::{Question, Verdict},
    game::{
        board::{Colours, MOST_TILES},
        camera::Pixels,
        scene::Findings,
        setup::Mode,
    },
    maze::{Cell, CellId, Direction},
    run::Shape,
    timeline::Timeline,
};

/// Below this many pixels a cell, tile colours alone show the state.
const LEAST_PITCH_FOR_MARKS: f64 = 7.0;
/// In points.
const LEAST_SIDE_FOR_NUMBERS: f32 = 19.0;
const LONGEST_TRACED: usize = 20_000;

/// Whether a cell is in the container and has not been visited.
fn is_waiting(timeline: &Timeline, cell: CellId) -> bool {
    let stamps = timeline.record().stamps[cell.index()];
    stamps.is_waiting(timeline.step()) && stamps.visited > timeline.step()
}

impl Hud<'_, '_> {
    pub(super) fn overlay(&self, canvas: &Canvas, lane: usize) {
        let board = &self.game.board;
        let palette = self.palette;
        let lens = canvas.lens;
        let colours = board.colours(lane);
        self.ground_marks(canvas, &colours);
        if let Some(timeline) = colours.timeline {
            self.way(canvas, timeline);
            self.waiting_cells(canvas, timeline);
        }
        if lane == 0 {
            self.misstep(canvas);
        }
        let attempt = board.player.attempt.as_ref();
        if let Some(attempt) = attempt {
            let behind = attempt.route[..attempt.route.len() - 1]
                .iter()
                .map(|&cell| canvas.centre(cell));
            canvas.route(behind.chain([canvas.at(attempt.position)]), palette.path);
            attempt.hint.iter().for_each(|&cell| {
                canvas.painter.circle_filled(
                    canvas.centre(cell),
                    (canvas.side() * 0.14).max(2.0),
                    ink(palette.waiting),
                );
            });
        }

        let maze = &board.scene.maze;
        let size = canvas.mark_size();
        icons::start(&canvas.painter, canvas.centre(maze.start()), size, palette);
        for goal in maze
            .goals()
            .step_by(maze.goals().len() / 2000 + 1)
            .filter(|&goal| canvas.shows(canvas.centre(goal)))
        {
            let centre = canvas.centre(goal);
            if canvas.side() < 14.0 {
                canvas
                    .painter
                    .circle_filled(centre, size * 0.5, ink(palette.backdrop));
            }
            if canvas.side() >= LEAST_SIDE_FOR_NUMBERS
                && colours
                    .timeline
                    .is_some_and(|timeline| is_waiting(timeline, lens.size.id(goal)))
            {
                // The flag moves to a corner, off the waiting cell's number.
                let corner = centre + vec2(0.33, -0.33) * size;
                canvas
                    .painter
                    .circle_filled(corner, size * 0.24, ink(palette.backdrop));
                icons::goal(&canvas.painter, corner, size * 0.5, palette);
            } else {
                icons::goal(&canvas.painter, centre, size, palette);
            }
        }

        let running = colours.timeline.filter(|timeline| {
            !timeline.is_at_end()
                || timeline.found().is_none()
                    && !timeline.is_generation()
                    && self.game.setup.mode != Mode::Edit
        });
        let current = running
            .and_then(|timeline| timeline.log().current)
            .map(|cell| canvas.centre(lens.size.cell(cell)));
        if let Some(centre) = current.or(attempt.map(|attempt| canvas.at(attempt.position))) {
            icons::current(&canvas.painter, centre, size, palette);
            if let Some(heading) = running.and_then(|timeline| timeline.state().heading()) {
                let way = vec2(heading.right() as f32, heading.down() as f32);
                icons::arrow(
                    &canvas.painter,
                    centre + way * size * 0.03,
                    way,
                    size * 0.27,
                    palette.waiting,
                );
            }
        }
        self.highlights(canvas, lane);
    }

    /// The border, the grid between solid cells, and the stipple that tells mud by its pattern.
    fn ground_marks(&self, canvas: &Canvas, colours: &Colours<'_>) {
        let lens = canvas.lens;
        let palette = self.palette;
        let painter = &canvas.painter;
        let kinds = self.game.board.scene.walls;
        let frame = lens.maze();
        let half = lens.wall / 2;
        let is_drawn_on = self.game.setup.mode == Mode::Edit;
        if (is_drawn_on || (kinds.solid && !kinds.thin))
            && lens.pitch >= 14.0
            && lens.visible_count() <= MOST_TILES
        {
            let area = canvas.rect(frame);
            let stroke = Stroke::new(
                1.0 / canvas.scale,
                ink(palette.floor.mix(palette.wall, 0.4)).gamma_multiply(0.22),
            );
            let [rows, cols] = lens.visible();
            let line =
                |origin: i64, index| (origin as f32 + lens.line(index) as f32 + 0.5) / canvas.scale;
            rows.for_each(|row| {
                painter.hline(area.x_range(), line(lens.origin.y, row), stroke);
            });
            cols.for_each(|col| {
                painter.vline(line(lens.origin.x, col), area.y_range(), stroke);
            });
        }
        let outer = Pixels {
            min: frame.min - half,
            max: frame.max - half + lens.wall,
        }
        .within(lens.board.grown(40));
        let border = if kinds.solid && !kinds.thin {
            palette.solid
        } else {
            palette.wall
        };
        painter.rect_stroke(
            canvas.rect(outer),
            0.0,
            Stroke::new(lens.wall as f32 / canvas.scale, ink(border)),
            StrokeKind::Inside,
        );

        if lens.pitch < 14.0 || lens.visible_count() > MOST_TILES {
            return;
        }
        let maze = colours.maze;
        let side = canvas.side();
        for cell in lens.visible_cells() {
            let id = lens.size.id(cell);
            let centre = canvas.centre(cell);
            if maze.cost(id) > 1 && !maze.is_solid(id) && !colours.is_hidden(id) {
                for offset in [
                    vec2(-0.24, -0.2),
                    vec2(0.22, -0.25),
                    vec2(-0.18, 0.25),
                    vec2(0.25, 0.2),
                ] {
                    painter.rect_filled(
                        square(centre + offset * side, side * 0.09),
                        0.0,
                        ink(palette.mud.mix(palette.text, 0.3)),
                    );
                }
            }
            let Some(state) = colours
                .timeline
                .map(Timeline::state)
                .filter(|state| state.heading().is_some())
            else {
                continue;
            };
            for direction in maze
                .exits(id)
                .only(|side| matches!(side, Direction::South | Direction::East))
            {
                let along = vec2(direction.right() as f32, direction.down() as f32);
                let marks = state.chalk(maze, id, direction);
                for nth in 0..marks {
                    let middle = centre
                        + along
                            * side
                            * (0.5 + (f32::from(nth) - f32::from(marks - 1) / 2.0) * 0.16);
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
        let lens = canvas.lens;
        let way = timeline.way();
        if lens.pitch < LEAST_PITCH_FOR_MARKS || way.cells().len() < 2 {
            return;
        }
        if way.cells().len() <= LONGEST_TRACED {
            return canvas.route(
                way.cells()
                    .iter()
                    .map(|&id| canvas.centre(lens.size.cell(id))),
                self.palette.path,
            );
        }
        // A way of millions of cells is found from the cells in view instead.
        for cell in lens
            .visible_cells()
            .filter(|&cell| way.has(lens.size.id(cell)))
        {
            let before = timeline
                .record()
                .tracks
                .way_back(lens.size.id(cell))
                .and_then(|back| cell.toward(back));
            canvas.route(
                [cell]
                    .into_iter()
                    .chain(before)
                    .map(|cell| canvas.centre(cell)),
                self.palette.path,
            );
        }
    }

    fn waiting_cells(&self, canvas: &Canvas, timeline: &Timeline) {
        const MOST_NUMBERED: usize = 99;
        const MOST_DOTS: usize = 1500;
        let lens = canvas.lens;
        let container = timeline.state().container();
        let side = canvas.side();
        let is_waiting = |id| is_waiting(timeline, id);
        if lens.pitch < 3.0 {
            let sampled = container.cells(container.len() / MOST_DOTS + 1).into_iter();
            for centre in sampled
                .filter(|&id| is_waiting(id))
                .map(|id| canvas.centre(lens.size.cell(id)))
            {
                canvas
                    .painter
                    .rect_filled(square(centre, 3.0), 0.0, ink(self.palette.waiting));
            }
        } else if lens.pitch >= LEAST_PITCH_FOR_MARKS {
            for cell in lens
                .visible_cells()
                .filter(|&cell| is_waiting(lens.size.id(cell)))
            {
                icons::waiting(
                    &canvas.painter,
                    canvas.centre(cell),
                    side.min(70.0),
                    self.palette,
                );
            }
        }
        if side < LEAST_SIDE_FOR_NUMBERS
            || container.shape() == Shape::List
            || self.game.quiz.is_asking(&self.game.setup)
        {
            return;
        }
        let entries = container.entries(0..MOST_NUMBERED);
        for (index, entry) in entries
            .iter()
            .enumerate()
            .filter(|(_, entry)| is_waiting(entry.cell))
        {
            if entries[..index]
                .iter()
                .all(|earlier| earlier.cell != entry.cell)
            {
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

    /// The check whose first difference is marked: a visit's at its own step, a path's from then on.
    pub(super) fn difference_on_show(&self) -> Option<(Question, &Verdict)> {
        let findings = &self.game.board.scene.findings;
        let solvers = &self.game.board.solvers;
        let Findings::Check {
            question,
            verdict,
            first_difference: Some(step),
        } = findings
        else {
            return None;
        };
        let since = solvers.step().checked_sub(solvers.last_step().min(*step))?;
        (since == 0 || *question == Question::Path).then_some((*question, verdict))
    }

    /// A wrong path up to its bad move, which the way cannot show: after a jump there is no way back.
    fn misstep(&self, canvas: &Canvas) {
        let maze = &self.game.board.scene.maze;
        let Some(misstep) = self
            .difference_on_show()
            .and_then(|(_, verdict)| verdict.misstep(maze, LONGEST_TRACED))
        else {
            return;
        };
        let centre = |&cell: &Cell| canvas.centre(cell);
        canvas.route(misstep.before.iter().map(centre), self.palette.path);
        canvas.route(
            misstep
                .before
                .last()
                .into_iter()
                .chain(&misstep.to)
                .map(centre),
            self.palette.danger,
        );
        misstep
            .to
            .or(misstep.before.last().copied())
            .into_iter()
            .for_each(|cell| canvas.outline(cell, self.palette.danger));
    }

    /// The cell under the pointer, the editor's cursor, and where a visit order first goes wrong.
    fn highlights(&self, canvas: &Canvas, lane: usize) {
        let game = self.game;
        let size = canvas.lens.size;
        let timeline = game
            .board
            .solvers
            .lanes
            .get(lane)
            .map(|lane| &lane.timeline);
        if let (Some((Question::Visits, _)), Some(timeline)) = (self.difference_on_show(), timeline)
            && timeline.log().current.is_some()
        {
            canvas.outline(
                timeline.log().here(),
                if lane == 0 {
                    self.palette.danger
                } else {
                    self.palette.start
                },
            );
        }
        if let Some(cursor) = game
            .editor
            .cursor
            .filter(|&cell| game.setup.mode == Mode::Edit && size.contains(cell))
        {
            canvas.outline(cursor, self.palette.accent);
        }
        if let Some(wall) = self
            .pointed_wall
            .and_then(|wall| Some(canvas.lens.wall(size.cell(wall.cell()), wall.direction()?)))
        {
            canvas
                .painter
                .rect_filled(canvas.rect(wall.grown(1)), 1.0, ink(self.palette.accent));
        } else if let Some(cell) = self.pointed_at {
            canvas.outline(size.cell(cell), self.palette.text);
        }
    }
}
