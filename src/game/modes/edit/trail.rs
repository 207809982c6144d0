//! What a straight piece of a stroke passes: cells, and the edges between corners.

use crate::{
    Cell,
    maze::{
        Direction,
        grid::{Area, Edge, Lattice, Point},
    },
};

/// In cells: the distance between samples of a stroke, on any grid but squares.
const STEP: f64 = 0.05;

pub(super) fn cells_crossed(grid: Lattice, from: Point, to: Point) -> Vec<Cell> {
    let points = if grid.is_square() {
        squares(from, to).collect()
    } else {
        samples(from, to)
    };
    let mut cells = Vec::from_iter(points.into_iter().filter_map(|point| grid.cell_at(point)));
    cells.dedup();
    cells
}

/// The edges that a stroke follows, from each nearest corner to the next.
pub(super) fn edges_followed(grid: Lattice, from: Point, to: Point) -> Vec<Edge> {
    if grid.is_square() {
        let corners: Vec<Point> = squares(from + 0.5, to + 0.5).collect();
        let edge = |two: &[Point]| square_edge(grid, two[0], two[1]);
        return corners.windows(2).filter_map(edge).collect();
    }
    let corner = |point| nearest_corner(grid, point);
    let mut corners: Vec<Point> = samples(from, to).into_iter().filter_map(corner).collect();
    corners.dedup_by(|one, other| is_same(*one, *other));
    let edge = |two: &[Point]| edge_between(grid, two[0], two[1]);
    corners.windows(2).filter_map(edge).collect()
}

pub(super) fn nearest_corner(grid: Lattice, point: Point) -> Option<Point> {
    let corners = grid.edges(grid.cell_at(point)?).map(|edge| edge.line.from);
    corners.min_by(|one, other| one.distance(point).total_cmp(&other.distance(point)))
}

fn samples(from: Point, to: Point) -> Vec<Point> {
    let count = (from.distance(to) / STEP).ceil().max(1.0);
    let sample = |nth: u32| from.lerp(to, f64::from(nth) / count);
    (0..=count as u32).map(sample).collect()
}

/// The squares that a straight line passes through, each one sharing a side with the one before.
fn squares(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let last = to.floor();
    std::iter::successors(Some(from.floor()), move |&square| {
        let ahead = (last - square).signum();
        let crossing = (square + ahead.max(Point::ZERO) - from) / (to - from);
        let is_sideways = square.x != last.x && (square.y == last.y || crossing.x <= crossing.y);
        let axis = if is_sideways { Point::X } else { Point::Y };
        (square != last).then(|| square + ahead * axis)
    })
}

fn square_edge(grid: Lattice, one: Point, other: Point) -> Option<Edge> {
    let side = if one.y == other.y {
        Direction::North
    } else {
        Direction::West
    };
    Some(grid.edge(grid.cell_at(one.min(other))?, side))
}

fn is_same(one: Point, other: Point) -> bool {
    one.distance(other) < 1e-6
}

/// The edge from one corner to another. Its two cells list it in opposite directions.
fn edge_between(grid: Lattice, from: Point, to: Point) -> Option<Edge> {
    let near = grid.cells_in(Area::around(from, Point::splat(STEP)));
    let mut edges = near.flat_map(|cell| grid.edges(cell));
    edges.find(|edge| is_same(edge.line.from, from) && is_same(edge.line.to, to))
}
