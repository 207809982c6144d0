//! A maze as a reader finds it, before its start and goals are settled.

use super::{Fault, ReadOptions, penalty::Penalty, symbols::Role, template::Axis};
use crate::maze::{Cell, Direction, Maze, Size};

pub(super) struct MazeWithoutEnds {
    pub maze: Maze,
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
    /// The format has said where every goal is, even if there is none.
    pub goals_are_settled: bool,
    /// The ends are the format's custom, which numbers in the file overrule.
    pub are_customary: bool,
    /// The penalty for changing the start and the goal round, if their marks allow that.
    pub reversal: Option<Penalty>,
    /// For thin walls, the cells at openings in the border.
    pub gaps: Option<Vec<Cell>>,
    /// For thin walls, each outer side that has no wall, and its cell.
    pub open_sides: Vec<(Cell, Direction)>,
    /// The cells that the file has in each row, if some rows had to be padded.
    pub row_lengths: Vec<usize>,
    /// The coordinate that comes first, if the maze itself is written in coordinates.
    pub first_axis: Option<Axis>,
}

impl MazeWithoutEnds {
    pub fn new(maze: Maze) -> Self {
        Self {
            maze,
            start: None,
            goals: Vec::new(),
            goals_are_settled: false,
            are_customary: false,
            reversal: None,
            gaps: None,
            open_sides: Vec::new(),
            row_lengths: Vec::new(),
            first_axis: None,
        }
    }

    /// A maze with a thin wall on each side of a cell for which `has_wall` holds.
    pub fn of_thin_walls(size: Size, has_wall: impl Fn(Cell, Direction) -> bool) -> Self {
        let mut maze = Maze::open(size);
        for id in size.ids() {
            let is_walled = |side| {
                matches!(side, Direction::South | Direction::East) && has_wall(size.cell(id), side)
            };
            for side in maze.sides(id).only(is_walled) {
                maze.set_wall(id, side, true);
            }
        }
        let open_sides = border(size).filter(|&(cell, side)| !has_wall(cell, side));
        Self {
            gaps: Some(border_gaps(size, None, |cell, side| !has_wall(cell, side))),
            open_sides: open_sides.collect(),
            ..Self::new(maze)
        }
    }

    /// Records a mark. `source` finds it in the file, should it be a second start.
    pub fn mark<'t>(
        &mut self,
        end: Role,
        cell: Cell,
        options: &ReadOptions,
        source: impl FnOnce() -> &'t str,
    ) -> Result<(), Fault<'t>> {
        match (end, self.start) {
            (Role::Start, Some(first)) if first != cell && options.start.is_none() => {
                let message = format!(
                    "expected one start, but {cell} is a second after {first}; remove one, or choose with `--start {},{}`",
                    first.row, first.col
                );
                return Err(Fault::at(source(), message));
            }
            (Role::Start, _) => self.start = Some(cell),
            _ => self.goals.push(cell),
        }
        Ok(())
    }

    /// Makes the first goal the start, for a file that has one mark for both.
    pub fn start_at_first_goal(&mut self) {
        if self.goals.len() > 1 {
            self.start = Some(self.goals.remove(0));
            self.reversal = Some(super::penalty::CLOSE);
        }
    }

    pub fn is_padding(&self, cell: Cell) -> bool {
        let length = self.row_lengths.get(cell.row as usize);
        length.is_some_and(|&length| cell.col as usize >= length)
    }
}

/// One cell of each unbroken opening, going round the border. It is `known`, if that lies in
/// the opening. `is_open` hears a cell and its outer side.
pub(super) fn border_gaps(
    size: Size,
    known: Option<Cell>,
    is_open: impl Fn(Cell, Direction) -> bool,
) -> Vec<Cell> {
    let mut gaps: Vec<Cell> = Vec::new();
    let mut inside_gap = false;
    for (cell, side) in border(size) {
        let open = is_open(cell, side);
        match gaps.last_mut() {
            Some(gap) if open && inside_gap => {
                *gap = std::cmp::min_by_key(cell, *gap, |&it| (Some(it) != known, it));
            }
            _ if open => gaps.push(cell),
            _ => {}
        }
        inside_gap = open;
    }
    // The walk begins and ends at the top left cell, which may cut one opening in two.
    if inside_gap && gaps.len() > 1 && is_open(Cell::default(), Direction::North) {
        let last = gaps.pop().filter(|&last| Some(last) == known);
        gaps[0] = last.unwrap_or(gaps[0]);
    }
    gaps
}

/// Each outer side and its cell, clockwise from the top left.
pub(super) fn border(size: Size) -> impl Iterator<Item = (Cell, Direction)> + Clone {
    let Cell {
        row: bottom,
        col: right,
    } = size.cell(size.last());
    let top = (0..=right).map(|col| (Cell::new(0, col), Direction::North));
    top.chain((0..=bottom).map(move |row| (Cell::new(row, right), Direction::East)))
        .chain(
            (0..=right)
                .rev()
                .map(move |col| (Cell::new(bottom, col), Direction::South)),
        )
        .chain(
            (0..=bottom)
                .rev()
                .map(|row| (Cell::new(row, 0), Direction::West)),
        )
}

/// The share of the border that is solid.
pub(super) fn walled_share(maze: &Maze) -> f32 {
    let size = maze.size();
    let solid = border(size)
        .filter(|&(cell, _)| maze.is_solid(size.id(cell)))
        .count();
    solid as f32 / (2 * (size.rows() + size.cols())) as f32
}
