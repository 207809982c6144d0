//! Figures as pixels.

use std::io;

use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};
use tiny_skia::{BlendMode, FillRule, LineCap, LineJoin, Paint, Pixmap, Stroke, Transform};

use super::{ColouredFigure, Figure, Rgb, Still};
use crate::maze::grid::Area;

pub(crate) fn png_of(still: &Still<'_>) -> io::Result<Vec<u8>> {
    let canvas = rasterise(still)?;
    let (width, height) = (canvas.width(), canvas.height());
    let mut png = Vec::new();
    PngEncoder::new(&mut png)
        .write_image(canvas.data(), width, height, ExtendedColorType::Rgba8)
        .map_err(io::Error::other)?;
    Ok(png)
}

pub(super) fn rasterise(still: &Still<'_>) -> io::Result<Pixmap> {
    let pixels = still.pixels()?;
    crate::support::memory::afford(pixels.as_u64vec2().element_product() * 4)
        .map_err(io::Error::other)?;
    let mut canvas = Pixmap::new(pixels.x, pixels.y)
        .ok_or_else(|| io::Error::other("the picture is too large"))?;
    still.draw(&mut |inked| paint(&mut canvas, &inked));
    Ok(canvas)
}

pub(crate) fn paint(canvas: &mut Pixmap, inked: &ColouredFigure) {
    const PIECE: usize = 64;
    let Rgb([red, green, blue]) = inked.colour;
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (inked.opacity * 255.0) as u8);
    match &inked.figure {
        Figure::Block(area) => fill_block(canvas, *area, inked.colour.opaque()),
        // Short pieces keep the rasteriser's work in step with a line's length.
        Figure::Line { points, width } if points.len() > PIECE + 1 => {
            for from in (0..points.len()).step_by(PIECE) {
                let points = points[from..points.len().min(from + PIECE + 1)].to_vec();
                let width = *width;
                trace(canvas, &Figure::Line { points, width }, &paint);
            }
        }
        figure => trace(canvas, figure, &paint),
    }
}

/// Makes the canvas clear where the figure lies.
pub(crate) fn erase(canvas: &mut Pixmap, figure: &Figure) {
    let paint = Paint {
        blend_mode: BlendMode::DestinationOut,
        ..Paint::default()
    };
    trace(canvas, figure, &paint);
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

fn trace(canvas: &mut Pixmap, figure: &Figure, paint: &Paint<'_>) {
    let Some(tracing) = figure.tracing() else {
        return;
    };
    let place = Transform::identity();
    if tracing.is_filled {
        canvas.fill_path(&tracing.path, paint, FillRule::Winding, place, None);
    }
    if let Some(width) = tracing.stroke {
        let stroke = Stroke {
            width: width as f32,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        canvas.stroke_path(&tracing.path, paint, &stroke, place, None);
    }
}
