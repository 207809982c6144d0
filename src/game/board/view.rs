//! What the board's systems may read.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::model::{
        Footprints, Heat, Interface, Lens, Overlay, Preferences, Scene, Solvers, TreeView,
        Viewpoint,
    },
    maze::{Cell, CellId, WallKinds, grid::Edge},
    picture::{Picture, Rgb, Theme, Traces, WallState, new_edges},
    timeline::StepEvents,
};

/// How many squares a cell of any other maze counts as in the [`TileBudget`]. Its sprites are more,
/// and they overlap, which slows a software renderer.
const SHAPED_COST: usize = 4;

/// The most squares in view that get an entity each.
#[derive(Resource)]
pub(crate) struct TileBudget(pub usize);

impl Default for TileBudget {
    fn default() -> Self {
        Self(6400)
    }
}

/// Everything that decides where tiles, walls and lines lie. They are placed again when it changes.
#[derive(Default, PartialEq)]
pub(super) struct Layout {
    pub maze_number: u64,
    pub theme: Theme,
    walls: WallKinds,
    uses_tiles: bool,
    has_ribbons: bool,
    /// Each lane's lens, and whether the lane is ruled.
    lanes: Vec<(Lens, bool)>,
}

/// One lane's picture, and where on the screen it lands.
pub(crate) struct LaneView<'a> {
    pub lane: usize,
    pub lens: &'a Lens,
    pub picture: Picture<'a>,
    /// Whether ribbons take the place of the walls.
    pub has_ribbons: bool,
    /// The picture that the step under way started from.
    before: Option<Picture<'a>>,
}

/// The place for a thin wall, while a step may be changing it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct WallChange {
    pub from: WallState,
    pub to: WallState,
    pub share: f32,
}

impl WallChange {
    /// Whether it is being opened or built.
    pub fn slides(self) -> bool {
        (self.from == WallState::Absent) != (self.to == WallState::Absent)
    }

    /// The share of its length that stands.
    pub fn standing(self) -> f32 {
        match (self.from, self.to) {
            (WallState::Absent, _) => self.share,
            (_, WallState::Absent) => 1.0 - self.share,
            _ => 1.0,
        }
    }

    /// A wall that slides keeps its colour, and any other fades to its new one.
    pub fn colour(self, picture: &Picture) -> Rgb {
        if self.slides() {
            return picture.wall_colour(self.from.max(self.to));
        }
        let from = picture.wall_colour(self.from);
        from.mix(picture.wall_colour(self.to), self.share)
    }
}

impl LaneView<'_> {
    /// The cells in view, without those that a mask leaves out.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let cells = self.lens.visible_cells();
        cells.filter(|&cell| self.picture.maze.find(cell).is_some())
    }

    /// The edges of those cells, each once. Ribbons have none.
    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        let cells = (!self.has_ribbons).then(|| self.cells());
        cells
            .into_iter()
            .flatten()
            .flat_map(|cell| new_edges(self.picture.maze, cell))
    }

    pub fn step_events(&self) -> Option<&StepEvents> {
        self.picture.timeline()?.step_events()
    }

    /// How much of a cell's visit has happened, if any has.
    pub fn visit_share(&self, cell: CellId) -> Option<f32> {
        let timeline = self.picture.timeline()?;
        let visit = timeline.record().stamps(cell).visited;
        match self.step_events() {
            _ if visit > timeline.step() => None,
            Some(events) if visit == timeline.step() => Some(events.cell_share(cell)),
            _ => Some(1.0),
        }
    }

    pub fn colour(&self, cell: CellId) -> Rgb {
        let after = self.picture.colour(cell);
        let before = self.before.as_ref().map(|before| before.colour(cell));
        match before.zip(self.step_events()) {
            Some((before, step_events)) if before != after => {
                before.mix(after, step_events.cell_share(cell))
            }
            _ => after,
        }
    }

    pub fn wall(&self, [one, other]: [CellId; 2]) -> WallChange {
        let to = self.picture.wall(one, other);
        let before = self.before.as_ref();
        let from = before.map_or(to, |before| before.wall(one, other));
        let share = match self.step_events() {
            Some(events) if from != to => events.wall_share(),
            _ => 1.0,
        };
        WallChange { from, to, share }
    }
}

/// The parts of the model that the board shows.
#[derive(SystemParam)]
pub(crate) struct Board<'w> {
    pub scene: Res<'w, Scene>,
    pub overlay: Res<'w, Overlay>,
    pub interface: Res<'w, Interface>,
    solvers: Res<'w, Solvers>,
    pub viewpoint: Res<'w, Viewpoint>,
    tree_view: Res<'w, TreeView>,
    heat: Res<'w, Heat>,
    preferences: Res<'w, Preferences>,
    budget: Res<'w, TileBudget>,
}

impl Board<'_> {
    /// One for each maze on show. There are none while trees have taken their place.
    pub fn lenses(&self) -> &[Lens] {
        if self.tree_view.maze_faded() == 1.0 {
            return &[];
        }
        &self.viewpoint.lenses
    }

    pub fn footprints(&self) -> Option<&Footprints> {
        Some(&self.overlay.player.as_ref()?.footprints)
    }

    /// Whether the maze's cells are anything but one whole rectangle of squares.
    pub fn is_shaped(&self) -> bool {
        self.scene.maze().is_some_and(|maze| !maze.is_rectangle())
    }

    /// Whether the maze is woven, and its cells are large enough to show that.
    pub fn has_ribbons(&self) -> bool {
        self.scene.maze().is_some_and(|maze| maze.is_woven())
            && self.uses_tiles()
            && self.lenses().iter().all(Lens::has_room_for_markers)
    }

    /// Whether faint lines part the cells.
    pub fn is_ruled(&self, lens: &Lens) -> bool {
        (self.overlay.is_ruled || self.scene.walls.is_only_solid())
            && self.shows_detail(lens)
            && !self.has_ribbons()
    }

    /// Whether cells and walls are entities. If not, chunks or patches show them.
    pub fn uses_tiles(&self) -> bool {
        let in_view: usize = self.lenses().iter().map(Lens::visible_count).sum();
        let cost = if self.is_shaped() { SHAPED_COST } else { 1 };
        in_view * cost <= self.budget.0 && self.lenses().iter().all(|lens| lens.pitch >= 2.0)
    }

    pub(super) fn layout(&self) -> Layout {
        let lanes = self
            .lenses()
            .iter()
            .map(|lens| (*lens, self.is_ruled(lens)));
        Layout {
            maze_number: self.scene.maze_number,
            theme: self.preferences.theme(),
            walls: self.scene.walls,
            uses_tiles: self.uses_tiles(),
            has_ribbons: self.has_ribbons(),
            lanes: lanes.collect(),
        }
    }

    /// Whether cells are large and few enough for patterns on them.
    pub fn shows_detail(&self, lens: &Lens) -> bool {
        lens.pitch >= 14.0 && lens.visible_count() <= self.budget.0
    }

    pub fn views(&self) -> Vec<LaneView<'_>> {
        (0..self.lenses().len())
            .filter_map(|lane| self.view(lane))
            .collect()
    }

    /// The views, or none if textures show the cells.
    pub fn tiled_views(&self) -> Vec<LaneView<'_>> {
        if self.uses_tiles() {
            self.views()
        } else {
            Vec::new()
        }
    }

    /// The views whose cells have room for patterns.
    pub fn detailed_views(&self) -> impl Iterator<Item = LaneView<'_>> {
        let views = self.views().into_iter();
        views.filter(|view| self.shows_detail(view.lens))
    }

    fn view(&self, lane: usize) -> Option<LaneView<'_>> {
        let lens = self.lenses().get(lane)?;
        let timeline = self.solvers.timeline(lane);
        let maze = match timeline {
            Some(timeline) => timeline.maze(),
            None => self.scene.maze()?,
        };
        let traces = match (timeline, self.footprints()) {
            (Some(timeline), _) => Traces::Run(timeline),
            (None, Some(footprints)) => Traces::Walk(&footprints.trodden),
            (None, None) => Traces::None,
        };
        let is_being_carved =
            timeline.is_some_and(|timeline| timeline.is_generation() && !timeline.is_at_end());
        let mut picture =
            Picture::new(maze, traces, self.preferences.palette()).at_pitch(lens.pitch);
        if !is_being_carved {
            picture.heat = self.heat.0.as_ref();
        }
        Some(LaneView {
            lane,
            lens,
            picture,
            has_ribbons: self.has_ribbons(),
            before: picture.before(),
        })
    }
}
