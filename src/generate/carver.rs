//! What a generator implements, and the stepper that runs it and then adds loops and mud.

use super::{Recipe, dice::Dice, loops::Loops, mud};
use crate::{
    maze::{Arrival, CellId, Direction, Maze},
    run::{Container, Ending, Explain, Report, Run, Scratch, StepLog, Stepper},
};

/// What a generator works with during a step.
pub(super) struct Site<'a, R> {
    pub maze: &'a mut Maze,
    pub dice: &'a mut Dice,
    pub report: &'a mut R,
}

impl<R: Report> Site<'_, R> {
    /// Removes the wall on one side of `cell`, and returns the cell behind it.
    #[inline]
    pub fn carve(&mut self, cell: CellId, side: Direction) -> Arrival {
        self.maze.carve(cell, side);
        self.report.worked_on_wall(cell, side);
        self.maze.arrival(cell, side)
    }

    /// Makes a cell part of the maze, and the current one.
    #[inline]
    pub fn visit(&mut self, arrival: Arrival) {
        self.report.visited(arrival);
        self.report.at(arrival.cell());
    }

    pub fn random_cell(&mut self) -> CellId {
        CellId(self.dice.below(self.maze.size().area() as u32))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Progress {
    More,
    Done,
}

impl Progress {
    #[inline]
    pub fn done_if(done: bool) -> Self {
        if done { Self::Done } else { Self::More }
    }
}

pub(super) trait Carver: Explain + Clone + Send + Sync + 'static {
    fn begin(&mut self, _site: &mut Site<'_, impl Report>) {}
    fn step(&mut self, site: &mut Site<'_, impl Report>) -> Progress;

    /// Runs on a grid with every wall standing.
    fn run(self, recipe: Recipe) -> Run {
        self.run_on(Maze::walled(recipe.size), recipe)
    }

    fn run_on(self, ground: Maze, recipe: Recipe) -> Run {
        let loops_line = self.code().len();
        Run::new(Generation {
            carver: self,
            maze: ground,
            dice: Dice::new(recipe.seed),
            recipe,
            loops: None,
            loops_line,
        })
    }
}

#[derive(Clone)]
struct Generation<C> {
    carver: C,
    maze: Maze,
    dice: Dice,
    recipe: Recipe,
    /// Set once the carver is done.
    loops: Option<Loops>,
    loops_line: usize,
}

impl<C: Carver> Generation<C> {
    #[cold]
    fn add_loop(&mut self, report: &mut impl Report) -> Option<Ending> {
        match &mut self.loops {
            None => self.loops = Some(Loops::plan(&self.maze, &mut self.dice, self.recipe.loops)),
            Some(loops) => {
                report.ran(self.loops_line);
                loops.open_one(&mut Site {
                    maze: &mut self.maze,
                    dice: &mut self.dice,
                    report,
                });
            }
        }
        self.loops.as_ref().is_some_and(Loops::is_done).then(|| {
            mud::scatter(&mut self.maze, self.recipe);
            self.maze.set_origin(Some(self.recipe.to_string()));
            Ending::Carved
        })
    }
}

impl<C: Carver> Stepper for Generation<C> {
    fn begin(&mut self, _: &Maze, report: &mut impl Report) {
        self.maze
            .place_ends(CellId::FIRST, vec![self.recipe.size.last()]);
        self.carver.begin(&mut Site {
            maze: &mut self.maze,
            dice: &mut self.dice,
            report,
        });
    }

    #[inline(always)]
    fn step(&mut self, _: &Maze, report: &mut impl Report) -> Option<Ending> {
        if self.loops.is_none()
            && self.carver.step(&mut Site {
                maze: &mut self.maze,
                dice: &mut self.dice,
                report,
            }) == Progress::More
        {
            return None;
        }
        self.add_loop(report)
    }

    fn into_maze(self) -> Option<Maze> {
        Some(self.maze)
    }
}

impl<C: Carver> Explain for Generation<C> {
    fn code(&self) -> Vec<String> {
        let mut code = self.carver.code();
        if self.recipe.loops > 0 {
            code.push(format!(
                "open {} % of the dead ends",
                self.recipe.loops.min(100)
            ));
        }
        code
    }

    fn narrate(&self, log: &StepLog) -> String {
        if log.has_run(self.loops_line) {
            format!("{} was a dead end. Opened {}.", log.here(), log.wall())
        } else {
            self.carver.narrate(log)
        }
    }

    #[inline]
    fn container(&self) -> &dyn Container {
        self.carver.container()
    }

    fn bytes(&self) -> usize {
        self.maze.bytes() + self.carver.bytes()
    }

    fn scratch(&self) -> Option<Scratch> {
        self.carver.scratch().filter(|_| self.loops.is_none())
    }

    fn set_of(&self, cell: CellId) -> Option<u32> {
        self.carver.set_of(cell).filter(|_| self.loops.is_none())
    }

    fn maze(&self) -> Option<&Maze> {
        Some(&self.maze)
    }
}
