//! The pixels of one chunk of a square grid.

use std::ops::{Range, RangeInclusive};

use bevy::math::I64Vec2;

use super::{repaint::QuietSteps, textures::SIDE, view::LaneView};
use crate::{
    game::model::Lens,
    maze::{Cell, WallKinds, grid::Point},
    picture::{Picture, Rgb, WallState},
    timeline::Timeline,
};

/// Blocks of `1 << level` cells a side are at least a pixel, so that none is skipped.
fn level_for(pitch: f64) -> u32 {
    ((1.0 / pitch).log2().ceil() as u32).min(28)
}

/// The first pixel of a row or a column, counted from the maze's.
fn pixel_of(lens: &Lens, index: u32) -> i64 {
    lens.snapped(Point::splat(index.into())).x - lens.origin.x
}

/// The row or column, out of `count`, that a pixel lies on.
fn index_at(lens: &Lens, pixel: i64, count: u32) -> u32 {
    (((pixel as f64 + 0.5) / lens.pitch) as u32).min(count - 1)
}

/// What one row or column of pixels lies on.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Band {
    /// The row or column of cells, or of blocks.
    index: u32,
    /// The grid line, if its wall covers this pixel.
    line: Option<u32>,
}

impl Band {
    /// Where two lines cross, the walls on both sides of the crossing cover the pixel.
    fn beside(self) -> RangeInclusive<u32> {
        self.line
            .map_or(self.index..=self.index, |line| line - 1..=line)
    }
}

fn bands(view: &LaneView, from: i64, count: u32) -> [Band; SIDE as usize] {
    let lens = view.lens;
    let level = level_for(lens.pitch);
    let has_walls = view.picture.shows_thin_walls();
    std::array::from_fn(|nth| {
        let pixel = from + nth as i64;
        let index = index_at(lens, pixel, count);
        let covers = |&line: &u32| {
            has_walls
                && (1..count).contains(&line)
                && (0..lens.wall).contains(&(pixel - pixel_of(lens, line) + lens.wall / 2))
        };
        Band {
            index: index >> level,
            line: [index, index + 1].into_iter().find(covers),
        }
    })
}

/// The first and last cell that the chunk at `offset` shows any part of.
pub(super) fn cells_under(lens: &Lens, offset: I64Vec2) -> [Cell; 2] {
    let size = lens.grid.size;
    let within_block = (1 << level_for(lens.pitch)) - 1;
    let cell = |pixel: I64Vec2| {
        Cell::new(
            index_at(lens, pixel.y, size.rows()),
            index_at(lens, pixel.x, size.cols()),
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

#[inline]
fn note_block(quiet: &mut QuietSteps, picture: &Picture, block: Cell, level: u32) {
    match picture.timeline() {
        Some(timeline) if level > 0 => quiet.note(timeline.first_visit(block, level)),
        Some(timeline) => quiet.note_cell(timeline, picture.maze.size().id(block)),
        None => {}
    }
}

/// Fills `pixels`, and returns the steps for which they hold unless the way changes.
pub(super) fn paint(
    view: &LaneView,
    kinds: WallKinds,
    offset: I64Vec2,
    pixels: &mut Vec<[u8; 4]>,
) -> Range<u32> {
    let picture = &view.picture;
    let size = view.lens.grid.size;
    let level = level_for(view.lens.pitch);
    let across = bands(view, offset.x, size.cols());
    let down = bands(view, offset.y, size.rows());
    let mut quiet = QuietSteps::around(picture.step());
    let mut ground = [Rgb([0; 3]); SIDE as usize];
    pixels.clear();
    for (y, &row) in down.iter().enumerate() {
        if y > 0 && row == down[y - 1] {
            pixels.extend_from_within(pixels.len() - SIDE as usize..);
            continue;
        }
        if y == 0 || row.index != down[y - 1].index {
            for x in 0..across.len() {
                if x > 0 && across[x].index == across[x - 1].index {
                    ground[x] = ground[x - 1];
                    continue;
                }
                let block = Cell::new(row.index, across[x].index);
                note_block(&mut quiet, picture, block, level);
                ground[x] = match level {
                    0 => picture.colour(size.id(block)),
                    _ => picture.block_colour(block, level, kinds),
                };
            }
        }
        pixels.extend(across.iter().zip(ground).map(|(&col, ground)| {
            match wall_at(picture, row, col) {
                WallState::Absent => ground.opaque(),
                state => picture.wall_colour(state).opaque(),
            }
        }));
    }
    // A generator's walls and sets carry no stamps.
    let is_generation = picture.timeline().is_some_and(Timeline::is_generation);
    if is_generation && (level == 0 || kinds.solid) {
        quiet.now..quiet.now + 1
    } else {
        quiet.steps
    }
}

#[inline]
fn wall_at(picture: &Picture, row: Band, col: Band) -> WallState {
    let id = |row, col| picture.maze.size().id(Cell::new(row, col));
    let mut state = WallState::Absent;
    if let Some(line) = col.line {
        for row in row.beside() {
            state = state.max(picture.wall(id(row, line - 1), id(row, line)));
        }
    }
    if let Some(line) = row.line {
        for col in col.beside() {
            state = state.max(picture.wall(id(line - 1, col), id(line, col)));
        }
    }
    state
}
