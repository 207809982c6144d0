//! Giving a maze the walls, the border and the ends that a dialect's program expects.

use super::{Dialect, EndPlacement};
use crate::{
    algorithms::generate::Recipe,
    format::ends::EndSource,
    maze::{Cell, CellId, Direction, Link, Maze, Origin, Size, grid::Lattice},
    picture::Blocks,
};

impl Dialect {
    /// The recipe of the maze from which [`Self::fit`] makes one of `recipe`'s size as written.
    pub fn recipe_for(&self, recipe: Recipe) -> Result<Recipe, String> {
        let written = recipe.size;
        if self.is_square_only() && written.rows() != written.cols() {
            return Err(
                "the sample states one number as its size, so the maze must be square".to_owned(),
            );
        }
        if self.is_odd_only() && written.area().is_multiple_of(2) {
            return Err(
                "the sample's size line counts the cells between walls, so both sides must be odd"
                    .to_owned(),
            );
        }
        if self.has_thin_walls() {
            return Ok(recipe);
        }
        let cells = |length: u32| {
            u64::from(if self.habits.is_walled {
                (length - 1) / 2
            } else {
                length.div_ceil(2)
            })
        };
        let size = Size::new(cells(written.rows()), cells(written.cols()));
        Ok(Recipe {
            size: size
                .map_err(|_| "to be written like the sample, the maze must be at least 3x3")?,
            ..recipe
        })
    }

    /// A generated maze, at the size `written`, with its ends where the sample has them.
    pub fn fit_generated(&self, mut maze: Maze, written: Size) -> Result<Maze, String> {
        let last = maze.size().cell(maze.size().last());
        let corner = |habit: EndPlacement| {
            let [row, col] = habit.place.map(|share| u32::from(share > 0.5));
            match habit.door {
                Some(Direction::North) => Cell::new(0, col * last.col),
                Some(Direction::South) => Cell::new(last.row, col * last.col),
                Some(Direction::West) => Cell::new(row * last.row, 0),
                Some(_) => Cell::new(row * last.row, last.col),
                None => Cell::new(row * last.row, col * last.col),
            }
        };
        let start = corner(self.habits.start);
        let goal = Some(corner(self.habits.goal))
            .filter(|&goal| goal != start)
            .unwrap_or(Cell::new(last.row - start.row, last.col - start.col));
        // A generator that leaves solid cells has chosen its own ends.
        if let (Ok(start), Ok(goal)) = (maze.open_cell(start), maze.open_cell(goal)) {
            maze.place_ends(start, vec![goal]);
        }
        if self.has_thin_walls() {
            return Ok(maze);
        }
        self.in_blocks(&Blocks::doubled(&maze), Some(written))
    }

    /// Any maze, as near as the dialect allows.
    pub fn fit(&self, maze: &Maze) -> Result<Maze, String> {
        let blocks = Blocks::of(maze);
        if self.has_thin_walls() || !blocks.is_doubled() {
            Ok(maze.clone())
        } else {
            self.in_blocks(&blocks, None)
        }
    }

    /// Turns thin walls into cells. One line is drawn twice to make up an even length.
    fn in_blocks(&self, blocks: &Blocks<'_>, written: Option<Size>) -> Result<Maze, String> {
        let lines = |count: u32, wanted: Option<u32>| {
            let trim = u32::from(!self.habits.is_walled);
            let mut lines: Vec<u32> = (trim..count - trim).collect();
            if wanted.is_some_and(|wanted| wanted as usize > lines.len()) {
                // An even line lies between cells, so doubling it adds no loop.
                let twice = if count > 3 { (count / 4 * 2).max(2) } else { 1 };
                lines.insert((twice - trim) as usize, twice);
            }
            lines
        };
        let floor_rows = lines(blocks.rows_of_floor(0).end, written.map(Size::rows));
        let cols = lines(blocks.cols(), written.map(Size::cols));
        let floor_size = Size::new(floor_rows.len() as u64, cols.len() as u64)
            .map_err(|error| error.to_string())?;
        let floors = blocks.maze.lattice().floors.count();
        let mut rows = Vec::new();
        for first in (0..floors).map(|floor| blocks.rows_of_floor(floor).start) {
            rows.extend(floor_rows.iter().map(|row| first + row));
        }
        let mut maze = Maze::open_floors(Lattice::squares(floor_size).checked_stack(floors)?);
        let size = maze.size();
        for id in size.ids() {
            let Cell { row, col } = size.cell(id);
            let block = Cell::new(rows[row as usize], cols[col as usize]);
            match blocks.cells(block) {
                Some([cell, _]) if !blocks.is_wall(block) => {
                    maze.set_cost(id, blocks.maze.cost(cell))
                }
                _ => maze.set_solid(id, true),
            }
        }
        maze.drop_unit_costs();
        let place = |end: Cell, is_last: bool| {
            let block = blocks.place(end);
            let find = |lines: &[u32], line: u32| {
                (lines.partition_point(|&each| each < line + u32::from(is_last))
                    - usize::from(is_last)) as u32
            };
            Cell::new(find(&rows, block.row), find(&cols, block.col))
        };
        for link in blocks.maze.links() {
            let moved = |id| size.id(place(blocks.maze.size().cell(id), false));
            let link = Link {
                from: moved(link.from),
                to: moved(link.to),
                kind: link.kind,
            };
            // A tunnel needs thin walls.
            maze.add_link(link).map_err(|_| self.links_in_words())?;
        }
        let start = through_door(
            &mut maze,
            place(blocks.maze.start(), false),
            self.habits.start,
        );
        let goals = blocks
            .maze
            .goals()
            .map(|goal| through_door(&mut maze, place(goal, true), self.habits.goal))
            .collect();
        maze.place_ends(start, goals);
        maze.set_origin(Origin::Drawn);
        Ok(maze)
    }
}

/// Moves an end that lies just inside the border out into it, if the sample has a door there.
fn through_door(maze: &mut Maze, end: Cell, habit: EndPlacement) -> CellId {
    let size = maze.size();
    let door = habit.door.and_then(|side| {
        let door = size.find(end.toward(side)?)?;
        (!maze.sides(door).has(side)).then_some(door)
    });
    match door.filter(|_| habit.basis != EndSource::Corners) {
        Some(door) => {
            maze.set_solid(door, false);
            door
        }
        None => size.id(end),
    }
}
