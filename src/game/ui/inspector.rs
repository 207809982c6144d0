//! The right panel: the container, the code, what just happened, and the counters.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{
    areas::Cut,
    code::{code, code_height},
    container::container,
    counters::counters,
    entries::Entries,
    layout::Layout,
    style::{Themed, plain},
    widgets::{Label, place},
};
use crate::{
    game::model::{Interface, Solvers},
    script::Part,
    timeline::Timeline,
};

const NARRATION_HEIGHT: f32 = 56.0;

pub(super) fn inspector(
    InMut(ui): InMut<Ui>,
    layout: Res<Layout>,
    solvers: Res<Solvers>,
    interface: Res<Interface>,
    mut entries: Entries,
) {
    let (Some(area), Some(timeline)) = (layout.inspector, solvers.timeline(0)) else {
        return;
    };
    let has_container = interface.shows(Part::Container);
    let mut rest = area.shrink2(vec2(16.0, 10.0));
    // Under a tall picture the panel is wide, and the container takes a column of its own.
    let is_wide = area.width() > area.height() && has_container;
    let mut beside = is_wide.then(|| {
        let mut column = rest.cut_left(rest.width() * 0.5);
        column.cut_right(24.0);
        column
    });
    if interface.shows(Part::Counters) {
        let column = beside.as_mut().unwrap_or(&mut rest);
        counters(ui, column.cut_bottom(52.0).cut_bottom(44.0), timeline);
    }
    if interface.shows(Part::Code) {
        let lines = timeline.state().code();
        let height = code_height(lines.len(), area.height()) + NARRATION_HEIGHT + 8.0;
        let mut area = if has_container && !is_wide {
            rest.cut_bottom(height)
        } else {
            rest.cut_top(height)
        };
        narration(ui, area.cut_bottom(NARRATION_HEIGHT), timeline);
        code(ui, area, &lines, timeline.log());
    }
    if has_container {
        rest.cut_bottom(8.0);
        container(ui, beside.unwrap_or(rest), timeline, &mut entries);
    }
}

/// A sentence a line, where that fits.
fn narration(ui: &Ui, area: Rect, timeline: &Timeline) {
    let words = timeline.state().narrate(timeline.log());
    let laid_out =
        |words| Label::new(words, plain(14.0), ui.palette().text).wrapped(ui, area.width(), 3);
    let by_sentence = laid_out(words.replace(". ", ".\n"));
    let galley = if by_sentence.elided {
        laid_out(words)
    } else {
        by_sentence
    };
    place(ui, area, Align2::LEFT_TOP, galley);
}
