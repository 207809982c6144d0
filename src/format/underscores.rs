//! The compact line art in which a cell is two characters: `_` for its floor and `|` for its east wall.

use std::ops::Range;

use super::{
    Fault, Form, Format, ReadContext,
    proposal::{Outcome, Proposal},
    template::Body,
    unplaced::MazeWithoutEnds,
};
use crate::maze::{Cell, Direction, Size};

/// The lines from the top wall to the last row.
fn extent(lines: &[&str]) -> Range<usize> {
    let is_art = |line: &str| line.bytes().all(|byte| matches!(byte, b' ' | b'_' | b'|'));
    let is_top = |two: &[&str]| {
        two.iter().all(|line| is_art(line))
            && two[0].contains('_')
            && !two[0].contains('|')
            && two[1].contains('|')
    };
    let Some(top) = lines.windows(2).position(is_top) else {
        return 0..0;
    };
    top..top
        + lines[top..]
            .iter()
            .take_while(|line| is_art(line) && !line.is_empty())
            .count()
}

pub(super) fn propose<'t>(lines: &[&'t str], context: &ReadContext<'t>) -> Option<Proposal<'t>> {
    let extent = extent(lines);
    let art = &lines[extent.clone()];
    // Other art has its level walls only on every second line.
    let is_compact = art.iter().skip(1).step_by(2).any(|line| line.contains('_'));
    let outcome = is_compact.then(|| read(lines, extent, context))?;
    Some(Proposal::new(
        Form::Text(Format::Lines),
        context.span_of_lines(art),
        outcome,
    ))
}

fn read<'t>(lines: &[&'t str], extent: Range<usize>, context: &ReadContext<'t>) -> Outcome<'t> {
    if let Some(stray) = lines
        .get(extent.end)
        .filter(|line| line.contains('|'))
        .and_then(|line| line.matches(|c| !" _|".contains(c)).next())
    {
        return Err(Fault::at(stray, "expected _, | or a space"));
    }

    let art = &lines[extent];
    let left = art
        .iter()
        .filter_map(|line| line.find('|'))
        .min()
        .unwrap_or(0);
    let mut bars = art.iter().flat_map(|line| line.match_indices('|'));
    if let Some((_, stray)) = bars.find(|(x, _)| (x - left) % 2 == 1) {
        return Err(Fault::at(
            stray,
            "expected walls two characters apart, as in |_|_|",
        ));
    }
    let size = context.size(
        art.len() as u64 - 1,
        (art.iter().map(|line| line.len()).max().unwrap_or(0) - left) as u64 / 2,
        None,
    )?;
    let has_wall = |cell: Cell, side: Direction| {
        let x = (left + 2 * cell.col as usize + 1).saturating_add_signed(side.right() as isize);
        let symbol = art[cell.row as usize + usize::from(side != Direction::North)]
            .as_bytes()
            .get(x);
        symbol == Some(if side.down() == 0 { &b'|' } else { &b'_' })
    };
    Ok((
        MazeWithoutEnds::of_thin_walls(size, has_wall),
        Body::Underscores,
    ))
}

pub(super) fn draw(size: Size, has_wall: impl Fn(Cell, Direction) -> bool) -> Vec<String> {
    let stroke = |cell, side, symbol| if has_wall(cell, side) { symbol } else { ' ' };
    let top =
        (0..size.cols()).flat_map(|col| [' ', stroke(Cell::new(0, col), Direction::North, '_')]);
    let line = |row| {
        let cells = (0..size.cols()).map(|col| Cell::new(row, col));
        let strokes = cells.flat_map(|cell| {
            [
                stroke(cell, Direction::South, '_'),
                stroke(cell, Direction::East, '|'),
            ]
        });
        std::iter::once(stroke(Cell::new(row, 0), Direction::West, '|'))
            .chain(strokes)
            .collect()
    };
    std::iter::once(top.collect())
        .chain((0..size.rows()).map(line))
        .collect()
}
