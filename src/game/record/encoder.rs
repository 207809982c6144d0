//! Encoding on its own thread, behind a short queue that keeps memory flat.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
    sync::mpsc::{self, SyncSender},
    thread::JoinHandle,
};

use anyhow::{anyhow, bail};
use bevy::math::UVec2;
use image::{RgbaImage, imageops};
use tempfile::NamedTempFile;

use super::{
    ffmpeg::{Codec, Ffmpeg},
    folder::Folder,
    gif::Gif,
};
use crate::{files, render::Palette};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Medium {
    Video(Codec),
    Gif,
    Folder,
}

impl Medium {
    pub fn for_path(path: &Path) -> anyhow::Result<Self> {
        let names_folder = path
            .as_os_str()
            .to_string_lossy()
            .ends_with(std::path::is_separator);
        match path
            .extension()
            .map(|extension| extension.to_string_lossy().to_lowercase())
            .as_deref()
        {
            _ if files::is_standard_stream(path) => {
                bail!("a recording needs a file name, such as demo.mp4")
            }
            _ if names_folder => Ok(Self::Folder),
            Some("mp4") => Ok(Self::Video(Codec::H264)),
            Some("webm") => Ok(Self::Video(Codec::Vp9)),
            Some("gif") => Ok(Self::Gif),
            None => Ok(Self::Folder),
            Some(_) if path.is_dir() => Ok(Self::Folder),
            Some(_) => bail!(
                "cannot record {}: expected .mp4, .webm, .gif, or a folder with no extension for PNGs",
                files::shown(path)
            ),
        }
    }
}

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

/// Where a finished file goes.
#[derive(Clone)]
pub(super) enum Destination {
    Exactly(PathBuf),
    /// `mazescope-001.EXTENSION` in a folder, or the next number that is free.
    Numbered {
        folder: PathBuf,
        extension: &'static str,
    },
}

/// A file being written under a temporary name.
pub(super) struct Draft {
    file: NamedTempFile,
    destination: Destination,
}

impl Destination {
    pub fn path(&self, number: u32) -> PathBuf {
        match self {
            Self::Exactly(path) => path.clone(),
            Self::Numbered { folder, extension } => {
                folder.join(format!("mazescope-{number:03}.{extension}"))
            }
        }
    }

    pub fn draft(&self) -> io::Result<Draft> {
        Ok(Draft {
            file: files::draft_for(&self.path(0))?,
            destination: self.clone(),
        })
    }
}

impl Draft {
    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn handle(&self) -> io::Result<File> {
        self.file.as_file().try_clone()
    }

    pub fn publish(mut self) -> io::Result<PathBuf> {
        self.file.as_file().sync_all()?;
        if let Destination::Exactly(path) = self.destination {
            self.file.persist(&path)?;
            return Ok(path);
        }
        for path in (1..=u32::MAX).map(|number| self.destination.path(number)) {
            match self.file.persist_noclobber(&path) {
                Ok(_) => return Ok(path),
                Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => {
                    self.file = taken.file
                }
                Err(failure) => return Err(failure.error),
            }
        }
        Err(io::Error::other("every name is taken"))
    }
}

enum Message {
    /// A picture that lasts from this frame number until the next picture.
    Frame(u64, RgbaImage),
    End(u64),
}

pub(super) struct Encoder {
    sender: Option<SyncSender<Message>>,
    thread: Option<JoinHandle<io::Result<PathBuf>>>,
    name: PathBuf,
}

impl Encoder {
    /// Fails at once if the output cannot be written.
    pub fn start(medium: Medium, destination: &Destination, spec: Spec) -> anyhow::Result<Self> {
        let name = if let Destination::Numbered { folder, .. } = destination {
            folder.clone()
        } else {
            destination.path(0)
        };
        let open = || -> io::Result<Self> {
            let sink: Box<dyn Sink> = match medium {
                Medium::Video(codec) => Box::new(Ffmpeg::start(codec, destination.draft()?, spec)?),
                Medium::Gif => Box::new(Gif::start(destination.draft()?, spec)?),
                Medium::Folder => Box::new(Folder::start(&name)?),
            };
            let (sender, receiver) = mpsc::sync_channel(3);
            let thread =
                std::thread::Builder::new().spawn(move || encode(sink, &receiver, spec))?;
            Ok(Self {
                sender: Some(sender),
                thread: Some(thread),
                name: name.clone(),
            })
        };
        open().map_err(|error| files::cannot_write(&name, &error))
    }

    /// Waits for room in the queue.
    pub fn push(&mut self, number: u64, frame: RgbaImage) -> anyhow::Result<()> {
        let sent = self
            .sender
            .as_ref()
            .is_some_and(|sender| sender.send(Message::Frame(number, frame)).is_ok());
        if sent { Ok(()) } else { self.join().map(drop) }
    }

    /// Drops the frame if the queue is full, so that the one before lasts longer.
    pub fn offer(&mut self, number: u64, frame: RgbaImage) -> anyhow::Result<()> {
        match self
            .sender
            .as_ref()
            .map(|sender| sender.try_send(Message::Frame(number, frame)))
        {
            Some(Ok(()) | Err(mpsc::TrySendError::Full(_))) => Ok(()),
            _ => self.join().map(drop),
        }
    }

    pub fn finish(mut self, frames: u64) -> anyhow::Result<PathBuf> {
        // If the thread has gone, joining it says why.
        let _ = self
            .sender
            .as_ref()
            .map(|sender| sender.send(Message::End(frames)));
        self.join()
    }

    fn join(&mut self) -> anyhow::Result<PathBuf> {
        self.sender = None;
        let outcome = self
            .thread
            .take()
            .and_then(|thread| thread.join().ok())
            .ok_or_else(|| anyhow!("the encoder stopped unexpectedly"))?;
        outcome.map_err(|error| files::cannot_write(&self.name, &error))
    }
}

impl Drop for Encoder {
    /// Waits until an unfinished sink has cleaned up after itself.
    fn drop(&mut self) {
        let _ = self.join();
    }
}

fn encode(
    mut sink: Box<dyn Sink>,
    receiver: &mpsc::Receiver<Message>,
    spec: Spec,
) -> io::Result<PathBuf> {
    let (mut shown, mut written): (Option<RgbaImage>, u64) = (None, 0);
    for message in receiver {
        let (Message::Frame(until, _) | Message::End(until)) = message;
        let until = if matches!(message, Message::End(_)) {
            until.max(written + 1)
        } else {
            until
        };
        if let Some(frame) = shown.as_ref().filter(|_| until > written) {
            sink.write(frame, until - written)?;
            written = until;
        }
        match message {
            Message::Frame(_, frame) => shown = Some(letterboxed(frame, spec)),
            Message::End(_) if shown.is_some() => return sink.finish(),
            Message::End(_) => break,
        }
    }
    Err(io::Error::other("no frame was recorded"))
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
