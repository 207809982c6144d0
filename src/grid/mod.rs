//! Where the cells of a maze are. Nothing here knows of pixels, walls or colours.

mod geometry;
mod square;

pub(crate) use geometry::{Area, Edge, Geometry, Point};
pub(crate) use square::SquareGrid;
