//! A maze that a program may have searched.

use std::sync::Arc;

use super::symbols::SymbolGrid;
use crate::{
    format::{self, EndSource, Form, Format, ReadOptions},
    marking::{trace::Position, watch::log::Time},
    maze::{Maze, Size},
};

/// How many of a grid's marked cells are tried as its start.
const MOST_STARTS: usize = 4;

#[derive(Clone, Default)]
pub(in crate::marking::watch) struct KnownMaze {
    /// The maze as Mazescope reads it.
    pub maze: Option<Arc<Maze>>,
    /// Its symbols, from which a search can show how the program reads it.
    pub(super) grids: Vec<SymbolGrid>,
    pub(super) has_marked_goal: bool,
    /// Whether the program must have this very maze, so that a move through a wall is its own fault.
    pub(super) is_certain: bool,
    /// The size of the array, if it is a grid that the program itself was seen to hold.
    pub(super) held_size: Option<Size>,
    /// Whether the program carved it.
    pub(super) is_carved: bool,
    /// When the program carved it or held it.
    pub(super) since: Time,
}

impl KnownMaze {
    /// `is_read` says whether the program surely reads these bytes.
    pub fn of_bytes(bytes: &[u8], options: &ReadOptions, is_read: bool) -> Self {
        let text = format::decode(bytes).unwrap_or_default();
        let grids = SymbolGrid::all_in(&text);
        let reading = format::read(bytes, options).ok();
        let Some(reading) = reading.filter(|it| it.maze.is_square()) else {
            return Self {
                grids,
                ..Self::default()
            };
        };
        let is_wall_list = reading.form == Form::Text(Format::Walls);
        let is_plain =
            is_wall_list || (!reading.symbols.is_empty() && !reading.maze.wall_kinds().thin);
        let has_sure_walls = reading
            .doubts
            .iter()
            .all(|it| it.about == format::DoubtTopic::Ends);
        let is_marked = |source| matches!(source, EndSource::Told | EndSource::Custom);
        // One grid of symbols has no floors and no links.
        let is_one_grid = !is_wall_list && !is_linked(&reading.maze);
        Self {
            grids: if is_one_grid { grids } else { Vec::new() },
            has_marked_goal: is_marked(reading.ends.goal),
            is_certain: is_read && is_plain && has_sure_walls,
            maze: Some(Arc::new(reading.maze)),
            ..Self::default()
        }
    }

    /// A carved maze, and the same with its thin walls as solid cells, since it may be searched so.
    pub fn carved(maze: Arc<Maze>, since: Time) -> Vec<Self> {
        let as_blocks = maze.to_text(Format::Stars).parse().map(Arc::new);
        let known = |maze| Self {
            maze: Some(maze),
            is_carved: true,
            since,
            ..Self::default()
        };
        [Ok(maze), as_blocks]
            .into_iter()
            .flatten()
            .map(known)
            .collect()
    }

    /// One of the program's own grids, as it was at a time.
    pub fn in_memory(rows: &[Vec<i32>], since: Time) -> Self {
        Self {
            grids: Vec::from_iter(SymbolGrid::of_array(rows)),
            held_size: Size::new(rows.len() as u64, rows.first().map_or(0, Vec::len) as u64).ok(),
            since,
            ..Self::default()
        }
    }

    /// The start, and every other marked cell.
    pub(super) fn possible_starts(&self) -> impl Iterator<Item = Position> {
        let start = self.maze.iter().map(|it| it.start().into());
        start.chain(
            self.grids
                .iter()
                .flat_map(|grid| grid.marks().take(MOST_STARTS)),
        )
    }

    pub fn width(&self) -> Option<i32> {
        let read = self.maze.as_ref().map(|it| it.size().cols() as usize);
        Some(read.or(self.grids.first().map(SymbolGrid::width))? as i32)
    }

    pub(super) fn is_in_memory(&self) -> bool {
        self.held_size.is_some()
    }

    /// Whether it is one of the program's grids, and has nothing in it yet.
    pub(super) fn is_blank(&self) -> bool {
        self.is_in_memory() && self.grids.iter().all(SymbolGrid::is_blank)
    }

    /// Whether it is one of the program's grids, and has at most a border.
    pub(super) fn is_empty_room(&self) -> bool {
        self.is_in_memory() && !self.grids.iter().any(SymbolGrid::has_inner_walls)
    }

    /// Whether it is a grid with walls in it, and of about the size that has this last cell.
    pub(super) fn has_walls_round(&self, last: Position) -> bool {
        let Some(size) = self.held_size else {
            return false;
        };
        let is_drawing = size.rows().cast_signed() > 2 * last.row + 1
            && size.cols().cast_signed() > 2 * last.col + 1;
        !self.is_empty_room() && last.cell_in_size(size).is_some() && !is_drawing
    }

    pub fn is_empty(&self) -> bool {
        self.maze.is_none() && self.grids.is_empty()
    }

    pub fn has_floors(&self) -> bool {
        self.maze
            .as_ref()
            .is_some_and(|it| it.lattice().has_floors())
    }
}

pub(super) fn is_linked(maze: &Maze) -> bool {
    maze.has_links() || maze.lattice().has_floors()
}
