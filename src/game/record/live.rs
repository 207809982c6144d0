//! Recording the window while it is used, and saving snapshots of it.

use std::{
    io::Write,
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};
use image::RgbaImage;

use super::{
    encoder::{Destination, Encoder, Medium, Spec},
    ffmpeg::Codec,
    folder::png_of,
};
use crate::{
    files,
    game::{
        Pace, Phase,
        job::{self, Job},
        layout::{Layout, Screen},
        notices::Notices,
        preferences::Preferences,
        waker::Waker,
    },
};

pub(in crate::game) fn plugin(app: &mut App) {
    app.init_resource::<Recorder>()
        .add_systems(
            Update,
            (
                report_saved.in_set(Phase::Step),
                request_frames.in_set(Phase::Paint),
            ),
        )
        .add_systems(Last, finish_on_exit);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Capture {
    ToggleRecording,
    Snapshot,
}

struct Recording {
    medium: Medium,
    destination: Destination,
    fps: u32,
    began: Instant,
    /// Started by the first frame, whose size the video keeps.
    encoder: Option<Encoder>,
    requested: Option<u64>,
    received: u64,
}

impl Recording {
    fn frame_number(&self) -> u64 {
        (self.began.elapsed().as_secs_f64() * f64::from(self.fps)) as u64
    }
}

#[derive(Resource, Default)]
pub(in crate::game) struct Recorder {
    recording: Option<Recording>,
    saving: Vec<Option<Job<PathBuf>>>,
    wants_snapshot: bool,
}

impl Recorder {
    pub fn is_recording(&self) -> bool {
        self.recording.is_some()
    }

    pub fn elapsed(&self) -> Duration {
        self.recording
            .as_ref()
            .map_or(Duration::ZERO, |recording| recording.began.elapsed())
    }

    fn stop(&mut self) {
        if let Some(recording) = self.recording.take() {
            let frames = recording.frame_number();
            let finish = move |_: &_| {
                recording
                    .encoder
                    .ok_or("the recording was stopped before its first frame")?
                    .finish(frames)
                    .map_err(|error| error.to_string())
            };
            self.saving.push(Some(Job::start(finish)));
        }
    }
}

/// The current folder, or else the first of the user's own that can be written to.
fn destination(extension: &'static str) -> Destination {
    let folders = [
        std::env::current_dir().ok(),
        dirs::video_dir(),
        dirs::home_dir(),
    ];
    let mut places = folders
        .into_iter()
        .flatten()
        .map(|folder| Destination::Numbered { folder, extension });
    places
        .find(|place| place.draft().is_ok())
        .unwrap_or(Destination::Numbered {
            folder: ".".into(),
            extension,
        })
}

pub(in crate::game) fn capture(
    In(capture): In<Capture>,
    mut recorder: ResMut<Recorder>,
    mut notices: ResMut<Notices>,
) {
    notices.current = None;
    match capture {
        Capture::Snapshot => recorder.wants_snapshot = true,
        Capture::ToggleRecording if recorder.is_recording() => recorder.stop(),
        Capture::ToggleRecording => {
            let (medium, extension, fps) = if Codec::H264.is_installed() {
                (Medium::Video(Codec::H264), "mp4", 30)
            } else {
                (Medium::Gif, "gif", 25)
            };
            recorder.recording = Some(Recording {
                medium,
                destination: destination(extension),
                fps,
                began: Instant::now(),
                encoder: None,
                requested: None,
                received: 0,
            });
        }
    }
}

/// The picture without its top `bar` rows.
fn picture_of(shot: &ScreenshotCaptured, bar: u32) -> Option<RgbaImage> {
    let picture = shot.image.clone().try_into_dynamic().ok()?.into_rgba8();
    let width = picture.width();
    let height = picture
        .height()
        .checked_sub(bar)
        .filter(|&height| height > 0)?;
    RgbaImage::from_raw(
        width,
        height,
        picture
            .into_raw()
            .split_off(bar as usize * width as usize * 4),
    )
}

/// Bevy takes one screenshot of a window a frame, so a snapshot and a video frame share it.
fn request_frames(
    mut commands: Commands,
    mut recorder: ResMut<Recorder>,
    layout: Res<Layout>,
    screen: Res<Screen>,
    mut waker: ResMut<Waker>,
) {
    let is_snapshot = std::mem::take(&mut recorder.wants_snapshot);
    let number = recorder.recording.as_mut().and_then(|recording| {
        waker.stay_awake();
        let number = recording.frame_number();
        (recording.requested.replace(number) != Some(number) && screen.pixels.min_element() > 64)
            .then_some((recording.began, number))
    });
    if !is_snapshot && number.is_none() {
        return;
    }
    let bar = layout
        .recording_bar
        .map_or(0, |bar| (bar.height() * layout.scale).round() as u32);
    let receive = move |shot: On<ScreenshotCaptured>,
                        mut recorder: ResMut<Recorder>,
                        preferences: Res<Preferences>,
                        mut notices: ResMut<Notices>| {
        let Some(picture) = picture_of(&shot, bar) else {
            return;
        };
        if is_snapshot {
            let picture = picture.clone();
            recorder
                .saving
                .push(Some(Job::start(move |_| save_snapshot(&picture))));
        }
        let Some((recording, (_, number))) =
            recorder
                .recording
                .as_mut()
                .zip(number)
                .filter(|(recording, (began, number))| {
                    recording.began == *began && *number >= recording.received
                })
        else {
            return;
        };
        recording.received = number;
        let spec = Spec {
            pixels: picture.dimensions().into(),
            fps: recording.fps,
            palette: preferences.theme.palette(),
        };
        let encoder = recording.encoder.take().map_or_else(
            || Encoder::start(recording.medium, &recording.destination, spec),
            Ok,
        );
        match encoder.and_then(|mut encoder| encoder.offer(number, picture).map(|()| encoder)) {
            Ok(encoder) => recording.encoder = Some(encoder),
            Err(error) => {
                recorder.recording = None;
                notices.error(error.to_string());
            }
        }
    };
    commands
        .spawn(Screenshot::primary_window())
        .observe(receive);
}

fn save_snapshot(picture: &RgbaImage) -> Result<PathBuf, String> {
    let destination = destination("png");
    let attempt = || {
        let draft = destination.draft()?;
        draft.handle()?.write_all(&png_of(picture)?)?;
        draft.publish()
    };
    attempt().map_err(|error| files::cannot_write(&destination.path(1), &error).to_string())
}

/// Says on the terminal too where a file went, because the window may be closing.
fn announce(outcome: Result<PathBuf, String>, notices: &mut Notices) {
    let said = outcome.map(|path| format!("Saved {}", files::shown(&path)));
    let _ = writeln!(
        std::io::stderr(),
        "{}",
        said.as_ref().unwrap_or_else(|why| why)
    );
    match said {
        Ok(news) => notices.info(news),
        Err(why) => notices.error(why),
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
        .filter_map(|slot| job::collect(slot, Pace::Live))
    {
        announce(outcome, &mut notices);
    }
    recorder.saving.retain(Option::is_some);
}

fn finish_on_exit(
    mut exits: MessageReader<AppExit>,
    mut recorder: ResMut<Recorder>,
    mut notices: ResMut<Notices>,
) {
    if exits.read().count() > 0 {
        recorder.stop();
        for outcome in recorder
            .saving
            .iter_mut()
            .filter_map(|slot| job::collect(slot, Pace::Patient))
        {
            announce(outcome, &mut notices);
        }
    }
}
