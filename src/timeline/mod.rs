//! Any run at any step.
//!
//! A [`RunIndex`] runs an algorithm to its end once, keeping clones as checkpoints and stamping each
//! cell with the steps at which things happened to it. A [`Timeline`] then goes back by replaying
//! from the nearest checkpoint, so no algorithm needs undo code.
//!
//! Between two steps it stands on the later one and keeps the earlier as a [`StepEvents`], whose
//! [`timing`] says when each event happens. The [`MotionStyle`] says how much of that suits the speed.

mod age_bands;
mod container_layout;
mod container_row;
mod container_state;
mod easing;
mod first_visits;
mod jumps;
mod moment;
mod motion_style;
mod playable;
mod playhead;
mod predecessors;
mod rays;
mod run_index;
mod search_tree;
mod step_events;
mod tidy_tree;
mod timing;
mod way;

use std::{ops::RangeInclusive, sync::Arc};

pub(crate) use age_bands::AgeBand;
pub(crate) use container_layout::ContainerLayout;
pub(crate) use container_row::{EntryMove, MoveDirection, Row};
pub(crate) use container_state::ContainerState;
pub(crate) use easing::{Span, between, eased};
pub(crate) use moment::{Moment, Motion};
pub(crate) use motion_style::{ContainerStyle, Glow, MotionStyle};
pub(crate) use playhead::Playhead;
pub(crate) use rays::Ray;
pub(crate) use run_index::RunIndex;
pub(crate) use search_tree::{SearchTree, TooManyCells, TreeNode};
pub(crate) use step_events::StepEvents;
pub(crate) use tidy_tree::TreePlace;
pub(crate) use timing::{StepPart, StepTiming};
pub(crate) use way::RouteToCurrent;

use crate::{
    algorithms::run::{ContainerKind, Ending, Explain, Observer, Record, StepLog, Tally},
    maze::{Cell, CellId, Maze, grid::Bearing},
};
use first_visits::FirstVisits;
use jumps::Jumps;
use playable::Playable;
use step_events::StateBeforeStep;

/// Above this many steps a second, a step is over within a frame or two.
const FASTEST_SHOWN_IN_PART: f64 = 32.0;
/// Showing a step in part costs a copy of the run. This many bytes a second are affordable.
const MOST_COPIED: f64 = 64e6;

pub(crate) struct Timeline {
    /// The maze that is solved, or the one that generation ends with.
    maze: Arc<Maze>,
    record: Record,
    first_visits: FirstVisits,
    jumps: Option<Jumps>,
    /// In the order of their steps. The first has not begun.
    checkpoints: Vec<Playable>,
    end: Tally,
    result: Option<FoundPath>,
    features: RunFeatures,
    live: Playable,
    log: StepLog,
    way: RouteToCurrent,
    moment: Moment,
    /// The present step while it is under way, or `None` once it has ended.
    step_events: Option<StepEvents>,
}

/// Where a run is at one of its steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RunPosition {
    pub step: u32,
    pub cell: Cell,
}

/// The path that a run ends with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FoundPath {
    pub goal: Cell,
    pub moves: usize,
    pub cost: f64,
}

/// Which states a run's cells are ever in, so that a legend lists only those.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RunFeatures {
    /// Cells wait in the container before they are visited.
    pub waits: bool,
    /// Cells are in the container after they are visited.
    pub holds: bool,
    pub has_way: bool,
    /// The current cell keeps jumping to other branches, as it does with a queue.
    pub leaps: bool,
}

impl Timeline {
    pub fn features(&self) -> RunFeatures {
        self.features
    }

    /// The step that is under way, or that has just ended.
    pub fn step(&self) -> u32 {
        self.live.tally().steps as u32
    }

    pub fn last_step(&self) -> u32 {
        self.end.steps as u32
    }

    pub fn is_at_end(&self) -> bool {
        self.live.is_over() && self.step_events.is_none()
    }

    pub fn step_events(&self) -> Option<&StepEvents> {
        self.step_events.as_ref()
    }

    pub fn motion_style(&self) -> MotionStyle {
        MotionStyle::at(self.moment, self.last_step(), self.features.leaps)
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

    /// The counters, without a step that is still under way.
    pub fn tally(&self) -> Tally {
        self.step_events()
            .map_or(self.live.tally(), StepEvents::tally_before)
    }

    pub fn final_tally(&self) -> Tally {
        self.end
    }

    pub fn found(&self) -> Option<FoundPath> {
        self.result
    }

    /// The way that a walker faces on the plane.
    pub fn facing(&self) -> Option<Bearing> {
        let behind = self.state().heading()?.opposite();
        let lattice = self.maze().lattice();
        Some(Bearing::of(-lattice.outward(self.log().here(), behind)))
    }

    /// What the present step did.
    pub fn log(&self) -> &StepLog {
        &self.log
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The route from the start to the current cell, or the path once it is found.
    pub fn way(&self) -> &RouteToCurrent {
        &self.way
    }

    /// Whether a cell is in the container, and has not been visited.
    #[inline]
    pub fn is_frontier(&self, cell: CellId) -> bool {
        self.record.stamps(cell).is_frontier(self.step())
    }

    /// [`Self::is_frontier`] from 0 to 1, for a cell that may be joining the frontier or leaving it.
    #[inline]
    pub fn frontier_share(&self, cell: CellId) -> f32 {
        let stamps = self.record.stamps(cell);
        let now = stamps.is_frontier(self.step());
        match self.step_events() {
            Some(step_events) if stamps.is_frontier(self.step() - 1) != now => {
                between((!now).into(), now.into(), step_events.cell_share(cell))
            }
            _ => now.into(),
        }
    }

    /// The first step that visits or scans any cell of a block with `1 << level` cells a side.
    #[inline]
    pub fn first_visit(&self, block: Cell, level: u32) -> u32 {
        self.first_visits.of(block, level, &self.record)
    }

    /// The current cell at each of `steps`, or at about `most` of them, evenly spread.
    pub fn course(&self, steps: RangeInclusive<u32>, most: usize) -> Vec<RunPosition> {
        let steps = *steps.start()..=self.last_step().min(*steps.end());
        let mut run = self.checkpoints[0].clone();
        let every = steps.size_hint().0 / most + 1;
        let position = |step: u32| {
            let log = self.replayed(&mut run, step);
            let cell = log.cell(log.current?);
            Some(RunPosition { step, cell })
        };
        steps.step_by(every).filter_map(position).collect()
    }

    /// How the events of any step are timed.
    pub fn timing_of(&self, step: u32) -> StepTiming {
        if step == self.step() {
            return StepTiming::of(self.log.events());
        }
        let checkpoint = self.checkpoint_before(step.into());
        let between = checkpoint.tally().steps..u64::from(step);
        let mut run = if between.contains(&self.step().into()) {
            self.live.clone()
        } else {
            checkpoint.clone()
        };
        StepTiming::of(self.replayed(&mut run, step).events())
    }

    /// Takes a copy of the run on to a later step, and tells what that step did.
    fn replayed(&self, run: &mut Playable, step: u32) -> StepLog {
        let left = u64::from(step).saturating_sub(run.tally().steps);
        let mut log = StepLog::new(self.maze.size());
        run.advance(left.saturating_sub(1), Observer::Nobody);
        run.advance(left.min(1), Observer::Log(&mut log));
        log
    }

    fn checkpoint_before(&self, step: u64) -> &Playable {
        let is_before = |run: &Playable| run.tally().steps < step;
        let earlier = self.checkpoints.partition_point(is_before);
        &self.checkpoints[earlier.saturating_sub(1)]
    }

    /// Replays toward `moment` for as long as `has_time` allows.
    pub fn show(&mut self, moment: Moment, has_time: impl FnMut() -> bool) {
        self.moment = moment;
        let playhead = moment.playhead.within(self.last_step());
        let is_under_way = self.step_events.is_some() && self.step() == playhead.step + 1;
        if playhead.fraction == 0.0 || moment.is_reduced || !self.can_show_parts(moment.rate) {
            self.seek_while(playhead.step, has_time);
        } else if !is_under_way && self.seek_while(playhead.step, has_time) {
            self.begin_step();
        }
        let overlap = self.motion_style().overlap;
        if let Some(step_events) = &mut self.step_events {
            step_events.progress = playhead.fraction as f32;
            step_events.overlap = overlap;
        }
    }

    fn can_show_parts(&self, rate: f64) -> bool {
        let bytes = self.live.bytes() + size_of_val(self.way.cells());
        rate <= FASTEST_SHOWN_IN_PART && bytes as f64 * rate <= MOST_COPIED
    }

    fn begin_step(&mut self) {
        let before = StateBeforeStep {
            run: self.live.clone(),
            log: self.log.clone(),
            way: self.way.cells().to_vec(),
        };
        self.take_logged(1);
        self.step_events = Some(StepEvents::new(before, &self.log, self.way.cells()));
    }

    /// Replays toward `step` for as long as `has_time` allows, and tells whether it got there.
    fn seek_while(&mut self, step: u32, mut has_time: impl FnMut() -> bool) -> bool {
        const SLICE: u64 = 1 << 15;
        self.step_events = None;
        let target = u64::from(step.min(self.last_step()));
        let steps = |run: &Playable| run.tally().steps;
        if target == steps(&self.live) {
            return true;
        }
        // The last step is always replayed, because its log is needed.
        let nearest = self.checkpoint_before(target);
        if target < steps(&self.live) || steps(nearest) > steps(&self.live) + SLICE {
            self.live = nearest.clone();
        }
        while steps(&self.live) + 1 < target {
            self.live
                .advance(SLICE.min(target - 1 - steps(&self.live)), Observer::Nobody);
            if !has_time() {
                break;
            }
        }
        self.take_logged(target.min(1));
        steps(&self.live) == target
    }

    fn take_logged(&mut self, steps: u64) {
        self.log = StepLog::new(self.maze.size());
        self.live.advance(steps, Observer::Log(&mut self.log));
        self.update_way();
    }
}

#[cfg(test)]
mod motion_tests;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tree_tests;
