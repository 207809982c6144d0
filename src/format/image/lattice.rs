//! Finding a grid of squares from the lengths of a picture's runs of ink and of ground.

use std::ops::Range;

use super::{
    bands::{Bands, PixelGrid},
    ink::Ink,
};

/// Passages this many times wider than the walls, or narrower, are not of one size with them.
const UNEQUAL: f32 = 1.35;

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
pub(super) fn passage_width(ink: &Ink, turned: &Ink) -> f32 {
    widths(ink, turned).1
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

/// The usual widths of a wall and of a passage.
fn widths(ink: &Ink, turned: &Ink) -> (f32, f32) {
    let runs = Runs::of([ink, turned]);
    (
        unit(&runs.dark).unwrap_or(1.0),
        unit(&runs.light).unwrap_or(1.0),
    )
}

/// Walls of one width and passages of another.
pub(super) fn walls_and_passages(ink: &Ink, turned: &Ink) -> Option<PixelGrid> {
    let (wall, passage) = widths(ink, turned);
    if wall.max(passage) < wall.min(passage) * UNEQUAL {
        return None;
    }
    let grid = PixelGrid {
        across: alternating(ink, wall, passage)?,
        down: alternating(turned, wall, passage)?,
        is_thin: wall < passage,
    };
    grid.is_clean(ink).then_some(grid)
}

/// Equal squares, however few or small, that account for nearly every edge.
pub(super) fn squares(ink: &Ink, turned: &Ink) -> Option<PixelGrid> {
    let (wall, passage) = widths(ink, turned);
    let edges = [ink.edges(), turned.edges()];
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
