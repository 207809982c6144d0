//! Single frames: their size, how long each is shown, and one as a PNG.

use std::io;

use bevy::math::UVec2;
use image::{ExtendedColorType, ImageEncoder, RgbaImage, codecs::png::PngEncoder, imageops};

use crate::picture::Palette;

#[derive(Clone, Copy)]
pub(super) struct Spec {
    pub pixels: UVec2,
    pub fps: u32,
    pub palette: &'static Palette,
}

/// The latest picture, which waits for the next one to tell how long it lasts.
#[derive(Default)]
pub(super) struct Showing {
    picture: Option<RgbaImage>,
    frames_written: u64,
}

impl Showing {
    /// Gives `write` the picture and the frames that it has lasted, if it has lasted any.
    pub fn pass_to(
        &mut self,
        number: u64,
        write: impl FnOnce(&RgbaImage, u64) -> io::Result<()>,
    ) -> io::Result<()> {
        if let Some(picture) = (self.picture.as_ref()).filter(|_| number > self.frames_written) {
            write(picture, number - self.frames_written)?;
            self.frames_written = number;
        }
        Ok(())
    }

    pub fn show(&mut self, picture: RgbaImage, spec: Spec) {
        self.picture = Some(letterboxed(picture, spec));
    }

    /// The last picture gets at least one frame.
    pub fn end(
        mut self,
        frames: u64,
        write: impl FnOnce(&RgbaImage, u64) -> io::Result<()>,
    ) -> io::Result<()> {
        if self.picture.is_none() {
            return Err(io::Error::other("no frame was recorded"));
        }
        self.pass_to(frames.max(self.frames_written + 1), write)
    }
}

/// A frame of a resized window, fitted into the size that the recording began with.
fn letterboxed(frame: RgbaImage, spec: Spec) -> RgbaImage {
    let size = UVec2::from(frame.dimensions());
    if size == spec.pixels {
        return frame;
    }
    let fitted = (size.as_vec2() * (spec.pixels.as_vec2() / size.as_vec2()).min_element())
        .as_uvec2()
        .clamp(UVec2::ONE, spec.pixels);
    let [red, green, blue] = spec.palette.backdrop.0;
    let mut canvas = RgbaImage::from_pixel(
        spec.pixels.x,
        spec.pixels.y,
        image::Rgba([red, green, blue, 255]),
    );
    let margin = (spec.pixels - fitted) / 2;
    imageops::replace(
        &mut canvas,
        &imageops::resize(&frame, fitted.x, fitted.y, imageops::FilterType::Triangle),
        margin.x.into(),
        margin.y.into(),
    );
    canvas
}

pub(super) fn png_of(frame: &RgbaImage) -> io::Result<Vec<u8>> {
    let opaque: Vec<u8> = frame
        .pixels()
        .flat_map(|pixel| [pixel[0], pixel[1], pixel[2]])
        .collect();
    let mut png = Vec::new();
    PngEncoder::new(&mut png)
        .write_image(
            &opaque,
            frame.width(),
            frame.height(),
            ExtendedColorType::Rgb8,
        )
        .map_err(io::Error::other)?;
    Ok(png)
}
