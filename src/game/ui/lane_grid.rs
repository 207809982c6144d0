//! Sharing the stage among the lanes.

use bevy_egui::egui::{Rect, Vec2, vec2};

use super::numbers::{RULER_HEIGHT, ruler_width};
use crate::{game::widgets::Cut, maze::grid::Lattice};

pub(super) const TITLE_HEIGHT: f32 = 40.0;
pub(super) const CHIPS_HEIGHT: f32 = 26.0;
pub(super) const COUNTERS_HEIGHT: f32 = 44.0;
const SIDE_MARGIN: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct LaneAreas {
    pub title: Rect,
    pub board: Rect,
    /// The container and counters of one of several lanes.
    pub strip: Option<Rect>,
}

/// Equal lanes, in the grid that shows the maze largest.
pub(super) struct LaneGrid {
    pub count: usize,
    pub lattice: Lattice,
    /// The height of the strip under each maze, or 0.
    pub strip_height: f32,
    /// Whether the screen is small.
    pub is_tight: bool,
}

impl LaneGrid {
    fn cells(&self) -> Vec2 {
        Vec2::from(self.lattice.extent().as_vec2().to_array())
    }

    /// Room on the right as wide as the ruler on the left centres a maze. Many lanes cannot spare it.
    fn right_margin(&self) -> f32 {
        if self.count > 2 || self.is_tight {
            0.0
        } else {
            ruler_width(self.lattice.size)
        }
    }

    /// The room in a lane that is not for the maze.
    fn margins(&self) -> Vec2 {
        let beside = 2.0 * SIDE_MARGIN + ruler_width(self.lattice.size) + self.right_margin();
        vec2(beside, TITLE_HEIGHT + RULER_HEIGHT + self.strip_height) + Vec2::splat(8.0)
    }

    fn lane_size(&self, room: Vec2, across: usize) -> Vec2 {
        room / vec2(across as f32, self.count.div_ceil(across) as f32)
    }

    /// The side of a cell, with `across` lanes in a row.
    fn pitch(&self, room: Vec2, across: usize) -> f32 {
        ((self.lane_size(room, across) - self.margins()) / self.cells()).min_elem()
    }

    /// The number of lanes in a row that shows the maze largest.
    fn across(&self, room: Vec2) -> usize {
        let narrowest = if self.is_tight { 170.0 } else { 250.0 };
        (1..=self.count)
            .rev()
            .filter(|&across| across == 1 || self.lane_size(room, across).x >= narrowest)
            .max_by(|&one, &other| self.pitch(room, one).total_cmp(&self.pitch(room, other)))
            .unwrap_or(1)
    }

    pub fn best_pitch(&self, room: Vec2) -> f32 {
        self.pitch(room, self.across(room))
    }

    /// The height that the lanes would leave empty.
    pub fn spare_height(&self, room: Vec2) -> f32 {
        let across = self.across(room);
        let lane = self.pitch(room, across) * self.cells().y + self.margins().y;
        (room.y - lane * self.count.div_ceil(across) as f32).max(0.0)
    }

    pub fn lanes(&self, area: Rect) -> Vec<LaneAreas> {
        self.in_rows_of(self.across(area.size()), area)
    }

    pub fn in_rows_of(&self, across: usize, area: Rect) -> Vec<LaneAreas> {
        let size = self.lane_size(area.size(), across);
        let lane = |nth: usize| {
            let row = nth / across;
            // A last row that is not full is centred.
            let missing = ((row + 1) * across).saturating_sub(self.count);
            let place = vec2((nth % across) as f32 + missing as f32 / 2.0, row as f32);
            let mut rest = Rect::from_min_size(area.min + size * place, size);
            rest.cut_left(SIDE_MARGIN);
            rest.cut_right(SIDE_MARGIN);
            let title = rest.cut_top(TITLE_HEIGHT);
            let mut strip = None;
            if self.strip_height > 0.0 {
                strip = Some(rest.cut_bottom(self.strip_height));
            }
            rest.cut_top(RULER_HEIGHT);
            rest.cut_left(ruler_width(self.lattice.size));
            rest.cut_right(self.right_margin());
            LaneAreas {
                title,
                strip,
                board: rest,
            }
        };
        (0..self.count).map(lane).collect()
    }
}
