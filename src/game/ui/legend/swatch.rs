//! A sample of something on the board, from the same figures and colours.

use bevy_egui::egui::{Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::{
    game::widgets::{Themed, bold, fill_rect, ink},
    maze::grid::{Area, Point, Segment},
    picture::{CellOutline, CellRole, ColouredFigure, Figure, Ground, Marker, Tone},
};

#[derive(Clone, Copy)]
pub(super) enum Swatch {
    Marker(Marker),
    Tile(CellRole, Ground),
    Mud,
    Fog,
    Ramp([Ground; 3]),
    Line(Tone),
}

impl Swatch {
    pub fn explains_itself(self) -> bool {
        matches!(self, Self::Marker(Marker::Start | Marker::Goal))
    }

    pub fn paint(self, ui: &Ui, centre: Pos2, outline: CellOutline) {
        let palette = ui.palette();
        let block = |centre, size: Vec2, radius: f32, colour| {
            fill_rect(ui, Rect::from_center_size(centre, size), radius, colour);
        };
        let tile = |colour| block(centre, Vec2::splat(14.0), 1.0, colour);
        match self {
            Self::Marker(marker) => {
                let side = match marker {
                    Marker::Tick | Marker::Cross => 19.0,
                    Marker::Chalk { .. } | Marker::Parent(_) => 32.0,
                    _ => 22.0,
                };
                paint_marker(ui, marker, centre, side, outline);
            }
            Self::Tile(role, ground) => tile(role.colour(ground.colour(palette), palette)),
            Self::Mud => tile(Ground::Floor.muddied(palette)),
            Self::Fog => block(centre, Vec2::splat(15.0), 5.0, palette.fog[1]),
            Self::Ramp(grounds) => {
                for (ground, shift) in grounds.into_iter().zip([-6.0, 0.0, 6.0]) {
                    let colour = ground.colour(palette);
                    block(centre + vec2(shift, 0.0), vec2(6.5, 14.0), 0.0, colour);
                }
            }
            Self::Line(tone) => block(centre, vec2(18.0, 4.0), 2.0, palette.of(tone)),
        }
    }
}

pub(crate) fn paint_marker(ui: &Ui, marker: Marker, centre: Pos2, side: f64, outline: CellOutline) {
    let centre = Point::new(centre.x.into(), centre.y.into());
    for inked in marker.figures(centre, side, outline, ui.palette()) {
        paint_figure(ui.painter(), &inked);
    }
}

fn paint_figure(painter: &Painter, inked: &ColouredFigure) {
    let colour = ink(inked.colour).gamma_multiply(inked.opacity);
    let at = |point: &Point| pos2(point.x as f32, point.y as f32);
    let rect = |area: &Area| Rect::from_min_max(at(&area.min), at(&area.max));
    painter.add(match &inked.figure {
        Figure::Block(area) => Shape::rect_filled(rect(area), 0.0, colour),
        Figure::Rounded { area, radius } => Shape::rect_filled(rect(area), *radius as f32, colour),
        Figure::Frame {
            area,
            radius,
            width,
        } => {
            let stroke = (*width as f32, colour);
            Shape::rect_stroke(rect(area), *radius as f32, stroke, StrokeKind::Middle)
        }
        Figure::Disc { centre, radius } => Shape::circle_filled(at(centre), *radius as f32, colour),
        Figure::Polygon(corners) => {
            Shape::convex_polygon(corners.iter().map(at).collect(), colour, Stroke::NONE)
        }
        Figure::Line { points, width } => {
            Shape::line(points.iter().map(at).collect(), (*width as f32, colour))
        }
        Figure::Strokes { segments, width } => {
            let points = |line: &Segment| [0.0, 0.25, 0.5, 0.75].map(|share| at(&line.at(share)));
            let points = segments.iter().flat_map(points).collect();
            Shape::closed_line(points, (*width as f32, colour))
        }
        Figure::Words { text, outline } => {
            let bounds = outline.bounds();
            let rect = Rect::from_x_y_ranges(
                bounds.left()..=bounds.right(),
                bounds.top()..=bounds.bottom(),
            );
            let galley =
                painter.layout_no_wrap(text.clone(), bold((rect.height() * 1.4).round()), colour);
            Shape::galley(rect.center() - galley.size() / 2.0, galley, colour)
        }
        // No marker has these.
        Figure::Tile(_) => Shape::Noop,
    });
}
