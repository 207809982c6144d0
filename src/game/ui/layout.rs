//! Where everything goes. It is worked out before painting, so that the board, which Bevy draws,
//! and the panels, which egui draws, never disagree by a frame.

use bevy::{
    ecs::system::SystemParam,
    prelude::{App, IntoScheduleConfigs, Res, ResMut, Resource, State, Update},
};
use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use super::areas::{Cut, pixels_of};
use crate::{
    game::model::{
        BoardAreas, Interface, Mode, Phase, Preferences, RecordingTime, Scene, Screen, Solvers,
    },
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

/// What needs room.
#[derive(SystemParam)]
struct Contents<'w> {
    interface: Res<'w, Interface>,
    mode: Res<'w, State<Mode>>,
    scene: Res<'w, Scene>,
    solvers: Res<'w, Solvers>,
    recording: Res<'w, RecordingTime>,
}

fn arrange(
    mut layout: ResMut<Layout>,
    screen: Res<Screen>,
    preferences: Res<Preferences>,
    contents: Contents,
) {
    let interface = &contents.interface;
    let has_inspector = contents.mode.has_inspector();
    let scale = scale_for(*screen, interface.is_video(), *preferences);
    let mut rest = Rect::from_min_size(
        Pos2::ZERO,
        Vec2::from(screen.pixels.as_vec2().to_array()) / scale,
    );
    *layout = Layout::empty(rest, scale);
    if contents.recording.0.is_some() {
        // An even number of pixels, so that the video's height stays even.
        layout.recording_bar = Some(rest.cut_top((14.0 * scale).round() * 2.0 / scale));
    }
    if interface.is_video() {
        layout.bottom = interface
            .shows(Part::Timeline)
            .then(|| rest.cut_bottom(52.0));
        let parts = [Part::Container, Part::Code, Part::Counters];
        if has_inspector && parts.into_iter().any(|part| interface.shows(part)) {
            layout.inspector = Some(if is_tall(layout.screen.size()) {
                rest.cut_bottom(if rest.height() > 900.0 { 330.0 } else { 250.0 })
            } else {
                rest.cut_right(300.0)
            });
        }
        layout.legend = interface.shows(Part::Legend).then(|| rest.cut_bottom(28.0));
    } else if !interface.panels_hidden {
        layout.top = Some(rest.cut_top(48.0));
        layout.bottom = Some(rest.cut_bottom(68.0));
        layout.left = Some(rest.cut_left(LEFT_WIDTH));
        layout.inspector = has_inspector.then(|| rest.cut_right(INSPECTOR_WIDTH));
    }
    layout.stage = rest;
    layout.status = rest.cut_bottom(44.0);
    let size = contents
        .scene
        .maze()
        .map_or(Size::DEFAULT, |maze| maze.size());
    layout.lanes = lanes(rest, contents.solvers.lanes.len().max(1), size);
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
            area.min + lane_size(across) * vec2((nth % across) as f32, (nth / across) as f32),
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
