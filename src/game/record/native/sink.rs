//! The trait through which the encoder writes any kind of recording, and its GIF file.

use std::{
    fs::File,
    io::{self, BufWriter},
    path::PathBuf,
};

use image::RgbaImage;

use super::destination::Destination;
use crate::{
    game::record::{frames::VideoSpec, gif::Gif},
    support::output::Draft,
};

/// An output that takes frames. One that is dropped unfinished leaves nothing behind.
pub(super) trait Sink: Send {
    /// Shows `frame` for `count` frame times.
    fn write(&mut self, frame: &RgbaImage, count: u64) -> io::Result<()>;

    /// Puts the result in its place, and returns its path.
    fn finish(self: Box<Self>, place: &Destination) -> io::Result<PathBuf>;
}

pub(super) struct GifFile {
    gif: Gif<BufWriter<File>>,
    draft: Draft,
}

impl GifFile {
    pub fn start(draft: Draft, spec: VideoSpec) -> io::Result<Self> {
        let gif = Gif::start(BufWriter::new(draft.handle()?), spec)?;
        Ok(Self { gif, draft })
    }
}

impl Sink for GifFile {
    fn write(&mut self, frame: &RgbaImage, count: u64) -> io::Result<()> {
        self.gif.write(frame, count)
    }

    fn finish(self: Box<Self>, place: &Destination) -> io::Result<PathBuf> {
        let file = self.gif.finish()?;
        file.into_inner().map_err(io::IntoInnerError::into_error)?;
        place.publish(self.draft)
    }
}
