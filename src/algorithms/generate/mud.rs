//! Patches of mud: the lowest ground of a smooth random landscape.

use super::{GeneratorInput, rng::SeededRng};
use crate::maze::{CellId, MUD_COST, Maze};

/// Cells between the points at which the landscape's height is drawn.
const SPACING: u32 = 4;
const HEIGHTS: u32 = 256;

pub(super) fn scatter(maze: &mut Maze, input: &GeneratorInput) {
    if input.mud == 0 {
        return;
    }
    // A random generator of its own, so that the same mud lies under any number of loops.
    let mut rng = SeededRng::new(!input.seed);
    let size = input.size;
    let across = (size.cols() / SPACING + 2) as usize;
    let points: Vec<u8> = (0..across * (size.rows() / SPACING + 2) as usize)
        .map(|_| rng.below(HEIGHTS) as u8)
        .collect();
    let height = |id: CellId| {
        let cell = size.cell(id);
        let corner = (cell.row / SPACING) as usize * across + (cell.col / SPACING) as usize;
        let blend =
            |from: u32, to: u32, at: u32| from * (SPACING - at % SPACING) + to * (at % SPACING);
        let along = |point: usize| blend(points[point].into(), points[point + 1].into(), cell.col);
        blend(along(corner), along(corner + across), cell.row) as usize
    };

    let mut wanted_at = vec![0_u64; (HEIGHTS * SPACING * SPACING) as usize];
    for cell in size.ids().filter(|&cell| !maze.is_solid(cell)) {
        wanted_at[height(cell)] += 1;
    }
    let mut left = (wanted_at.iter().sum::<u64>() * u64::from(input.mud.min(100))).div_ceil(100);
    for wanted in &mut wanted_at {
        *wanted = left.min(*wanted);
        left -= *wanted;
    }
    for cell in size.ids() {
        let wanted = &mut wanted_at[height(cell)];
        if *wanted > 0 && !maze.is_solid(cell) {
            *wanted -= 1;
            maze.set_cost(cell, MUD_COST);
        }
    }
}
