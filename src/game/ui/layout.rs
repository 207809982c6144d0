//! Where everything goes. It is worked out before painting, so that the board, which Bevy draws,
//! and the panels, which egui draws, never disagree by a frame.

use bevy::{
    ecs::system::SystemParam,
    prelude::{App, IntoScheduleConfigs, Res, ResMut, Resource, State, Update},
};
use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use super::{
    areas::{Cut, pixels_of},
    lane_grid::{CHIPS_HEIGHT, COUNTERS_HEIGHT, LaneAreas, LaneGrid, TITLE_HEIGHT},
};
use crate::{
    game::model::{
        BoardAreas, Interface, Mode, Phase, Preferences, RecordingTime, Scene, Screen, Solvers,
    },
    game::modes::levels::Playing,
    grid::Lattice,
    maze::Size,
    script::Part,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Layout::empty(Rect::ZERO, 1.0))
        .add_systems(
            Update,
            (arrange, make_room_for_boards)
                .chain()
                .in_set(Phase::Layout),
        );
}

/// In points, which `scale` turns into pixels.
#[derive(Resource, Clone, Debug, PartialEq)]
pub(super) struct Layout {
    pub scale: f32,
    pub screen: Rect,
    /// The part of it in which words stay. A phone lays its own controls over a film's edges.
    pub safe: Rect,
    /// Shown while recording, and cut off the video.
    pub recording_bar: Option<Rect>,
    pub top: Option<Rect>,
    pub left: Option<Rect>,
    pub inspector: Option<Rect>,
    pub bottom: Option<Rect>,
    pub legend: Option<Rect>,
    /// The title of a film with several lanes.
    pub title: Option<Rect>,
    /// A level's title and instruction.
    pub brief: Option<Rect>,
    pub suspects: Option<Rect>,
    /// The card that ends a level, in place of the status.
    pub result: Option<Rect>,
    pub stage: Rect,
    /// The result, the hint or the caption.
    pub status: Rect,
    pub lanes: Vec<LaneAreas>,
}

pub(super) const LEFT_WIDTH: f32 = 228.0;
pub(super) const INSPECTOR_WIDTH: f32 = 316.0;
const BOTTOM_HEIGHT: f32 = 68.0;
const STATUS_HEIGHT: f32 = 44.0;
const BRIEF_HEIGHT: f32 = 76.0;
// Beside the maze, and under it.
const FILM_INSPECTOR_WIDTH: f32 = 300.0;
const FILM_INSPECTOR_HEIGHT: f32 = 250.0;

/// Pixels a point. A window's text grows with it, but a little more slowly.
fn scale_for(screen: Screen, contents: &Contents, preferences: Preferences) -> f32 {
    let interface = &contents.interface;
    let pixels = vec2(screen.pixels.x as f32, screen.pixels.y as f32);
    let fit = |points: Vec2| (pixels / points).min_elem();
    if interface.is_presenting && contents.mode.is_level() {
        return fit(vec2(1000.0, 560.0));
    } else if (interface.is_video() || interface.is_presenting) && is_tall(pixels) {
        return fit(vec2(640.0, 820.0));
    } else if interface.is_video() {
        return fit(vec2(1024.0, 576.0));
    } else if interface.is_presenting {
        return fit(vec2(853.0, 480.0));
    }
    let natural = (fit(vec2(1280.0, 720.0)) / screen.density)
        .powf(0.75)
        .max(0.87)
        * screen.density;
    (natural * f32::from(preferences.scale) / 100.0)
        .min(fit(vec2(1000.0, 560.0)))
        .max(0.4)
}

fn is_tall(size: Vec2) -> bool {
    size.x < size.y * 1.25
}

/// What needs room.
#[derive(SystemParam)]
struct Contents<'w> {
    interface: Res<'w, Interface>,
    mode: Res<'w, State<Mode>>,
    scene: Res<'w, Scene>,
    solvers: Res<'w, Solvers>,
    recording: Res<'w, RecordingTime>,
    playing: Option<Res<'w, Playing>>,
}

impl Contents<'_> {
    fn has_inspector(&self) -> bool {
        let parts = [Part::Container, Part::Code, Part::Counters];
        self.mode.has_inspector()
            && parts.into_iter().any(|part| self.interface.shows(part))
            && (self.interface.is_video() || !self.interface.panels_hidden)
    }

    fn lane_grid(&self) -> LaneGrid {
        let count = self.solvers.lanes.len().max(1);
        let has_strips = count > 1 && !self.mode.is_level();
        let room_for = |part, height: f32| height * f32::from(self.interface.shows(part));
        let strip = room_for(Part::Container, CHIPS_HEIGHT + 4.0)
            + room_for(Part::Counters, COUNTERS_HEIGHT);
        LaneGrid {
            count,
            lattice: (self.scene.maze()).map_or(Lattice::squares(Size::DEFAULT), |it| it.lattice()),
            strip_height: if has_strips { strip } else { 0.0 },
        }
    }
}

fn arrange(
    mut layout: ResMut<Layout>,
    screen: Res<Screen>,
    preferences: Res<Preferences>,
    contents: Contents,
) {
    let interface = &contents.interface;
    let scale = scale_for(*screen, &contents, *preferences);
    let mut rest = Rect::from_min_size(
        Pos2::ZERO,
        Vec2::from(screen.pixels.as_vec2().to_array()) / scale,
    );
    *layout = Layout::empty(rest, scale);
    if contents.recording.0.is_some() {
        // An even number of pixels, so that the video's height stays even.
        layout.recording_bar = Some(rest.cut_top((14.0 * scale).round() * 2.0 / scale));
    }
    if interface.is_video() || interface.is_presenting && !contents.mode.is_level() {
        layout.arrange_for_audience(rest, &contents);
    } else {
        layout.arrange_for_user(rest, &contents);
    }
}

fn make_room_for_boards(layout: Res<Layout>, mut areas: ResMut<BoardAreas>) {
    let in_pixels = |area| pixels_of(area, layout.scale);
    *areas = BoardAreas {
        boards: layout
            .lanes
            .iter()
            .map(|lane| in_pixels(lane.board))
            .collect(),
        scale: layout.scale.into(),
        top_left_out: layout
            .recording_bar
            .map_or(0, |bar| in_pixels(bar).max.y as u32),
    };
}

impl Layout {
    fn arrange_for_user(&mut self, mut rest: Rect, contents: &Contents) {
        if !contents.interface.panels_hidden && !contents.interface.is_presenting {
            self.top = Some(rest.cut_top(48.0));
            self.bottom = Some(rest.cut_bottom(BOTTOM_HEIGHT));
        }
        if !contents.interface.panels_hidden {
            self.left = Some(rest.cut_left(LEFT_WIDTH));
        }
        let mode = *contents.mode.get();
        if mode.is_level()
            && contents
                .playing
                .as_ref()
                .is_some_and(|it| it.finish.is_some())
        {
            self.make_room_for_result(&mut rest);
        }
        self.inspector = contents
            .has_inspector()
            .then(|| rest.cut_right(INSPECTOR_WIDTH));
        self.suspects = (mode == Mode::DETECTIVE).then(|| rest.cut_right(INSPECTOR_WIDTH));
        let mut grid = contents.lane_grid();
        if mode == Mode::ESCAPE {
            let mut column = rest.cut_right((rest.width() * 0.31).round());
            column.cut_bottom(STATUS_HEIGHT - 8.0);
            grid.strip_height = CHIPS_HEIGHT + 4.0;
            self.lanes = grid.in_column(column);
            self.lanes.truncate(contents.solvers.lanes.len());
            grid = LaneGrid {
                count: 1,
                strip_height: 0.0,
                ..grid
            };
        }
        self.stage = rest;
        self.status = rest.cut_bottom(STATUS_HEIGHT);
        if let Some(result) = self.result {
            let panels = [&mut self.left, &mut self.inspector, &mut self.suspects];
            for panel in panels.into_iter().flatten() {
                panel.max.y = result.top().max(panel.min.y);
            }
        }
        if mode.is_level() {
            self.brief = Some(rest.with_max_y(rest.top() + BRIEF_HEIGHT));
            // A lone board has no heading, and gives the brief that room.
            rest.cut_top(BRIEF_HEIGHT - TITLE_HEIGHT * f32::from(grid.count == 1));
        }
        self.lanes.extend(grid.lanes(rest));
    }

    /// The card is as high as the status and the bottom bar, so the maze stays where it is.
    fn make_room_for_result(&mut self, rest: &mut Rect) {
        if self.bottom.take().is_none() {
            rest.cut_bottom(BOTTOM_HEIGHT);
        }
        self.result = Some(self.screen.with_min_y(rest.bottom() - STATUS_HEIGHT));
    }

    fn arrange_for_audience(&mut self, mut rest: Rect, contents: &Contents) {
        let interface = &contents.interface;
        let is_tall = is_tall(self.screen.size());
        if is_tall {
            let margin = ((rest.height() - rest.width()) * 0.1).clamp(12.0, 56.0);
            self.safe = rest.shrink2(vec2(12.0, margin));
        }
        if interface.shows_card() {
            return;
        }
        let grid = contents.lane_grid();
        let height_of = |part, height: f32| height * f32::from(interface.shows(part));
        let caption = match (interface.is_video(), is_tall) {
            (false, _) => 40.0,
            (true, false) => 52.0,
            (true, true) => 64.0,
        };
        let legend = height_of(Part::Legend, 28.0);
        let mut chart = height_of(Part::Timeline, 52.0);
        let top = rest.top();
        let foot = rest.bottom() - self.safe.bottom().min(rest.bottom());
        rest.cut_top(self.safe.top() - rest.top().min(self.safe.top()));
        if interface.is_video() && grid.count > 1 {
            self.title = Some(
                rest.cut_top(42.0)
                    .intersect(self.safe)
                    .shrink2(vec2(10.0, 0.0)),
            );
        }
        let room = vec2(
            self.safe.width(),
            rest.height() - caption - legend - chart - foot,
        );
        let pitch_without = |taken: Vec2| grid.best_pitch(room - taken);
        let is_beside = contents.has_inspector()
            && (!is_tall
                || pitch_without(Vec2::X * FILM_INSPECTOR_WIDTH)
                    > 1.2 * pitch_without(Vec2::Y * FILM_INSPECTOR_HEIGHT));
        let mut below = FILM_INSPECTOR_HEIGHT * f32::from(contents.has_inspector() && !is_beside);
        if is_tall && !is_beside {
            // What the mazes do not need goes to the container, or else to the chart.
            let spare = grid.spare_height(room - Vec2::Y * below);
            if below > 0.0 {
                below += spare.min(200.0);
            } else if chart > 0.0 {
                chart += spare.min(150.0);
            }
        }

        // The lowest panel goes on to the edge.
        let mut foot = Some(foot);
        let mut cut_panel = |height: f32| {
            (height > 0.0).then(|| rest.cut_bottom(height + foot.take().unwrap_or(0.0)))
        };
        self.bottom = cut_panel(chart);
        self.inspector = cut_panel(below);
        if is_beside {
            let margin = rest.right() - self.safe.right();
            let column = rest.cut_right(FILM_INSPECTOR_WIDTH + margin);
            self.inspector = Some(column.with_min_y(top));
        }
        rest = rest.intersect(self.safe);
        self.legend = (legend > 0.0).then(|| rest.cut_bottom(legend));
        self.stage = rest;
        self.status = rest.cut_bottom(caption);
        self.lanes = grid.lanes(rest);
    }

    fn empty(screen: Rect, scale: f32) -> Self {
        Self {
            scale,
            screen,
            safe: screen,
            title: None,
            brief: None,
            suspects: None,
            result: None,
            recording_bar: None,
            top: None,
            left: None,
            inspector: None,
            bottom: None,
            legend: None,
            stage: screen,
            status: screen,
            lanes: Vec::new(),
        }
    }
}
