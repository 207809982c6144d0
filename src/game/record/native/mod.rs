//! Recording in the installed program: to a GIF, a folder of PNGs, or a video that ffmpeg encodes.

mod codec;
mod destination;
mod encoder;
mod ffmpeg;
mod film;
mod folder;
mod live_output;
mod medium;
mod offscreen;
mod pacing;
mod readback;
mod sink;
mod timing;

pub(super) use encoder::Encoder;
pub(crate) use film::{Film, RecordingProgress};
pub(super) use live_output::{LiveOutput, save_snapshot};
pub(crate) use pacing::FilmLength;
pub(crate) use timing::FrameTimes;
pub(in crate::game) use timing::time_frames;
