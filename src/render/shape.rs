//! The shapes of a still picture, as SVG elements and as pixels.

use std::io::{self, Write};

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::{Rgb, lettering};
use crate::words;

type Point = [f32; 2];

pub(super) enum Shape {
    Block {
        x: u32,
        y: u32,
        width: u32,
        height: u32,
    },
    Line {
        points: Vec<Point>,
        width: f32,
    },
    Disc {
        centre: Point,
        radius: f32,
    },
    Polygon(Vec<Point>),
    Words {
        text: String,
        outline: Path,
    },
}

pub(super) fn write_element(out: &mut dyn Write, shape: Shape, colour: Rgb) -> io::Result<()> {
    let list = |points: &[Point]| {
        points
            .iter()
            .map(|[x, y]| format!("{x:.1},{y:.1}"))
            .collect::<Vec<_>>()
            .join(" ")
    };
    match shape {
        Shape::Block {
            x,
            y,
            width,
            height,
        } => writeln!(
            out,
            r#"<path d="M{x} {y}h{width}v{height}h-{width}z" fill="{colour}" shape-rendering="crispEdges"/>"#
        ),
        Shape::Line { points, width } => writeln!(
            out,
            r#"<polyline points="{}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"/>"#,
            list(&points)
        ),
        Shape::Disc {
            centre: [x, y],
            radius,
        } => {
            writeln!(
                out,
                r#"<circle cx="{x}" cy="{y}" r="{radius:.1}" fill="{colour}"/>"#
            )
        }
        Shape::Polygon(points) => writeln!(
            out,
            r#"<polygon points="{}" fill="{colour}"/>"#,
            list(&points)
        ),
        Shape::Words { text, outline } => writeln!(
            out,
            r#"<path d="{}" fill="{colour}"><title>{}</title></path>"#,
            lettering::svg_data(&outline),
            escaped(&text)
        ),
    }
}

/// Text that stays text in XML.
pub(super) fn escaped(text: &str) -> String {
    words::printable(text)
        .replace(['\u{fffe}', '\u{ffff}'], "")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

pub(super) fn paint(canvas: &mut Pixmap, shape: Shape, Rgb([red, green, blue]): Rgb) {
    let mut ink = Paint::default();
    ink.set_color_rgba8(red, green, blue, 255);
    let outline = |points: &[Point]| {
        let mut path = PathBuilder::new();
        path.move_to(points[0][0], points[0][1]);
        for &[x, y] in points.iter() {
            path.line_to(x, y);
        }
        path.finish()
    };
    let filled = match shape {
        Shape::Block {
            x,
            y,
            width,
            height,
        } => {
            let stride = canvas.width() as usize * 4;
            for row in canvas
                .data_mut()
                .chunks_mut(stride)
                .skip(y as usize)
                .take(height as usize)
            {
                row[x as usize * 4..(x + width) as usize * 4]
                    .as_chunks_mut()
                    .0
                    .fill([red, green, blue, 255]);
            }
            None
        }
        Shape::Line { points, width } => {
            let stroke = Stroke {
                width,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            // Short pieces keep the rasteriser's work in step with the path's length.
            for piece in (0..points.len())
                .step_by(64)
                .filter_map(|from| outline(&points[from..points.len().min(from + 65)]))
            {
                canvas.stroke_path(&piece, &ink, &stroke, Transform::identity(), None);
            }
            None
        }
        Shape::Disc {
            centre: [x, y],
            radius,
        } => PathBuilder::from_circle(x, y, radius),
        Shape::Polygon(points) => outline(&points),
        Shape::Words { outline, .. } => Some(outline),
    };
    if let Some(path) = filled {
        canvas.fill_path(&path, &ink, FillRule::Winding, Transform::identity(), None);
    }
}
