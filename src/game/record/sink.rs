//! What every kind of recording is to the encoder.

use std::{io, path::PathBuf};

use bevy::math::UVec2;
use image::RgbaImage;

use crate::picture::Palette;

#[derive(Clone, Copy)]
pub(super) struct Spec {
    pub pixels: UVec2,
    pub fps: u32,
    pub palette: &'static Palette,
}

/// Something that takes frames. Dropped unfinished, it leaves nothing behind.
pub(super) trait Sink: Send {
    /// Shows `frame` for `count` frame times.
    fn write(&mut self, frame: &RgbaImage, count: u64) -> io::Result<()>;

    /// Puts the result in its place, and says where that is.
    fn finish(self: Box<Self>) -> io::Result<PathBuf>;
}
