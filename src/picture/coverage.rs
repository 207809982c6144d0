//! Coverage masks: how much of each pixel one cell or one line covers, from 0 to 255.
//!
//! A mask has no colour, so it is drawn once for a zoom and can then be tinted in every frame.

use glam::UVec2;

use super::cell_raster::SAMPLES;
use crate::maze::{
    Cell, Maze,
    grid::{Point, Segment},
};

/// Just over the distance from a pixel's centre to its corners.
const PIXEL_RADIUS: f64 = 0.75;

/// The rectangle of pixels that a mask holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MaskWindow {
    /// Its top left corner, in pixels from the maze's.
    pub corner: Point,
    pub size: UVec2,
    /// Pixels a cell.
    pub pitch: f64,
}

/// Cells are drawn a layer at a time, from 0 up. No two that touch are in the same layer.
pub(crate) fn layer_of(cell: Cell) -> u32 {
    cell.row % 2 * 3 + cell.col % 3
}

impl MaskWindow {
    /// The mask of a cell, which gives smooth edges if cells are drawn in [`layer_of`] order.
    ///
    /// If two cells each half covered the pixel between them, a quarter of the backdrop would show
    /// as a seam. So the lower cell also covers the part that the higher one will hide.
    pub fn cell_mask(self, maze: &Maze, cell: Cell) -> Vec<u8> {
        let lattice = maze.lattice();
        let cell_at = |pixel: Point| lattice.cell_at(pixel / self.pitch);
        let is_higher = |other| layer_of(other) > layer_of(cell) && maze.find(other).is_some();
        let outline: Vec<Segment> = lattice
            .edges(cell)
            .map(|edge| edge.line.placed(self.pitch, Point::ZERO))
            .collect();
        self.scan(|centre| {
            let distances = outline.iter().map(|line| line.distance_to(centre));
            let clearance = distances.fold(f64::INFINITY, f64::min) - PIXEL_RADIUS;
            if clearance > 0.0 {
                return (f64::from(cell_at(centre) == Some(cell)), clearance);
            }
            let mut own = 0.0;
            let mut lower = 0.0;
            for offset in SAMPLES {
                match cell_at(centre - 0.5 + Point::from(offset)) {
                    Some(other) if other == cell => own += 1.0,
                    Some(other) if is_higher(other) => {}
                    _ => lower += 1.0,
                }
            }
            (own / f64::max(own + lower, 1.0), 0.0)
        })
    }

    /// The mask of a line with round ends. `line` is in cells, and `width` in pixels.
    pub fn line_mask(self, line: Segment, width: f64) -> Vec<u8> {
        let line = line.placed(self.pitch, Point::ZERO);
        let backwards = (line.from - line.at(0.01)).normalize_or_zero();
        let forwards = (line.to - line.at(0.99)).normalize_or_zero();
        self.scan(|centre| {
            let clearance = line.distance_to(centre) - (width / 2.0 + 0.5);
            if clearance >= 0.0 {
                return (0.0, clearance);
            }
            // The soft rims of two walls add up where they join, which would show as a bead.
            // So the rim is fainter past an end.
            let past_end = f64::max(
                (centre - line.from).dot(backwards),
                (centre - line.to).dot(forwards),
            );
            let cover = (-clearance).min(1.0);
            let fade = (past_end + 0.5).clamp(0.0, 1.0) * (1.0 - cover);
            (cover * (1.0 - fade), 0.0)
        })
    }

    /// Fills a mask row by row. For a pixel's centre, `cover_at` returns its cover from 0 to 1 and
    /// the distance within which all pixels have that cover, so that they need no work.
    fn scan(self, cover_at: impl Fn(Point) -> (f64, f64)) -> Vec<u8> {
        let mut mask = Vec::with_capacity(self.size.element_product() as usize);
        for y in 0..self.size.y {
            let mut x = 0;
            while x < self.size.x {
                let (cover, clearance) = cover_at(self.corner + UVec2::new(x, y).as_dvec2() + 0.5);
                let run = (clearance as u32 + 1).min(self.size.x - x);
                mask.resize(mask.len() + run as usize, (cover * 255.0).round() as u8);
                x += run;
            }
        }
        mask
    }
}
