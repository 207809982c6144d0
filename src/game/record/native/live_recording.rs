//! A recording of the window, on its way to a file nearby.

use std::{io::Write, path::PathBuf};

use anyhow::Context;
use image::RgbaImage;

use super::{destination::Destination, encoder::Encoder, medium::Medium};
use crate::{game::record::frames::Spec, picture::Palette, support::output};

pub(crate) struct LiveRecording {
    medium: Medium,
    destination: Destination,
    /// Started by the first frame, whose size the video keeps.
    encoder: Option<Encoder>,
}

impl LiveRecording {
    /// It asks ffmpeg and the disk what can be done, and so is slow.
    pub fn prepare() -> Self {
        let medium = Medium::best();
        Self {
            medium,
            destination: Destination::nearby(medium.extension()),
            encoder: None,
        }
    }

    pub fn fps(&self) -> u32 {
        self.medium.usual_fps()
    }

    /// A disk that is full gives an error instead.
    pub fn is_full(&self) -> bool {
        false
    }

    pub fn take_in(
        &mut self,
        number: u64,
        picture: RgbaImage,
        palette: &'static Palette,
    ) -> anyhow::Result<()> {
        let spec = Spec {
            pixels: picture.dimensions().into(),
            fps: self.fps(),
            palette,
        };
        let encoder = match &mut self.encoder {
            Some(encoder) => encoder,
            none => none.insert(Encoder::start(self.medium, &self.destination, spec)?),
        };
        encoder.offer(number, picture)
    }

    pub fn finish(self, frames: u64) -> anyhow::Result<PathBuf> {
        let encoder = self.encoder;
        (encoder.context("the recording was stopped before its first frame")?).finish(frames)
    }
}

pub(crate) fn save_snapshot(png: &[u8]) -> anyhow::Result<PathBuf> {
    let destination = Destination::nearby("png");
    let attempt = || {
        let take = destination.draft()?;
        take.draft.handle()?.write_all(png)?;
        take.publish()
    };
    attempt().map_err(|error| output::cannot_write(destination.name(), &error))
}
