//! Recording to files, with threads and ffmpeg to help.

mod codec;
mod destination;
mod encoder;
mod ffmpeg;
mod film;
mod folder;
mod live_recording;
mod medium;
mod offscreen;
mod pacing;
mod sink;
mod timing;

pub(super) use live_recording::{LiveRecording, save_snapshot};
pub(in crate::game) use timing::time_frames;
pub(crate) use {
    film::{Film, RecordingProgress, Summary},
    pacing::Length,
    timing::Timing,
};
