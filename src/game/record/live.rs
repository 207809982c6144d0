//! Recording the window while it is used, and saving snapshots of it.

use std::{io::Write, path::PathBuf};

use anyhow::Context;
use bevy::{
    platform::time::Instant,
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};
use image::RgbaImage;

use super::{
    frames::{VideoSpec, png_of},
    host::{Encoder, LiveOutput, save_snapshot},
};
use crate::{
    game::{
        model::{
            BoardAreas, Capture, Failure, Notices, Pace, Phase, Preferences, Quit, RecordingTime,
            Screen, Waker, WindowHidden,
        },
        platform::{Job, JobSlot, saved_message},
    },
    picture::Palette,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Recorder>()
        .add_observer(capture)
        .add_observer(|_: On<Quit>, mut recorder: ResMut<Recorder>| recorder.stop())
        .add_systems(Update, (begin, report_saved).in_set(Phase::Rule))
        .add_systems(Update, request_frames.in_set(Phase::Paint));
}

struct Recording {
    output: LiveOutput,
    /// Started by the first frame, whose size the video keeps.
    encoder: Option<Encoder>,
    /// Tells this recording's frames from the late ones of an earlier recording.
    id: u64,
    clock: Instant,
    last_requested: Option<u64>,
    last_received: u64,
}

impl Recording {
    fn frame_number(&self) -> u64 {
        (self.clock.elapsed().as_secs_f64() * f64::from(self.output.fps())) as u64
    }

    /// Adds a picture, and returns whether there is room for more.
    fn add(
        &mut self,
        number: u64,
        picture: RgbaImage,
        palette: &'static Palette,
    ) -> anyhow::Result<bool> {
        self.last_received = number;
        let encoder = match &mut self.encoder {
            Some(encoder) => encoder,
            None => self.encoder.insert(self.output.start(VideoSpec {
                pixels: picture.dimensions().into(),
                fps: self.output.fps(),
                palette,
            })?),
        };
        encoder.offer(number, picture)?;
        Ok(!encoder.is_full())
    }
}

#[derive(Resource, Default)]
struct Recorder {
    preparing: JobSlot<LiveOutput>,
    recording: Option<Recording>,
    last_id: u64,
    saving: Vec<JobSlot<PathBuf>>,
    wants_snapshot: bool,
}

impl Recorder {
    fn stop(&mut self) {
        self.preparing.cancel();
        let Some(recording) = self.recording.take() else {
            return;
        };
        let frames = recording.frame_number();
        self.saving.push(JobSlot::holding(Job::io(async move {
            let too_soon = "the recording was stopped before its first frame";
            Ok(recording.encoder.context(too_soon)?.finish(frames)?)
        })));
    }
}

/// However the game ends, even without a last frame as on macOS, what it recorded is saved.
impl Drop for Recorder {
    fn drop(&mut self) {
        self.stop();
        for outcome in JobSlot::collect_all(&mut self.saving, Pace::Patient) {
            announce(outcome, &mut Notices::default());
        }
    }
}

fn capture(capture: On<Capture>, mut recorder: ResMut<Recorder>, mut notices: ResMut<Notices>) {
    notices.dismiss();
    if *capture == Capture::Snapshot {
        recorder.wants_snapshot = true;
    } else if recorder.recording.is_some() || recorder.preparing.is_busy() {
        recorder.stop();
    } else {
        let job = Job::io(async { Ok(LiveOutput::choose()) });
        recorder.preparing.start(job);
    }
}

fn begin(
    mut recorder: ResMut<Recorder>,
    mut time: ResMut<RecordingTime>,
    mut waker: ResMut<Waker>,
) {
    if let Some(Ok(output)) = recorder.preparing.collect(Pace::Live) {
        recorder.last_id += 1;
        recorder.recording = Some(Recording {
            output,
            encoder: None,
            id: recorder.last_id,
            clock: Instant::now(),
            last_requested: None,
            last_received: 0,
        });
    }
    time.0 = recorder
        .recording
        .as_ref()
        .map(|recording| recording.clock.elapsed());
    if recorder.preparing.is_busy() || time.0.is_some() {
        waker.stay_awake();
    }
}

/// What a screenshot is for. Bevy takes only one a frame, so a snapshot and a video share it.
#[derive(Component, Clone, Copy)]
struct Request {
    is_snapshot: bool,
    frame: Option<VideoFrame>,
    /// How many rows of pixels to cut off the top.
    top_left_out: u32,
}

#[derive(Clone, Copy)]
struct VideoFrame {
    recording: u64,
    number: u64,
}

fn request_frames(
    mut commands: Commands,
    mut recorder: ResMut<Recorder>,
    areas: Res<BoardAreas>,
    screen: Res<Screen>,
    hidden: Res<WindowHidden>,
) {
    // A window that is hidden or minimised draws nothing, so the last picture stays in the video.
    let is_drawn = !hidden.0 && screen.pixels.min_element() > 64;
    let mut frame = None;
    if is_drawn && let Some(recording) = &mut recorder.recording {
        let number = recording.frame_number();
        if recording.last_requested.replace(number) != Some(number) {
            let recording = recording.id;
            frame = Some(VideoFrame { recording, number });
        }
    }
    let is_snapshot = std::mem::take(&mut recorder.wants_snapshot);
    if is_snapshot || frame.is_some() {
        let request = Request {
            is_snapshot,
            frame,
            top_left_out: areas.top_left_out,
        };
        commands
            .spawn((Screenshot::primary_window(), request))
            .observe(receive);
    }
}

fn receive(
    shot: On<ScreenshotCaptured>,
    requests: Query<&Request>,
    mut recorder: ResMut<Recorder>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let Ok(&request) = requests.get(shot.entity) else {
        return;
    };
    let Some(picture) = picture_of(&shot.image, request.top_left_out) else {
        return;
    };
    if request.is_snapshot {
        let picture = picture.clone();
        let job = Job::io(async move { Ok(save_snapshot(&png_of(&picture)?)?) });
        recorder.saving.push(JobSlot::holding(job));
    }
    if let (Some(recording), Some(frame)) = (&mut recorder.recording, request.frame)
        && frame.recording == recording.id
        && frame.number >= recording.last_received
    {
        match recording.add(frame.number, picture, preferences.palette()) {
            Ok(true) => {}
            Ok(false) => recorder.stop(),
            Err(error) => {
                recorder.recording = None;
                notices.error(error);
            }
        }
    }
}

/// A screenshot without its top rows, unless that leaves nothing.
fn picture_of(image: &Image, top_left_out: u32) -> Option<RgbaImage> {
    let picture = image.clone().try_into_dynamic().ok()?.into_rgba8();
    let (width, height) = picture.dimensions();
    if height <= top_left_out {
        return None;
    }
    let first_byte = top_left_out as usize * width as usize * 4;
    let bytes = picture.into_raw().split_off(first_byte);
    RgbaImage::from_raw(width, height - top_left_out, bytes)
}

/// Says on the terminal too where a file went, because the window may be closing.
fn announce(outcome: Result<PathBuf, Failure>, notices: &mut Notices) {
    match outcome {
        Ok(path) => notices.info(saved_message(&path)),
        Err(failure) => notices.error(failure),
    }
    if let Some(notice) = &notices.current {
        let _ = writeln!(std::io::stderr(), "{}", notice.text);
    }
}

fn report_saved(
    mut recorder: ResMut<Recorder>,
    shots: Query<(), With<Screenshot>>,
    mut notices: ResMut<Notices>,
    mut waker: ResMut<Waker>,
) {
    if !recorder.saving.is_empty() || !shots.is_empty() {
        waker.stay_awake();
    }
    for outcome in JobSlot::collect_all(&mut recorder.saving, Pace::Live) {
        announce(outcome, &mut notices);
    }
}
