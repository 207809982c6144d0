//! What the board's systems may read.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::model::{Footprints, Heat, Lens, Overlay, Preferences, Scene, Solvers, Viewpoint},
    picture::{Picture, Traces},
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
}

#[derive(SystemParam)]
pub(crate) struct Board<'w> {
    pub scene: Res<'w, Scene>,
    pub overlay: Res<'w, Overlay>,
    pub footprints: Option<Res<'w, Footprints>>,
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

    pub fn uses_tiles(&self) -> bool {
        let in_view: usize = self.lenses().iter().map(Lens::visible_count).sum();
        in_view <= self.budget.0 && self.lenses().iter().all(|lens| lens.pitch >= 2.0)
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

    fn view(&self, lane: usize) -> Option<View<'_>> {
        let lens = self.lenses().get(lane)?;
        let timeline = self.solvers.timeline(lane);
        let maze = match timeline {
            Some(timeline) => timeline.maze(),
            None => self.scene.maze()?,
        };
        let traces = match (timeline, &self.footprints) {
            (Some(timeline), _) => Traces::Run(timeline),
            (None, Some(footprints)) => Traces::Walk {
                trodden: &footprints.trodden,
                sight: footprints.is_foggy.then_some(&footprints.seen),
            },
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
        })
    }
}
