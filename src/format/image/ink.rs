//! Which pixels are wall.

use std::ops::Range;

use super::{photo::Photo, shades::Shades};

pub(super) struct Ink {
    pub width: usize,
    pub height: usize,
    /// Where its top left pixel lies in the whole picture.
    origin: [usize; 2],
    dark: Vec<bool>,
}

impl Ink {
    pub fn of(photo: &Photo, shades: Shades) -> Self {
        let dark = (0..photo.width * photo.height).map(|index| shades.is_wall(photo.tint(index)));
        Self {
            width: photo.width,
            height: photo.height,
            origin: [0; 2],
            dark: dark.collect(),
        }
    }

    /// A pixel of the whole picture, counted from this part's corner.
    pub fn within(&self, pixel: [usize; 2]) -> [usize; 2] {
        [0, 1].map(|axis| pixel[axis].saturating_sub(self.origin[axis]))
    }

    /// How dark its outermost pixels are, or those next to them if that is more.
    pub fn edge_darkness(&self) -> f32 {
        let ring = |depth: usize| {
            let [right, bottom] = [self.width, self.height].map(|side| side - 1 - depth);
            let level = [depth, bottom].map(|y| self.darkness(0..self.width, y..y + 1));
            let upright = [depth, right].map(|x| self.darkness(x..x + 1, 0..self.height));
            level.into_iter().chain(upright).sum::<f32>() / 4.0
        };
        (0..2)
            .filter(|depth| 2 * depth < self.width.min(self.height))
            .map(ring)
            .fold(0.0, f32::max)
    }

    /// Without the thin line that a screenshot has round it.
    pub fn without_frame(&self) -> Option<Self> {
        let is_frame = |depth: usize| self.darkness(0..self.width, depth..depth + 1) > 0.9;
        let depth = (1..self.width.min(self.height) / 20).find(|&depth| !is_frame(depth))?;
        Some(self.part(depth..self.width - depth, depth..self.height - depth))
    }

    #[inline]
    pub fn is_dark(&self, x: usize, y: usize) -> bool {
        self.dark[y * self.width + x]
    }

    pub fn row(&self, y: usize) -> &[bool] {
        &self.dark[y * self.width..][..self.width]
    }

    pub fn count(&self, across: Range<usize>, down: Range<usize>) -> usize {
        down.map(|y| {
            self.row(y)[across.clone()]
                .iter()
                .filter(|&&dark| dark)
                .count()
        })
        .sum()
    }

    pub fn darkness(&self, across: Range<usize>, down: Range<usize>) -> f32 {
        self.count(across.clone(), down.clone()) as f32 / (across.len() * down.len()).max(1) as f32
    }

    pub fn is_mostly_dark(&self, across: Range<usize>, down: Range<usize>) -> bool {
        self.darkness(across, down) > 0.5
    }

    /// For each column, the rows in which it differs from the column before.
    pub fn edges(&self) -> Vec<usize> {
        let mut edges = vec![0; self.width];
        for y in 0..self.height {
            for (count, two) in edges[1..].iter_mut().zip(self.row(y).windows(2)) {
                *count += usize::from(two[0] != two[1]);
            }
        }
        edges
    }

    pub fn transposed(&self) -> Self {
        let dark = (0..self.width)
            .flat_map(|x| (0..self.height).map(move |y| self.is_dark(x, y)))
            .collect();
        Self {
            width: self.height,
            height: self.width,
            origin: [self.origin[1], self.origin[0]],
            dark,
        }
    }

    /// Without its margin, or any caption that stands clear of the maze.
    pub fn cropped(self) -> Self {
        let all_across = 0..self.width;
        let all_down = 0..self.height;
        let by_row: Vec<usize> = all_down
            .clone()
            .map(|y| self.count(all_across.clone(), y..y + 1))
            .collect();
        let down = main_stretch(&by_row);
        let mut by_column = vec![0; self.width];
        for y in down.clone() {
            for (count, &dark) in by_column.iter_mut().zip(self.row(y)) {
                *count += usize::from(dark);
            }
        }
        let across = main_stretch(&by_column);

        // A blurred border is solid only a pixel in.
        let edge = |counts: &[usize], range: &Range<usize>| {
            let inked = &counts[range.clone()];
            let depth = inked.len().min(2);
            inked[..depth].iter().max().unwrap_or(&0)
                + inked[inked.len() - depth..].iter().max().unwrap_or(&0)
        };
        let is_framed = (edge(&by_row, &down) + edge(&by_column, &across)) * 10
            >= (across.len() + down.len()) * 12;
        if is_framed {
            return self.part(across, down);
        }
        // With no border, only a margin that goes all the way round is not open cells.
        let across = inked_stretch(&by_column);
        let down = inked_stretch(&by_row);
        let margin = across
            .start
            .min(down.start)
            .min(self.width - across.end)
            .min(self.height - down.end);
        self.part(margin..self.width - margin, margin..self.height - margin)
    }

    fn part(&self, across: Range<usize>, down: Range<usize>) -> Self {
        let width = across.len();
        let height = down.len();
        Self {
            width,
            height,
            origin: [self.origin[0] + across.start, self.origin[1] + down.start],
            dark: down
                .flat_map(|y| &self.row(y)[across.clone()])
                .copied()
                .collect(),
        }
    }
}

fn inked_stretch(counts: &[usize]) -> Range<usize> {
    let first = counts.iter().position(|&count| count > 0).unwrap_or(0);
    first
        ..counts
            .iter()
            .rposition(|&count| count > 0)
            .map_or(counts.len(), |last| last + 1)
}

/// The unbroken stretch that holds most of the ink or of its length, or else all that has any.
fn main_stretch(counts: &[usize]) -> Range<usize> {
    let total: usize = counts.iter().sum();
    let inked = counts.iter().filter(|&&count| count > 0).count();
    let mut from = 0;
    for stretch in counts.split(|&count| count == 0) {
        if stretch.iter().sum::<usize>() * 4 > total * 3 || stretch.len() * 6 > inked * 5 {
            return from..from + stretch.len();
        }
        from += stretch.len() + 1;
    }
    inked_stretch(counts)
}
