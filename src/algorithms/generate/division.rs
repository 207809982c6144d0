//! Recursive division, with a stack of chambers in place of the recursion. It builds walls.

use super::prelude::*;

pub(super) const ABOUT: About = About {
    name: "division",
    title: "Division",
    method: "recursive division",
    summary: "Builds a wall with one door across each chamber: long, straight walls",
};
pub(super) const ABILITIES: Shapes = Shapes::RowsOfSquares;

pseudocode! {
    BEGIN: "push the whole grid",
    LOOP:  "while the stack is not empty",
    POP:   "  chamber = pop()",
    CHECK: "  if one cell wide: it is done",
    BUILD: "  else build a wall with a door",
    PUSH:  "    push both halves",
}

#[derive(Clone, Copy)]
struct Chamber {
    corner: CellId,
    rows: u32,
    cols: u32,
}

impl Item for Chamber {
    fn cell(self) -> CellId {
        self.corner
    }

    fn note(self) -> Option<String> {
        Some(format!("{} × {}", self.rows, self.cols))
    }
}

#[derive(Clone)]
struct Division {
    chambers: Stack<Chamber>,
}

pub(super) fn run(input: GeneratorInput) -> Generation {
    Division {
        chambers: Stack::new(),
    }
    .run_on(Maze::open(input.size), input)
}

impl Division {
    fn push(&mut self, corner: CellId, rows: u32, cols: u32, report: &mut impl Report) {
        self.chambers.push(Chamber { corner, rows, cols });
        report.added(corner);
    }
}

impl Carver for Division {
    fn begin(&mut self, tools: &mut CarvingTools<'_, impl Report>) {
        tools.report.ran(BEGIN);
        let size = tools.maze.size();
        self.push(CellId::FIRST, size.rows(), size.cols(), tools.report);
    }

    fn step(&mut self, tools: &mut CarvingTools<'_, impl Report>) -> CarvingState {
        tools.report.ran(LOOP);
        let Some(Chamber { corner, rows, cols }) = self.chambers.pop() else {
            return CarvingState::Done;
        };
        tools.report.ran(POP);
        tools.report.took(corner);
        let stride = tools.maze.size().cols();
        let inside = |row: u32, col: u32| CellId(corner.0 + row * stride + col);

        tools.report.ran(CHECK);
        if rows == 1 || cols == 1 {
            for nth in 0..rows * cols {
                let cell = inside(nth / cols, nth % cols);
                tools.report.visited(Arrival::root(cell));
            }
            return CarvingState::done_if(self.chambers.is_empty());
        }

        tools.report.ran(BUILD);
        let across = rows > cols || (rows == cols && tools.rng.heads());
        let (depth, length, side) = if across {
            (rows, cols, Direction::South)
        } else {
            (cols, rows, Direction::East)
        };
        let cut = tools.rng.below(depth - 1) + 1;
        let door = tools.rng.below(length);
        let beside_wall = |along| {
            if across {
                inside(cut - 1, along)
            } else {
                inside(along, cut - 1)
            }
        };
        for along in 0..length {
            tools.maze.set_wall(beside_wall(along), side, along != door);
        }
        let behind_door = tools.maze.toward(beside_wall(door), side);
        tools.report.worked_on_wall(beside_wall(door), behind_door);

        tools.report.ran(PUSH);
        if across {
            self.push(inside(cut, 0), rows - cut, cols, tools.report);
            self.push(corner, cut, cols, tools.report);
        } else {
            self.push(inside(0, cut), rows, cols - cut, tools.report);
            self.push(corner, rows, cut, tools.report);
        }
        CarvingState::More
    }
}

impl Explain for Division {
    fn code(&self) -> Vec<String> {
        code(CODE)
    }

    fn narrate(&self, log: &StepLog) -> String {
        let here = log.here();
        if log.has_run(BUILD) {
            format!(
                "Divided the chamber at {here}, with a door in {}.",
                log.wall()
            )
        } else if log.has_run(CHECK) {
            format!("The chamber at {here} is a corridor, so it is done.")
        } else {
            "The whole grid is one chamber.".to_owned()
        }
    }

    fn container(&self) -> &dyn Container {
        &self.chambers
    }

    fn bytes(&self) -> usize {
        0
    }
}
