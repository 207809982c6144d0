//! The grid on which a picture's walls were drawn.

use std::ops::Range;

use super::ink::Ink;
use crate::maze::Cell;

/// The pixels at which the bands of one axis begin, and where the last one ends.
pub(super) struct Bands(pub Vec<usize>);

impl Bands {
    fn even(length: usize, count: usize) -> Self {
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
}

/// How many runs of dark and of light pixels there are of each length.
struct Runs {
    dark: Vec<usize>,
    light: Vec<usize>,
}

impl Runs {
    fn of(views: [&Ink; 2]) -> Self {
        let longest = views[0].width.max(views[0].height);
        let mut runs = Self {
            dark: vec![0; longest + 2],
            light: vec![0; longest + 2],
        };
        for run in views
            .iter()
            .flat_map(|ink| (0..ink.height).flat_map(|y| ink.row(y).chunk_by(|a, b| a == b)))
        {
            (if run[0] {
                &mut runs.dark
            } else {
                &mut runs.light
            })[run.len()] += 1;
        }
        runs
    }
}

/// The shortest length that is common. A scaled picture shows it as two neighbouring lengths.
fn unit(counts: &[usize]) -> Option<f32> {
    let most = counts.iter().copied().max().filter(|&most| most > 0)?;
    let mut length = counts.iter().position(|&count| count * 5 >= most)?;
    while length >= 3 && counts[length + 1] > counts[length] {
        length += 1;
    }
    let near = if length >= 3 {
        length - 1..=length + 1
    } else {
        length..=length
    };
    Some(
        near.clone().map(|each| each * counts[each]).sum::<usize>() as f32
            / near.map(|each| counts[each]).sum::<usize>() as f32,
    )
}

/// The usual width of a passage, in pixels.
pub(super) fn passage_width(ink: &Ink) -> f32 {
    unit(&Runs::of([ink, &ink.transposed()]).light).unwrap_or(1.0)
}

/// The middle length of the runs of ground, which serves where walls run in any direction.
pub(super) fn median_passage(ink: &Ink) -> f32 {
    let counts = Runs::of([ink, &ink.transposed()]).light;
    let mut left = counts.iter().sum::<usize>() / 2;
    counts
        .iter()
        .position(|&count| {
            left = left.saturating_sub(count);
            left == 0
        })
        .unwrap_or(1)
        .max(1) as f32
}

/// There is none unless a square grid accounts for nearly all of the ink.
pub(super) fn find(ink: &Ink) -> Option<PixelGrid> {
    if ink.width == 0 || ink.height == 0 {
        return None;
    }
    let turned = ink.transposed();
    let runs = Runs::of([ink, &turned]);
    let wall = unit(&runs.dark).unwrap_or(1.0);
    let passage = unit(&runs.light).unwrap_or(1.0);
    if wall.max(passage) >= wall.min(passage) * 1.2 {
        let bands = alternating(ink, wall, passage).zip(alternating(&turned, wall, passage));
        if let Some((across, down)) = bands.filter(|(across, down)| is_clean(ink, across, down)) {
            return Some(PixelGrid {
                across,
                down,
                is_thin: wall < passage,
            });
        }
    }
    let edges = [edges(ink), edges(&turned)];
    let smallest = wall.min(passage);
    let sides = (1..=8)
        .map(|parts| smallest / parts as f32)
        .take_while(|side| *side >= 1.5);
    let fitted = sides
        .filter(|side| side * 6.0 > wall.max(passage))
        .find_map(|side| even(&edges[0], side).zip(even(&edges[1], side)));
    let by_pixel = || {
        (wall.max(passage) < 1.5).then(|| {
            (
                Bands::even(ink.width, ink.width),
                Bands::even(ink.height, ink.height),
            )
        })
    };
    fitted.or_else(by_pixel).map(|(across, down)| PixelGrid {
        across,
        down,
        is_thin: false,
    })
}

/// For each column, the rows in which it differs from the column before.
fn edges(ink: &Ink) -> Vec<usize> {
    let mut edges = vec![0; ink.width];
    for y in 0..ink.height {
        for (count, two) in edges[1..].iter_mut().zip(ink.row(y).windows(2)) {
            *count += usize::from(two[0] != two[1]);
        }
    }
    edges
}

/// Equal bands about `side` wide, if nearly all edges fall between two.
fn even(edges: &[usize], side: f32) -> Option<Bands> {
    const MOST_TRIED: usize = 64;
    let length = edges.len();
    let total = edges.iter().sum::<usize>();
    let guess = ((length as f32 / side).round() as usize).max(1);
    let spread = ((guess as f32 * 0.5 / side).ceil() as usize).min(MOST_TRIED);
    let caught = |count: usize, slack: usize| -> usize {
        Bands::even(length, count)
            .0
            .iter()
            .map(|&x| {
                edges[x.saturating_sub(slack)..(x + slack + 1).min(length)]
                    .iter()
                    .sum::<usize>()
            })
            .sum()
    };
    let slack = if side < 4.0 {
        0
    } else {
        (side / 8.0).max(1.0) as usize
    };
    let counts = (guess.saturating_sub(spread).max(1)..=(guess + spread).min(length))
        .filter(|count| length / count > 2 * slack);
    let best = counts.max_by_key(|&count| {
        (
            caught(count, slack) + caught(count, 0),
            std::cmp::Reverse(count.abs_diff(guess)),
        )
    })?;
    (caught(best, slack) * 10 >= total * 9).then(|| Bands::even(length, best))
}

/// Bands of wall and passage in turn, from the columns in which upright walls stand.
fn alternating(ink: &Ink, wall: f32, passage: f32) -> Option<Bands> {
    let thickest = (wall + (passage / 2.0).min(wall + 1.0) - 0.01) as usize;
    let mut uprights = vec![0; ink.width];
    for y in 0..ink.height {
        let mut x = 0;
        for run in ink.row(y).chunk_by(|a, b| a == b) {
            if run[0] && run.len() <= thickest {
                for count in uprights[x..x + run.len()].iter_mut() {
                    *count += 1;
                }
            }
            x += run.len();
        }
    }

    let mut walls: Vec<Range<usize>> = Vec::new();
    for x in (0..ink.width).filter(|&x| uprights[x] as f32 >= passage * 0.7) {
        match walls.last_mut() {
            Some(last) if last.end == x => last.end += 1,
            _ => walls.push(x..x + 1),
        }
    }
    // The border may be thicker than the inner walls, or all gap.
    let thickness = (wall.round() as usize).min(ink.width);
    let pitch = wall + passage;
    let border = |columns: &mut dyn Iterator<Item = usize>| {
        columns
            .take_while(|&x| ink.darkness(x..x + 1, 0..ink.height) > 0.7)
            .count()
            .max(thickness)
    };
    let first = 0..border(&mut (0..ink.width));
    let last = ink.width - border(&mut (0..ink.width).rev())..ink.width;
    walls.retain(|each| {
        each.start as f32 >= first.end as f32 + passage / 2.0
            && each.end as f32 + passage / 2.0 <= last.start as f32
    });
    if walls.iter().any(|each| each.len() > thickest) {
        return None;
    }

    let mut bands = vec![0, first.end];
    for next in walls.into_iter().chain([last]) {
        let from = *bands.last()?;
        let span = (next.start + thickness).checked_sub(from)? as f32;
        let cells = (span / pitch).round().max(1.0);
        if (span - cells * pitch).abs()
            > (pitch * 0.2).max(if pitch > 4.0 { 1.2 } else { 0.4 }) * cells.sqrt()
        {
            return None;
        }
        // A line of the grid may have no wall on it at all.
        for missing in 1..cells as usize {
            let end = from + (span * missing as f32 / cells).round() as usize;
            bands.extend([end.checked_sub(thickness)?, end]);
        }
        bands.extend([next.start, next.end]);
    }
    bands.is_sorted_by(|a, b| a < b).then_some(Bands(bands))
}

/// Whether nearly every patch of the grid is one shade, as it is if the grid is right.
fn is_clean(ink: &Ink, across: &Bands, down: &Bands) -> bool {
    let patches = (0..down.len())
        .flat_map(|y| (0..across.len()).map(move |x| (x, y)))
        .filter(|(x, y)| x % 2 == 1 && y % 2 == 1);
    let mixed = patches
        .clone()
        .filter(|&(x, y)| (0.2..0.8).contains(&ink.darkness(across.middle(x), down.middle(y))))
        .count();
    // Curved or slanting walls leave a little ink in many cells.
    let inner = |band: Range<usize>| band.start + band.len().div_ceil(6)..band.end - band.len() / 6;
    let is_smudged = |&(x, y): &(usize, usize)| {
        across.whole(x).len() >= 6
            && (0.03..0.8).contains(&ink.darkness(inner(across.whole(x)), inner(down.whole(y))))
    };
    let smudged = patches.clone().filter(is_smudged).count();
    let count = patches.count();
    mixed <= 2 + count / 25 && smudged <= 2 + count / 8 && across.len() * down.len() > 9
}
