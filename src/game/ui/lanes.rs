//! What surrounds each board: its heading, its numbers, and in a race its strip.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{Align2, Rangef, Rect, Ui, vec2};

use super::{
    areas::{Cut, rect_of},
    entries::Entries,
    layout::Layout,
    numbers,
    strip::strip,
    style::{Themed, bold, ink, plain},
    widgets::Label,
};
use crate::{
    game::model::{Heading, Interface, Solvers, Status, Viewpoint},
    picture::Rgb,
};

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
    let scripted = interface
        .presentation
        .as_ref()
        .and_then(|presentation| presentation.title.as_ref());
    for (lane, (areas, lens)) in layout.lanes.iter().zip(&viewpoint.lenses).enumerate() {
        let has_rulers = numbers::has_room_for_rulers(lens);
        if has_rulers {
            numbers::rulers(ui, lens);
        }
        // The heading and the strip stay close to a maze that does not fill its lane.
        let maze = rect_of(lens.maze(), lens).intersect(areas.board);
        let taken = if lens.is_fitted() && maze.is_positive() {
            Rangef::new(
                maze.top() - if has_rulers { 15.0 } else { 2.0 },
                maze.bottom() + 4.0,
            )
        } else {
            areas.board.y_range()
        };
        let least = if is_alone { 460.0 } else { 340.0 };
        let width = maze
            .width()
            .max(least)
            .min(areas.title.width() - 8.0)
            .max(0.0);
        let span = Rangef::point(areas.title.center().x).expand(width / 2.0);

        if let Some(heading) = status.headings.get(lane) {
            let bottom = taken.min.max(areas.title.bottom() - 6.0) - 4.0;
            let area = Rect::from_x_y_ranges(span, bottom - 30.0..=bottom);
            let title = scripted.filter(|_| is_alone).unwrap_or(&heading.title);
            let colours = ui.palette().lanes;
            show_heading(
                ui,
                area,
                title,
                heading,
                (!is_alone).then_some(colours[lane % colours.len()]),
            );
        }
        let Some(timeline) = solvers.timeline(lane) else {
            continue;
        };
        if let Some(room) = areas.strip {
            let top = taken.max.min(room.top());
            strip(
                ui,
                Rect::from_x_y_ranges(span, top + 4.0..=top + room.height()),
                timeline,
                &mut entries,
            );
        }
        if !entries.overlay.hides_order {
            numbers::places(ui, lens, timeline);
        }
    }
}

/// One of several lanes has the colour of its line in the chart.
fn show_heading(ui: &Ui, mut area: Rect, title: &str, heading: &Heading, lane_colour: Option<Rgb>) {
    let palette = ui.palette();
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
    let aside = Label::new(&heading.aside, plain(14.0), palette.muted);
    if let Some(placing) = &heading.placing {
        let colour = if placing.is_good {
            palette.start
        } else {
            palette.danger
        };
        Label::new(&placing.words, bold(13.5), colour).show(ui, area, Align2::RIGHT_CENTER);
    } else if aside.width(ui) <= area.width() {
        aside.show(ui, area.translate(vec2(0.0, 2.0)), Align2::RIGHT_CENTER);
    }
}
