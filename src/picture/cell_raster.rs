//! A square of pixels of a maze of any shape, with smooth edges.
//!
//! Which cells and walls each pixel shows is worked out once for a zoom. Colouring the pixels is
//! then only a look-up, so it can be done for every frame.

use std::{collections::HashMap, ops::Range};

use glam::{IVec2, UVec2};

use super::{Rgb, walls};
use crate::maze::{
    Cell, CellId, Maze,
    grid::{Area, Point, Segment},
};

/// Where a pixel that is not all in one cell is sampled.
pub(super) const SAMPLES: [[f64; 2]; 4] = [
    [0.375, 0.125],
    [0.875, 0.375],
    [0.625, 0.875],
    [0.125, 0.625],
];
/// Distances are stored in units of 1/32 of a pixel.
const UNITS_PER_PIXEL: f32 = 32.0;

/// The part of a maze that a raster shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RasterWindow {
    /// Its top left corner, in pixels from the maze's.
    pub corner: Point,
    /// In pixels, up to 128.
    pub side: u32,
    /// Pixels a cell.
    pub pitch: f64,
    /// The widest that a wall is drawn, in pixels.
    pub widest_wall: f64,
    pub has_inner_walls: bool,
}

/// An edge of a cell, where a wall may stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellBorder {
    pub cell: CellId,
    /// The cell on the other side, or `None` at the maze's border.
    pub beyond: Option<CellId>,
}

/// What is drawn on a border.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WallStyle {
    pub colour: Rgb,
    /// In pixels.
    pub width: f32,
    pub opacity: f32,
    /// The share of its length that stands, in two halves that reach out from its ends.
    pub standing: f32,
    /// Higher layers cover lower ones.
    pub layer: u8,
}

/// A pixel near a border.
#[derive(Clone, Copy)]
struct NearPixel {
    pixel: u16,
    distance: u8,
    /// From 0 at the border's ends to 255 in its middle.
    inwardness: u8,
}

#[derive(Default)]
pub(crate) struct CellRaster {
    /// The cells that show. `None` is the ground round the maze.
    pub cells: Vec<Option<CellId>>,
    pub borders: Vec<CellBorder>,
    /// For each pixel, the indices into `cells` of its samples.
    samples: Vec<[u16; 4]>,
    /// For each border, its part of `near_pixels`.
    ranges: Vec<Range<u32>>,
    near_pixels: Vec<NearPixel>,
}

impl CellRaster {
    pub fn new(maze: &Maze, window: RasterWindow) -> Self {
        let mut raster = Self::default();
        raster.sample_cells(maze, window);
        raster.trace_borders(maze, window);
        raster
    }

    fn sample_cells(&mut self, maze: &Maze, window: RasterWindow) {
        let lattice = maze.lattice();
        let cell_at = |pixel: Point| {
            let cell = lattice.cell_at((window.corner + pixel) / window.pitch);
            cell.and_then(|cell| maze.find(cell))
        };
        let mut indices = HashMap::new();
        let mut latest = None;
        let mut index_of = |cell: Option<CellId>| match latest {
            Some((same, index)) if same == cell => index,
            _ => {
                let index = *indices.entry(cell).or_insert_with(|| {
                    self.cells.push(cell);
                    (self.cells.len() - 1) as u16
                });
                latest = Some((cell, index));
                index
            }
        };
        // On large cells, most pixels have all their corners in one, and need no samples.
        let has_large_cells = window.pitch >= 4.0;
        let corners_of = |y: u32| -> Vec<Option<CellId>> {
            let count = if has_large_cells { window.side + 1 } else { 0 };
            Vec::from_iter((0..count).map(|x| cell_at(UVec2::new(x, y).as_dvec2())))
        };
        let mut below = corners_of(0);
        for y in 0..window.side {
            let above = std::mem::replace(&mut below, corners_of(y + 1));
            for x in 0..window.side as usize {
                let pixel = Point::new(x as f64, y.into());
                let corners = above.get(x..=x + 1).zip(below.get(x..=x + 1));
                self.samples.push(match corners {
                    Some((top, bottom)) if top == bottom && top[0] == top[1] => {
                        [index_of(top[0]); 4]
                    }
                    _ => SAMPLES.map(|offset| index_of(cell_at(pixel + Point::from(offset)))),
                });
            }
        }
    }

    fn trace_borders(&mut self, maze: &Maze, window: RasterWindow) {
        let lattice = maze.lattice();
        let reach = window.widest_wall / 2.0 + 0.5;
        let pixels = Area::spanning(&[window.corner, window.corner + f64::from(window.side)]);
        let Area { min, max } = pixels.grown(reach);
        let area = Area::spanning(&[min / window.pitch, max / window.pitch]);
        let is_on_border =
            |cell: Cell, id| maze.sides(id).size() < lattice.sides(cell).len() as u32;
        // An edge in reach has both its cells in the area, so the earlier one is met.
        for cell in lattice.cells_in(area) {
            let is_wanted = |&id: &CellId| window.has_inner_walls || is_on_border(cell, id);
            let Some(id) = maze.find(cell).filter(is_wanted) else {
                continue;
            };
            let edges = walls::new_edges(maze, cell);
            for edge in edges.filter(|edge| window.has_inner_walls || edge.beyond.is_none()) {
                let first = self.near_pixels.len() as u32;
                let line = edge.line.placed(window.pitch, -window.corner);
                self.note_near_pixels(line, reach, window.side);
                self.ranges.push(first..self.near_pixels.len() as u32);
                let beyond = edge.beyond.map(|next| maze.size().id(next));
                self.borders.push(CellBorder { cell: id, beyond });
            }
        }
    }

    fn note_near_pixels(&mut self, line: Segment, reach: f64, side: u32) {
        let bounds = line.bounds().grown(reach);
        let first = bounds.min.round().as_ivec2().max(IVec2::ZERO);
        let beyond = bounds.max.round().as_ivec2().min(IVec2::splat(side as i32));
        for y in first.y..beyond.y {
            for x in first.x..beyond.x {
                let point = IVec2::new(x, y).as_dvec2() + 0.5;
                let distance = line.distance_to(point);
                if distance < reach {
                    let inwardness = 1.0 - (2.0 * line.share_nearest(point) - 1.0).abs();
                    self.near_pixels.push(NearPixel {
                        pixel: (y * side as i32 + x) as u16,
                        distance: (distance as f32 * UNITS_PER_PIXEL).round() as u8,
                        inwardness: (inwardness * 255.0) as u8,
                    });
                }
            }
        }
    }

    /// The pixels, given a colour for each of its cells and what is on each of its borders.
    pub fn coloured(&self, tiles: &[Rgb], styles: &[Option<WallStyle>]) -> Vec<Rgb> {
        let blended = |samples: &[u16; 4]| {
            let [a, b, c, d] = samples.map(|index| tiles[usize::from(index)]);
            if a == b && c == d && a == c {
                a
            } else {
                a.mix(b, 0.5).mix(c.mix(d, 0.5), 0.5)
            }
        };
        let mut pixels: Vec<Rgb> = self.samples.iter().map(blended).collect();
        let top_layer = styles.iter().flatten().map(|style| style.layer).max();
        let mut covered = vec![0.0_f32; pixels.len()];
        for layer in top_layer.into_iter().flat_map(|top| 0..=top) {
            covered.fill(0.0);
            for (style, range) in styles.iter().zip(&self.ranges) {
                if let Some(style) = style.filter(|style| style.layer == layer) {
                    let near_pixels = &self.near_pixels[range.start as usize..range.end as usize];
                    paint_wall(style, near_pixels, &mut covered, &mut pixels);
                }
            }
        }
        pixels
    }
}

/// Where walls meet, a pixel is covered by as much as the nearest covers, so joins are no darker.
fn paint_wall(
    style: WallStyle,
    near_pixels: &[NearPixel],
    covered: &mut [f32],
    pixels: &mut [Rgb],
) {
    for near in near_pixels {
        let pixel = usize::from(near.pixel);
        let cover = (style.width / 2.0 + 0.5 - f32::from(near.distance) / UNITS_PER_PIXEL).min(1.0);
        let cover = cover * style.opacity;
        let stands = f32::from(near.inwardness) <= style.standing * 255.0;
        if stands && cover > covered[pixel] {
            let more = (cover - covered[pixel]) / (1.0 - covered[pixel]);
            pixels[pixel] = pixels[pixel].mix(style.colour, more);
            covered[pixel] = cover;
        }
    }
}
