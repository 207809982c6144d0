//! Words as outlines, so that a picture looks the same wherever it is opened.

use skrifa::{
    FontRef, MetadataProvider,
    instance::Size,
    outline::{DrawSettings, OutlinePen},
};
use tiny_skia::{Path, PathBuilder, PathSegment};

/// One line of bold text, with its baseline on y = 0. There is none if it leaves no ink.
pub(super) fn outline(text: &str, size: f32) -> Option<Path> {
    let font = FontRef::new(damascene_fonts_inter::INTER_VARIABLE).ok()?;
    let size = Size::new(size);
    let weight = font.axes().location([("wght", 600.0)]);
    let mut pen = Pen {
        path: PathBuilder::new(),
        left: 0.0,
    };
    for glyph in text.chars().filter_map(|letter| font.charmap().map(letter)) {
        font.outline_glyphs()
            .get(glyph)?
            .draw(DrawSettings::unhinted(size, &weight), &mut pen)
            .ok()?;
        pen.left += font.glyph_metrics(size, &weight).advance_width(glyph)?;
    }
    pen.path.finish()
}

/// A path in SVG's notation.
pub(super) fn svg_data(path: &Path) -> String {
    let command = |letter: char, points: &[tiny_skia::Point]| {
        points.iter().fold(letter.to_string(), |text, point| {
            format!("{text}{:.2} {:.2} ", point.x, point.y)
        })
    };
    let written = |segment| match segment {
        PathSegment::MoveTo(to) => command('M', &[to]),
        PathSegment::LineTo(to) => command('L', &[to]),
        PathSegment::QuadTo(control, to) => command('Q', &[control, to]),
        PathSegment::CubicTo(first, second, to) => command('C', &[first, second, to]),
        PathSegment::Close => command('Z', &[]),
    };
    path.segments().map(written).collect()
}

/// A font's y points up, and a picture's down.
struct Pen {
    path: PathBuilder,
    left: f32,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.left + x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.left + x, -y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.left + x1, -y1, self.left + x, -y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path
            .cubic_to(self.left + x1, -y1, self.left + x2, -y2, self.left + x, -y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
