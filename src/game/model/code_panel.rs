//! What the game and the site's Code panel tell each other. The page draws that panel.

use bevy::prelude::*;

use super::Intent;

/// Asks the page to open its Code panel.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OpenCodePanel;

impl Intent for OpenCodePanel {}

/// Where a student's program stands on the board. Only a web page has this resource.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct ProgramPosition {
    /// The search on show, counted from 0.
    pub search: Option<usize>,
    pub step: u32,
    /// The source of the running line.
    pub file: Option<String>,
    pub line: Option<u32>,
}
