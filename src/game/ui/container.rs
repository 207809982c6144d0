//! The live container: a stack in a well that is open at the top, a queue in a tube open at both
//! ends.

use bevy_egui::egui::{Align2, Rect, StrokeKind, Ui, Vec2, pos2, vec2};

use super::{
    entries::{Entries, Entry},
    flights::ContainerEnd,
};
use crate::{
    algorithms::run::ContainerKind,
    game::widgets::{
        Cut, Label, Themed, bold, fill_rect, heading, icons, ink, plain, polyline, stroke_rect,
    },
    support::words::grouped,
    timeline::{ContainerLayout, Row, Timeline},
};

const PITCH: f32 = 25.0;
/// For a panel that would otherwise show fewer than six entries.
const TIGHT_PITCH: f32 = 21.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum ContainerShape {
    /// Entries go in and out at the top.
    Well,
    /// Entries go in at the bottom, and out at the top.
    Tube,
    /// Entries go in anywhere, and out at the top.
    Spout,
    /// Entries go in and out anywhere.
    Tray,
}

impl ContainerShape {
    fn of(kind: ContainerKind) -> Self {
        match kind {
            ContainerKind::Stack | ContainerKind::Walk => Self::Well,
            ContainerKind::Queue | ContainerKind::TwoQueues => Self::Tube,
            ContainerKind::Priority => Self::Spout,
            ContainerKind::List | ContainerKind::Nothing => Self::Tray,
        }
    }

    fn entrance(self, inside: Rect) -> ContainerEnd {
        match self {
            Self::Well => ContainerEnd::Top(inside.top()),
            Self::Tube => ContainerEnd::Bottom(inside.bottom()),
            Self::Spout | Self::Tray => ContainerEnd::Anywhere,
        }
    }

    fn exit(self, inside: Rect) -> ContainerEnd {
        match self {
            Self::Tray => ContainerEnd::Anywhere,
            _ => ContainerEnd::Top(inside.top()),
        }
    }

    /// Paints it, and returns the room inside.
    fn paint(self, ui: &Ui, area: Rect) -> Rect {
        let palette = ui.palette();
        let painter = ui.painter();
        let colour = palette.control.mix(palette.muted, 0.45);
        let frame = area.shrink(1.0);
        let opening = |y: f32, word: &str| {
            let x = frame.center().x;
            icons::arrow(ui, pos2(x - 10.0, y), Vec2::UP, 7.0, palette.muted);
            let at = pos2(x - 2.0, y - 0.5);
            let muted = ink(palette.muted);
            painter.text(at, Align2::LEFT_CENTER, word, plain(11.0), muted);
        };
        match self {
            Self::Well => {
                let left = [frame.left_top(), frame.left_bottom()];
                let right = [frame.right_bottom(), frame.right_top()];
                polyline(ui, [left, right].concat(), 2.0, colour);
                area.shrink2(vec2(6.0, 4.0))
            }
            Self::Tube | Self::Spout => {
                let sides = frame.shrink2(vec2(0.0, 6.0)).y_range();
                painter.vline(frame.left(), sides, (2.0, ink(colour)));
                painter.vline(frame.right(), sides, (2.0, ink(colour)));
                opening(frame.top() + 4.0, "out");
                if self == Self::Tube {
                    opening(frame.bottom() - 3.0, "in");
                }
                area.shrink2(vec2(6.0, 11.0)).translate(vec2(0.0, 1.0))
            }
            Self::Tray => {
                stroke_rect(ui, frame, 8.0, (1.0, colour), StrokeKind::Middle);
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
    let mut top = area.cut_top(24.0);
    if kind == ContainerKind::Nothing {
        heading(ui, top, kind.name());
        return compass(ui, area, timeline);
    }
    let count = grouped(timeline.waiting() as u64);
    let title = heading(ui, top, &format!("{} · {count} waiting", kind.name()));
    top.cut_left(title.width() + 8.0);
    if top.width() > 95.0 {
        Label::new(rule(kind), plain(11.5), muted).show_right(ui, top);
    }
    if entries.overlay.hides_container {
        return cover(ui, area);
    }
    let shape = ContainerShape::of(kind);
    let inside = shape.paint(ui, area);
    show_entries(ui, inside, shape, timeline, entries);
}

/// Covers a container whose entries the player must remember.
fn cover(ui: &Ui, area: Rect) {
    let palette = ui.palette();
    let area = area.shrink2(vec2(1.0, 4.0));
    fill_rect(ui, area, 8.0, palette.panel.mix(palette.control, 0.6));
    let size = (area.height() * 0.45).clamp(9.0, 64.0).round();
    let mut words = Rect::from_center_size(area.center(), vec2(area.width(), size + 28.0));
    let line = words.cut_bottom(20.0);
    Label::new("The entries are hidden", plain(13.0), palette.muted).show_centre(ui, line);
    Label::new("?", bold(size), palette.waiting_text).paint(ui, words, Align2::CENTER_CENTER);
}

/// The places in a container. If the entries are too many, both ends stay in view with a gap between.
struct Slots {
    count: usize,
    /// The slot of the gap, which is also how many come before it.
    gap: usize,
    /// The entries that the wheel has moved past.
    scrolled: usize,
    fills_from_bottom: bool,
}

impl Slots {
    /// How far the gap has opened: from 0, while every entry has a slot, to 1.
    fn gap_share(&self, layout: &ContainerLayout) -> f32 {
        (layout.length - self.count as f64).clamp(0.0, 1.0) as f32
    }

    /// The top of a row, in slots. One that is hidden lies in the gap.
    fn top_of(&self, layout: &ContainerLayout, row: &Row) -> f32 {
        let spare = self.count as f64 - layout.length;
        let sunk = f64::from(self.fills_from_bottom) * spare.max(0.0);
        let from_head = row.ahead + sunk - self.scrolled as f64;
        let from_tail = row.ahead + sunk + spare.min(0.0);
        from_head.min(self.gap as f64).max(from_tail) as f32
    }
}

fn show_entries(
    ui: &Ui,
    area: Rect,
    shape: ContainerShape,
    timeline: &Timeline,
    entries: &mut Entries,
) {
    let palette = ui.palette();
    let count =
        ((area.height() / PITCH) as usize).max(((area.height() / TIGHT_PITCH) as usize).min(6));
    if count < 3 {
        return;
    }
    let tail = match shape {
        ContainerShape::Spout => 0,
        ContainerShape::Tube => (count / 2).min(3),
        ContainerShape::Well | ContainerShape::Tray => 1,
    };
    let slots = Slots {
        count,
        gap: count - 1 - tail,
        scrolled: scrolled(ui, area, timeline.waiting().saturating_sub(count)),
        fills_from_bottom: shape == ContainerShape::Well,
    };
    let layout = ContainerLayout::of(timeline, slots.scrolled..slots.scrolled + count, tail);
    let pitch = area.height() / count as f32;
    let band = |top: f32, height: f32| {
        let corner = area.min + vec2(0.0, top * pitch);
        Rect::from_min_size(corner, vec2(area.width(), height * pitch))
    };
    let gap_share = slots.gap_share(&layout);
    if gap_share > 0.0 {
        let shown = slots.gap + tail + slots.scrolled;
        let hidden = timeline.waiting().saturating_sub(shown).max(2);
        let words = format!("· · ·  {} more  · · ·", grouped(hidden as u64));
        let colour = palette.panel.mix(palette.muted, gap_share);
        let place = band(slots.gap as f32, 1.0);
        Label::new(words, plain(12.0), colour).show_centre(ui, place);
    }
    // "empty" does not flash up in the middle of a step.
    let detail = timeline.motion_style().detail;
    if layout.length == 0.0 && timeline.step_events().is_none() && detail > 0.0 {
        let colour = palette.panel.mix(palette.muted, detail);
        Label::new("empty", plain(13.0), colour).show_centre(ui, area);
    }
    for row in &layout.rows {
        let top = slots.top_of(&layout, row);
        if top < -0.5 {
            continue;
        }
        let gap = slots.gap as f32;
        let from_gap = f32::min((top + row.presence - 1.0 - gap).abs(), (top - gap).abs());
        let entry = Entry {
            lane: 0,
            timeline,
            layout: &layout,
            row,
            place: band(top, row.presence),
            whole_place: band(top + (row.presence - 1.0) / 2.0, 1.0),
            opacity: 1.0 - gap_share * (1.0 - from_gap.min(1.0).powi(2)),
            entrance: shape.entrance(area),
            exit: shape.exit(area),
        };
        entries.line(ui, &entry);
    }
}

/// How many entries the wheel has moved past. The list goes back to its top when the pointer leaves.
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
fn compass(ui: &Ui, mut area: Rect, timeline: &Timeline) {
    let palette = ui.palette();
    let words = "This algorithm keeps no list of cells to come back to.";
    let top = area.cut_top(42.0);
    Label::new(words, plain(13.0), palette.muted).show_rows(ui, top, Align2::LEFT_TOP, 2);

    let log = timeline.log();
    let mut facts = Vec::new();
    if let Some(cell) = log.current {
        facts.push(format!("At {}", log.cell(cell)));
    }
    // Only a square's sides have names that say where they face.
    if let Some(heading) = timeline.state().heading()
        && timeline.maze().is_square()
    {
        facts.push(format!("facing {heading}"));
    }
    Label::new(facts.join(", "), plain(14.0), palette.text).show_centre(ui, area.cut_bottom(30.0));
    if let Some(facing) = timeline.facing() {
        let radius = (area.size().min_elem() / 2.0 - 8.0).clamp(4.0, 46.0);
        let way = Vec2::from(facing.way().as_vec2().to_array());
        let along = |share: f32| area.center() + way * radius * share;
        let painter = ui.painter();
        let shaft = [along(-0.6), along(0.2)];
        painter.circle_stroke(area.center(), radius, (2.0, ink(palette.control)));
        painter.line_segment(shaft, (radius * 0.16, ink(palette.waiting)));
        icons::arrow(ui, along(0.4), way, radius * 0.6, palette.waiting);
    }
}
