//! How a maze looks, decided once for the board, the legend, the stills and the terminal.
//!
//! | Question | Answered by |
//! |---|---|
//! | Where does a wall stand? | [`walls`] |
//! | What is this cell now, and what colour is that? | [`Picture`], then [`shade`] |
//! | What does the goal, or any other mark, look like? | [`Marker`] |
//!
//! Places come from a [`Lattice`](crate::grid::Lattice). Nothing here needs a GPU.

mod blocks;
mod cells;
mod emphasis;
mod figure;
pub(crate) mod fonts;
pub(crate) mod lettering;
mod marker;
mod mist;
mod mosaic;
mod palette;
pub(crate) mod pdf;
mod pen;
mod plate;
mod player;
mod raster;
mod shade;
mod still;
mod svg;
#[cfg(test)]
mod tests;
mod text;
mod thumbnail;
mod walls;

pub(crate) use blocks::{Blocks, Symbols};
pub(crate) use cells::{GLOW, Picture, Traces};
pub(crate) use emphasis::Emphasis;
pub(crate) use figure::{Figure, Inked};
pub(crate) use marker::{Contour, Marker, route_width};
pub(crate) use mist::{Mist, Visibility};
pub(crate) use mosaic::{Grout, Mosaic, Seam, Window};
pub(crate) use palette::{Palette, Rgb, Theme, Tone};
pub(crate) use plate::{Corners, Emit, Plate};
pub(crate) use player::Expression;
pub(crate) use raster::{paint, write_png};
pub(crate) use shade::{Ground, Role};
pub(crate) use still::{Finish, Shading, Solved, Still, Style};
pub(crate) use svg::{write_svg, xml_text};
pub(crate) use text::{Glyph, TextPicture};
pub(crate) use thumbnail::thumbnail;
pub(crate) use walls::WallState;
