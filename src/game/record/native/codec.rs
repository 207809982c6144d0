//! Finding out which video encoder the ffmpeg on the PATH has.

use std::{
    io::{self, Write},
    process::{Command, ExitStatus, Stdio},
};

use bevy::math::UVec2;

const MISSING: &str = "MP4 and WebM need ffmpeg on the PATH. Install it (apt install ffmpeg, brew \
                       install ffmpeg or winget install ffmpeg), or record a .gif, which needs nothing";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum VideoFormat {
    Mp4,
    WebM,
}

impl VideoFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Mp4 => "mp4",
            Self::WebM => "webm",
        }
    }

    pub fn options(self) -> &'static str {
        match self {
            Self::Mp4 => "-movflags +faststart -f mp4",
            Self::WebM => "-f webm",
        }
    }

    /// What may keep a video of this size from playing.
    pub fn caveat(self, pixels: UVec2, fps: u32) -> Option<&'static str> {
        // H.264's levels count blocks of 16x16 pixels: in a frame, in a second and along a side.
        let sides = pixels.map(|side| side.div_ceil(16));
        let blocks = sides.element_product();
        let exceeds = |in_frame: u32, in_second: u32| {
            blocks > in_frame
                || blocks * fps > in_second
                || sides.max_element().pow(2) > 8 * in_frame
        };
        match self {
            Self::Mp4 if exceeds(139_264, 16_711_680) => Some(
                "this size and rate are past H.264's highest level, so many players will refuse the file; a .webm has no such limit",
            ),
            Self::Mp4 if exceeds(36_864, 2_073_600) => Some(
                "this size and rate are past H.264's level 5.2, the most that many phones and televisions play",
            ),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Codec {
    pub format: VideoFormat,
    /// As ffmpeg calls it.
    pub encoder: &'static str,
    quality: Quality,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Quality {
    Options(&'static str),
    /// An encoder that may need a device, and that is only told a bit rate.
    BitRate,
}

const fn codec(format: VideoFormat, encoder: &'static str, quality: Quality) -> Codec {
    Codec {
        format,
        encoder,
        quality,
    }
}

/// The best first.
const CODECS: [Codec; 9] = [
    codec(
        VideoFormat::Mp4,
        "libx264",
        Quality::Options("-preset veryfast -crf 18"),
    ),
    codec(VideoFormat::Mp4, "libopenh264", Quality::BitRate),
    codec(VideoFormat::Mp4, "h264_videotoolbox", Quality::BitRate),
    codec(VideoFormat::Mp4, "h264_mf", Quality::BitRate),
    codec(VideoFormat::Mp4, "h264_nvenc", Quality::BitRate),
    codec(VideoFormat::Mp4, "h264_qsv", Quality::BitRate),
    codec(VideoFormat::Mp4, "h264_amf", Quality::BitRate),
    codec(
        VideoFormat::WebM,
        "libvpx-vp9",
        Quality::Options("-crf 28 -b:v 0 -deadline realtime -cpu-used 6 -row-mt 1"),
    ),
    codec(VideoFormat::WebM, "libvpx", Quality::BitRate),
];

impl Codec {
    pub fn for_format(format: VideoFormat) -> io::Result<Self> {
        let listing = ffmpeg()
            .arg("-encoders")
            .stdin(Stdio::null())
            .output()
            .map_err(not_started)?;
        if !listing.status.success() {
            return Err(failure(listing.status, &listing.stderr));
        }
        let listing = String::from_utf8_lossy(&listing.stdout);
        let is_listed = |codec: &Codec| {
            listing
                .lines()
                .any(|line| line.split_whitespace().nth(1) == Some(codec.encoder))
        };
        let best = |format| {
            CODECS
                .into_iter()
                .find(|codec| codec.format == format && is_listed(codec) && codec.works())
        };
        best(format).ok_or_else(|| {
            let (lacking, other) = match format {
                VideoFormat::Mp4 => ("H.264", VideoFormat::WebM),
                VideoFormat::WebM => ("VP9 or VP8", VideoFormat::Mp4),
            };
            let instead = best(other).map_or(String::new(), |_| format!("a .{} or ", other.extension()));
            io::Error::other(format!("this ffmpeg has no {lacking} encoder that works here; record {instead}a .gif instead"))
        })
    }

    /// ffmpeg lists encoders whose device or library is not there, so they get a frame to try.
    fn works(self) -> bool {
        if self.quality != Quality::BitRate {
            return true;
        }
        let trial = ffmpeg()
            .args("-f rawvideo -pix_fmt yuv420p -s 256x256 -i pipe:0 -c:v".split(' '))
            .args([self.encoder, "-f", "null", "-"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        trial.is_ok_and(|mut trial| {
            let frame = vec![0; 256 * 256 * 3 / 2];
            let is_sent = trial
                .stdin
                .take()
                .is_some_and(|mut pipe| pipe.write_all(&frame).is_ok());
            trial.wait().is_ok_and(|status| status.success()) && is_sent
        })
    }

    pub fn options(self, pixels: UVec2, fps: u32) -> String {
        match self.quality {
            Quality::Options(options) => options.to_owned(),
            // A quarter of a bit a pixel keeps text sharp.
            Quality::BitRate => format!(
                "-b:v {}",
                (u64::from(pixels.element_product()) * u64::from(fps) / 4)
                    .clamp(1_000_000, 200_000_000)
            ),
        }
    }
}

/// In a process group of its own, because Ctrl-C is ours to handle.
pub(super) fn ffmpeg() -> Command {
    let mut command = Command::new("ffmpeg");
    command.args(["-hide_banner", "-loglevel", "error"]);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    #[cfg(windows)]
    {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        std::os::windows::process::CommandExt::creation_flags(
            &mut command,
            CREATE_NEW_PROCESS_GROUP,
        );
    }
    command
}

pub(super) fn not_started(error: io::Error) -> io::Error {
    if error.kind() == io::ErrorKind::NotFound {
        io::Error::other(MISSING)
    } else {
        io::Error::other(format!("ffmpeg did not start: {error}"))
    }
}

/// Its first lines have the cause, and the later ones only what followed from it.
pub(super) fn failure(status: ExitStatus, complaints: &[u8]) -> io::Error {
    let complaints = String::from_utf8_lossy(complaints);
    let without_tag = |line| {
        str::rsplit_once(line, "] ")
            .map_or(line, |(_, words)| words)
            .trim()
    };
    let mut lines: Vec<&str> = complaints
        .lines()
        .map(without_tag)
        .filter(|line| !line.is_empty())
        .collect();
    lines.dedup();
    lines.truncate(2);
    io::Error::other(if lines.is_empty() {
        format!("ffmpeg stopped ({status})")
    } else {
        format!("ffmpeg failed: {}", lines.join("; "))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_past_a_level_get_a_caveat() {
        let caveat = |width, height, fps| {
            VideoFormat::Mp4
                .caveat(UVec2::new(width, height), fps)
                .unwrap_or_default()
        };
        assert_eq!(caveat(3840, 2160, 60), "");
        assert!(caveat(3840, 2160, 120).contains("level 5.2"));
        assert!(caveat(7680, 4320, 30).contains("level 5.2"));
        assert!(caveat(8192, 8192, 1).contains("highest level"));
        assert_eq!(VideoFormat::WebM.caveat(UVec2::splat(8192), 120), None);
    }
}
