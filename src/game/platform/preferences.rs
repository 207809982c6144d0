//! Keeping the preferences between launches.

use std::{io, path::PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::host::storage;
use crate::{
    game::model::{Notices, Phase, Preferences, WalkingKeys},
    picture::Theme,
    support::files,
    timeline::Motion,
};

pub(super) fn plugin(app: &mut App) {
    let has_file = resource_exists::<PreferencesFile>;
    app.add_systems(Startup, load.run_if(has_file))
        .add_systems(Update, save.in_set(Phase::Rule).run_if(has_file));
}

/// The preferences as the file has them.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct StoredPreferences {
    version: u32,
    theme: Theme,
    scale: u16,
    motion: Motion,
    walking: WalkingKeys,
}

impl From<Preferences> for StoredPreferences {
    fn from(preferences: Preferences) -> Self {
        Self {
            version: 1,
            theme: preferences.own_theme,
            scale: preferences.scale,
            motion: preferences.motion,
            walking: preferences.walking,
        }
    }
}

impl Default for StoredPreferences {
    fn default() -> Self {
        Preferences::default().into()
    }
}

/// Where the preferences are stored. Without this resource, they last only as long as the app.
#[derive(Resource)]
pub(crate) struct PreferencesFile {
    path: PathBuf,
    stored: StoredPreferences,
}

impl PreferencesFile {
    pub fn at(path: PathBuf) -> Self {
        Self {
            path,
            stored: StoredPreferences::default(),
        }
    }
}

/// Returns `None` if the file is damaged.
fn parse(bytes: &[u8]) -> Option<Preferences> {
    let stored: StoredPreferences = toml::from_str(&encoding_rs::UTF_8.decode(bytes).0).ok()?;
    if !(50..=200).contains(&stored.scale) {
        return None;
    }
    Some(Preferences {
        own_theme: stored.theme,
        lent_theme: None,
        scale: stored.scale,
        motion: stored.motion,
        walking: stored.walking,
    })
}

fn load(
    mut file: ResMut<PreferencesFile>,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
) {
    // What the device has suggested is not stored until the user makes a choice.
    file.stored = (*preferences).into();
    let bytes = match storage::read(&file.path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return,
        other => other.ok(),
    };
    match bytes.as_deref().and_then(parse) {
        Some(read) => {
            file.stored = read.into();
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
    let wanted = StoredPreferences::from(*preferences);
    if file.stored == wanted {
        return;
    }
    file.stored = wanted;
    let write = || storage::write(&file.path, &toml::to_string(&wanted)?);
    if let Err(error) = write() {
        notices.error(error);
    }
}
