//! Recursive division, with a stack of chambers in place of the recursion. It builds walls.

use super::{
    Generation, GeneratorInput,
    carver::{Carver, CarvingState},
    tools::CarvingTools,
};
use crate::{
    algorithms::run::{About, Container, Explain, Item, Report, Stack, StepLog, code},
    maze::{Arrival, CellId, Direction, Maze},
};

pub(super) const ABOUT: About = About {
    name: "division",
    title: "Division",
    method: "recursive division",
    summary: "Builds a wall with one door across each chamber: long, straight walls",
};

const CODE: &[&str] = &[
    "push the whole grid",
    "while the stack is not empty",
    "  chamber = pop()",
    "  if one cell wide: it is done",
    "  else build a wall with a door",
    "    push both halves",
];
const BEGIN: usize = 0;
const LOOP: usize = 1;
const POP: usize = 2;
const CHECK: usize = 3;
const BUILD: usize = 4;
const PUSH: usize = 5;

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

pub(super) fn run(plan: GeneratorInput) -> Generation {
    Division {
        chambers: Stack::new(),
    }
    .run_on(Maze::open(plan.size), plan)
}

impl Division {
    fn push(&mut self, chamber: Chamber, report: &mut impl Report) {
        self.chambers.push(chamber);
        report.added(chamber.corner);
    }
}

impl Carver for Division {
    fn begin(&mut self, tools: &mut CarvingTools<'_, impl Report>) {
        tools.report.ran(BEGIN);
        let size = tools.maze.size();
        self.push(
            Chamber {
                corner: CellId::FIRST,
                rows: size.rows(),
                cols: size.cols(),
            },
            tools.report,
        );
    }

    fn step(&mut self, tools: &mut CarvingTools<'_, impl Report>) -> CarvingState {
        tools.report.ran(LOOP);
        let Some(chamber @ Chamber { corner, rows, cols }) = self.chambers.pop() else {
            return CarvingState::Done;
        };
        tools.report.ran(POP);
        tools.report.took(corner);
        let stride = tools.maze.size().cols();
        let inside = |row: u32, col: u32| CellId(corner.0 + row * stride + col);

        tools.report.ran(CHECK);
        if rows == 1 || cols == 1 {
            for nth in 0..rows * cols {
                tools
                    .report
                    .visited(Arrival::root(inside(nth / cols, nth % cols)));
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
        let halves = if across {
            [
                Chamber {
                    corner: inside(cut, 0),
                    rows: rows - cut,
                    cols,
                },
                Chamber {
                    rows: cut,
                    ..chamber
                },
            ]
        } else {
            [
                Chamber {
                    corner: inside(0, cut),
                    rows,
                    cols: cols - cut,
                },
                Chamber {
                    cols: cut,
                    ..chamber
                },
            ]
        };
        for half in halves {
            self.push(half, tools.report);
        }
        CarvingState::More
    }
}

impl Explain for Division {
    fn code(&self) -> Vec<String> {
        code(CODE)
    }

    fn narrate(&self, log: &StepLog) -> String {
        match [BUILD, CHECK].into_iter().find(|&line| log.has_run(line)) {
            Some(BUILD) => format!(
                "Divided the chamber at {}, with a door in {}.",
                log.here(),
                log.wall()
            ),
            Some(_) => format!(
                "The chamber at {} is a corridor, so it is done.",
                log.here()
            ),
            None => "The whole grid is one chamber.".to_owned(),
        }
    }

    fn container(&self) -> &dyn Container {
        &self.chambers
    }

    fn bytes(&self) -> usize {
        0
    }
}
