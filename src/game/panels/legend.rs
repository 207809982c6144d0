//! What the marks and colours on the board mean.

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, vec2};

use super::{
    Hud, icons,
    style::{ink, plain},
    widgets::{row, square, text, width_of},
};
use crate::{
    check::Question,
    game::{layout::Cut, setup::Mode},
    maze::MUD_COST,
    render::Rgb,
    run::{Scratch, Shape},
};

#[derive(Clone, Copy)]
enum Swatch {
    Start,
    Goal,
    Current,
    Waiting,
    Fill(Rgb),
    Ramp([Rgb; 3]),
    Line,
    Chalk,
    Outline(Rgb),
    Hint,
}

struct Item {
    swatch: Swatch,
    short: &'static str,
    long: String,
}

impl Hud<'_, '_> {
    fn legend_items(&self) -> Vec<Item> {
        let board = &self.game.board;
        let palette = self.palette;
        let mode = self.game.setup.mode;
        let timelines = || board.solvers.lanes.iter().map(|lane| &lane.timeline);
        let shape = timelines()
            .map(|timeline| timeline.shape())
            .find(|shape| !matches!(shape, Shape::Nothing | Shape::Walk));
        let is_carving = mode == Mode::Generate;
        let place = match shape.filter(|_| board.solvers.lanes.len() == 1) {
            Some(Shape::Priority | Shape::TwoQueues) => "queue",
            other => other.map_or("container", Shape::name),
        };
        let traits = || timelines().map(|timeline| timeline.traits());
        let has_way = traits().any(|traits| traits.has_way);

        let item = |swatch, short, long: &str| Item {
            swatch,
            short,
            long: long.to_owned(),
        };
        let visited = if is_carving {
            "Carved, early to late"
        } else {
            "Visited, early to late"
        };
        let way = match () {
            () if timelines().any(|timeline| timeline.shape() == Shape::Walk) => {
                item(Swatch::Line, "Walk", "The walk")
            }
            () if board.solvers.is_at_end() && !is_carving => {
                item(Swatch::Line, "Path", "The path")
            }
            () => item(Swatch::Line, "Way back", "Way back to the start"),
        };
        let writes =
            |scratch| timelines().any(|timeline| timeline.state().scratch() == Some(scratch));
        let ground = match writes(Scratch::Sets) {
            true => item(
                Swatch::Ramp([1, 2, 3].map(|set| palette.set(set))),
                "Sets",
                "One colour for each set",
            ),
            false => item(
                Swatch::Ramp(palette.visited),
                if is_carving { "Carved" } else { "Visited" },
                visited,
            ),
        };
        let held = match shape {
            _ if traits().any(|traits| traits.holds && traits.waits) && !is_carving => item(
                Swatch::Fill(palette.held),
                "Duplicate",
                "A duplicate still waits",
            ),
            Some(Shape::List) => item(
                Swatch::Fill(palette.held),
                "In the list",
                "Marked, still in the list",
            ),
            Some(Shape::Priority) => item(
                Swatch::Fill(palette.held),
                "Duplicate",
                "Another wall leads here",
            ),

            _ => item(
                Swatch::Fill(palette.held),
                "In stack",
                "Marked, still in the stack",
            ),
        };
        let difference = self.difference_on_show().map(|(question, _)| question);
        let items = [
            (true, item(Swatch::Start, "Start", "Start")),
            (true, item(Swatch::Goal, "Goal", "Goal")),
            (
                mode != Mode::Edit,
                if mode == Mode::Play {
                    item(Swatch::Current, "You", "You")
                } else {
                    item(Swatch::Current, "Current", "Current cell")
                },
            ),
            (
                traits().any(|traits| traits.waits),
                item(
                    Swatch::Waiting,
                    "Waiting",
                    &format!("Waiting in the {place}"),
                ),
            ),
            (traits().any(|traits| traits.holds), held),
            (
                mode == Mode::Play,
                item(
                    Swatch::Fill(palette.visited[0]),
                    "Trail",
                    "Where you have been",
                ),
            ),
            (mode != Mode::Play && board.heat.distances.is_none(), ground),
            (
                board.heat.distances.is_some(),
                item(
                    Swatch::Ramp(palette.heat),
                    "Near to far",
                    "Near the start, to far",
                ),
            ),
            (
                board.scene.maze.has_costs(),
                item(
                    Swatch::Fill(palette.muddied(palette.floor)),
                    "Mud",
                    &format!("Mud, which costs {MUD_COST}"),
                ),
            ),
            (
                writes(Scratch::Chalk),
                item(Swatch::Chalk, "Chalk", "A chalk mark a pass"),
            ),
            (has_way || mode == Mode::Play, way),
            (
                board
                    .player
                    .attempt
                    .as_ref()
                    .is_some_and(|attempt| !attempt.hint.is_empty()),
                item(Swatch::Hint, "Hint", "The way on, as a hint"),
            ),
            (
                difference.is_some(),
                item(
                    Swatch::Outline(palette.danger),
                    "Wrong",
                    "Where it goes wrong",
                ),
            ),
            (
                difference == Some(Question::Visits),
                item(
                    Swatch::Outline(palette.start),
                    "Expected",
                    "The expected cell",
                ),
            ),
        ];
        items
            .into_iter()
            .filter(|(applies, _)| *applies)
            .map(|(_, item)| item)
            .collect()
    }

    fn swatch(&self, painter: &Painter, centre: Pos2, swatch: Swatch) {
        const CELL: f32 = 22.0;
        match swatch {
            Swatch::Start => icons::start(painter, centre, CELL, self.palette),
            Swatch::Goal => icons::goal(painter, centre, CELL, self.palette),
            Swatch::Current => icons::current(painter, centre, CELL, self.palette),
            Swatch::Waiting => icons::waiting(painter, centre, CELL, self.palette),
            Swatch::Fill(colour) => {
                painter.rect_filled(square(centre, 14.0), 1.0, ink(colour));
            }
            Swatch::Ramp(colours) => {
                for (colour, shift) in colours.into_iter().zip([-6.0, 0.0, 6.0]) {
                    painter.rect_filled(
                        Rect::from_center_size(centre + vec2(shift, 0.0), vec2(6.5, 14.0)),
                        0.0,
                        ink(colour),
                    );
                }
            }
            Swatch::Chalk => {
                for shift in [-3.0, 3.0] {
                    let mark = Rect::from_center_size(centre + vec2(shift, 0.0), vec2(2.0, 13.0));
                    painter.rect_filled(mark, 0.0, ink(self.palette.waiting_text));
                }
            }
            Swatch::Outline(colour) => {
                painter.rect_stroke(
                    square(centre, 14.0),
                    3.0,
                    Stroke::new(2.0, ink(colour)),
                    StrokeKind::Middle,
                );
            }
            Swatch::Hint => {
                painter.circle_filled(centre, 3.5, ink(self.palette.waiting));
            }
            Swatch::Line => {
                painter.rect_filled(
                    Rect::from_center_size(centre, vec2(18.0, 4.0)),
                    2.0,
                    ink(self.palette.path),
                );
            }
        }
    }

    fn legend_item(&self, ui: &Ui, mut area: Rect, swatch: Swatch, label: &str) {
        self.swatch(
            ui.painter(),
            area.cut_left(27.0).cut_left(20.0).center(),
            swatch,
        );
        text(
            ui,
            area,
            Align2::LEFT_CENTER,
            label,
            plain(13.0),
            self.palette.text,
        );
    }

    /// One item a line if that fits above `bottom`, else two, and then without the marks that explain themselves.
    pub(super) fn legend(&self, ui: &mut Ui, bottom: f32) {
        let items = self.legend_items();
        self.section(ui, "Legend");
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = (bottom - ui.cursor().top()) / items.len() as f32;
        if height >= 19.0 {
            return items.iter().for_each(|item| {
                let area = row(ui, height.min(26.0).floor());
                self.legend_item(ui, area, item.swatch, &item.long);
            });
        }
        let has_room = items.len().div_ceil(2) as f32 * 20.0 <= bottom + 8.0 - ui.cursor().top();
        let needs_words =
            |item: &&Item| has_room || !matches!(item.swatch, Swatch::Start | Swatch::Goal);
        for pair in items
            .iter()
            .filter(needs_words)
            .collect::<Vec<_>>()
            .chunks(2)
        {
            for (area, item) in super::widgets::columns::<2>(row(ui, 20.0))
                .into_iter()
                .zip(pair)
            {
                self.legend_item(
                    ui,
                    area.with_max_x(area.right() + 8.0),
                    item.swatch,
                    item.short,
                );
            }
        }
    }

    pub(super) fn legend_row(&self, ui: &Ui, area: Rect) {
        let items = self.legend_items();
        let width = |item: &Item| width_of(ui, item.short, plain(13.0)) + 43.0;
        let mut rest = Rect::from_center_size(
            area.center() + vec2(8.0, -4.0),
            vec2(items.iter().map(width).sum(), area.height()),
        );
        items.iter().for_each(|item| {
            self.legend_item(ui, rest.cut_left(width(item)), item.swatch, item.short)
        });
    }
}
