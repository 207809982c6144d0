//! Keeping the results of levels between launches.

use std::{io, path::PathBuf};

use bevy::prelude::*;

use super::host::storage;
use crate::{
    content::level::ResultEntry,
    game::model::{Notices, Phase, Scores},
    support::{files, words::counted},
};

pub(super) fn plugin(app: &mut App) {
    let has_file = resource_exists::<ResultsFile>;
    app.add_systems(Startup, load.run_if(has_file))
        .add_systems(Update, store.in_set(Phase::Describe).run_if(has_file));
}

/// Where the results are stored. Without this resource, they last only as long as the app.
#[derive(Resource)]
pub(crate) struct ResultsFile(pub PathBuf);

impl ResultsFile {
    fn append(&self, entries: &[ResultEntry]) -> anyhow::Result<()> {
        // A line that was cut short must not swallow the next.
        let stored = storage::read(&self.0).unwrap_or_default();
        let is_cut_short = stored.last().is_some_and(|&last| last != b'\n');
        let mut text = String::from(if is_cut_short { "\n" } else { "" });
        text.extend(entries.iter().map(ResultEntry::line));
        storage::append(&self.0, &text)
    }
}

fn load(file: Res<ResultsFile>, mut scores: ResMut<Scores>, mut notices: ResMut<Notices>) {
    let name = files::shown(&file.0);
    match storage::read(&file.0).map(|bytes| scores.results.take_lines(&bytes)) {
        Ok(0) => {}
        Ok(damaged) => notices.info(format!(
            "{name} has {}. Your other results are kept.",
            counted(damaged, "damaged line")
        )),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        Err(error) => notices.info(format!("Could not read {name}: {}.", files::reason(&error))),
    }
}

fn store(file: Res<ResultsFile>, mut scores: ResMut<Scores>, mut notices: ResMut<Notices>) {
    let entries = std::mem::take(&mut scores.unstored);
    if !entries.is_empty()
        && let Err(error) = file.append(&entries)
    {
        notices.error(error);
    }
}
