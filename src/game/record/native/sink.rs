//! What every kind of recording is to the encoder.

use std::{
    fs::File,
    io::{self, BufWriter},
    path::PathBuf,
};

use image::RgbaImage;

use super::destination::PendingRecording;
use crate::game::record::{frames::Spec, gif::Gif};

/// Something that takes frames. Dropped unfinished, it leaves nothing behind.
pub(super) trait Sink: Send {
    /// Shows `frame` for `count` frame times.
    fn write(&mut self, frame: &RgbaImage, count: u64) -> io::Result<()>;

    /// Puts the result in its place, and says where that is.
    fn finish(self: Box<Self>) -> io::Result<PathBuf>;
}

pub(super) struct GifFile {
    gif: Gif<BufWriter<File>>,
    take: PendingRecording,
}

impl GifFile {
    pub fn start(take: PendingRecording, spec: Spec) -> io::Result<Self> {
        let gif = Gif::start(BufWriter::new(take.draft.handle()?), spec)?;
        Ok(Self { gif, take })
    }
}

impl Sink for GifFile {
    fn write(&mut self, frame: &RgbaImage, count: u64) -> io::Result<()> {
        self.gif.write(frame, count)
    }

    fn finish(self: Box<Self>) -> io::Result<PathBuf> {
        let file = self.gif.finish()?;
        file.into_inner().map_err(io::IntoInnerError::into_error)?;
        self.take.publish()
    }
}
