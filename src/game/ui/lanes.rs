//! What surrounds each board: its heading, its numbers, and in a race its strip.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{Align2, Rangef, Rect, Ui, vec2};

use super::{
    counters::counters,
    entries::Entries,
    lane_grid::{CHIPS_HEIGHT, LaneAreas},
    layout::Layout,
    numbers::{self, RULER_HEIGHT},
    status::result_beside,
    strip::strip,
};
use crate::{
    content::script::Part,
    game::{
        model::{Banner, Heading, Interface, Lens, Mood, Solvers, Status, Viewpoint},
        widgets::{
            Label,
            areas::{Cut, rect_of},
            style::{Themed, bold, ink, plain},
        },
    },
    picture::Rgb,
    timeline::Timeline,
};

/// What the heading and the strip stay close to: a maze that does not fill its lane, or the lane.
fn picture_in(areas: &LaneAreas, lens: &Lens, is_aimed: bool) -> Rect {
    let maze = rect_of(lens.maze(), lens).intersect(areas.board);
    if lens.is_fitted() && maze.is_positive() && !is_aimed {
        maze
    } else {
        areas.board.shrink(4.0)
    }
}

pub(super) fn lanes(
    InMut(ui): InMut<Ui>,
    layout: Res<Layout>,
    viewpoint: Res<Viewpoint>,
    solvers: Res<Solvers>,
    status: Res<Status>,
    interface: Res<Interface>,
    mut entries: Entries,
) {
    let is_alone = layout.lanes.len() == 1;
    let presentation = interface.presentation.as_ref();
    let scripted = presentation.and_then(|presentation| presentation.title.as_ref());
    let result = presentation
        .filter(|presentation| presentation.shows_result)
        .and(status.banner.as_ref());
    let results = solvers
        .timelines()
        .map(|timeline| timeline.motion_style().result);
    let result_share = results.fold(1.0, f32::min) * f32::from(result.is_some());
    let mut film_title = layout.title;
    for (lane, (areas, lens)) in layout.lanes.iter().zip(&viewpoint.lenses).enumerate() {
        numbers::rulers(ui, lens);
        let picture = picture_in(areas, lens, viewpoint.is_aimed());
        let least = if is_alone { 480.0 } else { 340.0 };
        let width = picture.width().max(least).min(areas.title.width() - 8.0);
        let reach = width.max(0.0) / 2.0;
        let middle = picture.center().x.min(areas.title.right() - reach);
        let span = Rangef::point(middle).expand(reach);
        let timeline = solvers.timeline(lane);

        // A narrow lane has its placing under the maze, where its container was.
        let low_placing = (status.headings.get(lane))
            .and_then(|heading| heading.placing.as_ref())
            .filter(|_| areas.strip.is_some() && layout.form.is_small() && width < 300.0);
        let gives_way = layout.status_is_in_heading && status.banner.is_some();
        if let Some(heading) = status.headings.get(lane).filter(|_| !gives_way) {
            let bottom = picture.top() - RULER_HEIGHT - 5.0;
            let mut area = Rect::from_x_y_ranges(span, bottom - 30.0..=bottom);
            let mut style = HeadingStyle::of(ui, timeline, (!is_alone).then_some(lane));
            if low_placing.is_some() {
                style.placing = 0.0;
            }
            if is_alone {
                style.aside = 1.0 - (result_share * 2.0).min(1.0);
                result_beside(ui, &mut area, result, result_share);
            }
            let title = scripted.filter(|_| is_alone).unwrap_or(&heading.title);
            show_heading(ui, area, title, heading, &style);
        }
        if let Some(title) = film_title.as_mut().filter(|_| lane == 0) {
            let inset = (span.min - title.left()).clamp(0.0, 40.0);
            *title = title.shrink2(vec2(inset, 0.0));
        }
        let Some(timeline) = timeline else {
            continue;
        };
        if let Some(room) = areas.strip {
            let top = (picture.bottom() + 4.0).min(room.top());
            let mut area = Rect::from_x_y_ranges(span, top + 4.0..=top + room.height());
            if let Some(placing) = low_placing {
                let line = area.cut_top(22.0);
                placing_label(ui, placing, timeline.motion_style().result).show(
                    ui,
                    line,
                    Align2::CENTER_CENTER,
                );
            } else if interface.shows(Part::Container) {
                let line = area.cut_top(CHIPS_HEIGHT).cut_top(22.0);
                strip(ui, line, lane, &solvers.lanes[lane], &mut entries);
            }
            if interface.shows(Part::Counters) && area.height() > 20.0 {
                counters(ui, area.cut_top(40.0), timeline);
            }
        }
        if lane == 0 {
            numbers::labels(ui, lens, &entries.overlay.labels);
        }
        if !entries.overlay.hides_order {
            numbers::places(ui, lens, timeline);
        }
    }
    if let Some(mut area) = film_title {
        let mut area = area.cut_bottom(30.0);
        result_beside(ui, &mut area, result, result_share);
        let title = scripted.map_or("Race", String::as_str);
        Label::new(title, bold(21.0), ui.palette().text).show(ui, area, Align2::LEFT_CENTER);
    }
}

struct HeadingStyle {
    /// One of several lanes has the colour of its line in the chart.
    lane_colour: Option<Rgb>,
    // How much each shows.
    aside: f32,
    placing: f32,
}

impl HeadingStyle {
    fn of(ui: &Ui, timeline: Option<&Timeline>, one_of_several: Option<usize>) -> Self {
        let colours = ui.palette().lanes;
        Self {
            lane_colour: one_of_several.map(|lane| colours[lane % colours.len()]),
            aside: 1.0,
            placing: timeline.map_or(1.0, |timeline| timeline.motion_style().result),
        }
    }
}

fn show_heading(ui: &Ui, mut area: Rect, title: &str, heading: &Heading, style: &HeadingStyle) {
    let palette = ui.palette();
    let lane_colour = style.lane_colour;
    if let Some(colour) = lane_colour {
        ui.painter().circle_filled(
            area.cut_left(17.0).left_center() + vec2(5.0, 0.0),
            5.0,
            ink(colour),
        );
    }
    let font = bold(if lane_colour.is_some() { 17.0 } else { 21.0 });
    let title = Label::new(title, font, palette.text).show(ui, area, Align2::LEFT_CENTER);
    area.cut_left(title.width() + 14.0);
    let faded = |colour: Rgb, share: f32| palette.backdrop.mix(colour, share);
    let aside = Label::new(
        &heading.aside,
        plain(14.0),
        faded(palette.muted, style.aside),
    );
    if let Some(placing) = &heading.placing {
        if style.placing > 0.0 {
            placing_label(ui, placing, style.placing).show(ui, area, Align2::RIGHT_CENTER);
        }
    } else if aside.width(ui) <= area.width() && style.aside > 0.0 {
        aside.show(ui, area.translate(vec2(0.0, 2.0)), Align2::RIGHT_CENTER);
    }
}

fn placing_label(ui: &Ui, placing: &Banner, share: f32) -> Label {
    let palette = ui.palette();
    let colour = if placing.mood == Mood::Good {
        palette.start
    } else {
        palette.danger
    };
    Label::new(
        &placing.words,
        bold(13.5),
        palette.backdrop.mix(colour, share),
    )
}
