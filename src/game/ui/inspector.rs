//! The right panel: the container, the code, what just happened, and the counters.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{
    code::{HEADING, code, code_height},
    container::container,
    counters::counters,
    entries::Entries,
    layout::{INSPECTOR_WIDTH, Layout},
    narration::{narration_of, narration_of_beat},
};
use crate::{
    content::script::Part,
    game::{
        model::{Actions, Interface, Lane, Page, Solvers, StepSize, Transport},
        widgets::{
            Button, Label,
            areas::Cut,
            place,
            style::{Themed, plain},
        },
    },
    timeline::StepTiming,
};

const NARRATION_HEIGHT: f32 = 56.0;

pub(super) fn inspector(
    InMut(ui): InMut<Ui>,
    layout: Res<Layout>,
    solvers: Res<Solvers>,
    interface: Res<Interface>,
    mut entries: Entries,
) {
    let (Some(area), Some(lane)) = (layout.inspector, solvers.lanes.first()) else {
        return;
    };
    let area = area.intersect(layout.safe);
    let timeline = &lane.timeline;
    let stride = if solvers.steps_by_line() {
        StepSize::Line
    } else {
        StepSize::Step
    };
    if let Some(page) = layout.tabs.and_then(|tabs| tabs.open) {
        let may_stride = layout.brief.is_none();
        return drawer_page(ui, area, page, lane, stride, may_stride, &mut entries);
    }
    let has_container = interface.shows(Part::Container);
    let mut rest = area.shrink2(vec2(16.0, 10.0));
    // Under a tall picture the panel is wide, and the container takes a column of its own.
    let is_wide =
        area.width() > 1.5 * INSPECTOR_WIDTH && has_container && interface.shows(Part::Code);
    let mut beside = is_wide.then(|| {
        let mut column = rest.cut_left(rest.width() * 0.5);
        column.cut_right(20.0);
        column
    });
    if interface.shows(Part::Counters) {
        let column = match &mut beside {
            Some(column) if area.height() < 310.0 => column,
            _ => &mut rest,
        };
        counters(ui, column.cut_bottom(52.0).cut_bottom(44.0), timeline);
    }
    let mut code_area = None;
    if interface.shows(Part::Code) {
        let lines = timeline.state().code();
        // A column of its own leaves the code as much room as a far taller panel would.
        let room = area.height() * if is_wide { 1.7 } else { 1.0 };
        let height = code_height(lines.len(), room) + NARRATION_HEIGHT + 8.0;
        let mut area = if has_container && !is_wide {
            rest.cut_bottom(height)
        } else {
            rest.cut_top(height)
        };
        narration(ui, area.cut_bottom(NARRATION_HEIGHT), lane, stride);
        code(ui, area, timeline, stride);
        if layout.top.is_some() && layout.brief.is_none() {
            code_area = Some(area);
        }
    }
    if has_container {
        rest.cut_bottom(8.0);
        container(ui, beside.unwrap_or(rest), timeline, &mut entries);
    }
    if let Some(area) = code_area {
        by_line(ui, area, stride, &mut entries.actions);
    }
}

/// A phone has room for the container or the code, with as much else as fits.
fn drawer_page(
    ui: &mut Ui,
    area: Rect,
    page: Page,
    lane: &Lane,
    stride: StepSize,
    may_stride: bool,
    entries: &mut Entries,
) {
    const TWO_LINES: f32 = 38.0;
    let timeline = &lane.timeline;
    let mut rest = area.shrink2(vec2(12.0, 2.0));
    let needed = match page {
        Page::Code => code_height(timeline.state().code().len(), 0.0) - 8.0,
        _ => 110.0,
    };
    if rest.height() >= needed + NARRATION_HEIGHT + 100.0 {
        counters(ui, rest.cut_bottom(48.0).cut_top(42.0), timeline);
    }
    let spare = rest.height() - needed;
    if spare >= TWO_LINES {
        let height = if spare >= 100.0 {
            NARRATION_HEIGHT
        } else {
            TWO_LINES
        };
        narration(ui, rest.cut_bottom(height), lane, stride);
    }
    if page == Page::Container {
        rest.cut_bottom(5.0);
        return container(ui, rest, timeline, entries);
    }
    let lines = timeline.state().code().len();
    let area = rest.cut_top(code_height(lines, f32::INFINITY) + 8.0);
    code(ui, area, timeline, stride);
    if may_stride {
        by_line(ui, area, stride, &mut entries.actions);
    }
}

/// It goes beside the code's heading.
fn by_line(ui: &mut Ui, mut code_area: Rect, stride: StepSize, actions: &mut Actions) {
    let place = code_area.cut_top(HEADING).cut_right(78.0);
    Button::new("By line")
        .small()
        .at(place.shrink2(vec2(0.0, 2.5)))
        .selected(stride == StepSize::Line)
        .tip("Make the arrows go one line of the code at a time")
        .emit(ui, actions, Transport::ToggleStride);
}

/// A sentence a line, where that fits.
fn narration(ui: &Ui, area: Rect, lane: &Lane, stride: StepSize) {
    let timeline = &lane.timeline;
    let palette = ui.palette();
    let whole = narration_of(lane);
    let score = StepTiming::of(timeline.log().events());
    let progress = timeline
        .step_events()
        .map_or(1.0, |step_events| step_events.progress);
    let is_by_line = stride == StepSize::Line && timeline.motion_style().detail > 0.5;
    let of_line = is_by_line.then(|| &score.beats[score.beat_at(progress)]);
    let of_line = of_line.and_then(|beat| narration_of_beat(timeline, beat));
    let words = of_line.unwrap_or(whole.content);
    let colour = palette.panel.mix(palette.text, whole.opacity);
    let rows = (area.height() / 17.0) as usize;
    let laid_out = |words| Label::new(words, plain(14.0), colour).wrapped(ui, area.width(), rows);
    let by_sentence = laid_out(words.replace(". ", ".\n"));
    let galley = if by_sentence.elided {
        laid_out(words)
    } else {
        by_sentence
    };
    place(ui, area, Align2::LEFT_TOP, galley);
}
