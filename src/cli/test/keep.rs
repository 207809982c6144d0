//! `--keep`: saving each failure's maze and output.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use super::result::{Kept, Tested};
use crate::{cli::console, output};

pub(super) fn save(folder: &Path, results: &mut [Tested]) -> anyhow::Result<()> {
    let is_alone = results.len() == 1;
    let mut taken = HashSet::new();
    for (nth, tested) in (1..).zip(results) {
        let Some(smallest) = &tested.report.smallest else {
            continue;
        };
        let own = Path::new(&tested.name).file_name().unwrap_or_default();
        let mut name = own.to_string_lossy().into_owned();
        if !taken.insert(name.clone()) {
            name = format!("{name}-{nth}");
        }
        let folder: PathBuf = if is_alone {
            folder.to_owned()
        } else {
            folder.join(name)
        };
        fs::create_dir_all(&folder).map_err(|error| output::cannot_write(&folder, &error))?;
        let kept = Kept {
            maze: folder.join("failing-maze.txt"),
            output: folder.join("failing-output.txt"),
        };
        for (path, bytes) in [
            (&kept.maze, &smallest.text),
            (&kept.output, &smallest.output),
        ] {
            console::refuse_input(path)?;
            output::write(path, |out| out.write_all(bytes))?;
        }
        tested.kept = Some(kept);
    }
    Ok(())
}
