//! What the board's systems may read.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::model::{
        Footprints, Heat, Interface, Lens, Overlay, Preferences, Scene, Solvers, Viewpoint,
    },
    maze::{Cell, CellId},
    picture::{Picture, Rgb, Traces, WallState},
    timeline::StepEvents,
};

/// The most cells in view that get an entity each.
#[derive(Resource)]
pub(crate) struct TileBudget(pub usize);

impl Default for TileBudget {
    fn default() -> Self {
        Self(6400)
    }
}

/// One lane's picture, and where it lands.
pub(crate) struct View<'a> {
    pub lane: usize,
    pub lens: &'a Lens,
    pub picture: Picture<'a>,
    /// What a step that is under way starts from.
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
}

impl View<'_> {
    pub fn step_events(&self) -> Option<&StepEvents> {
        self.picture.timeline()?.step_events()
    }

    /// How much of a cell's visit has happened, if any has.
    pub fn visit_share(&self, cell: CellId) -> Option<f32> {
        let timeline = self.picture.timeline()?;
        let visit = timeline.record().stamps(cell).visited;
        let step_events = self.step_events().filter(|_| visit == timeline.step());
        (visit <= timeline.step())
            .then(|| step_events.map_or(1.0, |step_events| step_events.cell_share(cell)))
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
        let step_events = self.step_events().filter(|_| from != to);
        WallChange {
            from,
            to,
            share: step_events.map_or(1.0, StepEvents::wall_share),
        }
    }
}

#[derive(SystemParam)]
pub(crate) struct Board<'w> {
    pub scene: Res<'w, Scene>,
    pub overlay: Res<'w, Overlay>,
    pub interface: Res<'w, Interface>,
    solvers: Res<'w, Solvers>,
    viewpoint: Res<'w, Viewpoint>,
    heat: Res<'w, Heat>,
    preferences: Res<'w, Preferences>,
    budget: Res<'w, TileBudget>,
}

impl Board<'_> {
    pub fn lenses(&self) -> &[Lens] {
        &self.viewpoint.lenses
    }

    pub fn main_lane(&self) -> usize {
        self.viewpoint.main_lane()
    }

    pub fn is_aside(&self, lane: usize) -> bool {
        self.viewpoint.is_aside(lane)
    }

    pub fn main_lens(&self) -> Option<&Lens> {
        self.viewpoint.main_lens()
    }

    pub fn footprints(&self) -> Option<&Footprints> {
        Some(&self.overlay.player.as_ref()?.footprints)
    }

    /// Whether the maze is anything but a whole rectangle of squares.
    pub fn is_shaped(&self) -> bool {
        self.scene.maze().is_some_and(|maze| !maze.is_plain())
    }

    /// Whether faint lines part the cells.
    pub fn is_ruled(&self, lens: &Lens) -> bool {
        (self.overlay.is_ruled || self.scene.walls.is_only_solid()) && self.shows_detail(lens)
    }

    pub fn uses_tiles(&self) -> bool {
        let in_view: usize = self.lenses().iter().map(Lens::visible_count).sum();
        !self.is_shaped()
            && in_view <= self.budget.0
            && self.lenses().iter().all(|lens| lens.pitch >= 2.0)
    }

    /// Whether cells are large and few enough for patterns on them.
    pub fn shows_detail(&self, lens: &Lens) -> bool {
        lens.pitch >= 14.0 && lens.visible_count() <= self.budget.0
    }

    pub fn views(&self) -> Vec<View<'_>> {
        (0..self.lenses().len())
            .filter_map(|lane| self.view(lane))
            .collect()
    }

    /// What `place` puts on each cell in view, in the lanes whose cells are large enough for it.
    pub(super) fn on_detailed_cells<P>(
        &self,
        is_wanted: impl Fn(&View) -> bool,
        mut place: impl FnMut(&View, Cell) -> Option<P>,
    ) -> Vec<P> {
        let mut placed = Vec::new();
        for view in self.views() {
            if is_wanted(&view) && self.shows_detail(view.lens) {
                let cells = view.lens.visible_cells();
                placed.extend(cells.filter_map(|cell| place(&view, cell)));
            }
        }
        placed
    }

    fn view(&self, lane: usize) -> Option<View<'_>> {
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
        picture.heat = self.heat.0.as_ref().filter(|_| !is_being_carved);
        Some(View {
            lane,
            lens,
            picture,
            before: picture.before(),
        })
    }
}
