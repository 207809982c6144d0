//! What every maze shares with the sample: its border, its doors and the places of its ends.
//!
//! Mazes are designed as a *layout*: solid cells, with no border. The sample's shape makes a file of one.

use std::io;

use super::{
    SampleFile,
    end_places::End,
    interpretation::Interpretation,
    linked,
    rearrange::{floor_size, move_ends, rearranged},
};
use crate::{
    algorithms::generate::SeededRng,
    format::{Dialect, EndPlacement, EndSource, LinkRule},
    marking::{
        check::{is_solvable_diagonally, shortest_path},
        marked_links::has_open_floors,
    },
    maze::{Cell, CellId, Direction, Marks, Maze, Size, grid::Lattice},
};

/// Whether the program learns from the file where this end is.
fn is_movable(habit: EndPlacement, is_in_file: bool) -> bool {
    is_in_file && matches!(habit.basis, EndSource::Told | EndSource::Custom)
}

/// A maze as a program gets it.
#[derive(Clone)]
pub(super) struct TestMaze {
    /// What the maze was made from. The sample has no layout.
    pub layout: Option<Maze>,
    pub maze: Maze,
    pub text: Vec<u8>,
}

impl TestMaze {
    pub fn is_solvable(&self) -> bool {
        shortest_path(&self.maze, false).is_some()
    }

    /// Whether it has a path only for a search that slips diagonally between two walls.
    pub fn needs_cut_corner(&self) -> bool {
        !self.is_solvable() && is_solvable_diagonally(&self.maze)
    }

    /// Whether it has a path, but none that only goes down and right.
    pub fn needs_step_back(&self) -> bool {
        let maze = &self.maze;
        let mut reached = Marks::new(maze.size());
        reached.mark(maze.start_id());
        // In reading order, a cell comes after those above it and on its left.
        for cell in maze.ids() {
            for side in [Direction::South, Direction::East] {
                if reached.has(cell) && maze.exits(cell).has(side) {
                    reached.mark(maze.toward(cell, side));
                }
            }
        }
        self.is_solvable() && !maze.goal_ids().iter().any(|&goal| reached.has(goal))
    }
}

#[derive(Clone)]
pub(super) struct SampleShape {
    dialect: Dialect,
    pub interpretation: Interpretation,
    /// The cells of the border, on each side: 1 or 0.
    border: u32,
    pub start: End,
    pub goal: End,
    /// The layout's cells for the sample's own start and goal.
    pub sample_ends: [Cell; 2],
}

impl SampleShape {
    pub fn of(sample: &SampleFile, interpretation: Interpretation) -> io::Result<Self> {
        let mut dialect = sample.reading.dialect.clone();
        let maze = &sample.reading.maze;
        if !maze.has_whole_floors_of_squares() {
            let why = "the sample is not a whole rectangle of square cells";
            return Err(io::Error::other(why));
        }
        dialect.write(maze, &mut io::sink())?;
        let size = maze.size();
        let lattice = maze.lattice();
        let options = &sample.options;
        let is_start_free = is_movable(dialect.habits.start, options.start.is_none());
        let is_goal_free = is_movable(dialect.habits.goal, options.goals.is_empty());
        // An end that must stay in a corner could not be a door in a border. Two ends in
        // corners may have to stay there, although they are marked.
        let is_in_corner = |&end: &CellId| maze.sides(end).size() <= 2;
        let is_start_in_corner = is_in_corner(&maze.start_id());
        let is_goal_in_corner = maze.goal_ids().iter().any(is_in_corner);
        let has_corner_end = !dialect.has_thin_walls()
            && (is_start_in_corner && (!is_start_free || is_goal_in_corner)
                || is_goal_in_corner && !is_goal_free);
        if has_corner_end {
            dialect.habits.start.door = None;
            dialect.habits.goal.door = None;
        }
        let has_border = dialect.habits.is_walled && !dialect.has_thin_walls() && !has_corner_end;
        let border = u32::from(has_border);
        let inner = layout_size(floor_size(maze), border).unwrap_or(floor_size(maze));
        let inner_floors = Lattice::squares(inner).stacked(dialect.sample_floors);
        let inside = |cell: Cell| {
            let along = |index: u32, length: u32| index.saturating_sub(border).min(length - 1);
            let Cell { row, col } = lattice.within_floor(cell);
            let within = Cell::new(along(row, inner.rows()), along(col, inner.cols()));
            inner_floors.on_floor(lattice.floor_of(cell), within)
        };
        let goal = maze.goals().next().unwrap_or(size.cell(size.last()));
        Ok(Self {
            start: End::like(
                dialect.habits.start,
                is_start_free,
                inside(maze.start()),
                inner_floors,
            ),
            goal: End::like(
                dialect.habits.goal,
                is_goal_free,
                inside(goal),
                inner_floors,
            ),
            sample_ends: [inside(maze.start()), inside(goal)],
            border,
            dialect,
            interpretation,
        })
    }

    /// The same shape with no border, if the file is a list of walls.
    pub fn without_border(&self) -> Option<Self> {
        (self.dialect.is_wall_list() && self.border > 0).then(|| Self {
            border: 0,
            ..self.clone()
        })
    }

    /// The shapes in which one end is no door but lies inside the border, if the file can say so.
    pub fn with_an_end_inside(&self) -> Vec<Self> {
        let habits = self.dialect.habits;
        let is_movable_door = |end: End, habit: EndPlacement| {
            self.border > 0
                && end.door.is_some()
                && end.can_move()
                && habit.basis == EndSource::Told
        };
        let mut shapes = Vec::new();
        if is_movable_door(self.start, habits.start) {
            shapes.push(Self {
                start: End::ANYWHERE,
                ..self.clone()
            });
        }
        if is_movable_door(self.goal, habits.goal) {
            shapes.push(Self {
                goal: End::ANYWHERE,
                ..self.clone()
            });
        }
        shapes
    }

    /// The shapes in which the goal is a door in another side than in this one.
    pub fn with_other_exits(&self) -> Vec<Self> {
        let with_exit = |goal| Self {
            goal,
            ..self.clone()
        };
        self.goal.in_other_sides().map(with_exit).collect()
    }

    /// The same for the start.
    pub fn with_other_entrances(&self) -> Vec<Self> {
        let with_entrance = |start| Self {
            start,
            ..self.clone()
        };
        self.start.in_other_sides().map(with_entrance).collect()
    }

    /// Whether a door could move to another side, and the file would still tell the two ends apart.
    pub fn can_move_doors(&self) -> bool {
        let habits = self.dialect.habits;
        self.border > 0 && [habits.start.basis, habits.goal.basis].contains(&EndSource::Told)
    }

    pub fn has_entrance(&self) -> bool {
        self.start.door.is_some()
    }

    /// Whether the sample has a border that its file does not need, since it says where its ends are.
    pub fn could_lack_border(&self) -> bool {
        self.border > 0 && !self.has_links() && self.start.is_anywhere() && self.goal.is_anywhere()
    }

    pub fn has_exit(&self) -> bool {
        self.goal.door.is_some()
    }

    pub fn has_thin_walls(&self) -> bool {
        self.dialect.has_thin_walls()
    }

    pub fn has_links(&self) -> bool {
        self.dialect.link_rule() != LinkRule::NoLinks
    }

    /// Whether its files have symbols for links.
    pub fn has_marked_links(&self) -> bool {
        self.has_links() && self.dialect.link_rule() != LinkRule::Open
    }

    /// A random layout with the sample's floors and links, whose floors have this size.
    pub fn linked_layout(&self, size: Size, rng: &mut SeededRng) -> Option<Maze> {
        let written = self.written_size(size)?;
        linked::random_layout(&self.dialect, written, self.border as usize, rng)
    }

    /// The size of the layout whose file has this size, if the dialect allows such a file.
    pub fn layout_size(&self, written: Size) -> Option<Size> {
        if !self.allows(written) {
            return None;
        }
        layout_size(written, self.border)
    }

    fn written_size(&self, layout: Size) -> Option<Size> {
        let grown = |length: u32| u64::from(length + 2 * self.border);
        Size::new(grown(layout.rows()), grown(layout.cols())).ok()
    }

    fn allows(&self, written: Size) -> bool {
        (!self.dialect.is_square_only() || written.rows() == written.cols())
            && (!self.dialect.is_odd_only() || written.area() % 2 == 1)
    }

    /// The maze file for a layout, unless the sample's program could not be expected to read it.
    pub fn test_maze(&self, mut layout: Maze) -> Option<TestMaze> {
        if self.dialect.sample_floors > 1 && !layout.lattice().has_floors() {
            layout = linked::on_a_floor(&layout, self.dialect.sample_floors)?;
        }
        let needs_portals = self.dialect.link_rule() == LinkRule::Portals;
        if needs_portals && !layout.has_links() {
            layout = linked::with_portals(layout)?;
        }
        let size = layout.size();
        let inner = layout.lattice();
        let ends = [
            (self.start, layout.start()),
            (self.goal, layout.goals().next()?),
        ];
        let is_allowed = |&(end, cell): &(End, Cell)| {
            end.place(cell, inner) == Some(cell) && !layout.is_solid(size.id(cell))
        };
        if !ends.iter().all(is_allowed) {
            return None;
        }
        let mut maze = if self.has_thin_walls() {
            with_thin_walls(&layout)
        } else {
            self.bordered(&layout)?
        };
        let written = maze.size();
        let outer = maze.lattice();
        let [start, goal] = ends.map(|(end, cell)| {
            let within = self.inside_border(inner.within_floor(cell));
            let cell = outer.on_floor(inner.floor_of(cell), within);
            match end.door {
                Some(side) if self.border > 0 => written.id(cell.beside(side)),
                _ => written.id(cell),
            }
        });
        if start == goal || !self.allows(floor_size(&maze)) {
            return None;
        }
        move_ends(&mut maze, start, goal);
        maze = self.dialect.settled(maze);
        // Its symbols for stairs would be taken for marks, if every open cell had stairs.
        let hides_marks = self.has_marked_links() && maze.has_links() && has_open_floors(&maze);
        if hides_marks || needs_portals && !maze.has_links() {
            return None;
        }
        let text = self.file_of(&maze)?;
        self.interpretation.orient(&mut maze);
        Some(TestMaze {
            layout: Some(layout),
            maze,
            text,
        })
    }

    /// A maze as the sample's program expects it to be written.
    pub fn file_of(&self, maze: &Maze) -> Option<Vec<u8>> {
        let written = self.interpretation.to_write(maze)?;
        let mut text = Vec::new();
        self.dialect.write(&written, &mut text).ok()?;
        Some(self.interpretation.with_its_size_order(text))
    }

    fn bordered(&self, layout: &Maze) -> Option<Maze> {
        let floors = layout.lattice().floors.count() as u8;
        let lattice = Lattice::squares(self.written_size(floor_size(layout))?).stacked(floors);
        let place = |floor, cell| Some((floor, self.inside_border(cell)));
        Some(rearranged(layout, lattice, place))
    }

    fn inside_border(&self, cell: Cell) -> Cell {
        Cell::new(cell.row + self.border, cell.col + self.border)
    }
}

fn layout_size(written: Size, border: u32) -> Option<Size> {
    let inner = |length: u32| u64::from(length.saturating_sub(2 * border));
    Size::new(inner(written.rows()), inner(written.cols())).ok()
}

/// A solid cell becomes an open one that is walled on every side.
fn with_thin_walls(layout: &Maze) -> Maze {
    let mut maze = Maze::open_floors(layout.lattice());
    for cell in layout.size().ids() {
        for side in layout.sides(cell).without(layout.exits(cell)) {
            maze.set_wall(cell, side, true);
        }
    }
    for link in layout.links() {
        if !layout.is_solid(link.from) && !layout.is_solid(link.to) {
            // A tunnel may have lost its bridge, and is then left out.
            let _ = maze.add_link(link);
        }
    }
    maze
}
