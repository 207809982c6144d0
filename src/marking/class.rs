//! Which submissions the names on the command line stand for.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::{
    marking::{
        language::Language,
        sources::{Sources, imported_names},
        trial::is_tool_folder,
    },
    support::files::shown,
};

/// The names of a project's own folders. No student is called so.
const PROJECT_FOLDERS: [&str; 16] = [
    "src",
    "source",
    "sources",
    "include",
    "lib",
    "utils",
    "test",
    "tests",
    "doc",
    "docs",
    "data",
    "mazes",
    "build",
    "bin",
    "out",
    "node_modules",
];

/// Everything that was named, or that lies in a class's folder, is in one of these lists.
pub(crate) struct Class {
    pub submissions: Vec<PathBuf>,
    pub left_out: Vec<PathBuf>,
}

impl Class {
    /// Each folder is a submission.
    pub fn of_each(paths: &[PathBuf]) -> anyhow::Result<Self> {
        anyhow::ensure!(
            !paths.is_empty(),
            "name the submissions' folders after the assignment"
        );
        let (submissions, left_out): (Vec<_>, Vec<_>) =
            paths.iter().cloned().partition(|path| path.is_dir());
        let mut others = left_out.iter();
        if let Some(other) = others.find(|path| submissions.is_empty() || !path.exists()) {
            anyhow::bail!("{} is not a folder; each submission is one", shown(other));
        }
        Ok(Self {
            submissions,
            left_out,
        })
    }

    /// Like [`Self::of_each`], but a lone folder that holds submissions stands for those.
    pub fn of(paths: &[PathBuf], languages: &[Language]) -> anyhow::Result<Self> {
        let named = Self::of_each(paths)?;
        let [folder] = paths else {
            return Ok(named);
        };
        let entries = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
        let mut inside: Vec<PathBuf> = entries.iter().map(fs::DirEntry::path).collect();
        inside.sort();
        let (submissions, left_out) = inside
            .into_iter()
            .partition(|path| path.is_dir() && !is_tool_folder(path));
        let inner = Self {
            submissions,
            left_out,
        };
        Ok(if inner.is_class(folder, languages) {
            inner
        } else {
            named
        })
    }

    /// Whether these contents of `folder` are a class, and not the parts of one submission.
    fn is_class(&self, folder: &Path, languages: &[Language]) -> bool {
        let top = Sources::in_folder(folder);
        let own_sources = languages.iter().flat_map(|it| it.sources_at_top(&top));
        let own_sources: Vec<String> = own_sources.map(|file| top.text_of(file)).collect();
        let imported = imported_names(&own_sources.join("\n"));
        let is_part = |inner: &Path| {
            let name = inner.file_name().unwrap_or_default();
            let name = name.to_string_lossy().to_lowercase();
            PROJECT_FOLDERS.contains(&&*name) || imported.contains(&name)
        };
        let has_program = |inner: &Path| {
            let sources = Sources::in_folder(inner);
            let mut languages = languages.iter();
            languages.any(|it| !it.sources_at_top(&sources).is_empty())
        };
        let strangers: Vec<&PathBuf> = self.submissions.iter().filter(|it| !is_part(it)).collect();
        let programs = strangers.iter().filter(|it| has_program(it)).count();
        let has_visible_file = !top.matching("*", Path::new("")).is_empty();
        let may_be_program = has_visible_file && languages.iter().any(Language::takes_any_files);
        if !own_sources.is_empty() || may_be_program {
            // A program beside several others is a stray, such as a script that unzipped them.
            programs >= 2
        } else {
            programs >= 1 || (!strangers.is_empty() && !self.has_src())
        }
    }

    fn has_src(&self) -> bool {
        self.submissions.iter().any(|inner| inner.ends_with("src"))
    }
}
