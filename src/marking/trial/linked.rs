//! The layouts for a sample that has floors or links.
//!
//! The sample's dialect makes the random ones, since it knows where its links can stand. A designed
//! layout has one floor and no link, and is given what the sample's program may expect.

use super::rearrange::{KeptLines, move_ends, rearranged};
use crate::{
    algorithms::generate::SeededRng,
    format::Dialect,
    marking::{
        check::{LinkMoves, shortest_path},
        marked_links::has_open_floors,
    },
    maze::{CellId, Distances, Link, LinkKind, Marks, Maze, PortalLabel, Size, grid::Lattice},
    support::work,
};

/// With many more, a search that tries every route would not finish.
const MOST_LOOPS: usize = 8;

/// A random layout with `border` cells taken off each side of a file of this size.
pub(super) fn random_layout(
    dialect: &Dialect,
    written: Size,
    border: usize,
    rng: &mut SeededRng,
) -> Option<Maze> {
    let seed = rng.below(u32::MAX).into();
    let is_solvable = rng.below(5) > 0;
    let maze = dialect.random_maze(written, dialect.sample_floors, seed, is_solvable);
    let mut maze = maze.ok()?;
    break_loops(&mut maze, rng);
    let mut inner = KeptLines::all_of(&maze);
    for lines in [&mut inner.rows, &mut inner.cols] {
        *lines = lines
            .get(border..lines.len().checked_sub(border)?)?
            .to_vec();
    }
    inner.of(&maze)
}

/// Walls up cells until few loops are left. It spares a shortest path and the marked links.
fn break_loops(maze: &mut Maze, rng: &mut SeededRng) {
    let path = shortest_path(maze, false).unwrap_or_else(|| vec![maze.start()]);
    let spared = Marks::of(maze.size(), &path);
    let spares_links = !has_open_floors(maze);
    loop {
        let distances = work::finish(Distances::measure(maze, &[maze.start_id()]));
        let mut reached = Vec::from_iter(maze.ids().filter(|&it| distances.to(it).is_some()));
        let passages = |&cell: &CellId| maze.joined_cells(cell).count();
        let passage_count = reached.iter().map(passages).sum::<usize>() / 2;
        let loops = (passage_count + 1).saturating_sub(reached.len());
        let is_spared = |cell| spared.has(cell) || spares_links && maze.link_ends(cell).count() > 0;
        reached.retain(|cell| passages(cell) > 2 && !is_spared(*cell));
        if loops <= MOST_LOOPS || reached.is_empty() {
            return;
        }
        rng.shuffle(&mut reached);
        for &cell in reached.iter().take(loops.div_ceil(MOST_LOOPS)) {
            maze.set_solid(cell, true);
        }
    }
}

/// A flat layout on one of several floors. Which one differs from layout to layout.
pub(super) fn on_a_floor(flat: &Maze, floors: u8) -> Option<Maze> {
    let open_cells = flat.ids().filter(|&it| !flat.is_solid(it)).count();
    let floor = open_cells as u32 % u32::from(floors);
    let lattice = Lattice::squares(flat.size()).stacked(floors);
    let mut layout = rearranged(flat, lattice, |_, cell| Some((floor, cell)));
    let [start, goal] = [flat.start(), flat.goals().next()?]
        .map(|end| lattice.size.id(lattice.on_floor(floor, end)));
    move_ends(&mut layout, start, goal);
    Some(layout)
}

/// Adds a pair of portals in two of the walls, since a task may promise that there is one.
pub(super) fn with_portals(mut layout: Maze) -> Option<Maze> {
    let mut walls = layout.ids().filter(|&it| layout.is_solid(it));
    let (from, to) = (walls.next()?, walls.next_back()?);
    drop(walls);
    let kind = LinkKind::Portal(PortalLabel::FIRST);
    layout.add_link(Link { from, to, kind }).ok()?;
    for end in [from, to] {
        layout.set_solid(end, false);
    }
    Some(layout)
}

/// Whether a maze has a path under every rule for links, or under none.
pub(super) fn suits_every_rule(maze: &Maze) -> bool {
    let has_path = |rule: LinkMoves| rule.fewest_moves(maze, false).is_some();
    !maze.has_links() || has_path(LinkMoves::Optional) == has_path(LinkMoves::Forced)
}

/// Whether its shortest path takes a link.
pub(super) fn needs_link(maze: &Maze) -> bool {
    let path = shortest_path(maze, false).unwrap_or_default();
    let size = maze.size();
    let mut links = path
        .windows(2)
        .map(|two| maze.link_between(size.id(two[0]), size.id(two[1])));
    links.any(|link| link.is_some())
}
