//! Which pixels are wall.

use std::ops::Range;

use image::{Rgba, RgbaImage};

pub(super) struct Ink {
    pub width: usize,
    pub height: usize,
    dark: Vec<bool>,
}

/// A pixel laid over white.
#[derive(Clone, Copy)]
struct Tint([i32; 3]);

impl Tint {
    fn of(&Rgba([red, green, blue, alpha]): &Rgba<u8>) -> Self {
        Self(
            [red, green, blue]
                .map(|channel| 255 - (255 - i32::from(channel)) * i32::from(alpha) / 255),
        )
    }

    fn lightness(self) -> usize {
        ((self.0[0] * 77 + self.0[1] * 150 + self.0[2] * 29) >> 8) as usize
    }

    /// A coarse colour, so that noise does not split one colour's votes.
    fn bin(self) -> usize {
        self.0
            .iter()
            .fold(0, |bin, channel| bin * 4 + (channel >> 6) as usize)
    }

    fn minus(self, other: Self) -> [i32; 3] {
        [0, 1, 2].map(|channel| self.0[channel] - other.0[channel])
    }
}

fn dot(a: [i32; 3], b: [i32; 3]) -> i64 {
    a.iter().zip(b).map(|(&a, b)| i64::from(a * b)).sum()
}

/// The mean of the commonest colour among `tints`.
fn commonest(tints: impl Iterator<Item = Tint>) -> Option<Tint> {
    let mut bins = [[0_u64; 4]; 64];
    for tint in tints {
        let [red, green, blue] = tint.0;
        for (sum, part) in bins[tint.bin()].iter_mut().zip([1, red, green, blue]) {
            *sum += part as u64;
        }
    }
    let [count, sums @ ..] = bins.into_iter().max().filter(|bin| bin[0] > 0)?;
    Some(Tint(sums.map(|sum| (sum / count) as i32)))
}

impl Ink {
    /// A pixel is wall if it is on the wall's side of the line from the ground's colour to the
    /// wall's, and near that line. A coloured solution is far from it.
    pub fn of(image: &RgbaImage) -> Option<Self> {
        const OFF_THE_LINE: i64 = 64;
        let tints = || image.pixels().map(Tint::of);
        let (darkest, lightest) = tints().fold((255, 0), |(low, high), tint| {
            (tint.lightness().min(low), tint.lightness().max(high))
        });
        let middle = (darkest + lightest) / 2;
        let quarter = (lightest.checked_sub(darkest).filter(|range| *range >= 40)?) / 4;
        let ground = commonest(tints().filter(|tint| tint.lightness() > middle + quarter))?;
        let is_grey = |tint: &Tint| {
            tint.0
                .iter()
                .max()
                .zip(tint.0.iter().min())
                .is_some_and(|(high, low)| high - low < 48)
        };
        let dark_tints = || tints().filter(|tint| tint.lightness() <= middle);
        let mostly_coloured = dark_tints().filter(is_grey).count() * 10 < dark_tints().count();
        let wall = commonest(dark_tints().filter(|tint| mostly_coloured || is_grey(tint)))?;

        let axis = wall.minus(ground);
        let length = dot(axis, axis).max(1);
        let is_wall = |tint: Tint| {
            let offset = tint.minus(ground);
            let along = dot(offset, axis);
            // Under half, so that a thin line blurred across two pixels is kept.
            along * 20 > length * 9
                && dot(offset, offset) - along * along / length < OFF_THE_LINE * OFF_THE_LINE
        };
        Some(Self {
            width: image.width() as usize,
            height: image.height() as usize,
            dark: tints().map(is_wall).collect(),
        })
    }

    #[inline]
    pub fn is_dark(&self, x: usize, y: usize) -> bool {
        self.dark[y * self.width + x]
    }

    pub fn row(&self, y: usize) -> &[bool] {
        &self.dark[y * self.width..][..self.width]
    }

    fn count(&self, across: Range<usize>, down: Range<usize>) -> usize {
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

    pub fn transposed(&self) -> Self {
        let dark = (0..self.width)
            .flat_map(|x| (0..self.height).map(move |y| self.is_dark(x, y)))
            .collect();
        Self {
            width: self.height,
            height: self.width,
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

/// The unbroken stretch that holds most of the ink, or else all that has any.
fn main_stretch(counts: &[usize]) -> Range<usize> {
    let total: usize = counts.iter().sum();
    let mut from = 0;
    for stretch in counts.split(|&count| count == 0) {
        if stretch.iter().sum::<usize>() * 4 > total * 3 {
            return from..from + stretch.len();
        }
        from += stretch.len() + 1;
    }
    inked_stretch(counts)
}
