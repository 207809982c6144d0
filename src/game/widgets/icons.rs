//! The small pictures on buttons.

use std::f32::consts::PI;

use bevy_egui::egui::{Align2, Mesh, Pos2, Rect, Shape, Ui, Vec2, vec2};

use super::{
    shapes::{fill_circle, fill_rect, polygon, polyline},
    style::{bold, ink},
};
use crate::{
    game::model::{Mood, PlaybackAction},
    picture::Rgb,
};

/// A line through points that are given as offsets from `centre`.
fn line(ui: &Ui, centre: Pos2, offsets: &[(f32, f32)], width: f32, colour: Rgb) {
    let points: Vec<Pos2> = offsets.iter().map(|&(x, y)| centre + vec2(x, y)).collect();
    polyline(ui, points, width, colour);
}

/// A triangle that points along `way`, which is a unit vector.
pub(crate) fn arrow(ui: &Ui, centre: Pos2, way: Vec2, length: f32, colour: Rgb) {
    let base = way * -0.45;
    let side = way.rot90() * 0.55;
    let corners = [way * 0.55, base - side, base + side];
    polygon(ui, corners.map(|corner| centre + corner * length), colour);
}

pub(super) fn chevron(ui: &Ui, centre: Pos2, colour: Rgb) {
    let points = [(-2.0, -4.0), (2.0, 0.0), (-2.0, 4.0)];
    line(ui, centre, &points, 1.5, colour);
}

/// A tick, a cross or a question mark.
pub(crate) fn mood(ui: &Ui, centre: Pos2, mood: Mood, colour: Rgb) {
    let stroke = |offsets: &[(f32, f32)]| line(ui, centre, offsets, 2.2, colour);
    match mood {
        Mood::Good => stroke(&[(-5.5, 0.0), (-1.5, 4.0), (5.5, -4.5)]),
        Mood::Bad => {
            stroke(&[(-4.5, -4.5), (4.5, 4.5)]);
            stroke(&[(-4.5, 4.5), (4.5, -4.5)]);
        }
        Mood::Unsure => {
            let painter = ui.painter();
            painter.text(centre, Align2::CENTER_CENTER, "?", bold(16.0), ink(colour));
        }
    }
}

pub(crate) fn star(ui: &Ui, centre: Pos2, radius: f32, colour: Rgb) {
    let corner = |nth: u8| {
        let reach = if nth.is_multiple_of(2) { 1.0 } else { 0.48 };
        Vec2::angled(PI * (f32::from(nth) / 5.0 - 0.5)) * reach
    };
    let corners: Vec<Pos2> = (0..10).map(|nth| centre + corner(nth) * radius).collect();
    // egui fills only convex shapes, so this is a fan of triangles with a line to smooth its edge.
    let mut fan = Mesh::default();
    fan.colored_vertex(centre, ink(colour));
    for (&corner, nth) in corners.iter().zip(1..) {
        fan.colored_vertex(corner, ink(colour));
        fan.add_triangle(0, nth, nth % 10 + 1);
    }
    let edge = Shape::closed_line(corners, (1.0, ink(colour)));
    ui.painter().extend([fan.into(), edge]);
}

pub(crate) fn swap(ui: &Ui, centre: Pos2, colour: Rgb) {
    for way in [Vec2::RIGHT, Vec2::LEFT] {
        let middle = centre - vec2(0.0, way.x * 3.0);
        let shaft = [middle - way * 5.5, middle + way * 2.0];
        ui.painter().line_segment(shaft, (1.4, ink(colour)));
        arrow(ui, middle + way * 3.5, way, 5.0, colour);
    }
}

pub(crate) fn dots(ui: &Ui, centre: Pos2, colour: Rgb) {
    for x in [-6.0, 0.0, 6.0] {
        fill_circle(ui, centre + vec2(x, 0.0), 1.8, colour);
    }
}

/// An arrow that leaves a tray.
pub(crate) fn share(ui: &Ui, centre: Pos2, colour: Rgb) {
    let tray = [(-5.5, 0.5), (-5.5, 6.0), (5.5, 6.0), (5.5, 0.5)];
    line(ui, centre, &tray, 1.4, colour);
    line(ui, centre, &[(0.0, 2.5), (0.0, -3.0)], 1.4, colour);
    arrow(ui, centre - vec2(0.0, 4.0), Vec2::UP, 6.0, colour);
}

/// A disc that is half light and half dark.
pub(crate) fn theme(ui: &Ui, centre: Pos2, colour: Rgb) {
    ui.painter().circle_stroke(centre, 6.0, (1.4, ink(colour)));
    let on_rim = |nth: usize| centre + Vec2::angled(PI * (nth as f32 / 12.0 - 0.5)) * 6.0;
    polygon(ui, Vec::from_iter((0..=12).map(on_rim)), colour);
}

pub(crate) fn playback(
    ui: &Ui,
    centre: Pos2,
    which: PlaybackAction,
    is_playing: bool,
    colour: Rgb,
) {
    let bar = |x: f32, size: Vec2| {
        let area = Rect::from_center_size(centre + vec2(x, 0.0), size);
        fill_rect(ui, area, 0.5, colour);
    };
    let way = match which {
        PlaybackAction::First | PlaybackAction::Back => Vec2::LEFT,
        _ => Vec2::RIGHT,
    };
    match which {
        PlaybackAction::PlayPause if is_playing => {
            bar(-3.5, vec2(3.5, 13.0));
            bar(3.5, vec2(3.5, 13.0));
        }
        PlaybackAction::PlayPause => arrow(ui, centre + way, way, 13.0, colour),
        PlaybackAction::First | PlaybackAction::Last => {
            arrow(ui, centre - way * 2.0, way, 10.0, colour);
            bar(way.x * 5.5, vec2(2.0, 11.0));
        }
        PlaybackAction::Slower => bar(0.0, vec2(10.0, 2.0)),
        PlaybackAction::Faster => {
            bar(0.0, vec2(10.0, 2.0));
            bar(0.0, vec2(2.0, 10.0));
        }
        _ => arrow(ui, centre, way, 8.5, colour),
    }
}
