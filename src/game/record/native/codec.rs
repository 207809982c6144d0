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

    /// ffmpeg's names for the encoders of this format, the best first.
    fn encoders(self) -> &'static [&'static str] {
        match self {
            Self::Mp4 => &[
                "libx264",
                "libopenh264",
                "h264_videotoolbox",
                "h264_mf",
                "h264_nvenc",
                "h264_qsv",
                "h264_amf",
            ],
            Self::WebM => &["libvpx-vp9", "libvpx"],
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
    /// ffmpeg's name for the encoder.
    pub encoder: &'static str,
}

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
        let is_listed = |encoder| {
            let mut lines = listing.lines();
            lines.any(|line| line.split_whitespace().nth(1) == Some(encoder))
        };
        let best = |format: VideoFormat| {
            let encoders = format.encoders().iter();
            let mut codecs = encoders.map(|&encoder| Self { format, encoder });
            codecs.find(|codec| is_listed(codec.encoder) && codec.works())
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

    /// The options that set the quality. Other encoders may need a device, and get only a bit rate.
    fn quality(self) -> Option<&'static str> {
        match self.encoder {
            "libx264" => Some("-preset veryfast -crf 18"),
            "libvpx-vp9" => Some("-crf 28 -b:v 0 -deadline realtime -cpu-used 6 -row-mt 1"),
            _ => None,
        }
    }

    /// Tries to encode one frame, because ffmpeg lists encoders whose device or library is missing.
    fn works(self) -> bool {
        if self.quality().is_some() {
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
        if let Some(quality) = self.quality() {
            return quality.to_owned();
        }
        // A quarter of a bit a pixel keeps text sharp.
        let bit_rate = u64::from(pixels.element_product()) * u64::from(fps) / 4;
        format!("-b:v {}", bit_rate.clamp(1_000_000, 200_000_000))
    }
}

/// The ffmpeg command, in a process group of its own because Ctrl-C is ours to handle.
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

/// Quotes a failed ffmpeg's first two complaints. The later ones only follow from those.
pub(super) fn failure(status: ExitStatus, complaints: &[u8]) -> io::Error {
    let complaints = String::from_utf8_lossy(complaints);
    let mut lines: Vec<&str> = complaints
        .lines()
        // A line may begin with a tag such as `[mp4 @ 0x1]`.
        .map(|line| line.rsplit("] ").next().unwrap_or(line).trim())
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
