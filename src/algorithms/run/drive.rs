//! The one loop that takes steps, for every algorithm and every observer.

use super::{Ending, Jump, Record, Report, Scan, StepLog, Tracks};
use crate::maze::{Arrival, CellId, Direction};

/// An algorithm together with the maze that it works on.
pub(crate) trait Steps {
    /// Does what comes before the loop.
    fn begin(&mut self, report: &mut impl Report);
    fn step(&mut self, report: &mut impl Report) -> Option<Ending>;
    /// The entries in its container.
    fn waiting(&self) -> usize;
}

/// What receives a run's reports. Each gets its own compiled loop, so ignored reports cost nothing.
pub(crate) enum Observer<'a> {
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

/// Begins if need be, then takes up to `count` steps.
#[inline(always)]
pub(crate) fn drive(steps: impl Steps, count: u64, tally: &mut Tally, observer: Observer<'_>) {
    match observer {
        Observer::Nobody => take_steps(steps, count, tally, &mut ()),
        Observer::Log(log) => take_steps(steps, count, tally, log),
        Observer::Tracks(tracks) => take_steps(steps, count, tally, tracks),
        Observer::Record(record) => take_steps(steps, count, tally, record),
    }
}

#[inline(always)]
fn take_steps(mut steps: impl Steps, count: u64, tally: &mut Tally, report: &mut impl Report) {
    let mut counting = Counting {
        report,
        tally: *tally,
    };
    if !tally.begun {
        counting.tally.begun = true;
        steps.begin(&mut counting);
        counting.report.step_ended(steps.waiting());
    }
    let until = tally.steps.saturating_add(count);
    if tally.ending.is_none() {
        while counting.tally.steps < until {
            counting.report.step_began();
            // Copying a `None` at every step would stall the processor for longer than the step takes.
            if let Some(ending) = steps.step(&mut counting) {
                counting.tally.ending = Some(ending);
                counting.end_step(steps.waiting());
                break;
            }
            counting.end_step(steps.waiting());
        }
    }
    *tally = counting.tally;
}

/// Counts visits, and passes every report on.
struct Counting<'a, R> {
    report: &'a mut R,
    tally: Tally,
}

impl<R: Report> Counting<'_, R> {
    #[inline(always)]
    fn end_step(&mut self, waiting: usize) {
        self.tally.steps += 1;
        self.tally.peak = self.tally.peak.max(waiting);
        self.report.step_ended(waiting);
    }
}

impl<R: Report> Report for Counting<'_, R> {
    const WANTS_LOOKED_AT: bool = R::WANTS_LOOKED_AT;
    const WANTS_SCANS: bool = R::WANTS_SCANS;

    #[inline]
    fn ran(&mut self, line: usize) {
        self.report.ran(line);
    }
    #[inline]
    fn at(&mut self, cell: CellId) {
        self.report.at(cell);
    }
    #[inline]
    fn looked_at(&mut self, cell: CellId) {
        self.report.looked_at(cell);
    }
    #[inline]
    fn added(&mut self, cell: CellId) {
        self.report.added(cell);
    }
    #[inline]
    fn removed(&mut self, cell: CellId) {
        self.report.removed(cell);
    }
    fn added_off_board(&mut self, nearest: CellId) {
        self.report.added_off_board(nearest);
    }
    fn removed_off_board(&mut self, nearest: CellId) {
        self.report.removed_off_board(nearest);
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
    fn worked_on_wall(&mut self, cell: CellId, behind: CellId) {
        self.report.worked_on_wall(cell, behind);
    }
    #[inline]
    fn set_out(&mut self, way: Direction) {
        self.report.set_out(way);
    }
    #[inline]
    fn scanned(&mut self, scan: Scan) {
        self.report.scanned(scan);
    }
    #[inline]
    fn jumped(&mut self, jump: Jump) {
        self.report.jumped(jump);
    }
}
