//! The theme and the interface scale, kept between launches.

use std::{fs, io, path::PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Phase, notices::Notices};
use crate::{files, render::Theme};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preferences>()
        .add_systems(Startup, load.run_if(resource_exists::<PreferencesFile>))
        .add_systems(
            Update,
            save.in_set(Phase::Step)
                .run_if(resource_exists::<PreferencesFile>),
        );
}

/// Interface scales on offer, in percent.
pub(super) const SCALES: [u16; 5] = [80, 90, 100, 115, 130];

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Preferences {
    version: u32,
    pub theme: Theme,
    /// In percent.
    pub scale: u16,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            version: 1,
            theme: Theme::Dark,
            scale: 100,
        }
    }
}

/// Without it, preferences last only as long as the app.
#[derive(Resource)]
pub(super) struct PreferencesFile {
    path: PathBuf,
    stored: Preferences,
}

impl PreferencesFile {
    pub fn at(path: PathBuf) -> Self {
        Self {
            path,
            stored: Preferences::default(),
        }
    }

    pub fn of_user() -> Option<Self> {
        Some(Self::at(
            dirs::config_dir()?
                .join("mazescope")
                .join("preferences.toml"),
        ))
    }
}

fn load(
    mut file: ResMut<PreferencesFile>,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let text = match fs::read_to_string(&file.path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return,
        other => other.ok(),
    };
    match text
        .and_then(|text| toml::from_str::<Preferences>(&text).ok())
        .filter(|read| (50..=200).contains(&read.scale))
    {
        Some(read) => (file.stored, *preferences) = (read, read),
        None => notices.info(format!(
            "{} is damaged, so the default preferences apply.",
            files::shown(&file.path)
        )),
    }
}

fn save(
    mut file: ResMut<PreferencesFile>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    if file.stored == *preferences {
        return;
    }
    file.stored = *preferences;
    let attempt = || {
        fs::create_dir_all(files::folder_of(&file.path))
            .map_err(|error| files::cannot_write(&file.path, &error))?;
        files::write(&file.path, |out| {
            out.write_all(
                toml::to_string(&*preferences)
                    .map_err(io::Error::other)?
                    .as_bytes(),
            )
        })
    };
    if let Err(error) = attempt() {
        notices.error(error.to_string());
    }
}
