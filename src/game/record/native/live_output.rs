//! The files that recordings and snapshots of the window go to.

use std::{io::Write, path::PathBuf};

use super::{destination::Destination, encoder::Encoder, medium::RecordingKind};
use crate::{game::record::frames::VideoSpec, support::output};

/// The format and the place of a recording of the window.
pub(in crate::game::record) struct LiveOutput {
    medium: RecordingKind,
    destination: Destination,
}

impl LiveOutput {
    /// Asks ffmpeg and the disk what can be done, which is slow.
    pub fn choose() -> Self {
        let medium = RecordingKind::best();
        Self {
            medium,
            destination: Destination::nearby(medium.extension()),
        }
    }

    pub fn fps(&self) -> u32 {
        self.medium.usual_fps()
    }

    pub fn start(&self, spec: VideoSpec) -> anyhow::Result<Encoder> {
        Encoder::start(self.medium, &self.destination, spec)
    }
}

pub(crate) fn save_snapshot(png: &[u8]) -> anyhow::Result<PathBuf> {
    let destination = Destination::nearby("png");
    let attempt = || {
        let draft = destination.draft()?;
        draft.handle()?.write_all(png)?;
        destination.publish(draft)
    };
    attempt().map_err(|error| output::cannot_write(destination.name(), &error))
}
