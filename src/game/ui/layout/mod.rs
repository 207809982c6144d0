//! Where everything goes. It is worked out before painting, so that the board, which Bevy draws,
//! and the panels, which egui draws, never disagree by a frame.

mod audience;
mod desk;
mod small;

use bevy::{
    ecs::system::SystemParam,
    prelude::{App, IntoScheduleConfigs, Res, ResMut, Resource, State, Update},
};
use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use super::lane_grid::{CHIPS_HEIGHT, COUNTERS_HEIGHT, LaneAreas, LaneGrid, TITLE_HEIGHT};
use crate::{
    content::script::Part,
    game::{
        model::{
            BoardAreas, Interface, Mode, Page, Phase, Preferences, RecordingTime, Scene, Screen,
            Solvers,
        },
        modes::{levels::Playing, predict::Quiz},
        widgets::areas::{Cut, pixels_of},
    },
    maze::{Size, grid::Lattice},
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
    pub form: Form,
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
    /// Those of a phone's drawer, which is one of `left`, `inspector` and `suspects`.
    pub tabs: Option<Tabs>,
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
    /// Then there is no hint, and a result takes the heading's place.
    pub status_is_in_heading: bool,
    pub lanes: Vec<LaneAreas>,
}

pub(super) const LEFT_WIDTH: f32 = 228.0;
pub(super) const INSPECTOR_WIDTH: f32 = 316.0;
const STATUS_HEIGHT: f32 = 44.0;
const BRIEF_HEIGHT: f32 = 76.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Desk,
    Audience,
    Phone,
    /// Embedded in another page.
    Frame,
}

impl Form {
    fn of(screen: Screen, contents: &Contents) -> Self {
        let interface = &contents.interface;
        let size = screen.pixels.as_vec2() / screen.density;
        let narrowest = if size.x < size.y { 1000.0 } else { 800.0 };
        // A level cannot be played without its panels.
        let is_level = contents.mode.is_level;
        if interface.is_video() || interface.is_presenting && !is_level {
            Self::Audience
        } else if interface.is_embedded && !is_level {
            Self::Frame
        } else if !interface.is_presenting && (size.x < narrowest || size.y < 448.0) {
            Self::Phone
        } else {
            Self::Desk
        }
    }

    pub fn is_small(self) -> bool {
        matches!(self, Self::Phone | Self::Frame)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tabs {
    pub area: Rect,
    pub open: Option<Page>,
    pub can_shut: bool,
}

/// Pixels a point. A window's text grows with it, but a little more slowly.
fn scale_for(form: Form, screen: Screen, contents: &Contents, preferences: Preferences) -> f32 {
    let interface = &contents.interface;
    let pixels = vec2(screen.pixels.x as f32, screen.pixels.y as f32);
    let fit = |points: Vec2| (pixels / points).min_elem();
    let wish = f32::from(preferences.scale) / 100.0;
    if form.is_small() {
        let most = if form == Form::Phone { 1.3 } else { 1.05 };
        let natural =
            (pixels.min_elem() / 375.0).clamp(0.9 * screen.density, most * screen.density);
        let least_room = if is_tall(pixels) {
            vec2(340.0, 400.0)
        } else {
            vec2(560.0, 320.0)
        };
        return (natural * wish).min(fit(least_room)).max(0.4);
    } else if interface.is_presenting && contents.mode.is_level {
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
    (natural * wish).min(fit(vec2(1000.0, 560.0))).max(0.4)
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
    quiz: Res<'w, Quiz>,
}

impl Contents<'_> {
    fn has_inspector(&self) -> bool {
        let parts = [Part::Container, Part::Code, Part::Counters];
        self.mode.has_inspector
            && parts.into_iter().any(|part| self.interface.shows(part))
            && (self.interface.is_video() || !self.interface.panels_hidden)
    }

    fn has_result(&self) -> bool {
        let playing = self.playing.as_ref();
        self.mode.is_level && playing.is_some_and(|it| it.finish.is_some())
    }

    fn lane_grid(&self) -> LaneGrid {
        let count = self.solvers.lanes.len().max(1);
        let has_strips = count > 1 && !self.mode.is_level;
        let room_for = |part, height: f32| height * f32::from(self.interface.shows(part));
        let strip = room_for(Part::Container, CHIPS_HEIGHT + 4.0)
            + room_for(Part::Counters, COUNTERS_HEIGHT);
        LaneGrid {
            count,
            lattice: (self.scene.maze()).map_or(Lattice::squares(Size::DEFAULT), |it| it.lattice()),
            strip_height: if has_strips { strip } else { 0.0 },
            is_tight: false,
        }
    }
}

fn arrange(
    mut layout: ResMut<Layout>,
    screen: Res<Screen>,
    preferences: Res<Preferences>,
    contents: Contents,
) {
    let form = Form::of(*screen, &contents);
    let scale = scale_for(form, *screen, &contents, *preferences);
    let mut rest = Rect::from_min_size(
        Pos2::ZERO,
        Vec2::from(screen.pixels.as_vec2().to_array()) / scale,
    );
    *layout = Layout {
        form,
        ..Layout::empty(rest, scale)
    };
    if contents.recording.0.is_some() {
        // An even number of pixels, so that the video's height stays even.
        layout.recording_bar = Some(rest.cut_top((14.0 * scale).round() * 2.0 / scale));
    }
    match form {
        Form::Desk => layout.arrange_for_desk(rest, &contents),
        Form::Audience => layout.arrange_for_audience(rest, &contents),
        Form::Phone => layout.arrange_for_phone(rest, &contents),
        Form::Frame => layout.arrange_for_frame(rest, &contents),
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
    /// They go under a level's brief.
    fn place_lanes(&mut self, mut rest: Rect, grid: &LaneGrid, mode: Mode) {
        if mode.is_level {
            self.brief = Some(rest.with_max_y(rest.top() + BRIEF_HEIGHT));
            // A lone board has no heading, and gives the brief that room.
            rest.cut_top(BRIEF_HEIGHT - TITLE_HEIGHT * f32::from(grid.count == 1));
        }
        self.lanes.extend(grid.lanes(rest));
    }

    fn empty(screen: Rect, scale: f32) -> Self {
        Self {
            form: Form::Desk,
            tabs: None,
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
            status_is_in_heading: false,
            lanes: Vec::new(),
        }
    }
}
