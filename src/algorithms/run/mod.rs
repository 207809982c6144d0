//! What every algorithm is: a stepper that reports what each step did.
//!
//! The window, the terminal, the checker and the benchmarks all drive the same steppers. They
//! differ only in the [`Observer`] that receives the reports.

mod catalogue;
mod container;
mod drive;
mod ending;
mod explain;
mod jump;
mod record;
mod report;
mod stamps;
mod stepper;
mod tracks;

pub(crate) use catalogue::{About, algorithms};
pub(crate) use container::{
    Bag, Container, ContainerKind, DisplayedEntry, Heap, Item, Key, Nothing, PriorityQueue, Queue,
    Stack, least_of, list_range, part,
};
pub(crate) use drive::{Observer, Steps, Tally, drive};
pub(crate) use ending::{Ending, GiveUpReason};
pub(crate) use explain::{Explain, WorkingMarks, code, pseudocode};
pub(crate) use jump::{Jump, Scan, Sweep};
pub(crate) use record::Record;
pub(crate) use report::{Event, Report, StepLog};
pub(crate) use stamps::NEVER;
pub(crate) use stepper::{Run, Stepper};
pub(crate) use tracks::Tracks;
