//! `--keep`: saving each failure's maze and output.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use super::{
    result::{Kept, Tested},
    shell::quote,
};
use crate::{
    Format,
    format::{ReadOptions, has_same_ends, read_back},
    marking::trial::Evidence,
    support::output,
};

pub(super) const MAZE: &str = "failing-maze.txt";
const OUTPUT: &str = "failing-output.txt";

pub(super) struct FailureFolder {
    folder: PathBuf,
    /// The options that read the mazes.
    options: ReadOptions,
    /// In a class, each submission gets a folder of its own.
    is_for_class: bool,
    names_taken: HashSet<String>,
}

impl FailureFolder {
    /// Fails at once if nothing can be saved in `folder`.
    pub fn new(folder: &Path, options: ReadOptions, is_for_class: bool) -> anyhow::Result<Self> {
        create(folder)?;
        output::check_writable(&folder.join(MAZE))?;
        Ok(Self {
            folder: folder.to_owned(),
            options,
            is_for_class,
            names_taken: HashSet::new(),
        })
    }

    pub fn save(&mut self, tested: &mut Tested) -> anyhow::Result<()> {
        let Some(smallest) = &tested.report.smallest else {
            return Ok(());
        };
        let folder = self.folder_for(&tested.name);
        create(&folder)?;
        let maze_file = folder.join(MAZE);
        let output_file = folder.join(OUTPUT);
        output::write_together(&[
            (&maze_file, &smallest.text),
            (&output_file, &smallest.output),
        ])?;

        let word = |path: &Path| quote(&path.to_string_lossy());
        let mut watch = None;
        if let Some(Evidence { maze, .. }) = &smallest.evidence {
            let again = read_back(&smallest.text, &self.options, maze);
            let opening = if again.is_ok_and(|again| has_same_ends(&again, maze)) {
                [vec![word(&maze_file)], self.options.flags()].concat()
            } else {
                // A tiny maze in the sample's form may be misread, so the game gets an exact copy.
                let exact = maze_file.with_extension("maze");
                let text = maze.to_text(Format::Mazescope);
                output::write(&exact, |out| out.write_all(text.as_bytes()))?;
                vec![word(&exact)]
            };
            let answer = word(&output_file);
            watch = Some(format!("mazescope {} --answer {answer}", opening.join(" ")));
        }
        tested.kept = Some(Kept {
            maze: maze_file,
            watch,
        });
        Ok(())
    }

    fn folder_for(&mut self, submission: &str) -> PathBuf {
        if !self.is_for_class {
            return self.folder.clone();
        }
        let own = Path::new(submission).file_name().unwrap_or_default();
        let own = own.to_string_lossy();
        let mut name = own.to_string();
        let mut number = 1;
        while !self.names_taken.insert(name.clone()) {
            number += 1;
            name = format!("{own}-{number}");
        }
        self.folder.join(name)
    }
}

fn create(folder: &Path) -> anyhow::Result<()> {
    fs::create_dir_all(folder).map_err(|error| output::cannot_write(folder, &error))
}
