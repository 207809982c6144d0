//! A recording of the canvas: a GIF that grows in memory, and is downloaded when it ends.

use std::path::PathBuf;

use anyhow::Context;
use bevy::math::UVec2;
use image::{RgbaImage, imageops};

use super::{
    frames::{Showing, Spec},
    gif::Gif,
};
use crate::{game::platform::host::page, picture::Palette};

/// Frames are encoded between the game's own, so they are few and small.
const FPS: u32 = 20;
const LONGEST_SIDE: u32 = 1600;
const MOST_BYTES: usize = 200 << 20;

/// Its GIF is started by the first frame, whose size it keeps.
pub(super) struct LiveRecording(Option<Rolling>);

struct Rolling {
    gif: Gif<Vec<u8>>,
    spec: Spec,
    showing: Showing,
}

impl LiveRecording {
    pub fn prepare() -> Self {
        Self(None)
    }

    pub fn fps(&self) -> u32 {
        FPS
    }

    pub fn is_full(&self) -> bool {
        (self.0.as_ref()).is_some_and(|rolling| rolling.gif.output().len() > MOST_BYTES)
    }

    pub fn take_in(
        &mut self,
        number: u64,
        picture: RgbaImage,
        palette: &'static Palette,
    ) -> anyhow::Result<()> {
        let picture = shrunk(picture);
        let Rolling { gif, spec, showing } = match &mut self.0 {
            Some(rolling) => rolling,
            none => {
                let spec = Spec {
                    pixels: picture.dimensions().into(),
                    fps: FPS,
                    palette,
                };
                none.insert(Rolling {
                    gif: Gif::start(Vec::new(), spec)?,
                    spec,
                    showing: Showing::default(),
                })
            }
        };
        showing.pass_to(number, |picture, count| gif.write(picture, count))?;
        showing.show(picture, *spec);
        Ok(())
    }

    pub fn finish(self, frames: u64) -> anyhow::Result<PathBuf> {
        let rolling = self.0;
        let Rolling {
            mut gif, showing, ..
        } = rolling.context("the recording was stopped before its first frame")?;
        showing.end(frames, |picture, count| gif.write(picture, count))?;
        Ok(downloaded("mazescope.gif", &gif.finish()?))
    }
}

/// By a whole factor, which keeps walls equally thick.
fn shrunk(picture: RgbaImage) -> RgbaImage {
    let size = UVec2::from(picture.dimensions());
    match size.max_element().div_ceil(LONGEST_SIDE) {
        0 | 1 => picture,
        factor => {
            let size = (size / factor).max(UVec2::ONE);
            imageops::thumbnail(&picture, size.x, size.y)
        }
    }
}

pub(super) fn save_snapshot(png: &[u8]) -> anyhow::Result<PathBuf> {
    Ok(downloaded("mazescope.png", png))
}

fn downloaded(name: &str, bytes: &[u8]) -> PathBuf {
    page::download(name, bytes);
    name.into()
}
