//! A picture with no square grid, such as a round maze: small patches of pixels are its cells, and
//! all that lies outside it is solid.

use super::ink::Ink;
use crate::{
    format::{Fault, ReadContext, unplaced::MazeWithoutEnds},
    maze::{Cell, CellId, Marks, Maze, grid::Point},
};

/// The maze, and a cell's side in pixels.
pub(super) fn read<'t>(
    ink: &Ink,
    passage: f32,
    context: &ReadContext<'t>,
) -> Result<(MazeWithoutEnds, usize), Fault<'t>> {
    let side = ((passage / 8.0) as usize)
        .min(ink.width.max(ink.height) / 150)
        .max(1);
    let size = context.size(
        ink.height.div_ceil(side) as u64,
        ink.width.div_ceil(side) as u64,
        None,
    )?;
    let mut maze = Maze::open(size);
    for id in size.ids() {
        let Cell { row, col } = size.cell(id);
        let span = |index: u32, length: usize| {
            index as usize * side..length.min((index as usize + 1) * side)
        };
        maze.set_solid(
            id,
            ink.darkness(span(col, ink.width), span(row, ink.height)) > 0.0,
        );
    }
    let mut outside = outside_of(&maze);
    for id in size.ids() {
        if maze.is_solid(id) {
            outside.unmark(id);
        } else if outside.has(id) {
            maze.set_solid(id, true);
        }
    }
    let inside = patches(&maze, size.ids().filter(|&id| !maze.is_solid(id)).collect())
        .into_iter()
        .max_by_key(Vec::len)
        .unwrap_or_default();
    let is_at_edge = |&id: &CellId| {
        maze.sides(id).size() < 4
            || maze
                .sides(id)
                .any(|side| outside.has(maze.toward(id, side)))
    };
    let near_edge = |id: &CellId| {
        is_at_edge(id)
            || maze
                .exits(*id)
                .any(|side| is_at_edge(&maze.toward(*id, side)))
    };
    let mut gaps = patches(&maze, inside.iter().copied().filter(near_edge).collect());
    gaps.sort_by_key(|gap| std::cmp::Reverse(gap.len()));
    // Where the band cuts a thin wall, it leaves a speck that is no gap.
    let widest = gaps.first().map_or(0, Vec::len);
    gaps.retain(|gap| gap.len() * 4 > widest);
    let place = |id: CellId| Point::new(size.cell(id).col.into(), size.cell(id).row.into());
    let nearest = |cells: &[CellId], to: Point| {
        cells
            .iter()
            .copied()
            .min_by(|&one, &other| {
                place(one)
                    .distance(to)
                    .total_cmp(&place(other).distance(to))
            })
            .map(|id| size.cell(id))
    };
    let middle = |gap: &[CellId]| {
        nearest(
            gap,
            gap.iter().map(|&id| place(id)).sum::<Point>() / gap.len() as f64,
        )
    };
    let ends = match gaps.as_slice() {
        [one, other, ..] => [
            middle(one).min(middle(other)),
            middle(one).max(middle(other)),
        ],
        [only] => [middle(only), nearest(&inside, place(size.last()) / 2.0)],
        [] => [inside.iter().min(), inside.iter().max()].map(|id| id.map(|&id| size.cell(id))),
    };
    Ok((
        MazeWithoutEnds {
            start: ends[0],
            goals: Vec::from_iter(ends[1]),
            are_customary: true,
            ..MazeWithoutEnds::new(maze)
        },
        side,
    ))
}

/// The cells beyond a band stretched round the walls, and a little way inside it.
fn outside_of(maze: &Maze) -> Marks {
    const INSET: f64 = 1.2;
    let size = maze.size();
    let solid_in = |row: u32| {
        (0..size.cols())
            .filter(move |&col| maze.is_solid(size.id(Cell::new(row, col))))
            .map(move |col| Point::new(col.into(), row.into()))
    };
    let left = hull_side((0..size.rows()).filter_map(|row| solid_in(row).next()), 1.0);
    let right = hull_side(
        (0..size.rows()).filter_map(|row| solid_in(row).next_back()),
        -1.0,
    );
    let mut outside = Marks::new(size);
    for row in 0..size.rows() {
        // The narrowest of three rows keeps the same distance from a side that is nearly level.
        let rows = [-INSET, 0.0, INSET].map(|shift| f64::from(row) + shift);
        let from = rows
            .iter()
            .map(|&y| crossing(&left, y).unwrap_or(f64::MAX))
            .fold(f64::MIN, f64::max)
            + INSET;
        let to = rows
            .iter()
            .map(|&y| crossing(&right, y).unwrap_or(f64::MIN))
            .fold(f64::MAX, f64::min)
            - INSET;
        for col in (0..size.cols()).filter(|&col| !(from..=to).contains(&col.into())) {
            outside.mark(size.id(Cell::new(row, col)));
        }
    }
    outside
}

/// The corners of one side of a convex hull, from points that go down the picture.
fn hull_side(points: impl Iterator<Item = Point>, outward: f64) -> Vec<Point> {
    let mut corners: Vec<Point> = Vec::new();
    for point in points {
        while matches!(*corners, [.., before, last] if (last - before).perp_dot(point - last) * outward >= 0.0)
        {
            corners.pop();
        }
        corners.push(point);
    }
    corners
}

fn crossing(corners: &[Point], y: f64) -> Option<f64> {
    let next = corners.partition_point(|corner| corner.y < y);
    let [above, below] = [corners.get(next.checked_sub(1)?)?, corners.get(next)?];
    Some(above.x + (below.x - above.x) * (y - above.y) / (below.y - above.y))
}

/// Sorts open cells into those that touch each other.
fn patches(maze: &Maze, cells: Vec<CellId>) -> Vec<Vec<CellId>> {
    let mut unseen = Marks::new(maze.size());
    for &cell in &cells {
        unseen.mark(cell);
    }
    let mut patches = Vec::new();
    for first in cells {
        if !unseen.has(first) {
            continue;
        }
        unseen.unmark(first);
        let mut patch = vec![first];
        let mut done = 0;
        while let Some(&cell) = patch.get(done) {
            for next in maze.exits(cell).map(|side| maze.toward(cell, side)) {
                if unseen.has(next) {
                    unseen.unmark(next);
                    patch.push(next);
                }
            }
            done += 1;
        }
        patches.push(patch);
    }
    patches
}
