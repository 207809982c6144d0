//! The kinds of recording.

use std::{io, path::Path};

use anyhow::bail;

use super::{
    codec::{Codec, VideoFormat},
    destination::Destination,
    ffmpeg::Ffmpeg,
    folder::PngFolder,
    sink::{GifFile, Sink},
};
use crate::{
    game::record::frames::VideoSpec,
    support::{files, output},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RecordingKind {
    Video(Codec),
    Gif,
    Folder,
}

impl RecordingKind {
    pub fn for_path(path: &Path) -> anyhow::Result<Self> {
        let video = |format| {
            Codec::for_format(format)
                .map(Self::Video)
                .map_err(|error| output::cannot_write(path, &error))
        };
        let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        let extension = path
            .extension()
            .map(|it| it.to_string_lossy().to_lowercase());
        match extension.as_deref() {
            _ if files::is_standard_stream(path) => {
                bail!("a recording needs a file name, such as demo.mp4")
            }
            _ if names_folder => Ok(Self::Folder),
            Some("mp4") => video(VideoFormat::Mp4),
            Some("webm") => video(VideoFormat::WebM),
            Some("gif") => Ok(Self::Gif),
            None => Ok(Self::Folder),
            Some(_) if path.is_dir() => Ok(Self::Folder),
            Some(_) => bail!(
                "cannot record {}: expected .mp4, .webm, .gif, or a folder with no extension for PNGs",
                files::shown(path)
            ),
        }
    }

    /// The best kind of single file that this computer can make.
    pub fn best() -> Self {
        Codec::for_format(VideoFormat::Mp4)
            .or_else(|_| Codec::for_format(VideoFormat::WebM))
            .map_or(Self::Gif, Self::Video)
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Video(codec) => codec.format.extension(),
            Self::Gif => "gif",
            Self::Folder => "",
        }
    }

    pub fn usual_fps(self) -> u32 {
        if self == Self::Gif { 25 } else { 30 }
    }

    pub fn open(self, destination: &Destination, spec: VideoSpec) -> io::Result<Box<dyn Sink>> {
        Ok(match self {
            Self::Video(codec) => Box::new(Ffmpeg::start(codec, destination.draft()?, spec)?),
            Self::Gif => Box::new(GifFile::start(destination.draft()?, spec)?),
            Self::Folder => Box::new(PngFolder::start(destination.name())?),
        })
    }
}
