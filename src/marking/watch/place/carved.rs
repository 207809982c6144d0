//! The maze that a search makes, if it is a carver.

use std::{collections::HashSet, sync::Arc};

use super::{
    Axes, Placement,
    lattice::{Lattice, Passages},
    setting::Setting,
};
use crate::{
    marking::{
        trace::{ContainerKind, Position, Task},
        watch::infer::Moves,
    },
    maze::{Maze, Size},
};

/// A carver leaves a border of at most this many cells.
const WIDEST_BORDER: i32 = 2;

/// A search whose end is missing may be a carver once it has reached more cells than this.
const MANY_CELLS: usize = 300;

/// A search is a carver if it joins every cell of a rectangle, or digs into a solid grid.
pub(super) fn placement(setting: &Setting<'_>) -> Option<Placement> {
    let search = setting.search;
    if search.strays() > 0 || search.model.moves == Moves::Diagonal {
        return None;
    }
    let mut axes = Axes {
        is_swapped: setting.seems_swapped,
        ..Axes::default()
    };
    let lattice = Lattice::of(search, axes)?;
    let Position {
        row: top,
        col: left,
    } = lattice.first;
    if ![top, left]
        .iter()
        .all(|it| (0..=WIDEST_BORDER).contains(it))
    {
        return None;
    }

    let mut maze = if let Some(dug) = dug_cells(setting, &lattice, axes) {
        with_open_tiles(setting, &lattice, dug)?
    } else if lattice.stride == 2 {
        let passages = passages(setting, &lattice, axes)?;
        let ends = passages.iter().map(|(&to, from)| (to, from.unwrap_or(to)));
        let tiles = ends.flat_map(|(to, from)| [to, from.midpoint(to)]);
        with_open_tiles(setting, &lattice, tiles)?
    } else if setting
        .mazes
        .iter()
        .any(|it| it.has_walls_round(lattice.last))
    {
        // A solver that pushes its neighbours untested also covers a rectangle.
        return None;
    } else {
        let passages = passages(setting, &lattice, axes)?;
        // A grid of thin walls has no border to show.
        axes.origin = lattice.first;
        with_thin_walls(&lattice, &passages)?
    };
    let start = axes.position(search.played.start()).open_id_in(&maze)?;
    let goal = maze.ids().rfind(|&it| !maze.is_solid(it));
    maze.place_ends(start, Vec::from_iter(goal));
    Some(Placement {
        maze: Arc::new(maze),
        axes,
        task: Task::Carve,
        is_clean: true,
        begins_at_start: true,
    })
}

fn is_depth_first(setting: &Setting<'_>) -> bool {
    let kind = setting.search.model.kind;
    kind == ContainerKind::Stack || kind == ContainerKind::Calls
}

/// The passages of a depth-first search, if they join every cell of its lattice.
fn passages(setting: &Setting<'_>, lattice: &Lattice, axes: Axes) -> Option<Passages> {
    if !is_depth_first(setting) {
        return None;
    }
    let passages = lattice.passages(setting.search, axes);
    let may_go_on = setting.search.is_cut_short && passages.len() > MANY_CELLS;
    (passages.len() == lattice.cell_count() || may_go_on).then_some(passages)
}

/// The tiles that the program wrote to during the search, if those are the maze that it carved.
fn dug_cells(setting: &Setting<'_>, lattice: &Lattice, axes: Axes) -> Option<HashSet<Position>> {
    let Setting {
        search, accesses, ..
    } = *setting;
    let mut dug = accesses.written_during(search)?;
    dug.insert(axes.position(search.played.start()));
    if lattice.stride == 2 {
        // A perfect maze has one passage fewer than it has cells.
        dug.retain(|&it| lattice.is_between_cells(it));
        let is_perfect = dug.len() + 1 == lattice.cell_count();
        return is_perfect.then(|| dug.into_iter().chain(lattice.cells()).collect());
    }
    // A solver also writes where it goes, but it has a maze to read as well.
    let has_only_blank_grid = setting.mazes.iter().all(|it| it.is_blank())
        && !setting.mazes.is_empty()
        && accesses.grids_used(search) == 1;
    let mut expanded = search.played.expanded();
    let digs_its_way = expanded.all(|it| dug.contains(&axes.position(it.cell)));
    let leaves_walls = lattice.cells().any(|it| !dug.contains(&it));
    (is_depth_first(setting) && has_only_blank_grid && digs_its_way && leaves_walls).then_some(dug)
}

/// A solid maze with these tiles open. The program's own grid shows how wide its last border is.
fn with_open_tiles(
    setting: &Setting<'_>,
    lattice: &Lattice,
    tiles: impl IntoIterator<Item = Position>,
) -> Option<Maze> {
    let Lattice { first, last, .. } = *lattice;
    let held = setting.mazes.iter().filter_map(|it| it.held_size);
    let holds_lattice = |size: &Size| last.cell_in_size(*size).is_some();
    let grid = held.filter(holds_lattice).min_by_key(|it| it.area());
    let length = |first: i32, last: i32, held: Option<u32>| match held {
        Some(held) => u64::from(held).min((last + 1 + first.max(1)) as u64),
        None => (last + 1 + first) as u64,
    };
    let rows = length(first.row, last.row, grid.map(Size::rows));
    let cols = length(first.col, last.col, grid.map(Size::cols));
    let size = Size::new(rows, cols).ok()?;
    let mut maze = Maze::solid(size);
    for cell in tiles.into_iter().filter_map(|it| it.cell_in_size(size)) {
        maze.set_solid(size.id(cell), false);
    }
    Some(maze)
}

fn with_thin_walls(lattice: &Lattice, passages: &Passages) -> Option<Maze> {
    let shift = Axes {
        origin: lattice.first,
        ..Axes::default()
    };
    let last = shift.position(lattice.last);
    let size = Size::new(last.row as u64 + 1, last.col as u64 + 1).ok()?;
    let mut maze = Maze::walled(size);
    for (&to, from) in passages {
        let from = shift.position(from.unwrap_or(to)).cell_in(&maze)?;
        if let Some(side) = from.direction_to(shift.position(to).cell_in(&maze)?) {
            maze.set_wall(size.id(from), side, false);
        }
    }
    Some(maze)
}
