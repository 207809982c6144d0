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
    /// With none, it takes from the wrong end.
    flaw: Option<Flaw>,
}

const fn bug(
    name: &'static str,
    title: &'static str,
    flaw: Flaw,
    description: &'static str,
) -> Bug {
    Bug {
        name,
        title,
        description,
        flaw: Some(flaw),
    }
}

const TOP_AND_LEFT: Directions = Directions(Direction::North.bit() | Direction::West.bit());

static BUGS: [Bug; 13] = [
    Bug {
        name: "wrong-end",
        title: "The wrong end",
        description: "It takes its entries from the other end",
        flaw: None,
    },
    bug(
        "never-marks",
        "Never marks",
        Flaw::NeverMarks,
        "No cell is marked, so any can go back in",
    ),
    bug(
        "start-never-marked",
        "The start is not marked",
        Flaw::StartUnmarked,
        "Every cell is marked as it goes in, except the start",
    ),
    bug(
        "else-if",
        "else if",
        Flaw::FirstUnmarkedOnly,
        "Only the first new neighbour of a cell goes in",
    ),
    bug(
        "bound-off-by-one",
        "Off by one",
        Flaw::StopsShortOf(TOP_AND_LEFT),
        "It tests > 0, so it never moves into row 0 or column 0",
    ),
    bug(
        "wraps-round",
        "Wraps round",
        Flaw::Wraps(Wrap::Modulo),
        "A move off one edge comes back on the other",
    ),
    bug(
        "through-wall",
        "No wall test",
        Flaw::IgnoresWalls,
        "It steps through walls",
    ),
    bug(
        "passes-goal",
        "No goal test",
        Flaw::PassesGoal,
        "It visits the goal, and goes on",
    ),
    bug(
        "never-enters-goal",
        "The goal never goes in",
        Flaw::NeverEntersGoal,
        "Only plain open cells count as neighbours",
    ),
    bug(
        "never-north",
        "Never north",
        Flaw::NeverTries(Direction::North),
        "The neighbour above is never tried",
    ),
    bug(
        "never-south",
        "Never south",
        Flaw::NeverTries(Direction::South),
        "The neighbour below is never tried",
    ),
    bug(
        "never-east",
        "Never east",
        Flaw::NeverTries(Direction::East),
        "The neighbour on the right is never tried",
    ),
    bug(
        "never-west",
        "Never west",
        Flaw::NeverTries(Direction::West),
        "The neighbour on the left is never tried",
    ),
];

impl Suspect {
    pub fn all() -> impl Iterator<Item = Self> {
        let solvers = Solver::cell_by_cell().into_iter().map(Self::Solver);
        solvers
            .chain([Self::NoBug])
            .chain(BUGS.iter().map(Self::Bug))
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

    /// The cells that it visits. `meant` is the solver that a bug is in.
    pub(super) fn visits(self, stage: &LevelMaze, meant: Solver) -> Result<Vec<Cell>, String> {
        let maze = &stage.maze;
        // More than any search that ends needs, unless it never marks.
        let most = 12 * maze.cell_count();
        let sound = |solver| sound_visits(stage, solver, most);
        let flaw = match self {
            Self::Solver(solver) => return Ok(sound(solver)),
            Self::NoBug => return Ok(sound(meant)),
            Self::Bug(bug) => bug.flaw,
        };
        match flaw {
            None => {
                let mut stage = stage.clone();
                stage.settings.mark = meant.marking(stage.settings);
                let other = if meant == Solver::Stack {
                    Solver::Queue
                } else {
                    Solver::Stack
                };
                Ok(sound_visits(&stage, other, most))
            }
            Some(flaw) if flaw.can_happen_in(maze) => {
                Ok(flawed_visits(maze, meant, stage.settings, flaw)
                    .take(most)
                    .collect())
            }
            Some(_) => Err(format!(
                "{} needs a whole rectangle of squares",
                self.name()
            )),
        }
    }
}

/// A solver that walks shows every cell that it passes, for going back is what gives it away.
fn sound_visits(stage: &LevelMaze, solver: Solver, most: usize) -> Vec<Cell> {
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
