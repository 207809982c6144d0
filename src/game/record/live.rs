//! Recording the window while it is used, and saving snapshots of it.

use std::{io::Write, path::PathBuf};

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};
use image::RgbaImage;

use super::{
    frames::png_of,
    host::{LiveRecording, save_snapshot},
};
use crate::game::{
    model::{
        BoardAreas, Capture, Failure, Notices, Pace, Phase, Preferences, Quit, RecordingTime,
        Screen, Waker, WindowHidden,
    },
    platform::{Clock, Job, Slot, saved_news},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Recorder>()
        .add_observer(capture)
        .add_observer(|_: On<Quit>, mut recorder: ResMut<Recorder>| recorder.stop())
        .add_systems(Update, (begin, report_saved).in_set(Phase::Rule))
        .add_systems(Update, request_frames.in_set(Phase::Paint));
}

struct Recording {
    live_recording: LiveRecording,
    /// Tells its frames from the late ones of an earlier recording.
    id: u64,
    clock: Clock,
    requested: Option<u64>,
    received: u64,
}

impl Recording {
    fn frame_number(&self) -> u64 {
        (self.clock.elapsed().as_secs_f64() * f64::from(self.live_recording.fps())) as u64
    }
}

#[derive(Resource, Default)]
struct Recorder {
    preparing: Slot<LiveRecording>,
    recording: Option<Recording>,
    started: u64,
    saving: Vec<Slot<PathBuf>>,
    wants_snapshot: bool,
}

impl Recorder {
    fn stop(&mut self) {
        self.preparing.cancel();
        let Some(recording) = self.recording.take() else {
            return;
        };
        let frames = recording.frame_number();
        let job = Job::io(async move { Ok(recording.live_recording.finish(frames)?) });
        self.saving.push(job.into());
    }
}

/// However the game ends, even without a last frame as on macOS, what it recorded is saved.
impl Drop for Recorder {
    fn drop(&mut self) {
        self.stop();
        for outcome in self
            .saving
            .iter_mut()
            .filter_map(|slot| slot.collect(Pace::Patient))
        {
            announce(outcome, &mut Notices::default());
        }
    }
}

fn capture(capture: On<Capture>, mut recorder: ResMut<Recorder>, mut notices: ResMut<Notices>) {
    notices.dismiss();
    match *capture {
        Capture::Snapshot => recorder.wants_snapshot = true,
        Capture::ToggleRecording
            if recorder.recording.is_some() || recorder.preparing.is_busy() =>
        {
            recorder.stop()
        }
        Capture::ToggleRecording => recorder
            .preparing
            .start(Job::io(async { Ok(LiveRecording::prepare()) })),
    }
}

fn begin(
    mut recorder: ResMut<Recorder>,
    mut time: ResMut<RecordingTime>,
    mut waker: ResMut<Waker>,
) {
    if let Some(Ok(live_recording)) = recorder.preparing.collect(Pace::Live) {
        recorder.started += 1;
        recorder.recording = Some(Recording {
            live_recording,
            id: recorder.started,
            clock: Clock::start(),
            requested: None,
            received: 0,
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

/// What a screenshot is for. Bevy takes one of a window a frame, so a snapshot and a video share it.
#[derive(Component, Clone, Copy)]
struct Request {
    is_snapshot: bool,
    frame: Option<FrameOf>,
    top_left_out: u32,
}

#[derive(Clone, Copy)]
struct FrameOf {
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
    let frame = recorder
        .recording
        .as_mut()
        .filter(|_| is_drawn)
        .and_then(|recording| {
            let number = recording.frame_number();
            let is_new = recording.requested.replace(number) != Some(number);
            is_new.then_some(FrameOf {
                recording: recording.id,
                number,
            })
        });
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
        recorder.saving.push(job.into());
    }
    if let (Some(recording), Some(frame)) = (&mut recorder.recording, request.frame)
        && frame.recording == recording.id
        && frame.number >= recording.received
    {
        recording.received = frame.number;
        let live_recording = &mut recording.live_recording;
        if let Err(error) = live_recording.take_in(frame.number, picture, preferences.palette()) {
            recorder.recording = None;
            notices.error(error);
        } else if live_recording.is_full() {
            recorder.stop();
        }
    }
}

fn picture_of(image: &Image, top_left_out: u32) -> Option<RgbaImage> {
    let picture = image.clone().try_into_dynamic().ok()?.into_rgba8();
    let width = picture.width();
    let height = picture
        .height()
        .checked_sub(top_left_out)
        .filter(|&height| height > 0)?;
    let bytes = picture
        .into_raw()
        .split_off(top_left_out as usize * width as usize * 4);
    RgbaImage::from_raw(width, height, bytes)
}

/// Says on the terminal too where a file went, because the window may be closing.
fn announce(outcome: Result<PathBuf, Failure>, notices: &mut Notices) {
    match outcome {
        Ok(path) => notices.info(saved_news(&path)),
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
    for outcome in recorder
        .saving
        .iter_mut()
        .filter_map(|slot| slot.collect(Pace::Live))
    {
        announce(outcome, &mut notices);
    }
    recorder.saving.retain(Slot::is_busy);
}
