//! One sheet's maze, its instruction, and the worked answer.

use std::collections::BTreeSet;

use super::{Exercise, Id};
use crate::{
    algorithms::{
        generate::Blueprint,
        solve::{Mark, Settings, Solution},
    },
    maze::{Cell, Link, LinkKind, Maze, MazeError},
};

/// The most rows that the table has room for.
const MOST_ROWS: usize = 40;

/// Where a sheet's maze comes from.
#[derive(Clone, Debug)]
pub(crate) enum TaskSource {
    Generated(Blueprint),
    /// The file's name.
    File(String),
}

/// One row of the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Turn {
    pub taken: Cell,
    /// The cell had come out before.
    pub is_skipped: bool,
    /// From the top of a stack, or the front of a queue.
    pub waiting: Vec<Cell>,
}

#[derive(Clone, Debug)]
pub(crate) struct Task {
    pub exercise: Exercise,
    pub source: TaskSource,
    pub maze: Maze,
    pub(super) settings: Settings,
    pub(super) solution: Solution,
    pub(super) steps: usize,
    /// The first steps, as many as the table holds.
    pub(super) turns: Vec<Turn>,
}

impl Task {
    pub fn new(
        exercise: Exercise,
        source: TaskSource,
        maze: Maze,
        settings: Settings,
    ) -> Result<Self, MazeError> {
        let mut search = maze.search_with(exercise.solver(), settings)?.traced();
        let mut turns = Vec::new();
        while exercise.asks_for_order()
            && turns.len() < MOST_ROWS
            && let Some(step) = search.next()
        {
            turns.push(Turn {
                taken: step.cell,
                is_skipped: step.visited.is_empty(),
                waiting: search.waiting(),
            });
        }
        search.advance(u64::MAX);
        let steps = search.run().tally().steps as usize;
        let solution = search.finish();
        Ok(Self {
            exercise,
            source,
            maze,
            settings,
            solution,
            steps,
            turns,
        })
    }

    pub fn generated(
        exercise: Exercise,
        blueprint: Blueprint,
        settings: Settings,
    ) -> Result<Self, MazeError> {
        let maze = blueprint.generate();
        Self::new(exercise, TaskSource::Generated(blueprint), maze, settings)
    }

    /// The ID, or the name of the file.
    pub fn label(&self) -> String {
        match &self.source {
            TaskSource::Generated(blueprint) => {
                let id = Id {
                    exercise: self.exercise,
                    recipe: blueprint.recipe,
                    settings: self.settings,
                    has_mask: blueprint.mask.is_some(),
                };
                format!("ID {id}")
            }
            TaskSource::File(name) => name.clone(),
        }
    }

    /// The options with which the game runs the key's search.
    pub(super) fn solver_options(&self) -> String {
        let mut options = format!(" --solver {}", self.exercise.solver());
        if self.settings.order != Settings::default().order {
            options += &format!(" --order {}", self.settings.order);
        }
        if let Some(mark) = self.settings.mark {
            options += &format!(" --mark {}", mark.name());
        }
        options
    }

    /// The task's length: the moves of its path, or the steps of its search.
    pub fn length(&self) -> usize {
        match self.exercise {
            Exercise::Solve => self.solution.moves().unwrap_or(0),
            _ => self.steps,
        }
    }

    pub fn unit(&self) -> &'static str {
        match self.exercise {
            Exercise::Solve => "move",
            _ => "step",
        }
    }

    /// How many cells on the path have more than one way on.
    pub(super) fn choices(&self) -> usize {
        let path = self.solution.path().unwrap_or_default().iter();
        path.filter(|&&cell| self.maze.free_neighbours(cell).count() > 2)
            .count()
    }

    pub(super) fn visits(&self) -> impl Iterator<Item = Cell> {
        self.solution.visits().into_iter().flatten()
    }

    /// The table's length goes by the maze's size where it can, so as not to give the answer away.
    pub(super) fn table_rows(&self) -> usize {
        let rows = (self.maze.cell_count() + 4).max(self.steps);
        rows.next_multiple_of(2).min(MOST_ROWS)
    }

    pub(super) fn instruction(&self) -> String {
        let ([put, take], usual_mark) = match self.exercise {
            Exercise::Solve => {
                return self.instruction_to_solve().to_owned() + &self.rules_of_links();
            }
            Exercise::Stack => (["push", "pop"], Mark::Push),
            Exercise::Queue => (["enqueue", "dequeue"], Mark::Pop),
        };
        let order = self.settings.order_in_words(self.maze.grid());
        let (when, turn) = match self.settings.mark.unwrap_or(usual_mark) {
            Mark::Push => (
                "goes in",
                format!(
                    "write the next number in it, and stop if it has the flag. Otherwise {put} \
                     those of its open neighbours that have never been in the {}",
                    self.exercise.name()
                ),
            ),
            Mark::Pop => (
                "comes out",
                format!(
                    "and skip it if it has a number already. Otherwise write the next number in \
                     it, stop if it has the flag, and {put} those of its open neighbours that \
                     have no number yet"
                ),
            ),
        };
        let rows = match self.table_rows() {
            rows if rows < self.steps => format!("for each of the first {rows} steps"),
            _ => "for each step".to_owned(),
        };
        format!(
            "On this sheet, a cell is marked as it {when}. First {put} the cell with the dot. At \
             each step, {take} a cell, {turn}, in the order {order}. \
             Fill in a row of the table {rows}. A cell is written (row,column).{}",
            self.rules_of_links()
        )
    }

    /// A sentence for each kind of link that the maze has, each with a space before it.
    fn rules_of_links(&self) -> String {
        let rule_of = |link: Link| match link.kind {
            LinkKind::Stairs => " Stairs lead to the floor whose number they show.",
            LinkKind::Tunnel => " A passage runs straight on under a bridge, and does not meet it.",
            LinkKind::Portal(_) => " Two portals with the same sign are one move apart.",
            LinkKind::Pipe => {
                " A pipe leads one way, to the floor whose number it shows, and is the only way out of its cell."
            }
        };
        let rules = BTreeSet::from_iter(self.maze.links().map(rule_of));
        let mut words: String = rules.into_iter().collect();
        if self.exercise.asks_for_order() && self.maze.has_links() {
            words += " A cell that is reached in this way is a neighbour too. Try it after the others, \
                      and try several in the order of their rows and columns.";
        }
        words
    }

    fn instruction_to_solve(&self) -> &'static str {
        if self.maze.has_costs() {
            "Draw the cheapest way from the dot to the flag. Entering a cell costs 1, or the \
             number that is written in it."
        } else {
            "Draw the shortest way from the dot to the flag, without crossing a wall."
        }
    }
}
