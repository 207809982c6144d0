//! Under each racer: its container on one line, next out first, and its counters.

use bevy_egui::egui::{Align2, Rect, Ui};

use super::{
    areas::Cut,
    counters::counters,
    entries::{Entries, Entry},
    style::{Themed, plain},
    widgets::Label,
};
use crate::{run::ContainerKind, timeline::Timeline, words::grouped};

pub(super) fn strip(ui: &Ui, mut area: Rect, timeline: &Timeline, entries: &mut Entries) {
    let mut line = area.cut_top(26.0).cut_top(22.0);
    counters(ui, area.cut_top(40.0), timeline);
    let say = |words: &str, area| {
        Label::new(words, plain(12.0), ui.palette().muted).show(ui, area, Align2::LEFT_CENTER)
    };
    let container = timeline.state().container();
    let end = match container.kind() {
        ContainerKind::List | ContainerKind::Nothing => {
            say(&timeline.state().narrate(timeline.log()), line);
            return;
        }
        kind if container.len() == 0 => &format!("the {} is empty", kind.name()),
        ContainerKind::Stack | ContainerKind::Walk => "stack top",
        ContainerKind::Queue | ContainerKind::TwoQueues => "queue front",
        ContainerKind::Priority => "least key",
    };
    line.cut_left(say(end, line).width() + 8.0);
    for (index, listed) in container.entries(0..16).into_iter().enumerate() {
        let entry = Entry {
            timeline,
            index,
            listed,
        };
        let width = Entries::chip_width(ui, &entry);
        let left = container.len() - index;
        let room_for_count = if left > 1 { 34.0 } else { 0.0 };
        if width + room_for_count > line.width() {
            say(
                &format!("+{}", grouped(left as u64)),
                line.with_max_x(line.right() + 30.0),
            );
            return;
        }
        entries.chip(ui, line.cut_left(width + 3.0).cut_left(width), &entry);
    }
}
