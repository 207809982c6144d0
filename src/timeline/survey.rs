//! The first pass over a run.

use std::sync::Arc;

use super::{Found, Timeline, Traits, Way};
use crate::{
    Recipe,
    maze::{Maze, Size},
    run::{Listener, NEVER, Record, Run, Shape, StepLog},
};

/// A run with more steps than a stamp can count.
#[derive(Debug, thiserror::Error)]
#[error(
    "this run takes more than 4,294,967,294 steps, the most that the timeline holds; try a smaller maze or another algorithm"
)]
pub(crate) struct TooLong;

pub(crate) struct Survey {
    maze: Arc<Maze>,
    run: Run,
    record: Record,
    checkpoints: Vec<Run>,
    /// The steps between checkpoints. It doubles whenever they outgrow the budget.
    interval: u64,
    budget: usize,
}

impl Survey {
    const BUDGET: usize = 128 << 20;
    const SLICE: u64 = 1 << 16;

    pub fn of_generation(recipe: Recipe) -> Self {
        Self::new(recipe.run(), Arc::new(Recipe::no_maze()), recipe.size)
    }

    pub fn of_search(run: Run, maze: Arc<Maze>) -> Self {
        let size = maze.size();
        Self::new(run, maze, size)
    }

    fn new(run: Run, maze: Arc<Maze>, size: Size) -> Self {
        let record = Record::new(size, run.state().container().shape());
        // Cloning must stay cheap beside the steps between two clones.
        let interval = (run.bytes() as u64 / 8).max(Self::SLICE / 4);
        Self {
            maze,
            record,
            checkpoints: vec![run.clone()],
            run,
            interval,
            budget: Self::BUDGET,
        }
    }

    #[cfg(test)]
    pub fn with_checkpoints(self, interval: u64, budget: usize) -> Self {
        Self {
            interval,
            budget,
            ..self
        }
    }

    /// Runs to the end, unless `go_on`, which hears the share of cells done, says to stop.
    pub fn complete(
        mut self,
        mut go_on: impl FnMut(f32) -> bool,
    ) -> Result<Option<Timeline>, TooLong> {
        while !self.run.is_over() {
            let steps = self.run.tally().steps;
            if steps + Self::SLICE >= u64::from(NEVER) {
                return Err(TooLong);
            }
            let due = self.interval - steps % self.interval;
            self.run.advance(
                &self.maze,
                due.min(Self::SLICE),
                Listener::Record(&mut self.record),
            );
            if due <= Self::SLICE && !self.run.is_over() {
                self.keep_checkpoint();
            }
            if !go_on(self.run.tally().visited as f32 / self.record.stamps.len() as f32) {
                return Ok(None);
            }
        }
        Ok(Some(self.into_timeline()))
    }

    fn keep_checkpoint(&mut self) {
        self.checkpoints.push(self.run.clone());
        while self.checkpoints.len() > 2
            && self.checkpoints.iter().map(Run::bytes).sum::<usize>() > self.budget
        {
            self.interval *= 2;
            self.checkpoints
                .retain(|run| run.tally().steps.is_multiple_of(self.interval));
        }
    }

    fn into_timeline(mut self) -> Timeline {
        self.record.close(self.run.state().container());
        let end = self.run.tally();
        let maze = self.run.into_maze().map_or(self.maze, Arc::new);
        let path = end
            .ending
            .and_then(|ending| self.record.tracks.path(&maze, ending));
        let result = path.and_then(|path| {
            Some(Found {
                goal: *path.last()?,
                moves: path.len() - 1,
                cost: maze.path_cost(&path),
            })
        });
        let contained = || {
            self.record
                .stamps
                .iter()
                .filter(|stamps| stamps.added != NEVER)
        };
        let traits = Traits {
            waits: contained().any(|stamps| stamps.added < stamps.visited),
            holds: contained().any(|stamps| stamps.visited < stamps.removed),
            has_way: self.checkpoints[0].state().container().shape() == Shape::Walk
                || maze
                    .size()
                    .ids()
                    .any(|cell| self.record.tracks.way_back(cell).is_some()),
        };
        let mut timeline = Timeline {
            traits,
            live: self.checkpoints[0].clone(),
            log: StepLog::new(maze.size()),
            way: Way::new(maze.size()),
            record: self.record,
            checkpoints: self.checkpoints,
            maze,
            end,
            result,
        };
        timeline.take_logged(0);
        timeline
    }
}
