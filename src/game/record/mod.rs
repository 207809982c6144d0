//! Videos and snapshots: of the window as it is used, or of a script with no window.

mod codec;
mod destination;
mod encoder;
mod ffmpeg;
mod film;
mod folder;
mod gif;
mod live;
mod medium;
mod offscreen;
mod pacing;
mod sink;
mod timing;

pub(crate) use {
    film::{Audience, Film, Summary},
    pacing::Length,
    timing::Timing,
};
pub(super) use {live::plugin, timing::time_frames};
