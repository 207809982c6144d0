//! Kruskal's algorithm: open each wall, in random order, unless that would close a loop.

use std::{hint::black_box, ops::Range, sync::Arc};

use super::prelude::*;
use crate::{maze::grid::Lattice, support::sets::Sets};

pub(super) const ABOUT: About = About {
    name: "kruskal",
    title: "Kruskal",
    method: "merging sets",
    summary: "Opens random walls between separate sets until one set is left",
};
pub(super) const ABILITIES: Shapes = Shapes::Any;

pseudocode! {
    BEGIN: "shuffle the walls into a queue",
    LOOP:  "while the queue is not empty",
    TAKE:  "  wall = dequeue()",
    CHECK: "  if it parts two sets",
    MERGE: "    open it; merge the sets",
}

const FETCHED_AT_ONCE: usize = 128;

#[derive(Clone)]
struct Kruskal {
    /// Each wall as a cell and its side. Checkpoints share them.
    walls: Arc<Vec<Arrival>>,
    taken: usize,
    lattice: Lattice,
    sets: Sets,
}

pub(super) fn run(input: GeneratorInput) -> Generation {
    Kruskal {
        walls: Arc::default(),
        taken: 0,
        lattice: input.lattice(),
        sets: Sets::new(input.size.area()),
    }
    .run(input)
}

impl Carver for Kruskal {
    fn begin(&mut self, tools: &mut CarvingTools<'_, impl Report>) {
        tools.report.ran(BEGIN);
        let maze = &*tools.maze;
        let owned_by = |cell| {
            let sides = maze.sides(cell).only(|side| maze.toward(cell, side) > cell);
            sides.map(move |side| Arrival::by(side, cell))
        };
        let mut walls: Vec<Arrival> = tools.addresses().flat_map(owned_by).collect();
        tools.rng.shuffle(&mut walls);
        self.walls = Arc::new(walls);
        self.taken = 0;
    }

    fn step(&mut self, tools: &mut CarvingTools<'_, impl Report>) -> CarvingState {
        if self.taken.is_multiple_of(FETCHED_AT_ONCE) {
            self.fetch_ahead(tools.maze);
        }
        tools.report.ran(LOOP);
        let wall = self.walls.get(self.taken);
        let Some((cell, Some(side))) = wall.map(|wall| (wall.cell(), wall.direction())) else {
            return CarvingState::Done;
        };
        self.taken += 1;
        tools.report.ran(TAKE);
        tools.report.took(cell);
        let behind = tools.maze.toward(cell, side);
        tools.report.worked_on_wall(cell, behind);

        tools.report.ran(CHECK);
        for each in [cell, behind] {
            if self.sets.is_alone(each.0) {
                tools.report.visited(Arrival::root(each));
            }
        }
        if self.sets.join(cell.0, behind.0) {
            tools.report.ran(MERGE);
            tools.carve(cell, side);
        }
        CarvingState::done_if(self.taken == self.walls.len())
    }
}

impl Kruskal {
    /// Reads what the next steps will read, and changes nothing. The walls lie all over a large
    /// maze, and many reads of memory at once are nearly as fast as one.
    fn fetch_ahead(&self, maze: &Maze) {
        const LEVELS_OF_A_SET: usize = 4;
        let mut pairs = [[CellId::FIRST; 2]; FETCHED_AT_ONCE];
        for (pair, wall) in pairs.iter_mut().zip(&self.walls[self.taken..]) {
            let behind = wall.direction().map(|side| maze.toward(wall.cell(), side));
            *pair = [wall.cell(), behind.unwrap_or_default()];
        }
        let cells = pairs.as_flattened_mut();
        black_box(cells.iter().filter(|&&cell| maze.is_solid(cell)).count());
        for _ in 0..LEVELS_OF_A_SET {
            for cell in cells.iter_mut() {
                cell.0 = self.sets.parent(cell.0);
            }
        }
        black_box(cells);
    }
}

impl Container for Kruskal {
    fn kind(&self) -> ContainerKind {
        ContainerKind::Queue
    }

    fn len(&self) -> usize {
        self.walls.len() - self.taken
    }

    fn entries(&self, range: Range<usize>) -> Vec<DisplayedEntry> {
        let listed = |wall: &Arrival| DisplayedEntry {
            cell: wall.cell(),
            outside: None,
            note: wall.direction().map(|side| {
                let cell = self.lattice.size.cell(wall.cell());
                format!("{} wall", self.lattice.side_name(cell, side))
            }),
        };
        part(self.walls[self.taken..].iter(), range)
            .map(listed)
            .collect()
    }

    fn bytes(&self) -> usize {
        0
    }
}

impl Explain for Kruskal {
    fn code(&self) -> Vec<String> {
        code(CODE)
    }

    fn narrate(&self, log: &StepLog) -> String {
        if log.has_run(MERGE) {
            format!("Opened {}, which merges two sets.", log.wall())
        } else if log.has_run(CHECK) {
            format!("Left {}: both are in one set.", log.wall())
        } else {
            "Every cell begins in a set of its own.".to_owned()
        }
    }

    fn container(&self) -> &dyn Container {
        self
    }

    fn bytes(&self) -> usize {
        self.sets.bytes()
    }

    fn working_marks(&self) -> Option<WorkingMarks> {
        Some(WorkingMarks::Sets)
    }

    fn set_of(&self, cell: CellId) -> Option<u32> {
        (!self.sets.is_alone(cell.0)).then(|| self.sets.find(cell.0))
    }
}
