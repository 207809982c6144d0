//! A step's scans as lines that spread from the current cell, all at one speed.

use super::easing::Span;
use crate::{
    algorithms::run::{Scan, StepLog, Sweep},
    maze::{Cell, Direction},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ray {
    /// Here `finds` is true if the ray leads to a jump point, even by way of a branch.
    pub scan: Scan,
    /// The way in which its sweep sets out.
    pub sweep: Direction,
    /// The part of that sweep in which it grows.
    pub span: Span,
}

impl Ray {
    pub fn all_in(log: &StepLog) -> impl Iterator<Item = Self> {
        let sweeps = log.sweeps.iter();
        sweeps.flat_map(|sweep| Self::all_of(sweep, log.here()))
    }

    fn all_of(sweep: &Sweep, origin: Cell) -> impl Iterator<Item = Self> {
        let scans = sweep.scans.iter().copied();
        let sets_out = move |scan: Scan| origin.steps_to(scan.from);
        let reaches = scans.clone().map(|scan| sets_out(scan) + scan.length);
        let reach = reaches.max().unwrap_or(1) as f32;
        let last_fruitful = scans.clone().filter(|scan| scan.finds).map(sets_out).max();
        let stem = last_fruitful.map(|length| Scan {
            from: origin,
            way: sweep.way,
            length,
            finds: true,
        });
        let ray = move |scan: Scan| {
            let start = sets_out(scan) as f32;
            Self {
                scan,
                sweep: sweep.way,
                span: Span::new(start / reach, (start + scan.length as f32) / reach),
            }
        };
        scans.chain(stem).filter(|scan| scan.length > 0).map(ray)
    }

    /// Each cell, and the part of the sweep in which the ray enters it.
    pub(super) fn cells(self) -> impl Iterator<Item = (Cell, Span)> {
        let share = move |moves: usize| moves as f32 / self.scan.length as f32;
        let entry = move |nth: usize| self.span.part(Span::new(share(nth), share(nth + 1)));
        (self.scan.cells().enumerate()).map(move |(nth, cell)| (cell, entry(nth)))
    }
}
