//! A maze that is being made, with the type of its algorithm hidden.

use crate::{
    algorithms::run::{Explain, Observer, Tally},
    maze::Maze,
};

/// A `Carver` without its generic methods, so that it can be boxed.
pub(crate) trait AnyCarver: Explain + Send + Sync {
    fn advance(&mut self, maze: &mut Maze, steps: u64, tally: &mut Tally, observer: Observer<'_>);
    fn boxed(&self) -> Box<dyn AnyCarver>;
}

impl Clone for Box<dyn AnyCarver> {
    fn clone(&self) -> Self {
        self.boxed()
    }
}

#[derive(Clone)]
pub(crate) struct Generation {
    maze: Box<Maze>,
    carver: Box<dyn AnyCarver>,
    tally: Tally,
}

impl Generation {
    pub fn new(maze: Maze, carver: Box<dyn AnyCarver>) -> Self {
        Self {
            maze: Box::new(maze),
            carver,
            tally: Tally::default(),
        }
    }

    /// Begins if need be, then takes up to `steps` steps.
    pub fn advance(&mut self, steps: u64, observer: Observer<'_>) {
        self.carver
            .advance(&mut self.maze, steps, &mut self.tally, observer);
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn is_over(&self) -> bool {
        self.tally.ending.is_some()
    }

    pub fn state(&self) -> &dyn Explain {
        self.carver.as_ref()
    }

    /// The maze so far.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn into_maze(self) -> Maze {
        *self.maze
    }

    /// The memory that a clone takes.
    pub fn bytes(&self) -> usize {
        self.maze.bytes() + self.carver.bytes() + self.carver.container().bytes()
    }
}
