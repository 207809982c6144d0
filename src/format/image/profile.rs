//! Finding a grid from the columns and rows in which a picture has much of something.
//!
//! Each axis is measured by itself, so cells may be oblong, and scaling does no harm.

use std::ops::Range;

use super::{
    bands::{Bands, PixelGrid},
    ink::Ink,
};

/// A grid has at least this many cells along each axis, or it may be chance.
const LEAST_CELLS: usize = 4;
/// How far a line may be from its place, as a share of the pitch.
const SLACK: f32 = 0.25;

/// The stretches in which `counts` is above a threshold.
fn peaks(counts: &[usize], threshold: usize) -> Vec<Range<usize>> {
    let mut peaks: Vec<Range<usize>> = Vec::new();
    for at in (0..counts.len()).filter(|&at| counts[at] > threshold) {
        match peaks.last_mut() {
            Some(last) if last.end + 1 >= at => last.end = at + 1,
            _ => peaks.push(at..at + 1),
        }
    }
    peaks
}

/// Lines that are evenly spaced, with those put in on which nothing was seen.
fn evenly_spaced(seen: &[usize]) -> Option<Vec<usize>> {
    let mut steps: Vec<usize> = seen.windows(2).map(|two| two[1] - two[0]).collect();
    steps.sort_unstable();
    let short = *steps.get(steps.len() / 4)? as f32;
    steps.retain(|&step| (0.6..1.5).contains(&(step as f32 / short)));
    let pitch = steps.iter().sum::<usize>() as f32 / steps.len() as f32;
    let mut lines = vec![seen[0]];
    for two in seen.windows(2) {
        let step = two[1] - two[0];
        let cells = (step as f32 / pitch).round().max(1.0);
        if (step as f32 / pitch - cells).abs() > SLACK {
            return None;
        }
        lines.extend((1..=cells as usize).map(|nth| two[0] + step * nth / cells as usize));
    }
    (pitch >= 4.0 && lines.len() > LEAST_CELLS && seen.len() * 2 > lines.len()).then_some(lines)
}

/// Solid tiles, from the columns in which the shade changes. The outer ones may be cut short.
fn tile_bands(ink: &Ink) -> Option<Bands> {
    let edges = ink.edges();
    let most = *edges.iter().max()?;
    // Smooth scaling rounds the corners, and then only the tops of the peaks stand apart.
    let mut lines = [40, 8, 3].into_iter().find_map(|part| {
        let peaks = peaks(&edges, most / part);
        let middles: Vec<usize> = peaks
            .iter()
            .map(|peak| peak.start.midpoint(peak.end))
            .collect();
        let lines = evenly_spaced(&middles)?;
        peaks
            .iter()
            .all(|peak| peak.len() * 2 <= lines[1] - lines[0])
            .then_some(lines)
    })?;
    let pitch = (lines[lines.len() - 1] - lines[0]) / (lines.len() - 1);
    let outer_cells = |length: usize| (length + pitch * 2 / 3) / pitch;
    let first = lines[0];
    let before = outer_cells(first);
    lines.splice(..0, (0..before).map(|nth| first * nth / before));
    let last = lines[lines.len() - 1];
    let after = outer_cells(ink.width - last);
    lines.extend((1..=after).map(|nth| last + (ink.width - last) * nth / after));
    Some(Bands(lines))
}

pub(super) fn tiles(ink: &Ink, turned: &Ink) -> Option<PixelGrid> {
    let grid = PixelGrid {
        across: tile_bands(ink)?,
        down: tile_bands(turned)?,
        is_thin: false,
    };
    // Thin lines have evenly spaced edges too, but their ink lies between the tiles.
    let patches = (0..grid.down.len()).flat_map(|y| (0..grid.across.len()).map(move |x| (x, y)));
    let solid =
        patches.filter(|&(x, y)| ink.is_mostly_dark(grid.across.middle(x), grid.down.middle(y)));
    let in_tiles: usize = solid
        .map(|(x, y)| ink.count(grid.across.whole(x), grid.down.whole(y)))
        .sum();
    let holds_ink = in_tiles as f32 > 0.75 * ink.count(0..ink.width, 0..ink.height) as f32;
    (holds_ink && grid.is_clean(ink)).then_some(grid)
}

/// Thin walls, from the rows that hold much ink. It does not matter if the walls are dashed.
fn wall_bands(ink: &Ink) -> Option<Bands> {
    let counts: Vec<usize> = (0..ink.height)
        .map(|y| ink.count(0..ink.width, y..y + 1))
        .collect();
    let mut inked: Vec<usize> = counts.iter().copied().filter(|&count| count > 0).collect();
    inked.sort_unstable();
    let usual = *inked.get(inked.len() / 2)?;
    let walls = peaks(&counts, usual + (inked[inked.len() - 1] - usual) / 5);
    let thickness = walls.iter().map(Range::len).max()?;
    let middles: Vec<usize> = walls
        .iter()
        .map(|wall| wall.start.midpoint(wall.end))
        .collect();
    // A caption above or below is left out.
    let mut trimmed = [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter();
    let lines = trimmed.find_map(|(top, bottom)| {
        evenly_spaced(middles.get(top..middles.len().checked_sub(bottom)?)?)
    })?;
    let edges = |line: usize| {
        [
            line.saturating_sub(thickness / 2 + 1),
            (line + thickness / 2 + 1).min(ink.height),
        ]
    };
    let bands: Vec<usize> = lines.into_iter().flat_map(edges).collect();
    (bands.is_sorted_by(|one, other| one < other) && bands[2] - bands[1] > thickness)
        .then_some(Bands(bands))
}

pub(super) fn ruled(ink: &Ink, turned: &Ink) -> Option<PixelGrid> {
    let grid = PixelGrid {
        across: wall_bands(turned)?,
        down: wall_bands(ink)?,
        is_thin: true,
    };
    grid.is_clean(ink).then_some(grid)
}
