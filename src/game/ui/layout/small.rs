//! A phone, where the panels are stacked, and a frame in another page, which has none.

use bevy_egui::egui::{Rect, Vec2};

use super::{Contents, Layout, STATUS_HEIGHT, Tabs};
use crate::game::{
    model::{DrawerPage, Mode},
    ui::lane_grid::{CHIPS_HEIGHT, LaneGrid, TITLE_HEIGHT},
    widgets::Cut,
};

const TOP_HEIGHT: f32 = 48.0;
const TABS_HEIGHT: f32 = 40.0;
/// The width of the panels of a phone that is held sideways.
const COLUMN_WIDTH: f32 = 340.0;
/// The width of the container beside the Code panel, and the least that it leaves for the maze.
const CONTAINER_WIDTH: f32 = 250.0;
const LEAST_MAZE_WIDTH: f32 = 380.0;
const RESULT_HEIGHT: f32 = 226.0;
/// A narrower bottom bar has two rows.
const WIDE_BOTTOM: f32 = 600.0;
/// For a question and its answer, which take three lines.
const TALL_STATUS: f32 = 60.0;
/// A lower stage cannot spare a line for hints.
const CRAMPED_STAGE: f32 = 380.0;

impl Layout {
    pub(super) fn arrange_for_phone(&mut self, mut rest: Rect, contents: &Contents) {
        let is_sideways = rest.width() > rest.height() * 1.25;
        if contents.interface.panels_hidden {
            if contents.has_result() {
                self.result = Some(rest.cut_bottom(RESULT_HEIGHT));
            }
        } else if is_sideways {
            let mut column = rest.cut_right(COLUMN_WIDTH.min(rest.width() * 0.55));
            self.stack_panels(&mut column, contents, None);
        } else {
            let drawer_height = (rest.height() * 0.5 - 150.0).clamp(170.0, 330.0).round();
            self.stack_panels(&mut rest, contents, Some(drawer_height));
        }
        let mode = *contents.mode.get();
        self.stage = rest;
        let is_asking = mode == Mode::SOLVE && contents.quiz.is_on;
        if mode.has_long_hints || is_asking {
            self.status = rest.cut_bottom(TALL_STATUS * f32::from(self.result.is_none()));
        } else if mode.has_inspector && rest.height() < CRAMPED_STAGE {
            let heading = rest.with_max_y(rest.top() + TITLE_HEIGHT);
            self.status = heading.translate(Vec2::Y * 2.0);
            self.status_is_in_heading = true;
            rest.cut_bottom(4.0);
        } else {
            self.status = rest.cut_bottom(STATUS_HEIGHT * f32::from(self.result.is_none()));
        }
        let mut grid = contents.tight_lane_grid();
        if contents.has_rivals() {
            self.lanes = if is_sideways {
                grid.in_rows_of(1, rest.cut_right((rest.width() * 0.34).round()))
            } else {
                let row = rest.cut_bottom((rest.height() * 0.28).round());
                grid.in_rows_of(grid.count, row)
            };
            self.lanes.truncate(contents.solvers.lanes.len());
            grid.count = 1;
        }
        self.place_lanes(rest, &grid, contents);
    }

    /// With no height for the drawer, it takes all that is left, and so is never shut.
    fn stack_panels(&mut self, rest: &mut Rect, contents: &Contents, drawer_height: Option<f32>) {
        let mode = *contents.mode.get();
        self.top = Some(rest.cut_top(TOP_HEIGHT));
        if contents.has_result() {
            let height = drawer_height.map_or(rest.height(), |_| RESULT_HEIGHT);
            self.result = Some(rest.cut_bottom(height));
            return;
        }
        self.cut_bottom_bar(rest, mode);
        let mut open = contents.interface.page_in(mode);
        if drawer_height.is_none() {
            open = open.or(Some(DrawerPage::Controls));
        }
        let height = drawer_height.unwrap_or(rest.height() - TABS_HEIGHT);
        if let Some(page) = open {
            let place = match page {
                DrawerPage::Container | DrawerPage::Code => &mut self.inspector,
                DrawerPage::Suspects => &mut self.suspects,
                DrawerPage::Controls => &mut self.left,
            };
            *place = Some(rest.cut_bottom(height));
        }
        self.tabs = Some(Tabs {
            area: rest.cut_bottom(TABS_HEIGHT),
            open,
            can_shut: drawer_height.is_some(),
        });
    }

    fn cut_bottom_bar(&mut self, rest: &mut Rect, mode: Mode) {
        if mode.has_timeline {
            let is_wide = rest.width() >= WIDE_BOTTOM;
            self.bottom = Some(rest.cut_bottom(if is_wide { 52.0 } else { 84.0 }));
        }
    }

    pub(super) fn arrange_embedded(&mut self, mut rest: Rect, contents: &Contents) {
        let mode = *contents.mode.get();
        self.cut_bottom_bar(&mut rest, mode);
        let has_column = contents.interface.is_beside_code
            && contents.has_inspector()
            && contents.solvers.lanes.len() == 1
            && rest.width() >= CONTAINER_WIDTH + LEAST_MAZE_WIDTH;
        if has_column {
            self.inspector = Some(rest.cut_right(CONTAINER_WIDTH));
        }
        self.stage = rest;
        self.status = match rest.width() {
            ..WIDE_BOTTOM => rest.cut_bottom(TALL_STATUS),
            _ => rest.cut_bottom(STATUS_HEIGHT),
        };
        let mut grid = contents.tight_lane_grid();
        grid.strip_height = (CHIPS_HEIGHT + 4.0) * f32::from(mode.has_timeline && !has_column);
        self.place_lanes(rest, &grid, contents);
    }
}

impl Contents<'_> {
    fn tight_lane_grid(&self) -> LaneGrid {
        let grid = self.lane_grid();
        LaneGrid {
            strip_height: grid.strip_height.min(CHIPS_HEIGHT + 4.0),
            is_tight: true,
            ..grid
        }
    }
}
