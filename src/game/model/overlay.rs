//! What a mode adds to the board, or holds back from it.

use bevy::prelude::*;

use super::{Phase, PointerUse};
use crate::{
    Cell,
    grid::{Edge, Point},
    maze::{Distances, Marks},
    picture::Tone,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlay>()
        .init_resource::<Heat>()
        .add_systems(
            Update,
            (|mut overlay: ResMut<Overlay>| *overlay = default()).in_set(Phase::Forget),
        );
}

/// The mode writes it every frame.
#[derive(Resource, Default)]
pub(crate) struct Overlay {
    pub highlights: Vec<Highlight>,
    /// The place of the thin wall that a click would flip.
    pub pointed_edge: Option<Edge>,
    /// Lines on the first board, beside its run's own way.
    pub routes: Vec<Route>,
    pub hints: Vec<Cell>,
    pub player: Option<Point>,
    /// Faint lines part the cells, whatever the walls are.
    pub is_ruled: bool,
    /// The runs are shown for their results, so where they stopped is of no interest.
    pub hides_current: bool,
    /// Nothing on screen may give away which entry leaves next.
    pub hides_order: bool,
    /// A step to point at on the timeline.
    pub marked_step: Option<u32>,
    pub pointer: PointerUse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Highlight {
    pub lane: usize,
    pub cell: Cell,
    pub tone: Tone,
}

pub(crate) struct Route {
    pub points: Vec<Point>,
    pub tone: Tone,
}

/// Where a player has been. It exists only during a walk.
#[derive(Resource)]
pub(crate) struct Footprints {
    pub trodden: Marks,
    /// How many cells are trodden.
    pub count: u64,
    /// The cells that the player has been near.
    pub seen: Marks,
    /// Whether the others are hidden.
    pub is_foggy: bool,
}

/// Each cell's distance from the start, while the heat map is on and once it has been measured.
#[derive(Resource, Default)]
pub(crate) struct Heat(pub Option<Distances>);
