//! Keeping the results of levels between launches.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
};

use bevy::prelude::*;

use crate::{
    files,
    game::model::{Notices, Phase, Scores},
    level::Entry,
    output,
    words::counted,
};

pub(super) fn plugin(app: &mut App) {
    let has_file = resource_exists::<ResultsFile>;
    app.add_systems(Startup, load.run_if(has_file))
        .add_systems(Update, store.in_set(Phase::Describe).run_if(has_file));
}

/// Without it, results last only as long as the app.
#[derive(Resource)]
pub(crate) struct ResultsFile(pub PathBuf);

impl ResultsFile {
    pub(super) fn of_user() -> Option<Self> {
        Some(Self(
            dirs::data_local_dir()?
                .join("mazescope")
                .join("results.jsonl"),
        ))
    }

    fn append(&self, entries: &[Entry]) -> io::Result<()> {
        fs::create_dir_all(files::folder_of(&self.0))?;
        let mut file = File::options().create(true).append(true).open(&self.0)?;
        // A line that was cut short must not swallow the next.
        let is_torn = fs::read(&self.0)?.last().is_some_and(|&last| last != b'\n');
        let mut text = String::from(if is_torn { "\n" } else { "" });
        text.extend(entries.iter().map(Entry::line));
        file.write_all(text.as_bytes())
    }
}

fn load(file: Res<ResultsFile>, mut scores: ResMut<Scores>, mut notices: ResMut<Notices>) {
    let name = files::shown(&file.0);
    match fs::read(&file.0).map(|bytes| scores.results.take_lines(&bytes)) {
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
        notices.error(output::cannot_write(&file.0, &error));
    }
}
