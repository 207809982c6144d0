//! Where the preferences, the results of levels and unsaved edits are stored.

use bevy::prelude::*;

use super::{
    host::storage, preferences::PreferencesFile, recovery::Recovery, results::ResultsFile,
};

/// Only a game that has a user adds this, so that tests and recordings store nothing.
pub(super) fn plugin(app: &mut App) {
    if let Some(folder) = storage::config_dir() {
        let path = folder.join("mazescope").join("preferences.toml");
        app.insert_resource(PreferencesFile::at(path));
    }
    if let Some(folder) = storage::data_local_dir() {
        let folder = folder.join("mazescope");
        app.insert_resource(ResultsFile(folder.join("results.jsonl")))
            .insert_resource(Recovery::at(folder.join("recovery")));
    }
}
