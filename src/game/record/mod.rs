//! Videos and snapshots: of the window as it is used, or of a script with no window.

mod encoder;
mod ffmpeg;
mod film;
mod folder;
mod gif;
mod live;

pub(crate) use film::{Film, Length};
pub(super) use live::{Capture, Recorder, capture, plugin};
