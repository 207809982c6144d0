//! A run as a tree: each cell hangs under the cell that it was reached from.
//!
//! The tree is laid out once, for the whole run. So no node has to make room for a later one.

use std::collections::HashMap;

use super::{
    Timeline,
    tidy_tree::{Branch, TreePlace, lay_out},
};
use crate::{
    algorithms::run::NEVER,
    maze::{CellId, Marks, Maze},
    support::words::grouped,
};

pub(crate) struct SearchTree {
    /// The start comes first if it is a root. The others are in the order of their visits.
    pub nodes: Vec<TreeNode>,
    /// The column of the rightmost node.
    pub width: f32,
    /// The depth of the deepest node.
    pub height: u32,
    /// Whether the edges are the passages of a generator that adds links, or does not grow from one cell. Each
    /// edge then exists from the step that opens its wall.
    pub is_of_passages: bool,
    node_of_cell: HashMap<CellId, usize>,
}

pub(crate) struct TreeNode {
    pub cell: CellId,
    /// The step that first adds the cell to the container, or visits it.
    pub appears: u32,
    pub place: TreePlace,
    /// Where the cell waits at first, if one cell adds it and a later one becomes its parent.
    pub first_place: Option<FirstPlace>,
}

#[derive(Clone, Copy)]
pub(crate) struct FirstPlace {
    pub place: TreePlace,
    /// The step at which the node moves to its final place.
    pub until: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the tree view shows mazes of up to {} cells, and this one has {}",
    grouped(SearchTree::MOST_CELLS as u64),
    grouped(*.0)
)]
pub(crate) struct TooManyCells(u64);

/// A cell of the tree, before it has a place.
struct TreeCell {
    cell: CellId,
    parent: Option<CellId>,
    first_parent: Option<CellId>,
}

impl SearchTree {
    /// The most cells that a maze may have for its tree to be shown.
    pub const MOST_CELLS: usize = 128 * 128;

    /// Refuses a maze with more than [`Self::MOST_CELLS`].
    pub fn check_size(maze: &Maze) -> Result<(), TooManyCells> {
        match maze.cell_count() {
            cells if cells > Self::MOST_CELLS => Err(TooManyCells(cells as u64)),
            _ => Ok(()),
        }
    }

    pub fn of(timeline: &Timeline) -> Self {
        let is_of_passages = timeline.is_generation()
            && (timeline.final_maze().has_links() || has_several_roots(timeline));
        let entries = if is_of_passages {
            passage_tree(timeline.final_maze())
        } else {
            reported_tree(timeline)
        };
        let cells = entries.iter().map(|entry| entry.cell);
        let node_of_cell: HashMap<CellId, usize> = cells.zip(0..).collect();
        let branch = |cell: CellId, parent: Option<CellId>| Branch {
            parent: parent.and_then(|parent| node_of_cell.get(&parent).copied()),
            length: parent.map_or(1, |parent| moves_between(timeline, parent, cell)),
        };

        // A first place needs room too, so it is laid out as one more leaf.
        let own = entries.iter().map(|entry| branch(entry.cell, entry.parent));
        let movers = entries.iter().filter(|entry| entry.first_parent.is_some());
        let leaves = movers.map(|entry| branch(entry.cell, entry.first_parent));
        let places = lay_out(&Vec::from_iter(own.chain(leaves)));

        let mut first_places = places[entries.len()..].iter();
        let mut nodes = Vec::with_capacity(entries.len());
        for (entry, &place) in entries.iter().zip(&places) {
            let stamps = timeline.record().stamps(entry.cell);
            let mut first_place = None;
            if entry.first_parent.is_some()
                && let Some(&place) = first_places.next()
            {
                let until = entry.parent.map_or(0, |parent| visit_of(timeline, parent));
                first_place = Some(FirstPlace { place, until });
            }
            nodes.push(TreeNode {
                cell: entry.cell,
                appears: stamps.added.min(stamps.visited).min(timeline.last_step()),
                place,
                first_place,
            });
        }
        Self {
            nodes,
            width: places.iter().map(|place| place.column).fold(0.0, f32::max),
            height: places.iter().map(|place| place.depth).max().unwrap_or(0),
            is_of_passages,
            node_of_cell,
        }
    }

    /// The index of a cell's node, if the run ever reaches that cell.
    pub fn node_of(&self, cell: CellId) -> Option<usize> {
        self.node_of_cell.get(&cell).copied()
    }
}

impl TreeNode {
    /// The node's place once `step` has ended.
    pub fn place_at(&self, step: u32) -> TreePlace {
        match self.first_place {
            Some(first) if step < first.until => first.place,
            _ => self.place,
        }
    }
}

fn visit_of(timeline: &Timeline, cell: CellId) -> u32 {
    timeline.record().stamps(cell).visited
}

fn has_several_roots(timeline: &Timeline) -> bool {
    let is_root =
        |&cell: &CellId| visit_of(timeline, cell) != NEVER && timeline.came_from(cell).is_none();
    timeline.final_maze().size().ids().filter(is_root).count() != 1
}

/// A jump goes down as many levels as it has moves, so that depth always means moves.
fn moves_between(timeline: &Timeline, parent: CellId, child: CellId) -> u32 {
    let Some(jumps) = &timeline.jumps else {
        return 1;
    };
    let lattice = timeline.final_maze().lattice();
    let from = lattice.size.cell(parent);
    let to = lattice.size.cell(child);
    if jumps.has_diagonals {
        from.steps_to(to)
    } else {
        lattice.moves_between(from, to)
    }
}

/// The passages of a finished maze, as a tree that is found breadth first from the start.
fn passage_tree(maze: &Maze) -> Vec<TreeCell> {
    let entry = |cell, parent| TreeCell {
        cell,
        parent,
        first_parent: None,
    };
    let mut marks = Marks::new(maze.size());
    marks.mark(maze.start_id());
    let mut entries = vec![entry(maze.start_id(), None)];
    let mut next = 0;
    while let Some(&TreeCell { cell, .. }) = entries.get(next) {
        for neighbour in maze.open_neighbours(cell) {
            if marks.mark(neighbour) {
                entries.push(entry(neighbour, Some(cell)));
            }
        }
        next += 1;
    }
    entries
}

/// Every cell that the run adds or visits, under the cell that the run says it came from. If the run
/// does not say, as with a cell that is still waiting at the end, that is the cell that added it.
fn reported_tree(timeline: &Timeline) -> Vec<TreeCell> {
    let maze = timeline.final_maze();
    let stamps = |cell| timeline.record().stamps(cell);
    let is_reached = |&cell: &CellId| stamps(cell).added.min(stamps(cell).visited) != NEVER;
    let mut cells: Vec<CellId> = maze.size().ids().filter(is_reached).collect();
    cells.sort_by_key(|&cell| (stamps(cell).visited, stamps(cell).added));
    let visits = cells.iter().map(|&cell| (stamps(cell).visited, cell));
    let visited_at: HashMap<u32, CellId> = visits.collect();

    let entry = |&cell: &CellId| {
        let own = stamps(cell);
        let is_root = cell == maze.start_id() && !timeline.is_generation();
        let adder = adder_of(timeline, cell, &visited_at);
        let parent = match timeline.came_from(cell) {
            _ if is_root => None,
            Some(parent) if stamps(parent).visited <= own.visited => Some(parent),
            _ => adder,
        };
        let waits_elsewhere = parent.is_some_and(|parent| stamps(parent).visited > own.added);
        TreeCell {
            cell,
            parent,
            first_parent: if waits_elsewhere { adder } else { None },
        }
    };
    let mut entries: Vec<TreeCell> = cells.iter().map(entry).collect();
    entries.sort_by_key(|entry| entry.parent.is_some() || entry.cell != maze.start_id());
    entries
}

/// The cell that first put `cell` in the container: the one visited in that step, or else the
/// neighbour that was visited last before it.
fn adder_of(
    timeline: &Timeline,
    cell: CellId,
    visited_at: &HashMap<u32, CellId>,
) -> Option<CellId> {
    let maze = timeline.final_maze();
    let stamps = timeline.record().stamps(cell);
    if stamps.added == NEVER {
        return None;
    }
    let is_earlier = |&other: &CellId| {
        let visit = visit_of(timeline, other);
        visit <= stamps.added && visit < stamps.visited
    };
    let in_that_step = visited_at.get(&stamps.added).copied().filter(is_earlier);
    in_that_step.or_else(|| {
        let earlier = maze.cells_leading_to(cell).filter(is_earlier);
        earlier.max_by_key(|&neighbour| visit_of(timeline, neighbour))
    })
}
