//! Painting plain shapes in the palette's colours.

use bevy_egui::egui::{Pos2, Rect, Shape, Stroke, StrokeKind, Ui};

use super::style::ink;
use crate::picture::Rgb;

pub(crate) fn fill_rect(ui: &Ui, area: Rect, radius: f32, colour: Rgb) {
    ui.painter().rect_filled(area, radius, ink(colour));
}

/// Outlines a rectangle with a line of some width and colour.
pub(crate) fn stroke_rect(ui: &Ui, area: Rect, radius: f32, line: (f32, Rgb), side: StrokeKind) {
    let stroke = Stroke::new(line.0, ink(line.1));
    ui.painter().rect_stroke(area, radius, stroke, side);
}

pub(crate) fn outlined_rect(ui: &Ui, area: Rect, radius: f32, fill: Rgb, outline: Rgb) {
    let stroke = Stroke::new(1.5, ink(outline));
    ui.painter()
        .rect(area, radius, ink(fill), stroke, StrokeKind::Inside);
}

pub(crate) fn fill_circle(ui: &Ui, centre: Pos2, radius: f32, colour: Rgb) {
    ui.painter().circle_filled(centre, radius, ink(colour));
}

/// Fills a polygon, which must be convex.
pub(crate) fn polygon(ui: &Ui, corners: impl Into<Vec<Pos2>>, colour: Rgb) {
    let shape = Shape::convex_polygon(corners.into(), ink(colour), Stroke::NONE);
    ui.painter().add(shape);
}

pub(crate) fn polyline(ui: &Ui, points: impl Into<Vec<Pos2>>, width: f32, colour: Rgb) {
    ui.painter().line(points.into(), (width, ink(colour)));
}
