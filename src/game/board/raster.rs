//! The pixels of one chunk.

use std::ops::Range;

use bevy::math::I64Vec2;

use super::{Colours, Overview, colours::WallLook};
use crate::{
    game::{camera::Lens, scene::WallKinds},
    maze::{Cell, CellId},
    render::Rgb,
    run::NEVER,
};

/// The pixels along a chunk's side.
pub(super) const SIDE: i64 = 128;

/// What one row or column of pixels lies on.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Band {
    /// The row or column of cells, or of blocks.
    index: u32,
    /// The grid line, if its wall covers this pixel.
    line: Option<u32>,
}

fn bands(lens: &Lens, from: i64, count: u32, level: u32, has_walls: bool) -> [Band; SIDE as usize] {
    std::array::from_fn(|pixel| {
        let offset = from + pixel as i64;
        let index = lens.index(offset, count);
        let covers = |line: &u32| {
            has_walls
                && (1..count).contains(line)
                && (0..lens.wall).contains(&(offset - lens.line(*line) + lens.wall / 2))
        };
        Band {
            index: index >> level,
            line: [index, index + 1].into_iter().find(covers),
        }
    })
}

/// The first and last cell that the chunk at `offset` shows any part of.
pub(super) fn cells_under(lens: &Lens, offset: I64Vec2) -> [Cell; 2] {
    let size = lens.size;
    let within_block = (1 << Overview::level_for(lens.pitch)) - 1;
    let cell = |pixel: I64Vec2| {
        Cell::new(
            lens.index(pixel.y, size.rows()),
            lens.index(pixel.x, size.cols()),
        )
    };
    let first = cell(offset);
    let last = cell(offset + SIDE - 1);
    [
        Cell::new(first.row & !within_block, first.col & !within_block),
        Cell::new(
            (last.row | within_block).min(size.rows() - 1),
            (last.col | within_block).min(size.cols() - 1),
        ),
    ]
}

/// Fills `pixels`, and returns the steps for which they hold unless the way changes.
pub(super) fn paint(
    colours: &Colours<'_>,
    overview: Option<&Overview>,
    kinds: WallKinds,
    lens: &Lens,
    offset: I64Vec2,
    pixels: &mut Vec<[u8; 4]>,
) -> Range<u32> {
    let size = lens.size;
    let level = Overview::level_for(lens.pitch);
    let step = colours.step;
    let has_walls = colours.wall_strength > 0.0;
    let across = bands(lens, offset.x, size.cols(), level, has_walls);
    let down = bands(lens, offset.y, size.rows(), level, has_walls);

    let mut steps = 0..NEVER;
    let mut note = |stamp: u32| {
        if stamp <= step {
            steps.start = steps.start.max(stamp)
        } else {
            steps.end = steps.end.min(stamp)
        }
    };
    let mut ground = [Rgb([0; 3]); SIDE as usize];
    pixels.clear();
    for (y, row) in down.iter().enumerate() {
        if y > 0 && *row == down[y - 1] {
            pixels.extend_from_within(pixels.len() - SIDE as usize..);
            continue;
        }
        for x in (0..across.len()).filter(|_| y == 0 || row.index != down[y - 1].index) {
            let place = Cell::new(row.index, across[x].index);
            ground[x] = if x > 0 && across[x].index == across[x - 1].index {
                ground[x - 1]
            } else if level > 0 {
                let stamp = overview.map_or(NEVER, |overview| {
                    overview.first_visit(level, size.blocks(level).id(place))
                });
                note(stamp);
                block_colour(colours, kinds, level, place, stamp)
            } else {
                if let Some(stamps) = colours
                    .timeline
                    .map(|timeline| timeline.record().stamps[size.id(place).index()])
                {
                    [stamps.added, stamps.removed, stamps.visited]
                        .into_iter()
                        .for_each(&mut note);
                }
                colours.of(size.id(place))
            };
        }
        pixels.extend(across.iter().zip(ground).map(|(col, ground)| {
            let wall = if row.line.is_some() || col.line.is_some() {
                wall_at(colours, *row, *col)
            } else {
                WallLook::Absent
            };
            let Rgb([red, green, blue]) = if wall == WallLook::Absent {
                ground
            } else {
                colours.of_wall(wall)
            };
            [red, green, blue, 255]
        }));
    }
    // A generator's walls and sets carry no stamps.
    let is_carving = colours
        .timeline
        .is_some_and(|timeline| timeline.is_generation())
        && (level == 0 || kinds.solid);
    if is_carving { step..step + 1 } else { steps }
}

fn wall_at(colours: &Colours<'_>, row: Band, col: Band) -> WallLook {
    let maze = colours.maze;
    let size = colours.maze.size();
    // Where two lines cross, any of the four walls that meet there covers the pixel.
    let beside = |band: Band| {
        band.line
            .map_or(band.index..=band.index, |line| line - 1..=line)
    };
    let upright = |line: u32| {
        beside(row)
            .map(|row| size.id(Cell::new(row, line - 1)))
            .map(|cell| colours.wall(maze.wall_east(cell), cell, CellId(cell.0 + 1)))
            .max()
    };
    let level = |line: u32| {
        beside(col)
            .map(|col| size.id(Cell::new(line - 1, col)))
            .map(|cell| colours.wall(maze.wall_south(cell), cell, CellId(cell.0 + size.cols())))
            .max()
    };
    col.line
        .and_then(upright)
        .max(row.line.and_then(level))
        .unwrap_or(WallLook::Absent)
}

/// A block counts as visited once any of its cells is, and any part of the way shows in it.
#[inline]
fn block_colour(
    colours: &Colours<'_>,
    kinds: WallKinds,
    level: u32,
    block: Cell,
    stamp: u32,
) -> Rgb {
    let maze = colours.maze;
    let size = colours.maze.size();
    let palette = colours.palette;
    let corner = Cell::new(block.row << level, block.col << level);
    if colours.is_hidden(size.id(corner)) {
        return colours.of(size.id(corner));
    }
    let mut colour = colours.ground(size.id(corner), stamp);
    if maze.cost(size.id(corner)) > 1 {
        colour = palette.muddied(colour);
    }
    if kinds.solid {
        let samples = [[0, 0], [0, 1], [1, 0], [1, 1]]
            .map(|[down, right]| size.find(Cell::new(corner.row + down, corner.col + right)));
        let share = samples
            .iter()
            .flatten()
            .filter(|&&cell| maze.is_solid(cell))
            .count() as f32
            / 4.0;
        colour = colour.mix(palette.solid, share * share);
    }
    match colours.timeline.map_or(0, |timeline| {
        timeline.way().count_in(size.blocks(level).id(block))
    }) {
        0 => colour,
        count => colour.mix(
            palette.path,
            (0.6 + count as f32 / (1_u64 << (2 * level)) as f32).min(1.0),
        ),
    }
}
