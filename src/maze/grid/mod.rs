//! Which cells are neighbours, and where they are. Nothing here knows of pixels, walls or colours.
//!
//! Each shape of cell is a file that implements `Tiling`. A [`Lattice`] is one of them at a size,
//! on one floor or several.

mod bearing;
mod circle;
mod floors;
mod hex;
mod kind;
mod lattice;
mod plane;
mod route;
mod sight;
mod square;
#[cfg(test)]
mod tests;
mod tiling;
mod triangle;

pub use kind::Grid;
pub(crate) use {
    bearing::{Bearing, SidePreference},
    lattice::{Edge, Floors, Lattice},
    plane::{Area, Point, Segment},
    sight::SIGHT,
    tiling::Crossing,
};
