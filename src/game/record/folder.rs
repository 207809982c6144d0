//! A folder of numbered PNGs.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use image::{ExtendedColorType, ImageEncoder, RgbaImage, codecs::png::PngEncoder};
use tempfile::TempDir;

use super::encoder::Sink;
use crate::files;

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

pub(super) struct Folder {
    draft: TempDir,
    path: PathBuf,
    frames: u64,
}

/// The frames of an earlier recording in `path`, which may be replaced. Anything else is in the way.
fn earlier_frames(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.exists() {
        return Ok(Vec::new());
    }
    let frame = |entry: io::Result<fs::DirEntry>| {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_frame = name
            .strip_prefix("frame-")
            .and_then(|rest| rest.strip_suffix(".png"))
            .is_some_and(|number| number.parse::<u64>().is_ok());
        if is_frame {
            Ok(entry.path())
        } else {
            Err(io::Error::other(
                "the folder holds other files; name a new or empty one",
            ))
        }
    };
    fs::read_dir(path)?.map(frame).collect()
}

impl Folder {
    pub fn start(path: &Path) -> io::Result<Self> {
        earlier_frames(path)?;
        let beside = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        Ok(Self {
            draft: tempfile::Builder::new()
                .prefix(".mazescope-")
                .tempdir_in(files::folder_of(&beside))?,
            path: path.to_owned(),
            frames: 0,
        })
    }
}

impl Sink for Folder {
    fn write(&mut self, frame: &RgbaImage, count: u64) -> io::Result<()> {
        let png = png_of(frame)?;
        let first = self.frames;
        self.frames += count;
        (first..self.frames).try_for_each(|number| {
            fs::write(
                self.draft.path().join(format!("frame-{number:05}.png")),
                &png,
            )
        })
    }

    fn finish(self: Box<Self>) -> io::Result<PathBuf> {
        earlier_frames(&self.path)?
            .into_iter()
            .try_for_each(fs::remove_file)?;
        fs::create_dir_all(&self.path)?;
        for entry in fs::read_dir(self.draft.path())?.collect::<io::Result<Vec<_>>>()? {
            fs::rename(entry.path(), self.path.join(entry.file_name()))?;
        }
        Ok(self.path)
    }
}
