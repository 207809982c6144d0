//! What a mode adds to the board, or holds back from it.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Phase, PointerUse};
use crate::{
    Cell,
    maze::{
        Distances, Marks, WalkLine,
        grid::{Edge, Point},
    },
    picture::{Expression, Tone},
};

pub(super) fn plugin(app: &mut App) {
    let clear = |mut overlay: ResMut<Overlay>| *overlay = default();
    app.init_resource::<Overlay>()
        .init_resource::<Heat>()
        .add_systems(Update, clear.in_set(Phase::Forget));
}

/// What the mode wants on the board in this frame. Every frame begins with an empty one.
#[derive(Resource, Default)]
pub(crate) struct Overlay {
    pub highlights: Vec<Highlight>,
    pub marked_edges: Vec<MarkedEdge>,
    /// Lines on the main board, besides the run's own path.
    pub routes: Vec<RouteLine>,
    pub hints: Vec<Cell>,
    pub labels: Vec<CellLabel>,
    /// A player has a board of their own, after those of the runs.
    pub player: Option<PlayerPose>,
    /// Cells are hidden until the player has been near, or a run has reached them.
    pub is_foggy: bool,
    /// Faint lines part the cells, whatever the walls are.
    pub is_ruled: bool,
    /// The runs are shown for their results, so where they stopped is of no interest.
    pub hides_current: bool,
    /// Nothing on screen may give away which entry leaves next.
    pub hides_order: bool,
    pub hides_container: bool,
    /// A step to point at on the timeline.
    pub marked_step: Option<u32>,
    pub code_note: Option<CodeNote>,
    pub pointer: PointerUse,
}

impl Overlay {
    /// Frames cells of the first board.
    pub fn frame(&mut self, cells: impl IntoIterator<Item = Cell>, tone: Tone) {
        self.frame_in(0, cells, tone);
    }

    pub fn frame_in(&mut self, lane: usize, cells: impl IntoIterator<Item = Cell>, tone: Tone) {
        let framed = |cell| Highlight { lane, cell, tone };
        self.highlights.extend(cells.into_iter().map(framed));
    }

    pub fn mark_edges(&mut self, edges: impl IntoIterator<Item = Edge>, tone: Tone) {
        let marked = |edge| MarkedEdge { edge, tone };
        self.marked_edges.extend(edges.into_iter().map(marked));
    }

    pub fn route(&mut self, line: WalkLine, tone: Tone) {
        self.routes.push(RouteLine { line, tone });
    }

    pub fn label(&mut self, cell: Cell, words: String, is_waiting: bool) {
        self.labels.push(CellLabel {
            cell,
            words,
            is_waiting,
        });
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Highlight {
    pub lane: usize,
    pub cell: Cell,
    pub tone: Tone,
}

/// A few characters on a cell of the first board.
pub(crate) struct CellLabel {
    pub cell: Cell,
    pub words: String,
    pub is_waiting: bool,
}

/// A frame round one line of the code, with a few words beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CodeNote {
    pub line: usize,
    pub words: &'static str,
}

/// The place of a thin wall, pointed out.
#[derive(Clone, Copy)]
pub(crate) struct MarkedEdge {
    pub edge: Edge,
    pub tone: Tone,
}

pub(crate) struct RouteLine {
    pub line: WalkLine,
    pub tone: Tone,
}

pub(crate) struct PlayerPose {
    /// Where the figure stands, and the camera looks.
    pub point: Point,
    /// How far a hop or a bump has moved the figure from there.
    pub offset: Point,
    pub expression: Expression,
    pub footprints: Arc<Footprints>,
}

/// Where a player has been.
#[derive(Clone)]
pub(crate) struct Footprints {
    pub trodden: Marks,
    /// How many cells are trodden.
    pub count: u64,
    /// The cells that the player has been near.
    pub seen: Marks,
    pub seen_count: u64,
}

/// Each cell's distance from the start, while the heat map is on and once it has been measured.
#[derive(Resource, Default)]
pub(crate) struct Heat(pub Option<Distances>);
