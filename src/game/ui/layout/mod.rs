//! Where everything goes. The layout is worked out before painting, so that the board, which Bevy
//! draws, and the panels, which egui draws, never disagree by a frame.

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
    content::script::VideoPanel,
    game::{
        model::{
            BoardAreas, DrawerPage, Interface, Mode, Phase, Preferences, Scene, Screen, Solvers,
            TreeView,
        },
        modes::{levels::CurrentLevel, predict::Quiz},
        widgets::{Cut, pixels_of},
    },
    maze::{Size, grid::Lattice},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (arrange, make_room_for_boards).chain();
    app.insert_resource(Layout::empty(Rect::ZERO, 1.0))
        .add_systems(Update, systems.in_set(Phase::Layout));
}

/// The place of every panel, in points, which `scale` turns into pixels.
#[derive(Resource, Clone, Debug, PartialEq)]
pub(super) struct Layout {
    pub form: LayoutKind,
    pub scale: f32,
    pub screen: Rect,
    /// The part of the screen that words keep to. A phone lays its controls over a video's edges.
    pub safe: Rect,
    pub top: Option<Rect>,
    pub left: Option<Rect>,
    pub inspector: Option<Rect>,
    pub bottom: Option<Rect>,
    /// The tabs of a phone's drawer, which is one of `left`, `inspector` and `suspects`.
    pub tabs: Option<Tabs>,
    pub legend: Option<Rect>,
    /// The title of a video with several lanes.
    pub title: Option<Rect>,
    /// A level's title and instruction.
    pub brief: Option<Rect>,
    /// A level's rule, while the panel that usually tells it is hidden.
    pub rule: Option<Rect>,
    pub suspects: Option<Rect>,
    /// The card that ends a level, in place of the status.
    pub result: Option<Rect>,
    pub stage: Rect,
    /// The result, the hint or the caption.
    pub status: Rect,
    /// Whether a result takes the heading's place, for lack of room. There is then no hint.
    pub status_is_in_heading: bool,
    pub lanes: Vec<LaneAreas>,
}

pub(super) const LEFT_WIDTH: f32 = 228.0;
pub(super) const INSPECTOR_WIDTH: f32 = 316.0;
const STATUS_HEIGHT: f32 = 44.0;
const BRIEF_HEIGHT: f32 = 76.0;

/// Which of the four layouts is in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LayoutKind {
    Desk,
    /// A video, or the presenter view.
    Audience,
    Phone,
    /// In a frame of another page, or beside the Code panel.
    Embedded,
}

impl LayoutKind {
    fn of(screen: Screen, contents: &Contents) -> Self {
        let interface = &contents.interface;
        let size = screen.pixels.as_vec2() / screen.density;
        let narrowest = if size.x < size.y { 1000.0 } else { 800.0 };
        // A level cannot be played without its panels.
        let is_level = contents.mode.is_level;
        if interface.is_video() || interface.is_presenting && !is_level {
            Self::Audience
        } else if (interface.is_embedded || interface.is_beside_code) && !is_level {
            Self::Embedded
        } else if !interface.is_presenting && (size.x < narrowest || size.y < 448.0) {
            Self::Phone
        } else {
            Self::Desk
        }
    }

    pub fn is_small(self) -> bool {
        matches!(self, Self::Phone | Self::Embedded)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tabs {
    pub area: Rect,
    pub open: Option<DrawerPage>,
    pub can_shut: bool,
}

/// Pixels per point. A window's text grows with it, but a little more slowly.
fn scale_for(
    form: LayoutKind,
    screen: Screen,
    contents: &Contents,
    preferences: Preferences,
) -> f32 {
    let interface = &contents.interface;
    let pixels = vec2(screen.pixels.x as f32, screen.pixels.y as f32);
    let fit = |points: Vec2| (pixels / points).min_elem();
    let chosen = f32::from(preferences.scale) / 100.0;
    if form.is_small() {
        let most = if form == LayoutKind::Phone { 1.3 } else { 1.05 };
        let natural =
            (pixels.min_elem() / 375.0).clamp(0.9 * screen.density, most * screen.density);
        let least_room = if is_tall(pixels) {
            vec2(340.0, 400.0)
        } else {
            vec2(560.0, 320.0)
        };
        return (natural * chosen).min(fit(least_room)).max(0.4);
    } else if interface.is_presenting && contents.mode.is_level {
        return fit(vec2(1000.0, 560.0));
    } else if (interface.is_video() || interface.is_presenting) && is_tall(pixels) {
        return fit(vec2(640.0, 820.0));
    } else if interface.is_video() {
        return fit(vec2(1024.0, 576.0));
    } else if interface.is_presenting {
        return fit(vec2(853.0, 480.0));
    }
    let growth = (fit(vec2(1280.0, 720.0)) / screen.density).powf(0.75);
    let natural = growth.max(0.87) * screen.density;
    (natural * chosen).min(fit(vec2(1000.0, 560.0))).max(0.4)
}

fn is_tall(size: Vec2) -> bool {
    size.x < size.y * 1.25
}

/// The state of the game that decides which panels need room.
#[derive(SystemParam)]
struct Contents<'w> {
    interface: Res<'w, Interface>,
    mode: Res<'w, State<Mode>>,
    scene: Res<'w, Scene>,
    solvers: Res<'w, Solvers>,
    tree_view: Res<'w, TreeView>,
    playing: Option<Res<'w, CurrentLevel>>,
    quiz: Res<'w, Quiz>,
}

impl Contents<'_> {
    fn has_inspector(&self) -> bool {
        let parts = [
            VideoPanel::Container,
            VideoPanel::Code,
            VideoPanel::Counters,
        ];
        self.mode.has_inspector
            && parts.into_iter().any(|part| self.interface.shows(part))
            && (self.interface.is_video() || !self.interface.panels_hidden)
    }

    /// The inspector's width. A student's lines are longer than those of our pseudocode.
    fn widened(&self, usual: f32, screen: Rect) -> f32 {
        if self.mode.shows_program {
            (screen.width() * 0.38).clamp(usual, 460.0).round()
        } else {
            usual
        }
    }

    fn has_result(&self) -> bool {
        let playing = self.playing.as_ref();
        self.mode.is_level && playing.is_some_and(|it| it.finish.is_some())
    }

    /// Whether the player walks on a large board, with solvers on small ones beside it.
    fn has_rivals(&self) -> bool {
        self.mode.is_level && self.mode.is_on_foot
    }

    /// `height` if the part is shown, and else 0.
    fn room_for(&self, part: VideoPanel, height: f32) -> f32 {
        height * f32::from(self.interface.shows(part))
    }

    fn lane_grid(&self) -> LaneGrid {
        let count = self.solvers.lanes.len().max(1);
        let has_strips = count > 1 && !self.mode.is_level;
        let strip = self.room_for(VideoPanel::Container, CHIPS_HEIGHT + 4.0)
            + self.room_for(VideoPanel::Counters, COUNTERS_HEIGHT);
        LaneGrid {
            count,
            lattice: (self.scene.maze()).map_or(Lattice::squares(Size::DEFAULT), |it| it.lattice()),
            strip_height: if has_strips { strip } else { 0.0 },
            has_containers: has_strips && self.interface.shows(VideoPanel::Container),
            is_tight: false,
            room_for_trees: self.tree_view.room_made(),
        }
    }
}

fn arrange(
    mut layout: ResMut<Layout>,
    screen: Res<Screen>,
    preferences: Res<Preferences>,
    contents: Contents,
) {
    let form = LayoutKind::of(*screen, &contents);
    let scale = scale_for(form, *screen, &contents, *preferences);
    let pixels = Vec2::from(screen.pixels.as_vec2().to_array());
    let rest = Rect::from_min_size(Pos2::ZERO, pixels / scale);
    *layout = Layout::empty(rest, scale);
    layout.form = form;
    match form {
        LayoutKind::Desk => layout.arrange_for_desk(rest, &contents),
        LayoutKind::Audience => layout.arrange_for_audience(rest, &contents),
        LayoutKind::Phone => layout.arrange_for_phone(rest, &contents),
        LayoutKind::Embedded => layout.arrange_embedded(rest, &contents),
    }
}

fn make_room_for_boards(layout: Res<Layout>, mut areas: ResMut<BoardAreas>) {
    let in_pixels = |area| pixels_of(area, layout.scale);
    let boards = layout.lanes.iter().map(|lane| in_pixels(lane.board));
    *areas = BoardAreas {
        boards: boards.collect(),
        scale: layout.scale.into(),
    };
}

impl Layout {
    /// Shares `rest` among the lanes, under the brief if the mode is a level.
    fn place_lanes(&mut self, mut rest: Rect, grid: &LaneGrid, contents: &Contents) {
        if contents.mode.is_level {
            self.brief = Some(rest.cut_top(BRIEF_HEIGHT));
            if contents.interface.panels_hidden {
                let height = if self.form.is_small() { 68.0 } else { 40.0 };
                self.rule = Some(rest.cut_top(height));
            }
            // A lone board has no heading, and gives the brief that room.
            if grid.count == 1 {
                rest.min.y -= TITLE_HEIGHT;
            }
        }
        self.lanes.extend(grid.lanes(rest));
    }

    fn empty(screen: Rect, scale: f32) -> Self {
        Self {
            form: LayoutKind::Desk,
            tabs: None,
            scale,
            screen,
            safe: screen,
            title: None,
            brief: None,
            rule: None,
            suspects: None,
            result: None,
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
