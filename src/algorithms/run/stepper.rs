//! The trait that a solver implements, and a [`Run`] of any solver.

use super::{Ending, Explain, Observer, Report, Steps, Tally, drive};
use crate::maze::{Maze, Squares, Topology};

/// A deterministic algorithm that runs one step at a time.
pub(crate) trait Stepper: Explain + Clone + Send + Sync + 'static {
    /// Does what comes before the loop, if anything does.
    fn begin(&mut self, _maze: &Maze, _report: &mut impl Report) {}
    /// Takes one turn of the loop. Returns how the search ended, or `None` if it goes on.
    fn step(&mut self, maze: impl Topology, report: &mut impl Report) -> Option<Ending>;
}

/// A stepper of any type, with its counters. The caller owns the maze.
#[derive(Clone)]
pub(crate) struct Run {
    stepper: Box<dyn AnyStepper>,
    tally: Tally,
}

impl Run {
    pub fn new(stepper: impl Stepper) -> Self {
        Self {
            stepper: Box::new(stepper),
            tally: Tally::default(),
        }
    }

    /// Begins if need be, then takes up to `steps` steps.
    pub fn advance(&mut self, maze: &Maze, steps: u64, observer: Observer<'_>) {
        self.stepper.advance(maze, steps, &mut self.tally, observer);
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn is_over(&self) -> bool {
        self.tally.ending.is_some()
    }

    pub fn state(&self) -> &dyn Explain {
        self.stepper.as_ref()
    }

    pub fn bytes(&self) -> usize {
        self.stepper.bytes() + self.stepper.container().bytes()
    }
}

/// A [`Stepper`] without its generic methods, so that it can be boxed.
trait AnyStepper: Explain + Send + Sync {
    fn advance(&mut self, maze: &Maze, steps: u64, tally: &mut Tally, observer: Observer<'_>);
    fn boxed(&self) -> Box<dyn AnyStepper>;
}

impl Clone for Box<dyn AnyStepper> {
    fn clone(&self) -> Self {
        self.boxed()
    }
}

impl<S: Stepper> AnyStepper for S {
    fn advance(&mut self, maze: &Maze, steps: u64, tally: &mut Tally, observer: Observer<'_>) {
        let stepper = self;
        // The arms differ in the type of `maze`, so squares get a faster loop of their own.
        match Squares::of(maze) {
            Some(maze) => drive(Searching { stepper, maze }, steps, tally, observer),
            None => drive(Searching { stepper, maze }, steps, tally, observer),
        }
    }

    fn boxed(&self) -> Box<dyn AnyStepper> {
        Box::new(self.clone())
    }
}

struct Searching<'a, S, T> {
    stepper: &'a mut S,
    maze: T,
}

impl<S: Stepper, T: Topology> Steps for Searching<'_, S, T> {
    fn begin(&mut self, report: &mut impl Report) {
        self.stepper.begin(&self.maze, report);
    }

    #[inline(always)]
    fn step(&mut self, report: &mut impl Report) -> Option<Ending> {
        self.stepper.step(self.maze, report)
    }

    #[inline(always)]
    fn waiting(&self) -> usize {
        self.stepper.container().len()
    }
}
