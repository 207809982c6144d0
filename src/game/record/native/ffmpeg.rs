//! MP4 and WebM, through the ffmpeg on the PATH.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, Read, Seek, Write},
    path::PathBuf,
    process::{Child, ChildStdin, ExitStatus, Stdio},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use image::RgbaImage;

use super::{
    codec::{self, Codec},
    destination::Destination,
    sink::Sink,
};
use crate::{
    game::record::frames::VideoSpec,
    support::{
        files,
        interrupt::{self, Cleanup},
        output::Draft,
    },
};

/// The tags that name the colour space, which players otherwise guess from the size. From
/// ffmpeg 7.1 they must be on the frames, and before that on the stream.
const FRAME_TAGS: &str =
    "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv";
const STREAM_TAGS: &str =
    "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv";

/// A running ffmpeg. The order of the fields ends the process before its file is removed.
pub(super) struct Ffmpeg {
    process: Process,
    pipe: Option<ChildStdin>,
    stderr: File,
    _cleanup: Cleanup,
    draft: Draft,
}

/// A child process that is killed when any clone of this is dropped.
#[derive(Clone)]
struct Process(Arc<Mutex<Child>>);

impl Process {
    fn child(&self) -> MutexGuard<'_, Child> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Polls instead of blocking, so that a signal can end the process in between.
    fn wait(&self) -> io::Result<ExitStatus> {
        loop {
            if let Some(status) = self.child().try_wait()? {
                return Ok(status);
            }
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Both fail only if it has ended already.
        let mut child = self.child();
        let _ = child.kill();
        let _ = child.wait();
    }
}

impl Ffmpeg {
    pub fn start(codec: Codec, draft: Draft, spec: VideoSpec) -> io::Result<Self> {
        let VideoSpec { pixels, fps, .. } = spec;
        // Without -xerror, some versions end with status 0 after they have failed to write.
        let input = format!(
            "-y -xerror -f rawvideo -pix_fmt rgba -s {}x{} -r {fps} -i pipe:0",
            pixels.x, pixels.y
        );
        // yuv420p needs even sides, so an odd one gains a line.
        let pad = format!("pad=ceil(iw/2)*2:ceil(ih/2)*2:color={}", spec.palette.panel);
        let filter =
            format!("{pad},scale=out_color_matrix=bt709:out_range=tv,format=yuv420p,{FRAME_TAGS}");
        let options = format!(
            "{STREAM_TAGS} -fflags +bitexact {} {}",
            codec.options(pixels, fps),
            codec.format.options()
        );
        // The prefix keeps a name with a colon or a leading dash from meaning anything else.
        let mut output = OsString::from("file:");
        output.push(draft.path());
        let stderr = tempfile::tempfile()
            .or_else(|_| tempfile::tempfile_in(files::folder_of(draft.path())))?;

        let mut command = codec::ffmpeg();
        command
            .args(input.split(' '))
            .args(["-vf", &filter, "-c:v", codec.encoder])
            .args(options.split(' '))
            .arg(output)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(stderr.try_clone()?);
        let guard = interrupt::hold_signals();
        let mut child = command.spawn().map_err(codec::not_started)?;
        let pipe = child.stdin.take();
        let process = Process(Arc::new(Mutex::new(child)));
        let same = process.clone();
        let cleanup = guard.clean_up_by(|| drop(same));
        Ok(Self {
            process,
            pipe,
            stderr,
            _cleanup: cleanup,
            draft,
        })
    }

    /// Ends ffmpeg's input and waits for it. The exit status alone says whether it has failed.
    fn wait(&mut self) -> io::Result<()> {
        self.pipe = None;
        let status = self.process.wait()?;
        if status.success() {
            return Ok(());
        }
        let mut complaints = Vec::new();
        self.stderr.rewind()?;
        self.stderr.read_to_end(&mut complaints)?;
        Err(codec::failure(status, &complaints))
    }
}

impl Sink for Ffmpeg {
    fn write(&mut self, frame: &RgbaImage, count: u64) -> io::Result<()> {
        if let Some(pipe) = &mut self.pipe
            && (0..count).all(|_| pipe.write_all(frame).is_ok())
        {
            return Ok(());
        }
        self.wait()?;
        Err(io::Error::other("ffmpeg stopped early"))
    }

    fn finish(mut self: Box<Self>, place: &Destination) -> io::Result<PathBuf> {
        self.wait()?;
        place.publish(self.draft)
    }
}
