//! Words as outlines, so that a picture looks the same wherever it is opened.

use std::collections::BTreeSet;

use skrifa::{
    FontRef, MetadataProvider,
    instance::Size,
    outline::{DrawSettings, OutlinePen},
};
use tiny_skia::{Path, PathBuilder, PathSegment};

pub(super) const BUILT_IN: &[u8] = damascene_fonts_inter::INTER_VARIABLE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Plain = 400,
    Bold = 600,
    Heavy = 900,
}

impl Weight {
    /// The value for a variable font's weight axis.
    pub(super) fn value(self) -> f32 {
        f32::from(self as u16)
    }
}

/// The letters of a text that the built-in font lacks.
pub(crate) fn lacking(text: &str) -> BTreeSet<char> {
    let charmap = FontRef::new(BUILT_IN).ok().map(|font| font.charmap());
    let is_lacking = |&letter: &char| charmap.as_ref().is_none_or(|it| it.map(letter).is_none());
    text.chars().filter(is_lacking).collect()
}

/// One line of text, with its baseline on y = 0. `None` if it draws nothing.
pub(crate) fn outline(text: &str, size: f32, weight: Weight) -> Option<Path> {
    let font = FontRef::new(BUILT_IN).ok()?;
    let size = Size::new(size);
    let weight = font.axes().location([("wght", weight.value())]);
    let mut pen = GlyphPen {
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

/// Turns glyphs into a path. A font's y points up, and a picture's down.
struct GlyphPen {
    path: PathBuilder,
    left: f32,
}

impl OutlinePen for GlyphPen {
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
