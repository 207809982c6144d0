//! The maze redrawn with a path marked on it.

use std::{collections::HashMap, ops::Range};

use super::{Spot, fields::cell_symbols};
use crate::{
    format::drawn_in_line_art,
    maze::{Cell, CellId, Compass, Marks, Maze},
    picture::Blocks,
    solve::Solver,
};

#[derive(Default)]
pub(super) struct Drawings {
    /// The lines of every copy of the maze.
    pub lines: Vec<Range<usize>>,
    /// The marked cells of the last copy that has any: earlier ones are frames or the bare maze.
    pub marked: Option<Vec<Cell>>,
}

pub(super) fn find(lines: &[&str], maze: &Maze) -> Drawings {
    let has_path = |cells: &Vec<Cell>| {
        cells
            .iter()
            .any(|&cell| cell != maze.start() && !maze.is_goal(maze.size().id(cell)))
    };
    if let Some((extent, cells)) = drawn_in_line_art(lines, maze.size()) {
        return Drawings {
            lines: vec![extent],
            marked: Some(cells).filter(has_path),
        };
    }
    let blocks = Blocks::of(maze);
    let mut drawings = Drawings::default();
    let mut first = 0;
    let rows = blocks.rows() as usize;
    while first + rows <= lines.len() {
        match [1, 2]
            .into_iter()
            .find_map(|stride| marked_cells(&lines[first..first + rows], stride, &blocks))
        {
            Some(cells) => {
                drawings.lines.push(first..first + rows);
                drawings.marked = Some(cells).filter(has_path).or(drawings.marked);
                first += rows;
            }
            None => first += 1,
        }
    }
    drawings
}

/// The marked cells, if these lines draw the maze with `stride` columns a block.
fn marked_cells(lines: &[&str], stride: usize, blocks: &Blocks<'_>) -> Option<Vec<Cell>> {
    let cols = blocks.cols() as usize;
    let mut grid: Vec<(Cell, char)> = Vec::new();
    for (row, line) in (0..).zip(lines) {
        let symbols = cell_symbols(line);
        let is_spaced = stride == 1
            || symbols
                .chars()
                .skip(1)
                .step_by(2)
                .all(|symbol| symbol == ' ');
        let ends_in_wall = blocks.is_wall(Cell::new(row, cols as u32 - 1));
        let width = symbols.chars().count().div_ceil(stride);
        if !is_spaced || width > cols || (ends_in_wall && width < cols) || line.contains('(') {
            return None;
        }
        grid.extend(
            (0..cols as u32).map(|col| Cell::new(row, col)).zip(
                symbols
                    .chars()
                    .step_by(stride)
                    .chain(std::iter::repeat(' ')),
            ),
        );
    }

    let mut on_walls: HashMap<char, usize> = HashMap::new();
    for &(_, symbol) in grid.iter().filter(|(block, _)| blocks.is_wall(*block)) {
        *on_walls.entry(symbol).or_default() += 1;
    }
    let walls: usize = on_walls.values().sum();
    let wall = on_walls
        .into_iter()
        .find(|&(symbol, count)| count * 3 > walls * 2 && symbol != ' ')
        .map(|(symbol, _)| symbol);
    let open = || {
        grid.iter()
            .filter(|(block, _)| !blocks.is_wall(*block))
            .map(|&(_, symbol)| symbol)
    };
    if (walls > 0 && wall.is_none()) || open().any(|symbol| Some(symbol) == wall) {
        return None;
    }
    let floor = ['0', ' ', '.', '-', '_']
        .into_iter()
        .find(|&floor| open().any(|symbol| symbol == floor));
    // With no wall to go by, only a full grid of floor and marks is a drawing.
    if walls == 0
        && (floor.is_none_or(|floor| floor == ' ')
            || open().any(|symbol| matches!(symbol, ' ' | '1')))
    {
        return None;
    }
    // Beside a path in stars, another symbol marks the cells that were only visited.
    let has_any = |symbols: &str| open().any(|symbol| symbols.contains(symbol));
    let only_visited = if has_any("*oO@+") && !has_any("<>^") {
        "xXvV.~"
    } else {
        ""
    };
    let is_marked = |&&(_, symbol): &&(Cell, char)| {
        ![wall, floor].contains(&Some(symbol)) && !only_visited.contains(symbol)
    };
    let cells = grid.iter().filter(is_marked).filter_map(|&(block, _)| {
        blocks
            .cells(block)
            .filter(|[before, after]| before == after)
    });
    Some(
        cells
            .map(|[cell, _]| blocks.maze.size().cell(cell))
            .collect(),
    )
}

/// Puts marked cells in the order of a walk, as far as they make one.
pub(super) fn walk(maze: &Maze, marked: &[Cell], notes: &mut Vec<String>) -> Vec<Spot> {
    let size = maze.size();
    let mut marks = Marks::of(size, marked);
    marks.mark(maze.start_id());
    let mut narrowed = maze.clone();
    for cell in size
        .ids()
        .filter(|&cell| !marks.has(cell) && !maze.is_goal(cell))
    {
        narrowed.set_solid(cell, true);
    }
    let solution = narrowed.solve(Solver::Queue);
    let inner = size
        .ids()
        .filter(|&cell| marks.has(cell) && !maze.is_goal(cell))
        .count();

    let cells = match solution.path() {
        Some(path) if path.len() > inner => path.to_vec(),
        Some(path) => through_all(&narrowed, inner).unwrap_or_else(|| {
            notes.push(
                "some marked cells are not on the path, and were taken for visited cells"
                    .to_owned(),
            );
            path.to_vec()
        }),
        None => {
            let last = narrowed
                .search(Solver::Queue)
                .last()
                .map_or(maze.start(), |step| step.cell);
            let mut cells: Vec<Cell> = solution
                .tracks()
                .back_from(maze, size.id(last))
                .map(|id| size.cell(id))
                .collect();
            cells.reverse();
            let cut_off = marked
                .iter()
                .filter(|&&cell| !solution.tracks().has_visited(size.id(cell)));
            let distance = |cell: &&Cell| cell.row.abs_diff(last.row) + cell.col.abs_diff(last.col);
            cells.extend(
                cut_off
                    .filter(|cell| !maze.is_goal(size.id(**cell)) || distance(cell) == 1)
                    .min_by_key(distance),
            );
            cells
        }
    };
    cells.into_iter().map(Spot::from).collect()
}

/// A walk through all `inner` marked cells to a goal, for a path that touches itself.
fn through_all(maze: &Maze, inner: usize) -> Option<Vec<Cell>> {
    const PATIENCE: usize = 1_000_000;
    let options = |cell| {
        maze.neighbours(cell, Compass::default())
            .map(|next| next.cell())
            .collect::<Vec<CellId>>()
    };
    let mut on_walk = Marks::of(maze.size(), &[maze.start()]);
    let mut walk = vec![(maze.start_id(), options(maze.start_id()))];
    for _ in 0..PATIENCE {
        let is_complete = walk.len() == inner;
        let (cell, untried) = walk.last_mut()?;
        match untried.pop() {
            Some(goal) if maze.is_goal(goal) && is_complete => {
                return Some(
                    walk.iter()
                        .map(|(cell, _)| *cell)
                        .chain([goal])
                        .map(|id| maze.size().cell(id))
                        .collect(),
                );
            }
            Some(next) if !maze.is_goal(next) && on_walk.mark(next) => {
                walk.push((next, options(next)))
            }
            Some(_) => {}
            None => {
                on_walk.unmark(*cell);
                walk.pop();
            }
        }
    }
    None
}
