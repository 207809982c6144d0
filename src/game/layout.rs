//! Where everything goes. It is worked out before painting, so that the board, which Bevy draws,
//! and the panels, which egui draws, never disagree by a frame.

use bevy::{
    math::UVec2,
    prelude::{App, IntoScheduleConfigs, Res, ResMut, Resource, Update},
};
use bevy_egui::egui::{Pos2, Rect, Vec2, pos2, vec2};

use super::{
    Phase,
    interface::Interface,
    playback::Solvers,
    preferences::Preferences,
    record::Recorder,
    scene::Scene,
    setup::{Mode, Setup},
};
use crate::{maze::Size, script::Part};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Screen {
        pixels: UVec2::new(1280, 720),
        density: 1.0,
    })
    .insert_resource(Layout::empty(Rect::ZERO, 1.0))
    .add_systems(Update, arrange.in_set(Phase::Layout));
}

/// What is being drawn on.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(super) struct Screen {
    pub pixels: UVec2,
    /// The display's own scale factor.
    pub density: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct LaneAreas {
    pub title: Rect,
    pub board: Rect,
    /// The container and counters of one of several lanes.
    pub strip: Option<Rect>,
}

/// In points, which `scale` turns into pixels.
#[derive(Resource, Clone, Debug, PartialEq)]
pub(super) struct Layout {
    pub scale: f32,
    pub screen: Rect,
    /// Shown while recording, and cut off the video.
    pub recording_bar: Option<Rect>,
    pub top: Option<Rect>,
    pub left: Option<Rect>,
    pub inspector: Option<Rect>,
    pub bottom: Option<Rect>,
    pub legend: Option<Rect>,
    pub stage: Rect,
    /// The result, the hint or the caption.
    pub status: Rect,
    pub lanes: Vec<LaneAreas>,
}

pub(super) const LEFT_WIDTH: f32 = 228.0;
pub(super) const INSPECTOR_WIDTH: f32 = 316.0;
const TITLE_HEIGHT: f32 = 44.0;
const STRIP_HEIGHT: f32 = 74.0;

/// Cuts slices off a rectangle, never more than is left.
pub(super) trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let slice;
        (slice, *self) = self.split_top_bottom_at_y((self.top() + height).min(self.bottom()));
        slice
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let slice;
        (*self, slice) = self.split_top_bottom_at_y((self.bottom() - height).max(self.top()));
        slice
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let slice;
        (slice, *self) = self.split_left_right_at_x((self.left() + width).min(self.right()));
        slice
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let slice;
        (*self, slice) = self.split_left_right_at_x((self.right() - width).max(self.left()));
        slice
    }
}

/// Pixels a point. A window's text grows with it, but a little more slowly.
fn scale_for(screen: Screen, is_video: bool, preferences: Preferences) -> f32 {
    let pixels = vec2(screen.pixels.x as f32, screen.pixels.y as f32);
    let fit = |points: Vec2| (pixels / points).min_elem();
    if is_video {
        return fit(if is_tall(pixels) {
            vec2(680.0, 780.0)
        } else {
            vec2(1024.0, 576.0)
        });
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

pub(super) fn arrange(
    mut layout: ResMut<Layout>,
    screen: Res<Screen>,
    interface: Res<Interface>,
    preferences: Res<Preferences>,
    (setup, scene, solvers): (Res<Setup>, Res<Scene>, Res<Solvers>),
    recorder: Res<Recorder>,
) {
    let scale = scale_for(*screen, interface.presentation.is_some(), *preferences);
    let mut rest = Rect::from_min_size(
        Pos2::ZERO,
        vec2(screen.pixels.x as f32, screen.pixels.y as f32) / scale,
    );
    let mut new = Layout::empty(rest, scale);
    let has_inspector = matches!(setup.mode, Mode::Generate | Mode::Solve);
    new.recording_bar = recorder
        .is_recording()
        .then(|| rest.cut_top((28.0 * scale / 2.0).round() * 2.0 / scale));

    if interface.presentation.is_some() {
        new.bottom = interface
            .shows(Part::Timeline)
            .then(|| rest.cut_bottom(52.0));
        if has_inspector
            && [Part::Container, Part::Code, Part::Counters]
                .iter()
                .any(|&part| interface.shows(part))
        {
            new.inspector = Some(if is_tall(new.screen.size()) {
                rest.cut_bottom(if rest.height() > 900.0 { 330.0 } else { 250.0 })
            } else {
                rest.cut_right(300.0)
            });
        }
        new.legend = interface.shows(Part::Legend).then(|| rest.cut_bottom(28.0));
    } else if !interface.panels_hidden {
        new.top = Some(rest.cut_top(48.0));
        new.bottom = Some(rest.cut_bottom(68.0));
        new.left = Some(rest.cut_left(LEFT_WIDTH));
        new.inspector = has_inspector.then(|| rest.cut_right(INSPECTOR_WIDTH));
    }
    new.stage = rest;
    new.status = rest.cut_bottom(44.0);
    new.lanes = lanes(rest, solvers.lanes.len().max(1), scene.maze.size());
    *layout = new;
}

/// A grid of equal lanes, in the shape that shows the maze largest.
fn lanes(area: Rect, count: usize, size: Size) -> Vec<LaneAreas> {
    let strip = if count > 1 { STRIP_HEIGHT } else { 0.0 };
    let lane_size =
        |across: usize| area.size() / vec2(across as f32, count.div_ceil(across) as f32);
    let pitch = |across: usize| {
        ((lane_size(across) - vec2(32.0, TITLE_HEIGHT + strip))
            / vec2(size.cols() as f32, size.rows() as f32))
        .min_elem()
    };
    let across = (1..=count)
        .filter(|&across| across == 1 || lane_size(across).x >= 250.0)
        .max_by(|&a, &b| pitch(a).total_cmp(&pitch(b)))
        .unwrap_or(1);
    let lane = |nth: usize| {
        let mut rest = Rect::from_min_size(
            pos2(area.left(), area.top())
                + lane_size(across) * vec2((nth % across) as f32, (nth / across) as f32),
            lane_size(across),
        );
        rest.cut_left(10.0);
        rest.cut_right(10.0);
        LaneAreas {
            title: rest.cut_top(TITLE_HEIGHT),
            strip: (count > 1).then(|| rest.cut_bottom(strip)),
            board: rest,
        }
    };
    (0..count).map(lane).collect()
}

impl Layout {
    fn empty(screen: Rect, scale: f32) -> Self {
        Self {
            scale,
            screen,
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
