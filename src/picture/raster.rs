//! Figures as pixels.

use std::io::{self, Write};

use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::{Figure, Inked, Rgb, Still};
use crate::grid::{Area, Geometry, Point};

pub(crate) fn write_png(still: &Still<'_, impl Geometry>, out: &mut dyn Write) -> io::Result<()> {
    let pixels = still.pixels()?;
    crate::memory::afford(pixels.as_u64vec2().element_product() * 4).map_err(io::Error::other)?;
    let mut canvas = Pixmap::new(pixels.x, pixels.y)
        .ok_or_else(|| io::Error::other("the picture is too large"))?;
    still.draw(&mut |inked| {
        paint(&mut canvas, &inked);
        Ok(())
    })?;
    PngEncoder::new(out)
        .write_image(canvas.data(), pixels.x, pixels.y, ExtendedColorType::Rgba8)
        .map_err(io::Error::other)
}

pub(crate) fn paint(canvas: &mut Pixmap, inked: &Inked) {
    let Rgb([red, green, blue]) = inked.colour;
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (inked.opacity * 255.0) as u8);
    match &inked.figure {
        Figure::Block(area) => fill_block(canvas, *area, [red, green, blue, 255]),
        Figure::Rounded { area, radius } => fill(canvas, rounded(*area, *radius), &paint),
        Figure::Frame {
            area,
            radius,
            width,
        } => stroke(canvas, rounded(*area, *radius), *width, &paint),
        Figure::Disc { centre, radius } => {
            let disc = PathBuilder::from_circle(centre.x as f32, centre.y as f32, *radius as f32);
            fill(canvas, disc, &paint);
        }
        Figure::Polygon(corners) => fill(canvas, through(corners), &paint),
        Figure::Line { points, width } => {
            // Short pieces keep the rasteriser's work in step with the line's length.
            for from in (0..points.len()).step_by(64) {
                let piece = &points[from..points.len().min(from + 65)];
                stroke(canvas, through(piece), *width, &paint);
            }
        }
        Figure::Words { outline, .. } => fill(canvas, Some(outline.clone()), &paint),
    }
}

fn fill_block(canvas: &mut Pixmap, area: Area, pixel: [u8; 4]) {
    let width = canvas.width() as usize;
    let [left, top] = area.min.round().to_array().map(|at| at as usize);
    let [right, bottom] = area.max.round().to_array().map(|at| at as usize);
    let rows = canvas.data_mut().as_chunks_mut().0.chunks_mut(width);
    for row in rows.take(bottom).skip(top) {
        row[left.min(width)..right.min(width)].fill(pixel);
    }
}

fn fill(canvas: &mut Pixmap, path: Option<Path>, paint: &Paint<'_>) {
    if let Some(path) = path {
        canvas.fill_path(&path, paint, FillRule::Winding, Transform::identity(), None);
    }
}

fn stroke(canvas: &mut Pixmap, path: Option<Path>, width: f64, paint: &Paint<'_>) {
    let stroke = Stroke {
        width: width as f32,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    if let Some(path) = path {
        canvas.stroke_path(&path, paint, &stroke, Transform::identity(), None);
    }
}

fn through(points: &[Point]) -> Option<Path> {
    let mut path = PathBuilder::new();
    let first = points.first()?.as_vec2();
    path.move_to(first.x, first.y);
    for point in points.iter().map(|point| point.as_vec2()) {
        path.line_to(point.x, point.y);
    }
    path.finish()
}

fn rounded(area: Area, radius: f64) -> Option<Path> {
    let [left, top] = area.min.as_vec2().to_array();
    let [right, bottom] = area.max.as_vec2().to_array();
    let radius = radius.min(area.size().min_element() / 2.0) as f32;
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.quad_to(right, top, right, top + radius);
    path.line_to(right, bottom - radius);
    path.quad_to(right, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.quad_to(left, bottom, left, bottom - radius);
    path.line_to(left, top + radius);
    path.quad_to(left, top, left + radius, top);
    path.close();
    path.finish()
}
