//! Keeping the preferences between launches.

use std::{io, path::PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::host::storage;
use crate::{
    game::model::{Notices, Phase, Preferences},
    support::files,
};

pub(super) fn plugin(app: &mut App) {
    let has_file = resource_exists::<PreferencesFile>;
    app.add_systems(Startup, load.run_if(has_file))
        .add_systems(Update, save.in_set(Phase::Rule).run_if(has_file));
}

#[derive(Serialize, Deserialize)]
struct FileContents {
    #[serde(default)]
    version: u32,
    #[serde(flatten)]
    preferences: Preferences,
}

/// Where the preferences are stored. Without this resource, they last only as long as the app.
#[derive(Resource)]
pub(crate) struct PreferencesFile {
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
}

/// Returns `None` if the file is damaged.
fn parse(bytes: &[u8]) -> Option<Preferences> {
    let contents: FileContents = toml::from_str(&encoding_rs::UTF_8.decode(bytes).0).ok()?;
    let is_valid = (50..=200).contains(&contents.preferences.scale);
    is_valid.then_some(contents.preferences)
}

fn load(
    mut file: ResMut<PreferencesFile>,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
) {
    // What the device has suggested is not stored until the user makes a choice.
    file.stored = *preferences;
    let bytes = match storage::read(&file.path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return,
        other => other.ok(),
    };
    match bytes.as_deref().and_then(parse) {
        Some(read) => {
            file.stored = read;
            *preferences = read;
        }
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
    let mut preferences = *preferences;
    preferences.lent_theme = None;
    if file.stored == preferences {
        return;
    }
    file.stored = preferences;
    let contents = FileContents {
        version: 1,
        preferences,
    };
    let write = || storage::write(&file.path, &toml::to_string(&contents)?);
    if let Err(error) = write() {
        notices.error(error);
    }
}
