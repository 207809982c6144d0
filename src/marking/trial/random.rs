//! Seeded random layouts, whose passages touch every edge at any size.

use super::{rearrange::move_ends, sample_shape::SampleShape, traps::Canvas};
use crate::{
    algorithms::generate::{Recipe, SeededRng},
    marking::check::shortest_path,
    maze::{Cell, CellId, Maze, Size},
};

/// With many more, a search that tries every route would not finish.
const MOST_LOOPS: u32 = 4;

pub(super) fn layout(shape: &SampleShape, size: Size, rng: &mut SeededRng) -> Option<Maze> {
    if shape.has_links() {
        let mut layout = shape.linked_layout(size, rng)?;
        let ends = [layout.start(), layout.goals().next()?];
        return place_ends(shape, &mut layout, ends).map(|()| layout);
    }
    let mut anywhere = || size.cell(CellId(rng.index(size.area()) as u32));
    let ends = [anywhere(), anywhere()];
    layout_between(shape, size, ends, rng)
}

/// A layout whose ends are as near to these cells as the shape allows.
pub(super) fn layout_between(
    shape: &SampleShape,
    size: Size,
    ends: [Cell; 2],
    rng: &mut SeededRng,
) -> Option<Maze> {
    if shape.has_links() {
        let mut layout = shape.linked_layout(size, rng)?;
        return place_ends(shape, &mut layout, ends).map(|()| layout);
    }
    let mut maze = Canvas::new(shape, size, ends)?.finish();
    if shape.has_thin_walls() {
        let mut carved = Recipe::new(size, rng.below(u32::MAX).into()).generate();
        carved.place_ends(maze.start_id(), maze.goal_ids().to_vec());
        maze = carved;
    } else {
        carve(&mut maze, rng);
    }
    for _ in 0..rng.below(MOST_LOOPS + 1) {
        open_somewhere(&mut maze, rng);
    }
    if rng.below(5) == 0 {
        cut_off(&mut maze, rng);
    }
    Some(maze)
}

/// An open layout in which each cell has so many chances in ten of being a wall.
pub(super) fn scattered(
    shape: &SampleShape,
    size: Size,
    tenths_of_wall: u32,
    rng: &mut SeededRng,
) -> Option<Maze> {
    let mut anywhere = || size.cell(CellId(rng.index(size.area()) as u32));
    let mut maze = Canvas::new(shape, size, [anywhere(), anywhere()])?.finish();
    for cell in size.ids() {
        if rng.below(10) >= tenths_of_wall {
            maze.set_solid(cell, false);
        }
    }
    Some(maze)
}

/// Moves a finished layout's ends as near to these cells as the shape allows.
fn place_ends(shape: &SampleShape, layout: &mut Maze, [start, goal]: [Cell; 2]) -> Option<()> {
    let lattice = layout.lattice();
    let start = layout.find(shape.start.place(start, lattice)?)?;
    let goal = layout.find(shape.goal.place(goal, lattice)?)?;
    move_ends(layout, start, goal);
    Some(())
}

/// Opens each cell that touches just one open cell, spreading from the start.
fn carve(maze: &mut Maze, rng: &mut SeededRng) {
    let goal = maze.goal_ids()[0];
    maze.set_solid(goal, goal != maze.start_id());
    let mut growing = vec![maze.start_id()];
    while !growing.is_empty() {
        // Mostly the newest, for long corridors.
        let nth = if rng.below(4) == 0 {
            rng.index(growing.len())
        } else {
            growing.len() - 1
        };
        let cell = growing[nth];
        let is_free = |side| {
            let next = maze.toward(cell, side);
            let open = maze
                .sides(next)
                .only(|side| !maze.is_solid(maze.toward(next, side)));
            maze.is_solid(next) && open.size() == 1
        };
        match rng.pick(maze.sides(cell).only(is_free)) {
            Some(side) => {
                growing.push(maze.toward(cell, side));
                maze.set_solid(maze.toward(cell, side), false);
            }
            None => drop(growing.swap_remove(nth)),
        }
    }
    maze.set_solid(goal, false);
}

fn open_somewhere(maze: &mut Maze, rng: &mut SeededRng) {
    let cell = CellId(rng.index(maze.size().area()) as u32);
    if maze.is_solid(cell) {
        maze.set_solid(cell, false);
    } else if let Some(side) = rng.pick(maze.sides(cell).without(maze.exits(cell))) {
        maze.set_wall(cell, side, false);
        maze.set_solid(maze.toward(cell, side), false);
    }
}

fn cut_off(maze: &mut Maze, rng: &mut SeededRng) {
    while let Some(path) = shortest_path(maze, false).filter(|path| path.len() > 2) {
        let cell = path[1 + rng.index(path.len() - 2)];
        maze.set_solid(maze.size().id(cell), true);
    }
}
