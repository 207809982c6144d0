//! Solid tiles parted by grid lines.

use std::ops::Range;

use super::{
    bands::Bands,
    photo::{Photo, Tint},
    shades::commonest,
};

/// The tiles' bands, if lines of one colour cross the whole picture at an even pitch.
pub(super) fn find(photo: &Photo) -> Option<[Bands; 2]> {
    let upright = |x: usize| line_colour(photo.height, |y| photo.at(x, y));
    let level = |y: usize| line_colour(photo.width, |x| photo.at(x, y));
    let columns: Vec<Option<Tint>> = (0..photo.width).map(upright).collect();
    let rows: Vec<Option<Tint>> = (0..photo.height).map(level).collect();
    let middle = columns.len() / 4..columns.len() * 3 / 4;
    let colour = commonest(columns[middle].iter().flatten().copied())?;
    let [across, down] = [&columns, &rows].map(|lines| bands(lines, colour));
    let [across, down] = [across?, down?];
    let [wide, high] = [&across, &down].map(|bands| bands.whole(1).len());
    (wide.abs_diff(high) * 4 <= wide + 4).then_some([across, down])
}

/// The one colour of a line of pixels, if it has only one.
fn line_colour(length: usize, at: impl Fn(usize) -> Tint) -> Option<Tint> {
    let inner = length / 16..length - length / 16;
    let first = at(length / 2);
    inner
        .step_by(length / 2000 + 1)
        .all(|nth| at(nth).distance(first) <= 20)
        .then_some(first)
}

fn bands(lines: &[Option<Tint>], colour: Tint) -> Option<Bands> {
    let is_line = |line: &Option<Tint>| line.is_some_and(|tint| tint.distance(colour) <= 20);
    let mut tiles: Vec<Range<usize>> = Vec::new();
    let mut from = 0;
    for stretch in lines.split(is_line) {
        tiles.extend((!stretch.is_empty()).then_some(from..from + stretch.len()));
        from += stretch.len() + 1;
    }
    let side = tiles.get(tiles.len() / 2)?.len();
    let is_tile = |tile: &Range<usize>| tile.len().abs_diff(side) <= 1 + side / 12;
    // What lies beyond the outermost lines is a margin.
    let first = tiles.iter().position(is_tile).filter(|&first| first <= 1)?;
    let last = tiles
        .iter()
        .rposition(is_tile)
        .filter(|&last| last + 2 >= tiles.len())?;
    let tiles = &tiles[first..=last];
    let is_even = tiles.iter().all(is_tile)
        && tiles
            .windows(2)
            .all(|two| (two[1].start - two[0].end) * 3 <= side);
    let edges = tiles
        .iter()
        .map(|tile| tile.start)
        .chain(tiles.last().map(|tile| tile.end));
    (is_even && tiles.len() >= 3 && side >= 4).then(|| Bands(edges.collect()))
}
