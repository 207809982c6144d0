//! Copying a layout's cells and links to other places: inside a border, onto a floor, or closer together.

use crate::maze::{Cell, CellId, Direction, Link, Maze, Size, grid::Lattice};

/// The size of one of a maze's floors, which is what a test means by its size.
pub(super) fn floor_size(maze: &Maze) -> Size {
    maze.lattice().one_floor().size
}

/// A maze that is solid but for the cells of `old` that have a `place` in it. It has no goal yet.
///
/// `place` takes and gives a floor and a cell within it. A link is kept if both its ends are.
pub(super) fn rearranged(
    old: &Maze,
    lattice: Lattice,
    place: impl Fn(u32, Cell) -> Option<(u32, Cell)>,
) -> Maze {
    let moved = |id: CellId| {
        let cell = old.size().cell(id);
        let floors = old.lattice();
        let (floor, within) = place(floors.floor_of(cell), floors.within_floor(cell))?;
        Some(lattice.size.id(lattice.on_floor(floor, within)))
    };
    let mut new = Maze::open_floors(lattice);
    for id in lattice.size.ids() {
        new.set_solid(id, true);
    }
    for (source, id) in old
        .ids()
        .filter_map(|source| Some((source, moved(source)?)))
    {
        new.set_solid(id, old.is_solid(source));
        for side in [Direction::East, Direction::South] {
            let is_inner = old.sides(source).has(side) && new.sides(id).has(side);
            if is_inner && old.has_wall(source, side) {
                new.set_wall(id, side, true);
            }
        }
    }
    for link in old.links() {
        if let Some((from, to)) = moved(link.from).zip(moved(link.to)) {
            // A link whose ends have come to touch is left out.
            let _ = new.add_link(Link { from, to, ..link });
        }
    }
    new
}

/// The floors, the rows and the columns of a layout that are to stay, each in order.
pub(super) struct KeptLines {
    pub floors: Vec<u32>,
    pub rows: Vec<u32>,
    pub cols: Vec<u32>,
}

impl KeptLines {
    pub fn all_of(layout: &Maze) -> Self {
        let size = floor_size(layout);
        Self {
            floors: (0..layout.lattice().floors.count()).collect(),
            rows: (0..size.rows()).collect(),
            cols: (0..size.cols()).collect(),
        }
    }

    /// The smaller layout. An end on a line that goes moves to the nearest line that stays.
    pub fn of(&self, layout: &Maze) -> Option<Maze> {
        let size = Size::new(self.rows.len() as u64, self.cols.len() as u64).ok()?;
        let lattice = Lattice::squares(size).stacked(self.floors.len() as u8);
        let among = |lines: &[u32], line: u32| Some(lines.binary_search(&line).ok()? as u32);
        let mut smaller = rearranged(layout, lattice, |floor, cell| {
            let within = Cell::new(among(&self.rows, cell.row)?, among(&self.cols, cell.col)?);
            Some((among(&self.floors, floor)?, within))
        });
        let nearest = |lines: &[u32], line: u32| {
            lines.partition_point(|&it| it < line).min(lines.len() - 1) as u32
        };
        let [start, goal] = [layout.start(), layout.goals().next()?].map(|end| {
            let floor = nearest(&self.floors, layout.lattice().floor_of(end));
            let Cell { row, col } = layout.lattice().within_floor(end);
            let within = Cell::new(nearest(&self.rows, row), nearest(&self.cols, col));
            lattice.size.id(lattice.on_floor(floor, within))
        });
        move_ends(&mut smaller, start, goal);
        Some(smaller)
    }
}

/// Opens two cells, and makes them the ends.
pub(super) fn move_ends(maze: &mut Maze, start: CellId, goal: CellId) {
    for end in [start, goal] {
        maze.set_solid(end, false);
    }
    maze.place_ends(start, vec![goal]);
}
