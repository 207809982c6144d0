//! A folder of numbered PNGs.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use image::RgbaImage;

use super::{destination::Destination, sink::Sink};
use crate::{
    game::record::frames::png_of,
    support::{
        files,
        output::{self, DraftFolder},
    },
};

pub(super) struct PngFolder {
    draft: DraftFolder,
    frames: u64,
}

fn frame_name(number: u64) -> String {
    format!("frame-{number:05}.png")
}

fn is_frame_name(name: &str) -> bool {
    let number = name
        .strip_prefix("frame-")
        .and_then(|rest| rest.strip_suffix(".png"));
    number
        .and_then(|number| number.parse().ok())
        .is_some_and(|number| frame_name(number) == name)
}

/// Whether this is a file that the system adds by itself, so that its folder still counts as empty.
fn is_clutter(name: &str) -> bool {
    name.starts_with('.')
        || matches!(
            name,
            "Thumbs.db" | "desktop.ini" | "lost+found" | "System Volume Information"
        )
}

/// The frames of an earlier recording in `folder`, which may be replaced.
fn earlier_frames(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut frames = Vec::new();
    if !folder.exists() {
        return Ok(frames);
    }
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if is_frame_name(&name) && entry.file_type()?.is_file() && !files::was_read(&entry.path()) {
            frames.push(entry.path());
        } else if !is_clutter(&name) {
            return Err(io::Error::other(format!(
                "the folder holds other files, such as {name}; name a new or empty one"
            )));
        }
    }
    Ok(frames)
}

impl PngFolder {
    pub fn start(path: &Path) -> io::Result<Self> {
        earlier_frames(path)?;
        // A slash at the end is dropped, because it would hide that the path is a link.
        let draft = DraftFolder::for_folder(output::followed(path.components().as_path())?)?;
        Ok(Self { draft, frames: 0 })
    }
}

impl Sink for PngFolder {
    fn write(&mut self, frame: &RgbaImage, count: u64) -> io::Result<()> {
        let png = png_of(frame)?;
        let first = self.frames;
        self.frames += count;
        (first..self.frames).try_for_each(|number| self.draft.add(&frame_name(number), &png))
    }

    fn finish(self: Box<Self>, place: &Destination) -> io::Result<PathBuf> {
        // Other files may have arrived during the recording. They are kept, and cause no error.
        let outdated = earlier_frames(place.name()).unwrap_or_default();
        self.draft.publish(outdated)?;
        Ok(place.name().to_owned())
    }
}
