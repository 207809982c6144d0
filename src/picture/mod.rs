//! How a maze looks, decided once for the board, the legend, the stills and the terminal.
//!
//! | Question | Answered by |
//! |---|---|
//! | Where does a wall stand? | [`walls`] |
//! | What is this cell now, and what colour is that? | [`Picture`], then [`shade`] |
//! | What does the goal, or any other mark, look like? | [`Marker`] |
//! | How does one passage pass under another? | [`Ribbon`] |
//!
//! Places come from a [`Lattice`](crate::maze::grid::Lattice). Nothing here needs a GPU.

mod blocks;
mod cell_raster;
mod cells;
mod coverage;
mod emphasis;
mod figure;
mod fog_image;
pub(crate) mod fonts;
pub(crate) mod lettering;
mod link_sign;
mod marker;
mod maze_figures;
mod palette;
pub(crate) mod pdf;
mod pen;
mod player;
mod raster;
mod ribbon;
mod shade;
mod still;
mod svg;
#[cfg(test)]
mod tests;
mod text;
mod thumbnail;
mod walls;

pub(crate) use blocks::{Blocks, Symbols};
pub(crate) use cell_raster::{CellBorder, CellRaster, RasterWindow, WallStyle};
pub(crate) use cells::{GLOW, Picture, Traces};
pub(crate) use coverage::{MaskWindow, layer_of};
pub(crate) use emphasis::Emphasis;
pub(crate) use figure::{ColouredFigure, Figure};
pub(crate) use fog_image::{FogImage, FogState};
pub(crate) use link_sign::{FLOOR_LABEL_SHAPE, LinkSign};
pub(crate) use marker::{CellOutline, Marker, route_width};
pub(crate) use maze_figures::{Corners, Emit, MazeFigures};
pub(crate) use palette::{Palette, Rgb, Theme, Tone};
pub(crate) use player::Expression;
pub(crate) use raster::{erase, paint, png_of};
pub(crate) use ribbon::{RIBBON_TINT, Ribbon, RibbonSizes, way_of};
pub(crate) use shade::{CellRole, Ground};
pub(crate) use still::{Shading, Solved, Still, StillKind, StillStyle};
pub(crate) use svg::{svg_element, svg_of, xml_text};
pub(crate) use text::{Glyph, TextFloor, TextPicture, key_to_signs};
pub(crate) use thumbnail::thumbnail;
pub(crate) use walls::{WallState, new_edges};
