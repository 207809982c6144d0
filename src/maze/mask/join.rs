//! Joining the pieces of a mask with as few cells as a spanning tree of short bridges needs.

use std::{cmp::Reverse, collections::VecDeque};

use crate::{
    maze::{CellId, Marks, grid::Lattice},
    support::sets::Sets,
};

const NONE: u32 = u32::MAX;

/// The groups of present cells that touch each other.
pub(super) struct Pieces {
    /// For each cell, the number of its piece.
    owners: Vec<u32>,
    sizes: Vec<usize>,
}

fn neighbours(lattice: Lattice, cell: CellId) -> impl Iterator<Item = CellId> {
    let size = lattice.size;
    let around = lattice.neighbours(size.cell(cell));
    around.map(move |next| size.id(next))
}

impl Pieces {
    pub fn of(lattice: Lattice, present: &Marks) -> Self {
        let mut owners = vec![NONE; lattice.size.area()];
        let mut sizes = Vec::new();
        let mut pending = Vec::new();
        for first in lattice.size.ids() {
            let mut size = 0;
            pending.push(first);
            while let Some(cell) = pending.pop() {
                if present.has(cell) && owners[cell.index()] == NONE {
                    owners[cell.index()] = sizes.len() as u32;
                    size += 1;
                    pending.extend(neighbours(lattice, cell));
                }
            }
            if size > 0 {
                sizes.push(size);
            }
        }
        Self { owners, sizes }
    }

    pub fn count(&self) -> usize {
        self.sizes.len()
    }

    /// Takes the small pieces out of `present` unless all are small, and tells whether it took any.
    pub fn drop_smaller_than(&self, least: usize, present: &mut Marks) -> bool {
        let small = self.sizes.iter().filter(|&&size| size < least).count();
        if small == 0 || small == self.count() {
            return false;
        }
        for (id, &owner) in (0..).zip(&self.owners) {
            if owner != NONE && self.sizes[owner as usize] < least {
                present.unmark(CellId(id));
            }
        }
        true
    }
}

/// Where the ground nearest to one piece meets that nearest to another.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct BridgeCandidate {
    length: u32,
    /// Of equal bridges the lowest is built, which joins letters along their baseline.
    cells: Reverse<[CellId; 2]>,
}

/// Joins the pieces, and returns how many cells that added. All the pieces spread at once, and the
/// shortest bridges are built where they meet.
pub(super) fn join(pieces: Pieces, lattice: Lattice, present: &mut Marks) -> usize {
    let mut sets = Sets::new(pieces.count());
    if pieces.count() < 2 {
        return 0;
    }
    let mut owners = pieces.owners;
    let mut distances = vec![0_u32; owners.len()];
    let mut came_from = vec![CellId::FIRST; owners.len()];
    let mut meetings = Vec::new();
    let mut waiting: VecDeque<CellId> = lattice.size.ids().filter(|&id| present.has(id)).collect();
    while let Some(cell) = waiting.pop_front() {
        for next in neighbours(lattice, cell) {
            if owners[next.index()] == NONE {
                owners[next.index()] = owners[cell.index()];
                distances[next.index()] = distances[cell.index()] + 1;
                came_from[next.index()] = cell;
                waiting.push_back(next);
            } else if owners[next.index()] != owners[cell.index()] {
                meetings.push(BridgeCandidate {
                    length: distances[cell.index()] + distances[next.index()],
                    cells: Reverse([cell, next]),
                });
            }
        }
    }

    meetings.sort_unstable();
    let mut added = 0;
    for meeting in meetings {
        let Reverse(cells) = meeting.cells;
        if !sets.join(owners[cells[0].index()], owners[cells[1].index()]) {
            continue;
        }
        for mut cell in cells {
            while present.mark(cell) {
                added += 1;
                cell = came_from[cell.index()];
            }
        }
    }
    added
}
