//! What surrounds each board: its title, its row and column numbers, and in a race its strip.

use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};

use super::{
    Hud,
    canvas::Canvas,
    container::is_new,
    inspector::counters,
    style::{bold, ink, mono, plain},
    widgets::{columns, galley, text, width_of},
};
use crate::{
    game::{layout::Cut, playback::Lane, scene::Findings, setup::Mode},
    run::{Ending, Shape},
    timeline::Timeline,
    words::{grouped, grouped_count},
};

impl Hud<'_, '_> {
    pub(super) fn lanes(&mut self, ui: &Ui) {
        let board = &self.game.board;
        let layout = &self.game.layout;
        if !board.scene.has_maze() {
            return;
        }
        for (nth, (areas, lens)) in layout.lanes.iter().zip(board.lenses()).enumerate() {
            let lane = board.solvers.lanes.get(nth);
            let canvas = Canvas::new(ui, *lens, layout.scale);
            let maze = canvas.rect(lens.maze()).intersect(areas.board);
            let has_rulers = layout.lanes.len() == 1
                && lens.is_fitted()
                && canvas.side() >= 15.0
                && self.rulers(ui, &canvas, areas.board);

            // The title and the strip stay close to a maze that does not fill its lane.
            let width = maze
                .width()
                .max(if areas.strip.is_some() { 340.0 } else { 460.0 })
                .min(areas.title.width() - 8.0)
                .max(0.0);
            let (above, below) = if lens.is_fitted() && maze.is_positive() {
                (
                    maze.top() - if has_rulers { 15.0 } else { 2.0 },
                    maze.bottom() + 4.0,
                )
            } else {
                (areas.board.top(), areas.board.bottom())
            };
            let span = areas.title.center().x - width / 2.0..=areas.title.center().x + width / 2.0;
            let title_bottom = above.max(areas.title.bottom() - 6.0);
            self.lane_title(
                ui,
                Rect::from_x_y_ranges(span.clone(), title_bottom - 34.0..=title_bottom - 4.0),
                nth,
                lane,
            );
            if let Some((strip, lane)) = areas.strip.zip(lane) {
                let top = below.min(strip.top());
                self.strip(
                    ui,
                    Rect::from_x_y_ranges(span, top + 4.0..=top + strip.height()),
                    &lane.timeline,
                );
            }
            self.overlay(&canvas, nth);
        }
    }

    fn lane_title(&self, ui: &Ui, mut area: Rect, nth: usize, lane: Option<&Lane>) {
        let palette = self.palette;
        let mode = self.game.setup.mode;
        let is_alone = self.game.layout.lanes.len() == 1;
        let (title, aside) = match (mode, lane) {
            (Mode::Edit, _) => (
                "Edit".to_owned(),
                lane.map(|lane| format!("with a live {}", lane.title))
                    .unwrap_or_default(),
            ),
            (_, Some(lane)) => (lane.title.clone(), lane.method.to_owned()),
            (Mode::Play, _) => ("Find the way out".to_owned(), String::new()),
            (Mode::Check, _) => ("Check an answer".to_owned(), String::new()),
            _ => (String::new(), String::new()),
        };
        let scripted = self
            .game
            .interface
            .presentation
            .as_ref()
            .and_then(|presentation| presentation.title.as_ref());
        if !is_alone {
            ui.painter().circle_filled(
                area.cut_left(17.0).left_center() + vec2(5.0, 0.0),
                5.0,
                ink(palette.lanes[nth % 4]),
            );
        }
        let title = text(
            ui,
            area,
            Align2::LEFT_CENTER,
            scripted.filter(|_| is_alone).unwrap_or(&title),
            bold(if is_alone { 21.0 } else { 17.0 }),
            palette.text,
        );
        area.cut_left(title.width() + 14.0);
        match lane.and_then(|lane| self.placing(&lane.timeline)) {
            Some((words, is_good)) => {
                text(
                    ui,
                    area,
                    Align2::RIGHT_CENTER,
                    &words,
                    bold(13.5),
                    if is_good {
                        palette.start
                    } else {
                        palette.danger
                    },
                );
            }
            None if width_of(ui, &aside, plain(14.0)) <= area.width() => {
                text(
                    ui,
                    area.translate(vec2(0.0, 2.0)),
                    Align2::RIGHT_CENTER,
                    &aside,
                    plain(14.0),
                    palette.muted,
                );
            }
            None => {}
        }
    }

    /// How a finished racer's path compares with the best, and whether that is good.
    fn placing(&self, timeline: &Timeline) -> Option<(String, bool)> {
        let Findings::Race {
            fewest_moves,
            least_cost,
            ..
        } = self.game.board.scene.findings
        else {
            return None;
        };
        Some(
            match (
                timeline.tally().ending?,
                timeline.found().zip(fewest_moves).zip(least_cost),
            ) {
                (Ending::GaveUp(_), _) => ("gave up".to_owned(), false),
                (_, Some(((found, fewest), least))) => {
                    match (found.moves == fewest, found.cost < least + 1e-6) {
                        (true, true) => ("shortest".to_owned(), true),
                        (true, false) => ("fewest moves".to_owned(), true),
                        (false, true) => ("cheapest".to_owned(), true),
                        (false, false) => (
                            format!("{} longer", grouped_count(found.moves - fewest, "move")),
                            false,
                        ),
                    }
                }
                _ => ("Not solvable!".to_owned(), false),
            },
        )
    }

    /// Numbers the rows and columns, so that a student can find a coordinate. Tells whether it did.
    fn rulers(&self, ui: &Ui, canvas: &Canvas, board: Rect) -> bool {
        let size = canvas.lens.size;
        let maze = canvas.rect(canvas.lens.maze());
        let colour = ink(self.palette.backdrop.mix(self.palette.muted, 0.8));
        if maze.top() - 13.0 < board.top() || maze.left() - 22.0 < board.left() - 10.0 {
            return false;
        }
        let every = if canvas.side() >= 20.0 { 1 } else { 5 };
        let middle = |index: u32| (index as f32 + 0.5) * canvas.side();
        for col in (0..size.cols()).step_by(every) {
            ui.painter().text(
                pos2(maze.left() + middle(col), maze.top() - 3.0),
                Align2::CENTER_BOTTOM,
                col,
                plain(10.5),
                colour,
            );
        }
        for row in (0..size.rows()).step_by(every) {
            ui.painter().text(
                pos2(maze.left() - 6.0, maze.top() + middle(row)),
                Align2::RIGHT_CENTER,
                row,
                plain(10.5),
                colour,
            );
        }
        true
    }

    /// A racer's container on one line, next out first, and its counters.
    fn strip(&mut self, ui: &Ui, mut area: Rect, timeline: &Timeline) {
        let mut line = area.cut_top(26.0).cut_top(22.0);
        for (area, (value, name)) in columns::<4>(area.cut_top(40.0))
            .into_iter()
            .zip(counters(timeline))
        {
            self.counter(ui, area, &value, name);
        }
        let container = timeline.state().container();
        let shape = timeline.shape();
        let end = match shape {
            Shape::Stack | Shape::Walk => "stack top",
            Shape::Queue | Shape::TwoQueues => "queue front",
            Shape::Priority => "least key",
            Shape::List | Shape::Nothing => "",
        };
        if end.is_empty() || container.len() == 0 {
            let words = if end.is_empty() {
                timeline.state().narrate(timeline.log())
            } else {
                format!("the {} is empty", shape.name())
            };
            text(
                ui,
                line,
                Align2::LEFT_CENTER,
                &words,
                plain(12.0),
                self.palette.muted,
            );
            return;
        }
        text(
            ui,
            line.cut_left(width_of(ui, end, plain(12.0)) + 8.0),
            Align2::LEFT_CENTER,
            end,
            plain(12.0),
            self.palette.muted,
        );
        for (index, entry) in container.entries(0..16).iter().enumerate() {
            let name = timeline.log().cell(entry.cell).to_string();
            let width = width_of(ui, &name, mono(12.0)) + 10.0;
            let left = container.len() - index;
            if width + if left > 1 { 34.0 } else { 0.0 } > line.width() {
                text(
                    ui,
                    line.with_max_x(line.right() + 30.0),
                    Align2::LEFT_CENTER,
                    &format!("+{}", grouped(left as u64)),
                    plain(12.0),
                    self.palette.muted,
                );
                return;
            }
            let chip = line.cut_left(width + 3.0).cut_left(width);
            if ui.rect_contains_pointer(chip) {
                self.pointed_at = Some(entry.cell);
            }
            let colour = self.chip(ui, chip, is_new(timeline, index, entry), entry);
            let label = galley(ui, &name, mono(12.0), colour, f32::INFINITY, 1);
            ui.painter()
                .galley(chip.center() - label.size() / 2.0, label, ink(colour));
        }
    }
}
