//! The pointer over a board, in the maze's own terms.

use bevy::prelude::*;

use super::{Intent, Needs};
use crate::{Cell, maze::grid::Point};

/// What the mode has the pointer do, besides zooming.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum PointerUse {
    /// A drag pans, and pointing at a cell shows its history.
    #[default]
    Inspect,
    /// As `Inspect`, and a click picks a cell or an entry.
    Pick,
    /// A drag is a stroke.
    Draw,
    /// A drag pans and a click picks a cell, but no cell's history is shown.
    Walk,
}

/// Which button of the mouse is down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StrokeButton {
    Primary,
    Secondary,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pointer {
    Pick(Cell),
    Press(Point, StrokeButton),
    Drag(Point),
    Release,
}

impl Intent for Pointer {
    fn needs(&self) -> Needs {
        match self {
            Self::Drag(_) => Needs::Nothing,
            _ => Needs::Scene,
        }
    }
}

/// What is under the pointer, as the panels last saw it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Hover {
    /// On a board.
    pub point: Option<Point>,
    /// On a board, or in the container.
    pub cell: Option<Cell>,
}
