//! Seeded random layouts, whose passages touch every edge at any size.

use super::{frame::Frame, traps::Canvas};
use crate::{
    check::shortest_path,
    generate::{Dice, Recipe},
    maze::{CellId, Maze, Size},
};

/// With many more, a search that tries every route would not finish.
const MOST_LOOPS: u32 = 4;

pub(super) fn layout(frame: &Frame, size: Size, dice: &mut Dice) -> Option<Maze> {
    let mut anywhere = || size.cell(CellId(dice.index(size.area()) as u32));
    let ends = [anywhere(), anywhere()];
    let mut maze = Canvas::new(frame, size, ends)?.finish();
    if frame.has_thin_walls() {
        let mut carved = Recipe::new(size, dice.below(u32::MAX).into()).generate();
        carved.place_ends(maze.start_id(), maze.goal_ids().to_vec());
        maze = carved;
    } else {
        carve(&mut maze, dice);
    }
    for _ in 0..dice.below(MOST_LOOPS + 1) {
        open_somewhere(&mut maze, dice);
    }
    if dice.below(5) == 0 {
        cut_off(&mut maze, dice);
    }
    Some(maze)
}

/// Opens each cell that touches just one open cell, spreading from the start.
fn carve(maze: &mut Maze, dice: &mut Dice) {
    let goal = maze.goal_ids()[0];
    maze.set_solid(goal, goal != maze.start_id());
    let mut growing = vec![maze.start_id()];
    while !growing.is_empty() {
        // Mostly the newest, for long corridors.
        let nth = if dice.below(4) == 0 {
            dice.index(growing.len())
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
        match dice.pick(maze.sides(cell).only(is_free)) {
            Some(side) => {
                growing.push(maze.toward(cell, side));
                maze.set_solid(maze.toward(cell, side), false);
            }
            None => drop(growing.swap_remove(nth)),
        }
    }
    maze.set_solid(goal, false);
}

fn open_somewhere(maze: &mut Maze, dice: &mut Dice) {
    let cell = CellId(dice.index(maze.size().area()) as u32);
    if maze.is_solid(cell) {
        maze.set_solid(cell, false);
    } else if let Some(side) = dice.pick(maze.sides(cell).without(maze.exits(cell))) {
        maze.set_wall(cell, side, false);
        maze.set_solid(maze.toward(cell, side), false);
    }
}

fn cut_off(maze: &mut Maze, dice: &mut Dice) {
    while let Some(path) = shortest_path(maze, false).filter(|path| path.len() > 2) {
        let cell = path[1 + dice.index(path.len() - 2)];
        maze.set_solid(maze.size().id(cell), true);
    }
}
