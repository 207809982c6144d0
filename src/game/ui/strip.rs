//! Under each racer: its container on one line, next out first.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::{
    entries::{Entries, Entry},
    flights::ContainerEnd,
    narration::narration_of,
};
use crate::{
    Cell,
    algorithms::run::ContainerKind,
    game::{
        model::Lane,
        widgets::{Cut, Label, Themed, mono, plain},
    },
    support::words::grouped,
    timeline::ContainerLayout,
};

/// For the count of the entries that do not fit.
const COUNT_WIDTH: f32 = 34.0;

pub(super) fn strip(ui: &Ui, mut area: Rect, nth: usize, lane: &Lane, entries: &mut Entries) {
    let palette = ui.palette();
    let timeline = &lane.timeline;
    let say = |words: &str, area, strength| {
        let colour = palette.backdrop.mix(palette.muted, strength);
        Label::new(words, plain(12.0), colour).show_left(ui, area)
    };
    let kind = timeline.container_kind();
    let is_empty = timeline.waiting() == 0 && timeline.step_events().is_none();
    let end = match kind {
        ContainerKind::List | ContainerKind::Nothing => {
            let narration = narration_of(lane);
            say(&narration.content, area, narration.opacity);
            return;
        }
        _ if is_empty => &format!("the {} is empty", kind.name()),
        ContainerKind::Stack | ContainerKind::Walk => "stack top",
        ContainerKind::Queue | ContainerKind::TwoQueues => "queue front",
        ContainerKind::Priority => "least key",
    };
    area.cut_left(say(end, area, 1.0).width() + 8.0);

    // Chips are all of one width, so that they do not jostle as they slide.
    let size = timeline.maze().size();
    let longest = Cell::new(size.rows() - 1, size.cols() - 1).to_string();
    let pitch = Label::new(longest, mono(12.0), palette.text).width(ui) + 9.0;
    let count = ((area.width() - COUNT_WIDTH) / pitch).max(0.0).floor();
    let slot = |left: f32, width: f32| {
        let corner = area.min + vec2(left * pitch, 0.0);
        Rect::from_min_size(corner, vec2(width * pitch, area.height()))
    };
    let layout = ContainerLayout::of(timeline, 0..count as usize, 0);
    for row in &layout.rows {
        let left = (row.ahead as f32).min(count);
        let room = (count - left).min(1.0);
        let entry = Entry {
            lane: nth,
            timeline,
            layout: &layout,
            row,
            place: slot(left, row.presence),
            whole_place: slot(left + (row.presence - 1.0) / 2.0, 1.0),
            opacity: room.powi(3),
            entrance: ContainerEnd::Anywhere,
            exit: ContainerEnd::Anywhere,
        };
        entries.chip(ui, &entry);
    }
    let hidden = timeline.waiting().saturating_sub(count as usize);
    if hidden > 0 {
        let place = slot(count, 1.0).translate(vec2(3.0, 0.0));
        say(&format!("+{}", grouped(hidden as u64)), place, 1.0);
    }
}
