//! A watched search, divided into steps that say what the board should show.

use std::{ops::Range, sync::Arc};

use crate::{
    algorithms::run::Ending,
    marking::trace::{Fault, Operation, Position, Trace, WatchedSearch},
    maze::{Arrival, Cell, CellId, Direction, Maze},
};

/// One thing that a step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    /// The push or pop at this index of the search's events.
    Event(u32),
    At(CellId),
    Visit(Arrival),
    /// A cell is explored again.
    Revisit(CellId),
    /// The thin wall on one side of a cell falls.
    Open(CellId, Direction),
    /// A solid cell is dug out.
    Dig(CellId),
}

/// What there is to say of a step, besides its events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Remark {
    Wall,
    Outside,
    BehindWall,
    VisitedBefore,
    Goal,
    DeadEnd,
    /// These come in a last step, which has no events.
    GoalWaits,
    GoalBeside,
    RestCarved,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct StepEnd {
    /// How many effects and events there have been by the end of the step.
    pub effects: u32,
    pub events: u32,
    pub remark: Option<Remark>,
}

/// How a watched search came to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Found(CellId),
    /// It reached a goal, but through a wall or by a jump.
    FoundByWrongMove,
    /// Its container ran empty, and indeed no path exists.
    NoPath,
    /// Its container ran empty, although a path exists.
    MissedPath,
    /// It ended before a goal with entries left, or the program did not finish.
    Unfinished,
    Carved,
    /// Its maze was not seen, so nothing is known of its goal.
    Explored,
}

/// A watched search, ready to be played. Step 0 is what comes before the loop.
pub(crate) struct Replay {
    pub(super) trace: Arc<Trace>,
    pub(super) search_index: usize,
    pub(super) effects: Vec<Effect>,
    pub(super) step_ends: Vec<StepEnd>,
    /// For each pop, the push that made its entry, and the other way round.
    pub(super) partners: Vec<u32>,
    /// For each event, whether the board leaves it out: a wall, say, or a call that returns at once.
    pub(super) is_off_board: Vec<bool>,
    pub outcome: Outcome,
}

/// A fault, and where in a replay it comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlacedFault<'a> {
    pub fault: &'a Fault,
    pub step: u32,
    pub cell: Option<Cell>,
}

impl Replay {
    pub fn search(&self) -> &WatchedSearch {
        &self.trace.searches[self.search_index]
    }

    pub fn last_step(&self) -> u32 {
        self.step_ends.len() as u32 - 1
    }

    /// The step in which the event at this index happens.
    pub fn step_of(&self, event: usize) -> u32 {
        let ends = &self.step_ends;
        let step = ends.partition_point(|end| end.events as usize <= event);
        self.last_step().min(step as u32)
    }

    pub(super) fn effects_of(&self, step: u32) -> &[Effect] {
        let effects = self.end_before(step).effects..self.step_ends[step as usize].effects;
        &self.effects[effects.start as usize..effects.end as usize]
    }

    /// The indexes of a step's events.
    pub fn events_of(&self, step: u32) -> Range<usize> {
        let step = step.min(self.last_step());
        self.end_before(step).events as usize..self.step_ends[step as usize].events as usize
    }

    fn end_before(&self, step: u32) -> StepEnd {
        let before = step.checked_sub(1);
        before.map_or(StepEnd::default(), |step| self.step_ends[step as usize])
    }

    pub(super) fn ending(&self) -> Ending {
        match self.outcome {
            Outcome::Found(goal) => Ending::at(goal),
            Outcome::NoPath | Outcome::MissedPath => Ending::NoPath,
            Outcome::FoundByWrongMove | Outcome::Unfinished | Outcome::Explored => Ending::Stopped,
            Outcome::Carved => Ending::Carved,
        }
    }

    /// The search's own fault, or else that of the program, which comes after its last search.
    pub fn fault(&self) -> Option<PlacedFault<'_>> {
        let Some(fault) = &self.search().fault else {
            return self.is_last_search().then_some(PlacedFault {
                fault: self.trace.fault.as_ref()?,
                step: self.last_step(),
                cell: None,
            });
        };
        let latest = fault.events_before.checked_sub(1);
        Some(PlacedFault {
            fault,
            step: latest.map_or(0, |event| self.step_of(event)),
            cell: latest.and_then(|event| self.cell_at_fault(fault, event)),
        })
    }

    /// The latest push if the fault's reason names it, and else the current cell.
    fn cell_at_fault(&self, fault: &Fault, latest: usize) -> Option<Cell> {
        let search = self.search();
        let event = search.events.get(latest)?;
        let is_named =
            event.op == Operation::Push && fault.reason.contains(&event.cell.to_string());
        match self.current_cell(self.step_of(latest)) {
            Some(current) if !is_named => Some(current),
            _ => Some((search.maze.size()).cell(nearest_cell(event.cell, &search.maze))),
        }
    }

    pub(super) fn current_cell(&self, step: u32) -> Option<Cell> {
        let mut effects = self.effects_of(step).iter().rev();
        effects.find_map(|effect| match effect {
            Effect::At(cell) => Some(self.search().maze.size().cell(*cell)),
            _ => None,
        })
    }

    pub fn is_last_search(&self) -> bool {
        self.search_index + 1 == self.trace.searches.len()
    }
}

/// The cell at a position, or the nearest one if the position is outside the maze.
pub(super) fn nearest_cell(position: Position, maze: &Maze) -> CellId {
    let size = maze.size();
    let within = |line: i32, count: u32| line.max(0).cast_unsigned().min(count - 1);
    let row = within(position.row, size.rows());
    let col = within(position.col, maze.lattice().width_of(row));
    size.id(Cell::new(row, col))
}
