//! Is a carved maze perfect: does exactly one route lead to every cell?

use std::collections::VecDeque;

use crate::{
    marking::check::{AnswerForm, Expect, Finding, Lines, Mistake, Part},
    maze::{Arrival, Cell, Marks, Maze, NeighbourOrder, Topology},
    support::words::counted,
};

pub(in crate::marking::check) fn judge_carving(maze: &Maze, lines: Lines) -> Part {
    let size = maze.size();
    let open = || size.ids().filter(|&cell| !maze.is_solid(cell));
    let cells = open().count();
    let mut part = Part::new(
        Expect::Maze,
        AnswerForm::Picture,
        lines,
        Finding::Carved { cells },
    );

    let mut reached = Marks::new(size);
    reached.mark(maze.start_id());
    let mut waiting = VecDeque::from([Arrival::root(maze.start_id())]);
    let mut closing = None;
    while let Some(arrival) = waiting.pop_front() {
        let cell = arrival.cell();
        for next in maze.neighbours_ahead(arrival, NeighbourOrder::default()) {
            if reached.mark(next.cell()) {
                waiting.push_back(next);
            } else {
                closing = closing.or(Some([cell, next.cell()].map(|id| size.cell(id))));
            }
        }
    }

    let mut sealed = open().filter(|&cell| !reached.has(cell));
    if let Some(first) = sealed.next().map(|cell| size.cell(cell)) {
        let reason = format!(
            "{first} is sealed off from {}; in all, {} cannot be reached",
            maze.start(),
            counted(sealed.count() + 1, "cell")
        );
        part.cells.push(first.into());
        part.failing(Mistake::SealedRegion, reason)
    } else if let Some([one, other]) = closing {
        let reason = format!("the passage between {one} and {other} closes a loop");
        part.cells.push(other.into());
        part.failing(Mistake::Loop, reason)
    } else if let Some(cell) = uncarved(maze) {
        part.cells.push(cell.into());
        part.failing(
            Mistake::SealedRegion,
            format!("the cell at {cell} was never carved"),
        )
    } else {
        part
    }
}

/// In a maze drawn with a line of blocks between its cells, a cell that is still solid.
fn uncarved(maze: &Maze) -> Option<Cell> {
    let size = maze.size();
    let with_parity = |parity: u32| {
        size.ids()
            .map(move |id| size.cell(id))
            .filter(move |cell| cell.row % 2 == parity && cell.col % 2 == parity)
    };
    let is_solid = |cell: &Cell| maze.is_solid(size.id(*cell));
    let is_lattice =
        maze.is_plain() && size.area() % 2 == 1 && with_parity(0).all(|post| is_solid(&post));
    if !is_lattice {
        return None;
    }
    with_parity(1).find(is_solid)
}
