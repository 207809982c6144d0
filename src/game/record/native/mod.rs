//! Recording to files, with threads and ffmpeg to help.

mod codec;
mod destination;
mod encoder;
mod ffmpeg;
mod film;
mod folder;
mod medium;
mod offscreen;
mod pacing;
mod sink;
mod tape;
mod timing;

pub(super) use tape::{Tape, save_snapshot};
pub(in crate::game) use timing::time_frames;
pub(crate) use {
    film::{Audience, Film, Summary},
    pacing::Length,
    timing::Timing,
};
