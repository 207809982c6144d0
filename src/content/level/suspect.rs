//! What a detective may blame: a solver, a bug in one, or nothing.

use super::{LevelMaze, called};
use crate::{
    Cell, Solver,
    algorithms::run::ContainerKind,
    marking::check::{Flaw, Wrap, flawed_visits},
    maze::{Direction, Directions},
    support::words::capitalised,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Suspect {
    Solver(Solver),
    NoBug,
    Bug(&'static Bug),
}

#[derive(Debug, PartialEq)]
pub(crate) struct Bug {
    name: &'static str,
    title: &'static str,
    description: &'static str,
    /// `None` is the bug of taking from the wrong end.
    flaw: Option<Flaw>,
}

const TOP_AND_LEFT: Directions = Directions(Direction::North.bit() | Direction::West.bit());

static BUGS: [Bug; 13] = [
    Bug {
        name: "wrong-end",
        title: "The wrong end",
        description: "It takes its entries from the other end",
        flaw: None,
    },
    Bug {
        name: "never-marks",
        title: "Never marks",
        description: "No cell is marked, so any can go back in",
        flaw: Some(Flaw::NeverMarks),
    },
    Bug {
        name: "start-never-marked",
        title: "The start is not marked",
        description: "Every cell is marked as it goes in, except the start",
        flaw: Some(Flaw::StartUnmarked),
    },
    Bug {
        name: "else-if",
        title: "else if",
        description: "Only the first new neighbour of a cell goes in",
        flaw: Some(Flaw::FirstUnmarkedOnly),
    },
    Bug {
        name: "bound-off-by-one",
        title: "Off by one",
        description: "It tests > 0, so it never moves into row 0 or column 0",
        flaw: Some(Flaw::StopsShortOf(TOP_AND_LEFT)),
    },
    Bug {
        name: "wraps-round",
        title: "Wraps round",
        description: "A move off one edge comes back on the other",
        flaw: Some(Flaw::Wraps(Wrap::Modulo)),
    },
    Bug {
        name: "through-wall",
        title: "No wall test",
        description: "It steps through walls",
        flaw: Some(Flaw::IgnoresWalls),
    },
    Bug {
        name: "passes-goal",
        title: "No goal test",
        description: "It visits the goal, and goes on",
        flaw: Some(Flaw::PassesGoal),
    },
    Bug {
        name: "never-enters-goal",
        title: "The goal never goes in",
        description: "Only plain open cells count as neighbours",
        flaw: Some(Flaw::NeverEntersGoal),
    },
    Bug {
        name: "never-north",
        title: "Never north",
        description: "The neighbour above is never tried",
        flaw: Some(Flaw::NeverTries(Direction::North)),
    },
    Bug {
        name: "never-south",
        title: "Never south",
        description: "The neighbour below is never tried",
        flaw: Some(Flaw::NeverTries(Direction::South)),
    },
    Bug {
        name: "never-east",
        title: "Never east",
        description: "The neighbour on the right is never tried",
        flaw: Some(Flaw::NeverTries(Direction::East)),
    },
    Bug {
        name: "never-west",
        title: "Never west",
        description: "The neighbour on the left is never tried",
        flaw: Some(Flaw::NeverTries(Direction::West)),
    },
];

impl Suspect {
    pub fn all() -> impl Iterator<Item = Self> {
        let solvers = Solver::cell_by_cell().into_iter().map(Self::Solver);
        solvers.chain([Self::NoBug]).chain(Self::bugs())
    }

    pub fn bugs() -> impl Iterator<Item = Self> {
        BUGS.iter().map(Self::Bug)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Solver(solver) => solver.name(),
            Self::NoBug => "no-bug",
            Self::Bug(bug) => bug.name,
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Solver(solver) => solver.about().title,
            Self::NoBug => "No bug",
            Self::Bug(bug) => bug.title,
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Solver(solver) => solver.about().summary,
            Self::NoBug => "It does just what it should",
            Self::Bug(bug) => bug.description,
        }
    }

    /// The beginning of a sentence about what it would do.
    pub(super) fn as_subject(self) -> String {
        match self {
            Self::Solver(solver) => capitalised(&called(solver)),
            Self::NoBug => "With no bug it".to_owned(),
            Self::Bug(_) => "With that bug it".to_owned(),
        }
    }

    pub(super) fn may_not_end(self) -> bool {
        matches!(self, Self::Bug(bug) if bug.flaw == Some(Flaw::NeverMarks))
    }

    /// The cells that the suspect visits. `meant` is the solver that a bug is in.
    pub(super) fn visits(self, stage: &LevelMaze, meant: Solver) -> Result<Vec<Cell>, String> {
        let maze = &stage.maze;
        // More than any search that ends needs, unless it never marks.
        let most = 12 * maze.cell_count();
        let bug = match self {
            Self::Solver(solver) => return Ok(correct_visits(stage, solver, most)),
            Self::NoBug => return Ok(correct_visits(stage, meant, most)),
            Self::Bug(bug) => bug,
        };
        match bug.flaw {
            None => {
                let mut stage = stage.clone();
                stage.settings.mark = meant.marking(stage.settings);
                let other = match meant {
                    Solver::Stack => Solver::Queue,
                    _ => Solver::Stack,
                };
                Ok(correct_visits(&stage, other, most))
            }
            Some(flaw) if flaw.can_happen_in(maze) => {
                let visits = flawed_visits(maze, meant, stage.settings, flaw);
                Ok(visits.take(most).collect())
            }
            Some(_) => Err(format!("{} needs a whole rectangle of squares", bug.name)),
        }
    }
}

/// A solver that walks shows every cell that it passes, for going back is what gives it away.
fn correct_visits(stage: &LevelMaze, solver: Solver, most: usize) -> Vec<Cell> {
    let search = stage.search(solver);
    let kind = search.run().state().container().kind();
    if !matches!(kind, ContainerKind::Nothing | ContainerKind::Walk) {
        return search.flat_map(|step| step.visited).take(most).collect();
    }
    let mut cells = vec![stage.maze.start()];
    cells.extend(search.map(|step| step.cell).take(most));
    cells.dedup();
    cells
}
