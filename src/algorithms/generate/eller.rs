//! Eller's algorithm: a row at a time, remembering only which of its cells are joined.

use std::ops::Range;

use super::{
    Generation, GeneratorInput,
    carver::{Carver, CarvingState},
    tools::CarvingTools,
};
use crate::{
    algorithms::run::{
        About, Container, ContainerKind, Explain, Listed, Report, StepLog, WorkingMarks, code, part,
    },
    maze::{Arrival, Cell, CellId, Direction, Size},
    support::sets::Sets,
};

pub(super) const ABOUT: About = About {
    name: "eller",
    title: "Eller",
    method: "sets, row by row",
    summary: "Finishes one row at a time, and needs to remember only that row",
};

const CODE: &[&str] = &[
    "for each row, for each cell",
    "  if east is in another set",
    "    maybe join (last row: do)",
    "then, for each cell of the row",
    "  maybe carve south",
    "  do if its set has no way down",
];
const ACROSS: usize = 0;
const CHECK: usize = 1;
const JOIN: usize = 2;
const DOWN: usize = 3;
const MAYBE_DOWN: usize = 4;
const MUST_DOWN: usize = 5;

/// What the downward pass knows of one set.
#[derive(Clone, Copy, Default)]
struct Descent {
    cells_left: u32,
    first_col: Option<u32>,
}

#[derive(Clone)]
struct Eller {
    size: Size,
    at: Cell,
    /// Of the columns of this row.
    sets: Sets,
    /// By set. It is empty during the pass across.
    descents: Vec<Descent>,
    sets_below: Sets,
}

pub(super) fn run(plan: GeneratorInput) -> Generation {
    let sets = Sets::new(plan.size.cols() as usize);
    Eller {
        size: plan.size,
        at: Cell::default(),
        sets_below: sets.clone(),
        sets,
        descents: Vec::new(),
    }
    .run(plan)
}

impl Eller {
    fn go_across(&mut self, tools: &mut CarvingTools<'_, impl Report>) {
        let cell = self.size.id(self.at);
        let col = self.at.col;
        tools.report.ran(ACROSS);
        tools.visit(Arrival::root(cell));
        tools.report.ran(CHECK);
        let is_last_row = self.at.row + 1 == self.size.rows();
        if col + 1 < self.size.cols()
            && (is_last_row || tools.rng.heads())
            && self.sets.join(col, col + 1)
        {
            tools.report.ran(JOIN);
            tools.carve(cell, Direction::East);
        }
    }

    fn go_down(&mut self, tools: &mut CarvingTools<'_, impl Report>) {
        let cell = self.size.id(self.at);
        let col = self.at.col;
        tools.report.ran(DOWN);
        tools.report.at(cell);
        let set = &mut self.descents[self.sets.find(col) as usize];
        set.cells_left -= 1;
        let must = set.cells_left == 0 && set.first_col.is_none();
        if must || tools.rng.below(3) == 0 {
            tools.report.ran(if must { MUST_DOWN } else { MAYBE_DOWN });
            tools.carve(cell, Direction::South);
            self.sets_below.join(*set.first_col.get_or_insert(col), col);
        }
    }
}

impl Carver for Eller {
    fn step(&mut self, tools: &mut CarvingTools<'_, impl Report>) -> CarvingState {
        let across = self.descents.is_empty();
        let cols = self.size.cols();
        if across {
            self.go_across(tools)
        } else {
            self.go_down(tools)
        }
        self.at.col = (self.at.col + 1) % cols;
        if self.at.col > 0 {
            return CarvingState::More;
        }
        if !across {
            self.sets = std::mem::replace(&mut self.sets_below, Sets::new(cols as usize));
            self.descents.clear();
            self.at.row += 1;
        } else if self.at.row + 1 < self.size.rows() {
            self.descents = vec![Descent::default(); cols as usize];
            for col in 0..cols {
                self.descents[self.sets.find(col) as usize].cells_left += 1;
            }
        } else {
            self.at.row += 1;
        }
        CarvingState::done_if(self.at.row == self.size.rows())
    }
}

impl Container for Eller {
    fn kind(&self) -> ContainerKind {
        ContainerKind::List
    }

    fn len(&self) -> usize {
        if self.size.contains(self.at) {
            self.size.cols() as usize
        } else {
            0
        }
    }

    fn entries(&self, range: Range<usize>) -> Vec<Listed> {
        let listed = |col| Listed {
            cell: self.size.id(Cell::new(self.at.row, col)),
            note: Some(format!("set {}", self.sets.find(col))),
        };
        part(0..self.len() as u32, range).map(listed).collect()
    }
}

impl Explain for Eller {
    fn code(&self) -> Vec<String> {
        code(CODE)
    }

    fn narrate(&self, log: &StepLog) -> String {
        let here = log.here();
        match [JOIN, ACROSS, MUST_DOWN, MAYBE_DOWN, DOWN]
            .into_iter()
            .find(|&line| log.has_run(line))
        {
            Some(JOIN) => format!("Opened {}, which merges two sets.", log.wall()),
            Some(ACROSS) => format!("Left the east wall of {here}."),
            Some(MUST_DOWN) => format!("{here} is its set's last chance, so it carved south."),
            Some(MAYBE_DOWN) => format!("Carved south from {here} by chance."),
            Some(_) => format!("Left the south wall of {here}."),
            None => "Each cell of the first row is a set of its own.".to_owned(),
        }
    }

    fn container(&self) -> &dyn Container {
        self
    }

    fn bytes(&self) -> usize {
        2 * self.sets.bytes() + size_of_val(self.descents.as_slice())
    }

    fn scratch(&self) -> Option<WorkingMarks> {
        Some(WorkingMarks::Sets)
    }

    fn set_of(&self, cell: CellId) -> Option<u32> {
        let cell = self.size.cell(cell);
        (cell.row == self.at.row).then(|| self.sets.find(cell.col))
    }
}
