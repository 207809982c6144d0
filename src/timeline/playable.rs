//! A search or a generation, which a timeline treats alike.

use std::sync::Arc;

use crate::{
    algorithms::{
        generate::Generation,
        run::{Explain, Observer, Run, Tally},
    },
    maze::Maze,
};

#[derive(Clone)]
pub(super) enum Playable {
    Search { run: Run, maze: Arc<Maze> },
    Generation(Generation),
}

impl Playable {
    pub fn advance(&mut self, steps: u64, observer: Observer<'_>) {
        match self {
            Self::Search { run, maze } => run.advance(maze, steps, observer),
            Self::Generation(generation) => generation.advance(steps, observer),
        }
    }

    #[inline]
    pub fn tally(&self) -> Tally {
        match self {
            Self::Search { run, .. } => run.tally(),
            Self::Generation(generation) => generation.tally(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.tally().ending.is_some()
    }

    pub fn state(&self) -> &dyn Explain {
        match self {
            Self::Search { run, .. } => run.state(),
            Self::Generation(generation) => generation.state(),
        }
    }

    /// The maze as it stands at this step.
    pub fn maze(&self) -> &Maze {
        match self {
            Self::Search { maze, .. } => maze,
            Self::Generation(generation) => generation.maze(),
        }
    }

    pub fn into_maze(self) -> Arc<Maze> {
        match self {
            Self::Search { maze, .. } => maze,
            Self::Generation(generation) => Arc::new(generation.into_maze()),
        }
    }

    /// The memory that a clone takes.
    pub fn bytes(&self) -> usize {
        match self {
            Self::Search { run, .. } => run.bytes(),
            Self::Generation(generation) => generation.bytes(),
        }
    }
}
