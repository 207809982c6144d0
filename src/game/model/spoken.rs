//! What a screen reader is told.

use bevy::prelude::*;

/// The words for a screen reader. Only a browser has this resource, for its page to read.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
#[derive(Resource, Default)]
pub(crate) struct ScreenReaderText {
    /// The title, the step and its sentence.
    pub narration: String,
    /// The steps come faster than they can be read out.
    pub is_moving: bool,
    /// Which maze it is.
    pub subject: String,
}
