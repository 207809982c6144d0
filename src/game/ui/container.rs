//! The live container: a stack in a well that is open at the top, a queue in a tube open at both
//! ends.

use std::ops::Range;

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::{
    areas::Cut,
    entries::{Entries, Entry},
    icons,
    style::{Themed, ink, plain},
    widgets::{Label, heading, place},
};
use crate::{run::ContainerKind, timeline::Timeline, words::grouped};

const PITCH: f32 = 25.0;
/// For a panel that would otherwise show fewer than six entries.
const TIGHT_PITCH: f32 = 21.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Vessel {
    Well,
    /// Entries go in at the bottom, and out at the top.
    Tube,
    /// Entries go in anywhere, and out at the top.
    Spout,
    Tray,
}

impl Vessel {
    fn of(kind: ContainerKind) -> Self {
        match kind {
            ContainerKind::Stack | ContainerKind::Walk => Self::Well,
            ContainerKind::Queue | ContainerKind::TwoQueues => Self::Tube,
            ContainerKind::Priority => Self::Spout,
            ContainerKind::List | ContainerKind::Nothing => Self::Tray,
        }
    }

    /// Paints it, and returns the room inside.
    fn paint(self, ui: &Ui, area: Rect) -> Rect {
        let palette = ui.palette();
        let painter = ui.painter();
        let stroke = Stroke::new(2.0, ink(palette.control.mix(palette.muted, 0.45)));
        let frame = area.shrink(1.0);
        let opening = |y: f32, word: &str| {
            icons::arrow(
                painter,
                pos2(frame.center().x - 10.0, y),
                Vec2::UP,
                7.0,
                palette.muted,
            );
            painter.text(
                pos2(frame.center().x - 2.0, y - 0.5),
                Align2::LEFT_CENTER,
                word,
                plain(11.0),
                ink(palette.muted),
            );
        };
        match self {
            Self::Well => {
                painter.line(
                    vec![
                        frame.left_top(),
                        frame.left_bottom(),
                        frame.right_bottom(),
                        frame.right_top(),
                    ],
                    stroke,
                );
                area.shrink2(vec2(6.0, 4.0))
            }
            Self::Tube | Self::Spout => {
                let sides = frame.shrink2(vec2(0.0, 6.0)).y_range();
                painter.vline(frame.left(), sides, stroke);
                painter.vline(frame.right(), sides, stroke);
                opening(frame.top() + 4.0, "out");
                if self == Self::Tube {
                    opening(frame.bottom() - 3.0, "in");
                }
                area.shrink2(vec2(6.0, 11.0)).translate(vec2(0.0, 1.0))
            }
            Self::Tray => {
                painter.rect_stroke(frame, 8.0, (1.0, stroke.color), StrokeKind::Middle);
                area.shrink2(vec2(6.0, 4.0))
            }
        }
    }
}

fn rule(kind: ContainerKind) -> &'static str {
    match kind {
        ContainerKind::Stack => "last in, first out",
        ContainerKind::Queue | ContainerKind::TwoQueues => "first in, first out",
        ContainerKind::Priority => "least key first",
        ContainerKind::Walk => "newest on top",
        ContainerKind::List | ContainerKind::Nothing => "",
    }
}

pub(super) fn container(ui: &Ui, mut area: Rect, timeline: &Timeline, entries: &mut Entries) {
    let muted = ui.palette().muted;
    let kind = timeline.container_kind();
    let length = timeline.state().container().len();
    let mut top = area.cut_top(24.0);
    if kind == ContainerKind::Nothing {
        heading(ui, top, kind.name());
        return walker(ui, area, timeline);
    }
    let title = heading(
        ui,
        top,
        &format!("{} · {} waiting", kind.name(), grouped(length as u64)),
    );
    top.cut_left(title.width() + 8.0);
    if top.width() > 95.0 {
        Label::new(rule(kind), plain(11.5), muted).show(ui, top, Align2::RIGHT_CENTER);
    }
    let vessel = Vessel::of(kind);
    let inside = vessel.paint(ui, area);
    if length == 0 {
        Label::new("empty", plain(13.0), muted).show(ui, inside, Align2::CENTER_CENTER);
    } else {
        contents(ui, inside, vessel, timeline, entries);
    }
}

fn contents(ui: &Ui, mut area: Rect, vessel: Vessel, timeline: &Timeline, entries: &mut Entries) {
    let container = timeline.state().container();
    let length = container.len();
    let slots =
        ((area.height() / PITCH) as usize).max(((area.height() / TIGHT_PITCH) as usize).min(6));
    if slots < 3 {
        return;
    }
    let pitch = area.height() / slots as f32;
    let mut show = |area: &mut Rect, range: Range<usize>| {
        for (index, listed) in range.clone().zip(container.entries(range)) {
            entries.line(
                ui,
                area.cut_top(pitch),
                &Entry {
                    timeline,
                    index,
                    listed,
                },
            );
        }
    };
    if length <= slots {
        if vessel == Vessel::Well {
            area.cut_top((slots - length) as f32 * pitch);
        }
        return show(&mut area, 0..length);
    }
    // Both ends stay in view, and the wheel moves through what lies between.
    let tail = match vessel {
        Vessel::Spout => 0,
        Vessel::Tube => (slots / 2).min(3),
        Vessel::Well | Vessel::Tray => 1,
    };
    let head = slots - 1 - tail;
    let first = scrolled(ui, area, length - head - tail);
    show(&mut area, first..first + head);
    let hidden = grouped((length - tail - first - head) as u64);
    let gap = Label::new(
        format!("· · ·  {hidden} more  · · ·"),
        plain(12.0),
        ui.palette().muted,
    );
    gap.show(ui, area.cut_top(pitch), Align2::CENTER_CENTER);
    if tail > 0 {
        show(&mut area, length - tail..length);
    }
}

/// How many entries the wheel has moved past. It goes back to the top when the pointer leaves.
fn scrolled(ui: &Ui, area: Rect, most: usize) -> usize {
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

/// The state of an algorithm that keeps no container: where it stands and which way it faces.
fn walker(ui: &Ui, mut area: Rect, timeline: &Timeline) {
    let palette = ui.palette();
    let words = "This algorithm keeps no list of cells to come back to.";
    let galley = Label::new(words, plain(13.0), palette.muted).wrapped(ui, area.width(), 2);
    place(ui, area.cut_top(42.0), Align2::LEFT_TOP, galley);

    let log = timeline.log();
    let heading = timeline.state().heading();
    let facts = [
        log.current.map(|cell| format!("At {}", log.cell(cell))),
        heading.map(|heading| format!("facing {heading}")),
    ];
    let facts: Vec<String> = facts.into_iter().flatten().collect();
    Label::new(facts.join(", "), plain(14.0), palette.text).show(
        ui,
        area.cut_bottom(30.0),
        Align2::CENTER_CENTER,
    );
    if let Some(heading) = heading {
        let radius = (area.size().min_elem() / 2.0 - 8.0).clamp(4.0, 46.0);
        let way = vec2(heading.right() as f32, heading.down() as f32);
        let along = |share: f32| area.center() + way * radius * share;
        ui.painter()
            .circle_stroke(area.center(), radius, (2.0, ink(palette.control)));
        ui.painter().line_segment(
            [along(-0.6), along(0.2)],
            (radius * 0.16, ink(palette.waiting)),
        );
        icons::arrow(ui.painter(), along(0.4), way, radius * 0.6, palette.waiting);
    }
}
