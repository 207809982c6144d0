//! The small pictures on buttons.

use bevy_egui::egui::{Align2, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::style::{bold, ink};
use crate::{
    game::model::{Mood, Transport},
    picture::Rgb,
};

pub(crate) fn polygon(painter: &Painter, centre: Pos2, scale: f32, points: &[Vec2], colour: Rgb) {
    painter.add(Shape::convex_polygon(
        points.iter().map(|&point| centre + point * scale).collect(),
        ink(colour),
        Stroke::NONE,
    ));
}

/// A triangle that points along `way`, which is a unit vector.
pub(crate) fn arrow(painter: &Painter, centre: Pos2, way: Vec2, length: f32, colour: Rgb) {
    polygon(
        painter,
        centre,
        length,
        &[
            way * 0.55,
            way * -0.45 - way.rot90() * 0.55,
            way * -0.45 + way.rot90() * 0.55,
        ],
        colour,
    );
}

pub(crate) fn chevron(painter: &Painter, centre: Pos2, colour: Rgb) {
    painter.line(
        vec![
            centre + vec2(-2.0, -4.0),
            centre + vec2(2.0, 0.0),
            centre + vec2(-2.0, 4.0),
        ],
        Stroke::new(1.5, ink(colour)),
    );
}

/// A tick, a cross or a question mark.
pub(crate) fn mood(painter: &Painter, centre: Pos2, mood: Mood, colour: Rgb) {
    let line = |points: &[Vec2]| {
        let points = points.iter().map(|&point| centre + point).collect();
        painter.line(points, Stroke::new(2.2, ink(colour)));
    };
    match mood {
        Mood::Good => line(&[vec2(-5.5, 0.0), vec2(-1.5, 4.0), vec2(5.5, -4.5)]),
        Mood::Bad => {
            line(&[vec2(-4.5, -4.5), vec2(4.5, 4.5)]);
            line(&[vec2(-4.5, 4.5), vec2(4.5, -4.5)]);
        }
        Mood::Unsure => {
            painter.text(centre, Align2::CENTER_CENTER, "?", bold(16.0), ink(colour));
        }
    }
}

pub(crate) fn star(painter: &Painter, centre: Pos2, radius: f32, colour: Rgb) {
    let corner = |nth: u8| {
        let reach = if nth.is_multiple_of(2) { 1.0 } else { 0.48 };
        Vec2::angled(std::f32::consts::PI * (f32::from(nth) / 5.0 - 0.5)) * reach
    };
    let corners: Vec<Pos2> = (0..10).map(|nth| centre + corner(nth) * radius).collect();
    // egui fills only convex shapes, so this is a fan of triangles with a line to smooth its edge.
    let mut fan = Mesh::default();
    fan.colored_vertex(centre, ink(colour));
    for (&corner, nth) in corners.iter().zip(1..) {
        fan.colored_vertex(corner, ink(colour));
        fan.add_triangle(0, nth, nth % 10 + 1);
    }
    painter.add(fan);
    painter.add(Shape::closed_line(corners, (1.0, ink(colour))));
}

pub(crate) fn swap(painter: &Painter, centre: Pos2, colour: Rgb) {
    for way in [Vec2::RIGHT, Vec2::LEFT] {
        let middle = centre - vec2(0.0, way.x * 3.0);
        painter.line_segment(
            [middle - way * 5.5, middle + way * 2.0],
            Stroke::new(1.4, ink(colour)),
        );
        arrow(painter, middle + way * 3.5, way, 5.0, colour);
    }
}

pub(crate) fn dots(painter: &Painter, centre: Pos2, colour: Rgb) {
    for x in [-6.0, 0.0, 6.0] {
        painter.circle_filled(centre + vec2(x, 0.0), 1.8, ink(colour));
    }
}

/// An arrow that leaves a tray.
pub(crate) fn share(painter: &Painter, centre: Pos2, colour: Rgb) {
    let line = |points: &[Vec2]| {
        let points = points.iter().map(|&point| centre + point).collect();
        painter.line(points, Stroke::new(1.4, ink(colour)));
    };
    line(&[
        vec2(-5.5, 0.5),
        vec2(-5.5, 6.0),
        vec2(5.5, 6.0),
        vec2(5.5, 0.5),
    ]);
    line(&[vec2(0.0, 2.5), vec2(0.0, -3.0)]);
    arrow(painter, centre - vec2(0.0, 4.0), Vec2::UP, 6.0, colour);
}

/// A disc that is half light and half dark.
pub(crate) fn theme(painter: &Painter, centre: Pos2, colour: Rgb) {
    painter.circle_stroke(centre, 6.0, Stroke::new(1.4, ink(colour)));
    let half: Vec<Vec2> = (0..=12)
        .map(|nth| Vec2::angled(std::f32::consts::PI * (nth as f32 / 12.0 - 0.5)))
        .collect();
    polygon(painter, centre, 6.0, &half, colour);
}

pub(crate) fn transport(
    painter: &Painter,
    centre: Pos2,
    which: Transport,
    is_playing: bool,
    colour: Rgb,
) {
    let bar = |x: f32, size: Vec2| {
        painter.rect_filled(
            Rect::from_center_size(centre + vec2(x, 0.0), size),
            0.5,
            ink(colour),
        )
    };
    let way = if matches!(which, Transport::First | Transport::Back) {
        Vec2::LEFT
    } else {
        Vec2::RIGHT
    };
    match which {
        Transport::PlayPause if is_playing => {
            bar(-3.5, vec2(3.5, 13.0));
            bar(3.5, vec2(3.5, 13.0));
        }
        Transport::PlayPause => arrow(painter, centre + way, way, 13.0, colour),
        Transport::First | Transport::Last => {
            arrow(painter, centre - way * 2.0, way, 10.0, colour);
            bar(way.x * 5.5, vec2(2.0, 11.0));
        }
        Transport::Slower => {
            bar(0.0, vec2(10.0, 2.0));
        }
        Transport::Faster => {
            bar(0.0, vec2(10.0, 2.0));
            bar(0.0, vec2(2.0, 10.0));
        }
        _ => arrow(painter, centre, way, 8.5, colour),
    }
}
