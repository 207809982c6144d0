//! What the colours of cells depend on, so that chunks and patches paint again only what changes.

use std::ops::Range;

use super::view::{Board, LaneView};
use crate::{algorithms::run::NEVER, maze::CellId, picture::Palette, timeline::Timeline};

/// What a texture's pixels depend on, apart from the step, the current cell, the way and the emphasis.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct PaintKey {
    edition: u64,
    pitch: f64,
    wall: i64,
    palette: &'static Palette,
    is_over: bool,
    is_unstarted: bool,
    is_ruled: bool,
    has_heat: bool,
    trodden: Option<u64>,
}

impl PaintKey {
    pub fn of(board: &Board, view: &LaneView) -> Self {
        Self {
            edition: board.scene.edition,
            pitch: view.lens.pitch,
            wall: view.lens.wall,
            palette: view.picture.palette,
            is_over: view.picture.timeline().is_some_and(Timeline::is_at_end),
            is_unstarted: view.picture.step() == 0,
            is_ruled: board.is_ruled(view.lens),
            has_heat: view.picture.heat.is_some(),
            trodden: board.footprints().map(|footprints| footprints.count),
        }
    }
}

/// The steps around the present one in which nothing happens to the cells seen so far.
pub(super) struct QuietSteps {
    pub now: u32,
    pub steps: Range<u32>,
}

impl QuietSteps {
    pub fn around(now: u32) -> Self {
        let steps = 0..NEVER;
        Self { now, steps }
    }

    #[inline]
    pub fn note(&mut self, stamp: u32) {
        if stamp <= self.now {
            self.steps.start = self.steps.start.max(stamp);
        } else {
            self.steps.end = self.steps.end.min(stamp);
        }
    }

    #[inline]
    pub fn note_cell(&mut self, timeline: &Timeline, cell: CellId) {
        let stamps = timeline.record().stamps(cell);
        self.note(timeline.record().scanned(cell));
        self.note(stamps.added);
        self.note(stamps.removed);
        self.note(stamps.visited);
    }
}
