//! Playing a replay's steps, as a solver or as a carver.

use std::sync::Arc;

use super::{
    carving::{carve, uncarved},
    held::Held,
    steps::{Effect, Replay, nearest_cell},
};
use crate::{
    algorithms::{
        generate::{AnyCarver, Generation},
        run::{
            Container, Ending, Explain, Observer, Report, Run, StepLog, Stepper, Steps, Tally,
            drive,
        },
    },
    marking::trace::{Operation, Task},
    maze::{Maze, Topology},
    timeline::RunIndex,
};

impl Replay {
    /// The run, for a timeline. The "lines" that it reports are the indexes of the search's events.
    pub fn run_index(self: &Arc<Self>) -> RunIndex {
        let player = ReplayStepper {
            held: Held::new(Arc::clone(self)),
            replay: Arc::clone(self),
            step: 0,
        };
        let maze = &self.search().maze;
        match self.search().task {
            Task::Solve | Task::Explore => RunIndex::of_search(Run::new(player), Arc::clone(maze)),
            Task::Carve => RunIndex::of_carving(Generation::new(uncarved(maze), Box::new(player))),
        }
    }
}

#[derive(Clone)]
struct ReplayStepper {
    replay: Arc<Replay>,
    /// The latest step.
    step: u32,
    held: Held,
}

impl ReplayStepper {
    /// Does the latest step, and tells how the search ends if that is its last.
    fn play(&mut self, report: &mut impl Report) -> Option<Ending> {
        let replay = &*self.replay;
        let search = replay.search();
        for &effect in replay.effects_of(self.step) {
            match effect {
                Effect::Event(index) => {
                    self.held.apply(index);
                    let event = search.events[index as usize];
                    let cell = nearest_cell(event.cell, &search.maze);
                    report.ran(index as usize);
                    match (event.op, replay.is_off_board[index as usize]) {
                        (Operation::Push, false) => report.added(cell),
                        (Operation::Push, true) => report.added_off_board(cell),
                        (Operation::Pop, false) => report.removed(cell),
                        (Operation::Pop, true) => report.removed_off_board(cell),
                    }
                }
                Effect::At(cell) => report.at(cell),
                Effect::Visit(arrival) => report.visited(arrival),
                Effect::Revisit(cell) => report.revisited(cell),
                Effect::Open(cell, side) => {
                    report.worked_on_wall(cell, search.maze.toward(cell, side));
                }
                Effect::Dig(_) => {}
            }
        }
        (self.step == replay.last_step()).then(|| replay.ending())
    }
}

impl Stepper for ReplayStepper {
    fn begin(&mut self, _maze: &Maze, report: &mut impl Report) {
        self.play(report);
    }

    fn step(&mut self, _maze: impl Topology, report: &mut impl Report) -> Option<Ending> {
        self.step += 1;
        self.play(report)
    }
}

impl Explain for ReplayStepper {
    /// The student's source is shown in place of pseudocode.
    fn code(&self) -> Vec<String> {
        Vec::new()
    }

    fn narrate(&self, _log: &StepLog) -> String {
        self.replay.narrate_step(self.step)
    }

    fn narrate_line(&self, line: usize) -> Option<String> {
        Some(self.replay.narrate_events(line..line + 1))
    }

    fn container(&self) -> &dyn Container {
        &self.held
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
    }
}

impl AnyCarver for ReplayStepper {
    fn advance(&mut self, maze: &mut Maze, steps: u64, tally: &mut Tally, observer: Observer<'_>) {
        let stepper = self;
        drive(ReplayedCarving { stepper, maze }, steps, tally, observer);
    }

    fn boxed(&self) -> Box<dyn AnyCarver> {
        Box::new(self.clone())
    }
}

struct ReplayedCarving<'a> {
    stepper: &'a mut ReplayStepper,
    maze: &'a mut Maze,
}

impl ReplayedCarving<'_> {
    fn play(&mut self, report: &mut impl Report) -> Option<Ending> {
        let replay = &self.stepper.replay;
        for &effect in replay.effects_of(self.stepper.step) {
            carve(self.maze, effect);
        }
        if self.stepper.step == replay.last_step() {
            self.maze.clone_from(&replay.search().maze);
        }
        self.stepper.play(report)
    }
}

impl Steps for ReplayedCarving<'_> {
    fn begin(&mut self, report: &mut impl Report) {
        self.play(report);
    }

    fn step(&mut self, report: &mut impl Report) -> Option<Ending> {
        self.stepper.step += 1;
        self.play(report)
    }

    fn waiting(&self) -> usize {
        self.stepper.held.len()
    }
}
