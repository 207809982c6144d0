//! A grid that lies over a picture.

use std::ops::Range;

use super::ink::Ink;
use crate::maze::Cell;

/// The pixels at which the bands of one axis begin, and where the last one ends.
pub(super) struct Bands(pub Vec<usize>);

impl Bands {
    pub fn even(length: usize, count: usize) -> Self {
        Self(
            (0..=count)
                .map(|band| (band * length + count / 2) / count)
                .collect(),
        )
    }

    pub fn len(&self) -> usize {
        self.0.len() - 1
    }

    pub fn whole(&self, band: usize) -> Range<usize> {
        self.0[band]..self.0[band + 1]
    }

    /// The part of a band that blur does not reach.
    pub fn middle(&self, band: usize) -> Range<usize> {
        let whole = self.whole(band);
        whole.start + whole.len() / 4..whole.end - whole.len() / 4
    }
}

pub(super) struct PixelGrid {
    pub across: Bands,
    pub down: Bands,
    /// The bands are walls and cells in turn. Otherwise each is a row or column of cells.
    pub is_thin: bool,
}

impl PixelGrid {
    /// The pixels from one cell to the next.
    pub fn pitch(&self) -> f32 {
        let edges = &self.across.0;
        let cells = self.across.len() >> u8::from(self.is_thin);
        (edges[edges.len() - 1] - edges[usize::from(self.is_thin)]) as f32 / cells.max(1) as f32
    }

    pub fn has_fine_walls(&self) -> bool {
        self.across.whole(0).len() as f32 * 3.0 < self.pitch()
    }

    /// Whether there is ink along most of its outermost bands.
    pub fn is_framed(&self, ink: &Ink) -> bool {
        let Self { across, down, .. } = self;
        let is_inked = |x: usize, y: usize| ink.count(across.middle(x), down.middle(y)) > 0;
        let level = (0..across.len()).flat_map(|x| [(x, 0), (x, down.len() - 1)]);
        let upright = (0..down.len()).flat_map(|y| [(0, y), (across.len() - 1, y)]);
        let inked = level
            .chain(upright)
            .filter(|&(x, y)| is_inked(x, y))
            .count();
        inked as f32 > 0.85 * 2.0 * (across.len() + down.len()) as f32
    }

    /// The cell under a pixel, or the nearest.
    pub fn cell_at(&self, [x, y]: [usize; 2]) -> Cell {
        let shift = u8::from(self.is_thin);
        let index = |bands: &Bands, pixel| {
            let band = bands
                .0
                .partition_point(|&edge| edge <= pixel)
                .saturating_sub(1);
            (band >> shift).min((bands.len() >> shift) - 1) as u32
        };
        Cell::new(index(&self.down, y), index(&self.across, x))
    }

    /// Whether nearly every cell is one shade, as it is if the grid is right.
    pub fn is_clean(&self, ink: &Ink) -> bool {
        let Self {
            across,
            down,
            is_thin,
        } = self;
        let is_cell = |&(x, y): &(usize, usize)| !is_thin || (x % 2 == 1 && y % 2 == 1);
        let patches = (0..down.len())
            .flat_map(|y| (0..across.len()).map(move |x| (x, y)))
            .filter(is_cell);
        let mixed = patches
            .clone()
            .filter(|&(x, y)| (0.2..0.8).contains(&ink.darkness(across.middle(x), down.middle(y))))
            .count();
        // Curved or slanting walls leave a little ink in many cells.
        let inner =
            |band: Range<usize>| band.start + band.len().div_ceil(6)..band.end - band.len() / 6;
        let is_smudged = |&(x, y): &(usize, usize)| {
            *is_thin
                && across.whole(x).len() >= 6
                && (0.03..0.8).contains(&ink.darkness(inner(across.whole(x)), inner(down.whole(y))))
        };
        let smudged = patches.clone().filter(is_smudged).count();
        let count = patches.count();
        mixed <= 2 + count / 25 && smudged <= 2 + count / 8 && across.len() * down.len() > 9
    }
}
