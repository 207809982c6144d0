//! A step that is under way: the run as it was before it, and how far each of its events has got.

use std::collections::HashMap;

use super::{
    Playable, Ray,
    easing::{Span, between},
    timing::{StepTiming, TimedEvent},
};
use crate::{
    algorithms::run::{Event, Explain, StepLog, Tally},
    maze::{CellId, Maze},
};

/// A tile changes as its entry takes off, or as it lands.
const TAKE_OFF: Span = Span::new(0.0, 0.4);
const LANDING: Span = Span::new(0.45, 1.0);

/// The share of a step in which a glance at a neighbour fades.
const GLANCE_FADES: f32 = 0.08;

/// More tiles than this are never in view, and further cells change with the step as a whole.
const MOST_SCANNED_IN_TURN: usize = 1 << 14;

/// The run before the step.
pub(super) struct StateBeforeStep {
    pub run: Playable,
    pub log: StepLog,
    pub way: Vec<CellId>,
}

pub(crate) struct StepEvents {
    before: StateBeforeStep,
    timing: StepTiming,
    /// How many cells at the start of the way the step leaves unchanged.
    way_kept: usize,
    /// When a scan enters each cell.
    scanned: HashMap<CellId, Span>,
    /// From 0 to 1.
    pub progress: f32,
    pub(super) overlap: f32,
}

impl StepEvents {
    pub(super) fn new(before: StateBeforeStep, log: &StepLog, way: &[CellId]) -> Self {
        let pairs = before.way.iter().zip(way);
        let timing = StepTiming::of(log.events());
        let size = before.run.maze().size();
        let entries = Ray::all_in(log).flat_map(|ray| {
            let sweep = timing.span_of_sweep(ray.sweep);
            (ray.cells()).map(move |(cell, entry)| (size.id(cell), sweep.part(entry)))
        });
        Self {
            scanned: entries.take(MOST_SCANNED_IN_TURN).collect(),
            way_kept: pairs.take_while(|(old, new)| old == new).count(),
            timing,
            before,
            progress: 0.0,
            overlap: 0.0,
        }
    }

    pub fn maze_before(&self) -> &Maze {
        self.before.run.maze()
    }

    pub fn state_before(&self) -> &dyn Explain {
        self.before.run.state()
    }

    pub fn tally_before(&self) -> Tally {
        self.before.run.tally()
    }

    pub fn log_before(&self) -> &StepLog {
        &self.before.log
    }

    pub fn way_before(&self) -> &[CellId] {
        &self.before.way
    }

    pub fn way_kept(&self) -> usize {
        self.way_kept
    }

    pub fn timing(&self) -> &StepTiming {
        &self.timing
    }

    pub(super) fn waiting(&self) -> usize {
        let before = self.state_before().container().len();
        let events = self.timing.cues();
        let past_halfway = events.filter(|timed| self.passed(timed.span) >= 0.5);
        past_halfway.fold(before, |count, timed| match timed.event {
            Event::Added(_) => count + 1,
            Event::Removed(_) => count.saturating_sub(1),
            _ => count,
        })
    }

    /// How much of a span of the step has passed, evenly.
    pub fn passed(&self, span: Span) -> f32 {
        span.widened(self.overlap).passed(self.progress)
    }

    /// How much of a span of the step is done. Fast steps follow each other with no stop between.
    pub fn share_of(&self, span: Span) -> f32 {
        let gentle = span.widened(self.overlap).eased(self.progress);
        between(gentle, self.passed(span), self.overlap)
    }

    /// How far the current cell has got on its way to the next.
    pub fn move_share(&self) -> f32 {
        self.share_of_last(|event| matches!(event, Event::At(_)))
    }

    /// How far the step's wall has opened or been built.
    pub fn wall_share(&self) -> f32 {
        self.share_of_last(|event| event == Event::WorkedOnWall)
    }

    fn share_of_last(&self, is_wanted: impl Fn(Event) -> bool) -> f32 {
        let last = self.timing.cues().rfind(|timed| is_wanted(timed.event));
        self.share_of(last.map_or(Span::WHOLE, |timed| timed.span))
    }

    /// How much of a ray has grown.
    pub fn ray_share(&self, ray: Ray) -> f32 {
        self.passed(self.timing.span_of_sweep(ray.sweep).part(ray.span))
    }

    /// How far a cell has changed to what the step leaves it as.
    pub fn cell_share(&self, cell: CellId) -> f32 {
        let change = |timed: &TimedEvent| match timed.event {
            Event::Added(own) if own == cell => Some(timed.span.part(TAKE_OFF)),
            Event::Removed(own) if own == cell => Some(timed.span.part(LANDING)),
            Event::At(own) | Event::Visited(own) if own == cell => Some(timed.span),
            _ => None,
        };
        match self.timing.cues().find_map(change) {
            Some(span) => self.share_of(span),
            None if self.before.log.current == Some(cell) => self.move_share(),
            None => match self.scanned.get(&cell) {
                Some(&span) => self.passed(span),
                None => self.wall_share(),
            },
        }
    }

    /// The neighbours that are being looked at, and how much.
    pub fn glances(&self) -> impl Iterator<Item = (CellId, f32)> {
        self.timing.parts.iter().flat_map(move |part| {
            part.cues.iter().filter_map(move |timed| {
                let Event::LookedAt(cell) = timed.event else {
                    return None;
                };
                let over = part.span.end.min(1.0 - GLANCE_FADES);
                let fades = Span::new(over, over + GLANCE_FADES);
                let comes = Span::new(timed.span.start.min(over - GLANCE_FADES), timed.span.end);
                let strength = comes.eased(self.progress) - fades.eased(self.progress);
                (strength > 0.0).then_some((cell, strength))
            })
        })
    }
}
