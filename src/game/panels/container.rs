//! The live container: a stack in a well that is open at the top, a queue in a tube open at both ends.

use bevy_egui::egui::{
    Align2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};

use super::{
    Hud, icons,
    style::{ink, mono, plain},
    widgets::{galley, place, text},
};
use crate::{
    game::{layout::Cut, quiz::Predict},
    run::{Listed, Shape},
    timeline::Timeline,
    words::grouped,
};

const PITCH: f32 = 25.0;
/// For a panel that would otherwise show fewer than six entries.
const TIGHT_PITCH: f32 = 21.0;

/// Whether the entry at `index` went in during this step.
pub(super) fn is_new(timeline: &Timeline, index: usize, entry: &Listed) -> bool {
    let added = &timeline.log().added;
    let length = timeline.state().container().len();
    match timeline.shape() {
        Shape::Stack | Shape::Walk => index < added.len(),
        Shape::Queue => index + added.len() >= length,
        _ => added.iter().take(16).any(|&cell| cell == entry.cell),
    }
}

fn rule(shape: Shape) -> &'static str {
    match shape {
        Shape::Stack => "last in, first out",
        Shape::Queue | Shape::TwoQueues => "first in, first out",
        Shape::Priority => "least key first",
        Shape::Walk => "newest on top",
        Shape::List | Shape::Nothing => "",
    }
}

/// What to say of an entry for its place at one of the ends.
fn end_label(shape: Shape, index: usize, length: usize, is_new: bool) -> &'static str {
    match (shape, index == 0, index + 1 == length) {
        (Shape::Stack, true, _) if is_new => "top: just added",
        (Shape::Stack, true, _) => "top",
        (Shape::Walk, true, _) => "head",
        (Shape::Stack | Shape::Walk, _, true) if !is_new => "bottom",
        (Shape::Queue, true, true) => "front and back",
        (Shape::Queue | Shape::TwoQueues, true, _) => "front: leaves next",
        (Shape::Queue, _, true) if is_new => "back: just added",
        (Shape::Queue, _, true) => "back",
        (Shape::Priority, true, _) => "next",
        _ if is_new => "just added",
        _ => "",
    }
}

impl Hud<'_, '_> {
    pub(super) fn container(&mut self, ui: &Ui, mut area: Rect, timeline: &Timeline) {
        let container = timeline.state().container();
        let shape = timeline.shape();
        let length = container.len();
        let mut heading = area.cut_top(24.0);
        if shape == Shape::Nothing {
            self.heading(ui, heading, shape.name());
            return self.walker(ui, area, timeline);
        }
        let title = self.heading(
            ui,
            heading,
            &format!("{} · {} waiting", shape.name(), grouped(length as u64)),
        );
        heading.cut_left(title.width() + 8.0);
        if heading.width() > 95.0 {
            text(
                ui,
                heading,
                Align2::RIGHT_CENTER,
                rule(shape),
                plain(11.5),
                self.palette.muted,
            );
        }

        let is_pile = matches!(shape, Shape::Stack | Shape::Walk);
        let is_line = matches!(shape, Shape::Queue | Shape::TwoQueues | Shape::Priority);
        let mut inner = area.shrink2(vec2(6.0, 0.0));
        inner.cut_top(if is_line { 12.0 } else { 4.0 });
        inner.cut_bottom(if is_line { 10.0 } else { 4.0 });
        self.vessel(ui, area, shape);
        let slots = ((inner.height() / PITCH) as usize)
            .max(((inner.height() / TIGHT_PITCH) as usize).min(6));
        if length == 0 || slots < 3 {
            text(
                ui,
                inner,
                Align2::CENTER_CENTER,
                if length == 0 { "empty" } else { "" },
                plain(13.0),
                self.palette.muted,
            );
            return;
        }
        let pitch = inner.height() / slots as f32;
        if is_pile {
            inner.cut_top(slots.saturating_sub(length) as f32 * pitch);
        }

        // Both ends stay in view, and the wheel moves through what lies between.
        let tail = match shape {
            _ if length <= slots => 0,
            Shape::Priority => 0,
            Shape::Queue | Shape::TwoQueues => (slots / 2).min(3),
            _ => 1,
        };
        let head = if length <= slots {
            length
        } else {
            slots - 1 - tail
        };
        let first = self.scrolled(ui, area, length - head - tail);
        for (index, entry) in (first..).zip(container.entries(first..first + head)) {
            self.container_entry(ui, inner.cut_top(pitch), timeline, index, &entry);
        }
        if length > slots {
            let hidden = length - tail - first - head;
            text(
                ui,
                inner.cut_top(pitch),
                Align2::CENTER_CENTER,
                &format!("· · ·  {} more  · · ·", grouped(hidden as u64)),
                plain(12.0),
                self.palette.muted,
            );
            for (index, entry) in (length - tail..).zip(if tail > 0 {
                container.entries(length - tail..length)
            } else {
                Vec::new()
            }) {
                self.container_entry(ui, inner.cut_top(pitch), timeline, index, &entry);
            }
        }
    }

    /// How many entries the wheel has moved past. It goes back to the top when the pointer leaves.
    fn scrolled(&self, ui: &Ui, area: Rect, most: usize) -> usize {
        let id = ui.id().with("container scroll");
        let before: f32 = ui.data(|data| data.get_temp(id)).unwrap_or(0.0);
        let wheel = ui.input(|input| input.smooth_scroll_delta.y) / PITCH * (1.0 + before / 20.0);
        let now = if ui.rect_contains_pointer(area) {
            (before - wheel).clamp(0.0, most as f32)
        } else {
            0.0
        };
        ui.data_mut(|data| data.insert_temp(id, now));
        (now as usize).min(most)
    }

    fn vessel(&self, ui: &Ui, area: Rect, shape: Shape) {
        let painter = ui.painter();
        let colour = self.palette.control.mix(self.palette.muted, 0.45);
        let stroke = Stroke::new(2.0, ink(colour));
        let frame = area.shrink(1.0);
        match shape {
            Shape::Stack | Shape::Walk => {
                painter.line(
                    vec![
                        frame.left_top(),
                        frame.left_bottom(),
                        frame.right_bottom(),
                        frame.right_top(),
                    ],
                    stroke,
                );
            }
            Shape::Queue | Shape::TwoQueues | Shape::Priority => {
                let tube = frame.shrink2(vec2(0.0, 6.0));
                painter.line_segment([tube.left_top(), tube.left_bottom()], stroke);
                painter.line_segment([tube.right_top(), tube.right_bottom()], stroke);
                let ends = [(frame.top() + 4.0, "out"), (frame.bottom() - 3.0, "in")];
                for (y, word) in ends
                    .into_iter()
                    .take(if shape == Shape::Priority { 1 } else { 2 })
                {
                    icons::arrow(
                        painter,
                        pos2(frame.center().x - 10.0, y),
                        Vec2::UP,
                        7.0,
                        self.palette.muted,
                    );
                    painter.text(
                        pos2(frame.center().x - 2.0, y - 0.5),
                        Align2::LEFT_CENTER,
                        word,
                        plain(11.0),
                        ink(self.palette.muted),
                    );
                }
            }
            Shape::List | Shape::Nothing => {
                painter.rect_stroke(
                    frame,
                    8.0,
                    Stroke::new(1.0, ink(colour)),
                    StrokeKind::Middle,
                );
            }
        }
    }

    fn container_entry(
        &mut self,
        ui: &Ui,
        slot: Rect,
        timeline: &Timeline,
        index: usize,
        entry: &Listed,
    ) {
        let palette = self.palette;
        let area = slot.shrink2(vec2(0.0, 1.5));
        let cell = timeline.log().cell(entry.cell);
        let is_asking = self.game.quiz.is_asking(&self.game.setup);
        let response = ui.interact(
            slot,
            ui.id().with(("entry", index)),
            if is_asking {
                Sense::click()
            } else {
                Sense::hover()
            },
        );
        response.widget_info(|| {
            WidgetInfo::labeled(
                WidgetType::Button,
                is_asking,
                format!("{} {cell}", index + 1),
            )
        });
        if response.contains_pointer() || response.has_focus() {
            self.pointed_at = Some(entry.cell);
        }
        self.actions
            .extend(response.clicked().then_some(Predict::Guess(cell).into()));

        let is_new = is_new(timeline, index, entry);
        let colour = self.chip(ui, area, is_new, entry);
        let mut inner = area.shrink2(vec2(9.0, 0.0));
        let digits = timeline
            .final_tally()
            .peak
            .max(timeline.state().container().len())
            .to_string()
            .len()
            .max(2);
        let label = galley(
            ui,
            &format!("{:>digits$}  {cell}", index + 1),
            mono(13.0),
            colour,
            inner.width(),
            1,
        );
        inner.cut_left(label.size().x + 6.0);
        ui.painter().galley(
            pos2(area.left() + 9.0, area.center().y - label.size().y / 2.0),
            label,
            ink(palette.text),
        );
        let end = match end_label(
            timeline.shape(),
            index,
            timeline.state().container().len(),
            is_new,
        ) {
            // That would give the answer away.
            "front: leaves next" if is_asking => "front",
            "next" if is_asking => "",
            label => label,
        };
        let aside = match &entry.note {
            Some(note) if index == 0 && !end.is_empty() => {
                format!("{}: {note}", end.split(':').next().unwrap_or(end))
            }
            Some(note) => note.clone(),
            None => end.to_owned(),
        };
        text(ui, inner, Align2::RIGHT_CENTER, &aside, plain(11.5), colour);
    }

    /// The ground of an entry, and the colour for its text.
    pub(super) fn chip(
        &self,
        ui: &Ui,
        area: Rect,
        is_new: bool,
        entry: &Listed,
    ) -> crate::render::Rgb {
        let palette = self.palette;
        ui.painter().rect_filled(
            area,
            5.0,
            ink(if is_new {
                palette.waiting
            } else {
                palette.panel.mix(palette.waiting, 0.17)
            }),
        );
        if self.pointed_at == Some(entry.cell) {
            ui.painter().rect_stroke(
                area,
                5.0,
                Stroke::new(2.0, ink(palette.text)),
                StrokeKind::Middle,
            );
        }
        if is_new {
            palette.on_waiting
        } else {
            palette.waiting_text
        }
    }

    /// The state of an algorithm that keeps no container: where it stands and which way it faces.
    fn walker(&self, ui: &Ui, mut area: Rect, timeline: &Timeline) {
        let words = "This algorithm keeps no list of cells to come back to.";
        place(
            ui,
            area.cut_top(42.0),
            Align2::LEFT_TOP,
            galley(ui, words, plain(13.0), self.palette.muted, area.width(), 2),
        );
        let log = timeline.log();
        let place = log.current.map(|cell| format!("At {}", log.cell(cell)));
        let heading = timeline.state().heading();
        let state = place
            .into_iter()
            .chain(heading.map(|heading| format!("facing {heading}")))
            .collect::<Vec<_>>()
            .join(", ");
        text(
            ui,
            area.cut_bottom(30.0),
            Align2::CENTER_CENTER,
            &state,
            plain(14.0),
            self.palette.text,
        );
        if let Some(heading) = heading {
            let radius = (area.height().min(area.width()) / 2.0 - 8.0).clamp(4.0, 46.0);
            ui.painter().circle_stroke(
                area.center(),
                radius,
                Stroke::new(2.0, ink(self.palette.control)),
            );
            let way = vec2(heading.right() as f32, heading.down() as f32);
            ui.painter().line_segment(
                [
                    area.center() - way * radius * 0.6,
                    area.center() + way * radius * 0.2,
                ],
                Stroke::new(radius * 0.16, ink(self.palette.waiting)),
            );
            icons::arrow(
                ui.painter(),
                area.center() + way * radius * 0.4,
                way,
                radius * 0.6,
                self.palette.waiting,
            );
        }
    }
}
