//! What every algorithm is: a stepper that reports what each step did.
//!
//! The window, the terminal, the checker and the benchmarks all drive a [`Run`]. They differ only
//! in the [`Listener`] that they hand it.

mod container;
mod record;
mod report;
mod tracks;

pub(crate) use container::{
    Bag, Container, Heap, Item, Listed, Nothing, Queue, Shape, Stack, part,
};
pub(crate) use record::{NEVER, Record};
pub(crate) use report::{Report, StepLog};
pub(crate) use tracks::Tracks;

use crate::maze::{Arrival, CellId, Direction, Maze};

/// How an algorithm introduces itself.
#[derive(Debug)]
pub(crate) struct About {
    /// Its name on the command line.
    pub name: &'static str,
    pub title: &'static str,
    /// What textbooks call it.
    pub method: &'static str,
    pub summary: &'static str,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The path leads from the start to `last`, then from `bridge` on to a goal.
    Solved {
        last: CellId,
        bridge: Option<CellId>,
    },
    NoPath,
    /// The solver stopped without an answer, for this reason.
    GaveUp(&'static str),
    Carved,
    /// A list of cells ran out.
    Stopped,
}

impl Ending {
    pub fn at(goal: CellId) -> Self {
        Self::Solved {
            last: goal,
            bridge: None,
        }
    }
}

/// What an algorithm writes on the maze as it works, so that a legend can explain it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scratch {
    Sets,
    Chalk,
}

/// What a stepper shows of itself.
pub(crate) trait Explain {
    /// The pseudocode, whose lines [`Report::ran`] counts from 0.
    fn code(&self) -> Vec<String>;
    /// Says what the step in `log`, the latest one, did.
    fn narrate(&self, log: &StepLog) -> String;
    fn container(&self) -> &dyn Container;
    /// The memory that a clone takes, apart from the container.
    fn bytes(&self) -> usize;

    fn scratch(&self) -> Option<Scratch> {
        None
    }
    /// The set that a cell belongs to, for algorithms that merge sets.
    fn set_of(&self, _cell: CellId) -> Option<u32> {
        None
    }
    /// The way that a walker faces.
    fn heading(&self) -> Option<Direction> {
        None
    }
    /// The chalk marks on the passage at one side of a cell.
    fn chalk(&self, _maze: &Maze, _cell: CellId, _side: Direction) -> u8 {
        0
    }
    /// A generator's maze so far.
    fn maze(&self) -> Option<&Maze> {
        None
    }
}

/// A deterministic algorithm that runs one step at a time.
pub(crate) trait Stepper: Explain + Clone + Send + Sync + 'static {
    /// Does what comes before the loop.
    fn begin(&mut self, maze: &Maze, report: &mut impl Report);
    fn step(&mut self, maze: &Maze, report: &mut impl Report) -> Option<Ending>;

    /// A generator's finished maze.
    fn into_maze(self) -> Option<Maze> {
        None
    }
}

/// Who hears a run's reports. Each gets its own compiled loop, so unheard reports cost nothing.
pub(crate) enum Listener<'a> {
    Nobody,
    Log(&'a mut StepLog),
    Tracks(&'a mut Tracks),
    Record(&'a mut Record),
}

/// The counters of a run so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub steps: u64,
    pub visited: u64,
    pub peak: usize,
    pub ending: Option<Ending>,
    begun: bool,
}

/// A stepper of any type, with its counters.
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
    pub fn advance(&mut self, maze: &Maze, steps: u64, listener: Listener<'_>) {
        self.stepper.advance(maze, steps, &mut self.tally, listener);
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

    pub fn into_maze(self) -> Option<Maze> {
        self.stepper.take_maze()
    }
}

impl Clone for Run {
    fn clone(&self) -> Self {
        Self {
            stepper: self.stepper.boxed(),
            tally: self.tally,
        }
    }
}

trait AnyStepper: Explain + Send + Sync {
    fn advance(&mut self, maze: &Maze, steps: u64, tally: &mut Tally, listener: Listener<'_>);
    fn boxed(&self) -> Box<dyn AnyStepper>;
    fn take_maze(self: Box<Self>) -> Option<Maze>;
}

impl<S: Stepper> AnyStepper for S {
    fn advance(&mut self, maze: &Maze, steps: u64, tally: &mut Tally, listener: Listener<'_>) {
        match listener {
            Listener::Nobody => drive(self, maze, steps, tally, &mut ()),
            Listener::Log(log) => drive(self, maze, steps, tally, log),
            Listener::Tracks(tracks) => drive(self, maze, steps, tally, tracks),
            Listener::Record(record) => drive(self, maze, steps, tally, record),
        }
    }

    fn boxed(&self) -> Box<dyn AnyStepper> {
        Box::new(self.clone())
    }

    fn take_maze(self: Box<Self>) -> Option<Maze> {
        self.into_maze()
    }
}

fn drive(
    stepper: &mut impl Stepper,
    maze: &Maze,
    steps: u64,
    tally: &mut Tally,
    report: &mut impl Report,
) {
    let mut counting = Counting {
        report,
        tally: *tally,
    };
    if !tally.begun {
        counting.tally.begun = true;
        stepper.begin(maze, &mut counting);
        counting.report.step_ended(stepper.container().len());
    }
    let until = tally.steps.saturating_add(steps);
    while counting.tally.ending.is_none() && counting.tally.steps < until {
        counting.report.step_began();
        counting.tally.ending = stepper.step(maze, &mut counting);
        counting.tally.steps += 1;
        let waiting = stepper.container().len();
        counting.tally.peak = counting.tally.peak.max(waiting);
        counting.report.step_ended(waiting);
    }
    *tally = counting.tally;
}

/// Counts visits on their way to a listener.
struct Counting<'a, R> {
    report: &'a mut R,
    tally: Tally,
}

impl<R: Report> Report for Counting<'_, R> {
    #[inline]
    fn ran(&mut self, line: usize) {
        self.report.ran(line);
    }
    #[inline]
    fn at(&mut self, cell: CellId) {
        self.report.at(cell);
    }
    #[inline]
    fn added(&mut self, cell: CellId) {
        self.report.added(cell);
    }
    #[inline]
    fn removed(&mut self, cell: CellId) {
        self.report.removed(cell);
    }
    #[inline]
    fn visited(&mut self, arrival: Arrival) {
        self.tally.visited += 1;
        self.report.visited(arrival);
    }
    #[inline]
    fn revisited(&mut self, cell: CellId) {
        self.tally.visited += 1;
        self.report.revisited(cell);
    }
    #[inline]
    fn worked_on_wall(&mut self, cell: CellId, side: Direction) {
        self.report.worked_on_wall(cell, side);
    }
}

/// Pseudocode that no setting changes.
pub(crate) fn code(lines: &[&str]) -> Vec<String> {
    lines.iter().map(|&line| line.to_owned()).collect()
}

/// Declares a public enum of algorithms, one line each: its variant and the module that holds its
/// `ABOUT` and its `run` function.
///
/// The modules are declared outside it, because rustfmt does not follow a `mod` inside a macro.
macro_rules! algorithms {
    ($(#[$doc:meta])* $name:ident($input:ty), $expected:literal { $($(#[$each:meta])* $variant:ident => $module:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name { $($(#[$each])* $variant,)* }

        impl $name {
            /// Every one, the course's first.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name on the command line.
            pub fn name(self) -> &'static str {
                self.about().name
            }

            pub(crate) fn about(self) -> &'static $crate::run::About {
                match self { $(Self::$variant => &$module::ABOUT,)* }
            }

            fn start(self, input: $input) -> $crate::run::Run {
                match self { $(Self::$variant => $module::run(input),)* }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::MazeError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.iter().find(|each| each.name().eq_ignore_ascii_case(text));
                found.copied().ok_or($crate::MazeError::Syntax { expected: $expected })
            }
        }
    };
}
pub(crate) use algorithms;
