//! A square of pixels of a maze of any shape, with smooth edges.
//!
//! Laying it works out, once for a zoom, which cells and walls each pixel shows. Colouring it is
//! then only a look-up, so it can be done for every frame.

use std::{collections::HashMap, ops::Range};

use glam::{IVec2, UVec2};

use super::{Rgb, walls};
use crate::maze::{
    Cell, CellId, Maze,
    grid::{Area, Point, Segment},
};

/// Where a pixel that is not all in one cell is sampled.
const SAMPLES: [[f64; 2]; 4] = [
    [0.375, 0.125],
    [0.875, 0.375],
    [0.625, 0.875],
    [0.125, 0.625],
];
/// Distances are kept in these parts of a pixel.
const FINENESS: f32 = 32.0;

/// The part of a maze that a mosaic shows.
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

/// The place for a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellBorder {
    pub cell: CellId,
    /// The border has none.
    pub beyond: Option<CellId>,
}

/// What is drawn on a seam.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WallStyle {
    pub colour: Rgb,
    /// In pixels.
    pub width: f32,
    pub opacity: f32,
    /// The share of it that stands. It draws back into the corners at its ends.
    pub standing: f32,
    /// A higher one covers a lower.
    pub layer: u8,
}

/// A pixel near a seam.
#[derive(Clone, Copy)]
struct PixelCoverage {
    pixel: u16,
    distance: u8,
    /// From 0 at the seam's ends to 255 in its middle.
    inwardness: u8,
}

#[derive(Default)]
pub(crate) struct CellRaster {
    /// The cells that show. `None` is the ground round the maze.
    pub cells: Vec<Option<CellId>>,
    pub seams: Vec<CellBorder>,
    /// For each pixel, the indices into `cells` of its samples.
    samples: Vec<[u16; 4]>,
    /// For each seam, its part of `specks`.
    reaches: Vec<Range<u32>>,
    specks: Vec<PixelCoverage>,
}

impl CellRaster {
    pub fn laid(maze: &Maze, window: RasterWindow) -> Self {
        let mut cell_raster = Self::default();
        cell_raster.lay_cells(maze, window);
        cell_raster.lay_seams(maze, window);
        cell_raster
    }

    fn lay_cells(&mut self, maze: &Maze, window: RasterWindow) {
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
            let all = (0..=window.side).filter(|_| has_large_cells);
            all.map(|x| cell_at(UVec2::new(x, y).as_dvec2())).collect()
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

    fn lay_seams(&mut self, maze: &Maze, window: RasterWindow) {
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
                let first = self.specks.len() as u32;
                self.scatter(
                    edge.line.placed(window.pitch, -window.corner),
                    reach,
                    window.side,
                );
                self.reaches.push(first..self.specks.len() as u32);
                let beyond = edge.beyond.map(|next| maze.size().id(next));
                self.seams.push(CellBorder { cell: id, beyond });
            }
        }
    }

    fn scatter(&mut self, line: Segment, reach: f64, side: u32) {
        let bounds = line.bounds().grown(reach);
        let first = bounds.min.round().as_ivec2().max(IVec2::ZERO);
        let beyond = bounds.max.round().as_ivec2().min(IVec2::splat(side as i32));
        for y in first.y..beyond.y {
            for x in first.x..beyond.x {
                let point = IVec2::new(x, y).as_dvec2() + 0.5;
                let distance = line.distance_to(point);
                if distance < reach {
                    let inwardness = 1.0 - (2.0 * line.share_nearest(point) - 1.0).abs();
                    self.specks.push(PixelCoverage {
                        pixel: (y * side as i32 + x) as u16,
                        distance: (distance as f32 * FINENESS).round() as u8,
                        inwardness: (inwardness * 255.0) as u8,
                    });
                }
            }
        }
    }

    /// The pixels, given a colour for each of its cells and what is on each of its seams.
    pub fn coloured(&self, tiles: &[Rgb], wall_styles: &[Option<WallStyle>]) -> Vec<Rgb> {
        let blended = |samples: &[u16; 4]| {
            let [a, b, c, d] = samples.map(|index| tiles[usize::from(index)]);
            if a == b && c == d && a == c {
                a
            } else {
                a.mix(b, 0.5).mix(c.mix(d, 0.5), 0.5)
            }
        };
        let mut pixels: Vec<Rgb> = self.samples.iter().map(blended).collect();
        let top_layer = wall_styles
            .iter()
            .flatten()
            .map(|wall_style| wall_style.layer)
            .max();
        let mut covered = vec![0.0_f32; pixels.len()];
        for layer in top_layer.into_iter().flat_map(|top| 0..=top) {
            covered.fill(0.0);
            for (wall_style, reach) in wall_styles.iter().zip(&self.reaches) {
                if let Some(wall_style) = wall_style.filter(|wall_style| wall_style.layer == layer)
                {
                    let specks = &self.specks[reach.start as usize..reach.end as usize];
                    spread(wall_style, specks, &mut covered, &mut pixels);
                }
            }
        }
        pixels
    }
}

/// Where walls meet, a pixel is covered by as much as the nearest covers, so joins are no darker.
fn spread(
    wall_style: WallStyle,
    specks: &[PixelCoverage],
    covered: &mut [f32],
    pixels: &mut [Rgb],
) {
    for speck in specks {
        let pixel = usize::from(speck.pixel);
        let cover = (wall_style.width / 2.0 + 0.5 - f32::from(speck.distance) / FINENESS).min(1.0);
        let cover = cover * wall_style.opacity;
        let stands = f32::from(speck.inwardness) <= wall_style.standing * 255.0;
        if stands && cover > covered[pixel] {
            let more = (cover - covered[pixel]) / (1.0 - covered[pixel]);
            pixels[pixel] = pixels[pixel].mix(wall_style.colour, more);
            covered[pixel] = cover;
        }
    }
}
