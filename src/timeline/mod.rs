//! Any run at any step.
//!
//! A [`Survey`] runs an algorithm to its end once, keeping clones as checkpoints and stamping each
//! cell with the steps at which things happened to it. A [`Timeline`] then goes back by replaying
//! from the nearest checkpoint, so no algorithm needs undo code.

mod first_visits;
mod playable;
mod playhead;
mod survey;
mod way;

use std::sync::Arc;

pub(crate) use playhead::Playhead;
pub(crate) use survey::Survey;
pub(crate) use way::Way;

use crate::{
    maze::{Cell, CellId, Maze},
    run::{ContainerKind, Ending, Explain, Listener, Record, StepLog, Tally},
};
use first_visits::FirstVisits;
use playable::Playable;

pub(crate) struct Timeline {
    /// The maze that is solved, or the one that generation ends with.
    maze: Arc<Maze>,
    record: Record,
    first_visits: FirstVisits,
    /// In the order of their steps. The first has not begun.
    checkpoints: Vec<Playable>,
    end: Tally,
    result: Option<Found>,
    traits: Traits,
    live: Playable,
    log: StepLog,
    way: Way,
}

/// The path that a run ends with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Found {
    pub goal: Cell,
    pub moves: usize,
    pub cost: f64,
}

/// Which states a run's cells are ever in, so that a legend lists only those.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Traits {
    /// Cells wait in the container before they are visited.
    pub waits: bool,
    /// Cells are in the container after they are visited.
    pub holds: bool,
    pub has_way: bool,
}

impl Timeline {
    pub fn traits(&self) -> Traits {
        self.traits
    }
    pub fn step(&self) -> u32 {
        self.live.tally().steps as u32
    }

    pub fn last_step(&self) -> u32 {
        self.end.steps as u32
    }

    pub fn is_at_end(&self) -> bool {
        self.live.is_over()
    }

    /// The maze as it stands at this step.
    pub fn maze(&self) -> &Maze {
        self.live.maze()
    }

    pub fn final_maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    pub fn is_generation(&self) -> bool {
        self.end.ending == Some(Ending::Carved)
    }

    pub fn state(&self) -> &dyn Explain {
        self.live.state()
    }

    pub fn container_kind(&self) -> ContainerKind {
        self.state().container().kind()
    }

    pub fn tally(&self) -> Tally {
        self.live.tally()
    }

    pub fn final_tally(&self) -> Tally {
        self.end
    }

    pub fn found(&self) -> Option<Found> {
        self.result
    }

    /// What the present step did.
    pub fn log(&self) -> &StepLog {
        &self.log
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The route from the start to the current cell, or the path once it is found.
    pub fn way(&self) -> &Way {
        &self.way
    }

    /// Whether a cell is in the container, and has not been visited.
    #[inline]
    pub fn is_frontier(&self, cell: CellId) -> bool {
        let stamps = self.record.stamps[cell.index()];
        stamps.is_waiting(self.step()) && stamps.visited > self.step()
    }

    /// The first step that visits any cell of a block with `1 << level` cells a side.
    #[inline]
    pub fn first_visit(&self, block: Cell, level: u32) -> u32 {
        let id = self.maze.size().blocks(level).id(block);
        match level {
            0 => self.record.stamps[id.index()].visited,
            _ => self.first_visits.of(id, level),
        }
    }

    /// Replays toward `step` for as long as `has_time` allows, and tells whether it got there.
    pub fn seek_while(&mut self, step: u32, mut has_time: impl FnMut() -> bool) -> bool {
        const SLICE: u64 = 1 << 15;
        let target = u64::from(step.min(self.last_step()));
        let steps = |run: &Playable| run.tally().steps;
        if target == steps(&self.live) {
            return true;
        }
        // The last step is always replayed, because its log is needed.
        let nearest = &self.checkpoints[self
            .checkpoints
            .partition_point(|run| steps(run) < target)
            .saturating_sub(1)];
        if target < steps(&self.live) || steps(nearest) > steps(&self.live) + SLICE {
            self.live = nearest.clone();
        }
        while steps(&self.live) + 1 < target {
            self.live
                .advance(SLICE.min(target - 1 - steps(&self.live)), Listener::Nobody);
            if !has_time() {
                break;
            }
        }
        self.take_logged(target.min(1));
        steps(&self.live) == target
    }

    fn take_logged(&mut self, steps: u64) {
        self.log = StepLog::new(self.maze.size());
        self.live.advance(steps, Listener::Log(&mut self.log));
        let container = self.live.state().container();
        let tracks = &self.record.tracks;
        match self.live.tally().ending {
            Some(Ending::Solved { last, bridge }) => {
                self.way.follow(tracks.back_from(&self.maze, last));
                self.way.extend(
                    bridge
                        .into_iter()
                        .flat_map(|bridge| tracks.back_from(&self.maze, bridge)),
                );
            }
            Some(_) => self.way.clear(),
            None if container.kind() == ContainerKind::Walk => {
                self.way.replace(container.cells(1).iter().rev().copied());
            }
            None => self.way.follow(
                self.log
                    .current
                    .into_iter()
                    .flat_map(|cell| tracks.back_from(&self.maze, cell)),
            ),
        }
    }
}

#[cfg(test)]
mod tests;
