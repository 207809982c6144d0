//! Pictures that need no GPU: text, PNG and SVG. And the palette, which the game shares.

mod export;
mod lettering;
mod palette;
mod shape;
mod still;
mod text;

pub(crate) use export::{Export, Sheet};
pub(crate) use palette::{Palette, Rgb, Theme};
pub(crate) use still::Panel;
pub(crate) use text::{Detail, Glyph, Picture, write_result};
