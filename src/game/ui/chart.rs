//! The containers' sizes over the whole run, with the playhead to drag.

use bevy_egui::egui::{Align2, Mesh, Pos2, Rect, Sense, Shape, Ui, Vec2, WidgetInfo, pos2, vec2};

use crate::{
    algorithms::run::ContainerKind,
    game::{
        model::{Overlay, PlaybackAction, Solvers},
        widgets::{Label, Themed, emit, fill_rect, icons, ink, plain},
    },
    picture::Rgb,
    timeline::{Playhead, Timeline},
};

/// A step that is this wide can be dragged through, and a narrower one is jumped to.
const WIDTH_FOR_PARTS: f32 = 12.0;

/// Draws the chart. A click or a drag on it moves the playhead.
pub(super) fn chart(ui: &Ui, area: Rect, solvers: &Solvers, overlay: &Overlay) {
    let palette = ui.palette();
    let last = f64::from(solvers.last_step().max(1));
    let x_of = |position: f64| area.left() + (position / last) as f32 * area.width();
    let plot = area.with_min_y((area.top() + 14.0).min(area.bottom()));
    let now = x_of(solvers.playhead().position());
    let peak = |timeline: &Timeline| timeline.record().chart.peak(0, u32::MAX);
    let tallest = solvers.timelines().map(peak).max().unwrap_or(0).max(1);
    let is_alone = solvers.lanes.len() == 1;
    for (timeline, lane_colour) in solvers.timelines().zip(palette.lanes) {
        let end = x_of(timeline.last_step().into());
        let line = outline(timeline, plot.with_max_x(end), tallest);
        let paint_within = |clip: Rect, colour: Rgb| {
            let painter = ui.painter().with_clip_rect(clip);
            if is_alone {
                let fill = palette.panel.mix(colour, 0.55);
                painter.add(filled(&line, plot.bottom(), fill));
            }
            painter.line(line.clone(), (1.5, ink(colour)));
        };
        let (past, future) = if is_alone {
            (palette.waiting, palette.muted)
        } else {
            (lane_colour, lane_colour)
        };
        let future = palette.control.mix(future, 0.22);
        paint_within(Rect::everything_left_of(now), past);
        paint_within(Rect::everything_right_of(now), future);
    }
    if let Some(step) = overlay.marked_step {
        let centre = pos2(x_of(step.into()), plot.top() + 6.0);
        icons::arrow(ui, centre, Vec2::DOWN, 10.0, palette.danger);
    }
    Label::new(title(solvers), plain(11.0), palette.muted).show(ui, area, Align2::LEFT_TOP);
    let is_under_title = now < area.left() + 110.0;
    let height = if is_under_title { plot } else { area }.y_range();
    let head = Rect::from_x_y_ranges(now..=now, height);
    fill_rect(ui, head.expand2(vec2(1.25, 1.0)), 1.0, palette.text);

    let target = area.expand2(vec2(6.0, 4.0));
    let response = ui.interact(target, ui.id().with("timeline"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::slider(true, solvers.step().into(), "Timeline"));
    let Some(pointer) = response.interact_pointer_pos() else {
        return;
    };
    let share = (pointer.x - area.left()) / area.width().max(1.0);
    let mut position = f64::from(share) * last;
    if !response.dragged() || area.width() / (last as f32) < WIDTH_FOR_PARTS {
        position = position.round();
    }
    emit(ui, PlaybackAction::Scrub(Playhead::near(position)));
}

fn title(solvers: &Solvers) -> String {
    let kinds: Vec<ContainerKind> = solvers.timelines().map(Timeline::container_kind).collect();
    match kinds.as_slice() {
        kinds if kinds.iter().all(|&kind| kind == ContainerKind::Nothing) => "timeline".to_owned(),
        [only] => format!("{} size", only.name()),
        _ => "container sizes".to_owned(),
    }
}

/// The container's size from the first step to the last.
fn outline(timeline: &Timeline, plot: Rect, tallest: u32) -> Vec<Pos2> {
    let last = u64::from(timeline.last_step().max(1));
    let samples = ((plot.width() / 2.0) as u64).clamp(1, last);
    let step = |nth: u64| (last * nth / samples) as u32;
    let point = |nth: u64| {
        let first = if nth == 0 { 0 } else { step(nth - 1) + 1 };
        let size = timeline.record().chart.peak(first, step(nth));
        pos2(
            plot.left() + plot.width() * nth as f32 / samples as f32,
            plot.bottom() - 1.0 - (plot.height() - 2.0) * size as f32 / tallest as f32,
        )
    };
    (0..=samples).map(point).collect()
}

fn filled(outline: &[Pos2], bottom: f32, colour: Rgb) -> Shape {
    let mut mesh = Mesh::default();
    for (nth, &point) in (0..).zip(outline) {
        mesh.colored_vertex(point, ink(colour));
        mesh.colored_vertex(pos2(point.x, bottom), ink(colour));
        if nth > 0 {
            mesh.add_triangle(2 * nth - 2, 2 * nth - 1, 2 * nth);
            mesh.add_triangle(2 * nth - 1, 2 * nth, 2 * nth + 1);
        }
    }
    mesh.into()
}
