//! The first pass over a run, which records it and keeps checkpoints for a timeline.

use std::sync::Arc;

use super::{
    FirstVisits, FoundPath, Jumps, Moment, Playable, RouteToCurrent, RunFeatures, Timeline,
};
use crate::{
    algorithms::{
        generate::{Blueprint, Generation},
        run::{ContainerKind, Ending, NEVER, Observer, Record, Run, StepLog},
    },
    maze::Maze,
    support::work::{self, Progress},
};

/// A run with more steps than a stamp can count.
#[derive(Debug, thiserror::Error)]
#[error(
    "this run takes more than 4,294,967,294 steps, the most that the timeline holds; try a smaller maze or another algorithm"
)]
pub(crate) struct TooLong;

pub(crate) struct RunIndex {
    run: Playable,
    record: Record,
    checkpoints: Vec<Playable>,
    /// The steps between checkpoints. It doubles whenever they outgrow the budget.
    interval: u64,
    budget: usize,
}

impl RunIndex {
    const BUDGET: usize = 128 << 20;
    const SLICE: u64 = work::SLICE as u64;

    pub fn of_generation(blueprint: &Blueprint) -> Self {
        Self::of_carving(blueprint.start())
    }

    pub fn of_carving(generation: Generation) -> Self {
        Self::new(Playable::Generation(generation))
    }

    pub fn of_search(run: Run, maze: Arc<Maze>) -> Self {
        Self::new(Playable::Search { run, maze })
    }

    fn new(run: Playable) -> Self {
        let record = Record::new(run.maze().lattice(), run.state().container().kind());
        // Cloning must stay cheap beside the steps between two clones.
        let interval = (run.bytes() as u64 / 8).max(Self::SLICE / 4);
        Self {
            record,
            checkpoints: vec![run.clone()],
            run,
            interval,
            budget: Self::BUDGET,
        }
    }

    /// For one of several runs that are kept together. Their records take most of the memory, so each
    /// gets only a quarter as much for checkpoints.
    pub fn one_of(self, runs: usize) -> Self {
        let shares = if runs > 1 { runs.max(4) } else { 1 };
        Self {
            budget: self.budget / shares,
            ..self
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

    /// Runs to the end, a slice at a time.
    pub async fn complete(mut self, progress: &Progress) -> Result<Timeline, TooLong> {
        while !self.run.is_over() {
            let steps = self.run.tally().steps;
            if steps + Self::SLICE >= u64::from(NEVER) {
                return Err(TooLong);
            }
            let due = self.interval - steps % self.interval;
            self.run
                .advance(due.min(Self::SLICE), Observer::Record(&mut self.record));
            if due <= Self::SLICE && !self.run.is_over() {
                self.keep_checkpoint();
            }
            progress
                .report(self.run.tally().visited, self.run.maze().size().area())
                .await;
        }
        Ok(self.into_timeline())
    }

    fn keep_checkpoint(&mut self) {
        self.checkpoints.push(self.run.clone());
        while self.checkpoints.len() > 2
            && self.checkpoints.iter().map(Playable::bytes).sum::<usize>() > self.budget
        {
            self.interval *= 2;
            self.checkpoints
                .retain(|run| run.tally().steps.is_multiple_of(self.interval));
        }
    }

    fn into_timeline(mut self) -> Timeline {
        self.record.close(self.run.state().container());
        let end = self.run.tally();
        let maze = self.run.into_maze();
        let jumps = Jumps::new(maze.size(), std::mem::take(&mut self.record.departures));
        let path = end.ending.and_then(|ending| match (&jumps, ending) {
            (Some(jumps), Ending::Solved { last, .. }) => Some(jumps.path_to(last)),
            _ => self.record.tracks.path(&maze, ending),
        });
        let result = path.and_then(|path| {
            Some(FoundPath {
                goal: *path.last()?,
                moves: path.len() - 1,
                cost: maze.path_cost(&path),
            })
        });
        let contained = || self.record.all_stamps().filter(|it| it.added != NEVER);
        let is_walk = self.checkpoints[0].state().container().kind() == ContainerKind::Walk;
        let has_predecessor = |cell| self.record.tracks.predecessor(&maze, cell).is_some();
        let features = RunFeatures {
            leaps: u64::from(self.record.leaps) * 3 > end.steps,
            waits: contained().any(|stamps| stamps.added < stamps.visited),
            holds: contained().any(|stamps| stamps.visited < stamps.removed),
            has_way: is_walk || jumps.is_some() || maze.size().ids().any(has_predecessor),
        };
        let mut timeline = Timeline {
            features,
            jumps,
            moment: Moment::default(),
            step_events: None,
            live: self.checkpoints[0].clone(),
            log: StepLog::new(maze.size()),
            way: RouteToCurrent::new(maze.size(), result.map(|found| found.moves)),
            first_visits: FirstVisits::of_record(&self.record, maze.size()),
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
