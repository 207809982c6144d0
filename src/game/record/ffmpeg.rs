//! MP4 and WebM, through the ffmpeg on the PATH.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, Read, Seek, Write},
    path::PathBuf,
    process::{Child, Command, Stdio},
};

use image::RgbaImage;

use super::encoder::{Draft, Sink, Spec};

const MISSING: &str = "MP4 and WebM need ffmpeg on the PATH. Install it (apt install ffmpeg, brew install ffmpeg or winget install ffmpeg), or record a .gif, which needs nothing";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Codec {
    H264,
    Vp9,
}

impl Codec {
    fn encoder(self) -> &'static str {
        if self == Self::H264 {
            "libx264"
        } else {
            "libvpx-vp9"
        }
    }

    fn options(self) -> &'static str {
        match self {
            Self::H264 => "-preset veryfast -crf 18 -movflags +faststart -f mp4",
            Self::Vp9 => "-crf 28 -b:v 0 -deadline realtime -cpu-used 6 -row-mt 1 -f webm",
        }
    }

    pub fn is_installed(self) -> bool {
        let listing = Command::new("ffmpeg")
            .args(["-hide_banner", "-encoders"])
            .stdin(Stdio::null())
            .output();
        listing
            .is_ok_and(|listing| String::from_utf8_lossy(&listing.stdout).contains(self.encoder()))
    }
}

pub(super) struct Ffmpeg {
    // Dropped in this order: the process must be gone before its file is removed.
    process: Process,
    complaints: File,
    draft: Draft,
}

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        // Both fail only if it has ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Ffmpeg {
    pub fn start(codec: Codec, draft: Draft, spec: Spec) -> io::Result<Self> {
        // yuv420p needs even sides, so an odd one gains a line. The matrix is named, and tagged,
        // because players otherwise guess it from the size.
        let filter = format!(
            "pad=ceil(iw/2)*2:ceil(ih/2)*2:color={},scale=out_color_matrix=bt709:out_range=tv,format=yuv420p",
            spec.palette.panel
        );
        let input = format!(
            "-hide_banner -loglevel error -y -f rawvideo -pix_fmt rgba -s {}x{} -r {} -i pipe:0",
            spec.pixels.x, spec.pixels.y, spec.fps
        );
        let colour = "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv -fflags +bitexact";
        // The prefix keeps a name with a colon or a leading dash from meaning anything else.
        let mut output = OsString::from("file:");
        output.push(draft.path());

        let complaints = tempfile::tempfile()
            .or_else(|_| tempfile::tempfile_in(crate::files::folder_of(draft.path())))?;
        let mut command = Command::new("ffmpeg");
        command
            .args(input.split(' '))
            .args(["-vf", &filter, "-c:v", codec.encoder()])
            .args(colour.split(' '))
            .args(codec.options().split(' '))
            .arg(output);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(complaints.try_clone()?);
        // Ctrl-C is ours to handle: the game finishes the file, and `record` removes it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let child = command.spawn().map_err(|error| {
            if error.kind() == io::ErrorKind::NotFound {
                io::Error::other(MISSING)
            } else {
                error
            }
        })?;
        Ok(Self {
            process: Process(child),
            complaints,
            draft,
        })
    }

    fn wait(&mut self) -> io::Result<()> {
        drop(self.process.0.stdin.take());
        let status = self.process.0.wait()?;
        let mut said = Vec::new();
        self.complaints
            .rewind()
            .and_then(|()| self.complaints.read_to_end(&mut said))?;
        let said = String::from_utf8_lossy(&said);
        // It can end with status 0 after failing to write.
        let error = said
            .lines()
            .find(|line| line.to_lowercase().contains("error"));
        match error.or(said.lines().next()) {
            _ if status.success() && error.is_none() => Ok(()),
            None => Err(io::Error::other(format!("ffmpeg stopped ({status})"))),
            Some(first) => Err(io::Error::other(format!("ffmpeg failed: {first}"))),
        }
    }
}

impl Sink for Ffmpeg {
    fn write(&mut self, frame: &RgbaImage, count: u64) -> io::Result<()> {
        let sent = self
            .process
            .0
            .stdin
            .as_mut()
            .is_some_and(|pipe| (0..count).all(|_| pipe.write_all(frame).is_ok()));
        if sent {
            Ok(())
        } else {
            self.wait()
                .and(Err(io::Error::other("ffmpeg stopped early")))
        }
    }

    fn finish(mut self: Box<Self>) -> io::Result<PathBuf> {
        self.wait()?;
        self.draft.publish()
    }
}
