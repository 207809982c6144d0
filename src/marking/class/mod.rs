//! A class's work as it is handed over: who is in it, and what each of them handed in.
//!
//! 1. `archive` and `unpack` open a download safely.
//! 2. `platform` reads its names, and `download` or `folders` sorts it into submissions.
//! 3. `submission` opens each as a folder, and `mending` and `driver` make that ready to build.

mod archive;
mod build_error;
mod download;
mod driver;
mod folders;
mod mending;
mod platform;
mod programs;
mod renaming;
mod rust;
mod submission;
mod unpack;

use std::path::{Path, PathBuf};

use anyhow::Context;
pub(crate) use {
    build_error::{excuse_for, from_first_error},
    driver::Driver,
    mending::mend_sources,
    platform::Platform,
    programs::{SeparateProgram, programs_in},
    rust::{is_rust, is_source, rust_program},
    submission::{OpenSubmission, Student, Submission},
    unpack::LeftOut,
};

use crate::{
    marking::{language::Language, running::ScratchCopy},
    support::files::{name_of, note_read, reason, shown},
};
use download::Download;
use folders::{contents_of, is_class, is_stray, is_submission, wrapper_among};
use unpack::{UnpackLimits, Unpacker};

const NOBODYS: &str = "is in no submission";

/// Everything that was named, or that lies in a download, is in one of its two lists.
#[derive(Default)]
pub(crate) struct Class {
    pub platform: Option<Platform>,
    pub submissions: Vec<Submission>,
    pub left_out: Vec<LeftOut>,
    /// The unpacked download.
    _scratch: Option<ScratchCopy>,
}

impl Class {
    /// Each folder or archive is a submission. With none of those, each file is one.
    pub fn of_each(paths: &[PathBuf]) -> anyhow::Result<Self> {
        anyhow::ensure!(
            !paths.is_empty(),
            "name the download, or the submissions' folders, after the assignment"
        );
        let are_all_files = !paths.iter().any(|path| is_submission(path));
        let mut class = Self::default();
        for path in paths {
            let name = shown(path);
            anyhow::ensure!(path.exists(), "there is no file or folder called {name}");
            if are_all_files || path.is_dir() || is_submission(path) {
                class.submissions.push(Submission::at(path, name));
            } else {
                class.leave_out(name, NOBODYS);
            }
        }
        Ok(class)
    }

    /// Like [`Self::of_each`], but a lone folder or archive that holds a class stands for that.
    pub fn of(paths: &[PathBuf], languages: &[Language]) -> anyhow::Result<Self> {
        let named = Self::of_each(paths)?;
        let [path] = paths else {
            return Ok(named);
        };
        let inside = if path.is_dir() {
            Self::in_folder(path, path, languages)
        } else {
            Self::in_archive(path, languages)
        };
        let inside = inside
            .map_err(|error| anyhow::anyhow!(reason(&error)))
            .with_context(|| format!("Could not open {}", shown(path)))?;
        Ok(inside.unwrap_or(named))
    }

    fn in_archive(path: &Path, languages: &[Language]) -> std::io::Result<Option<Self>> {
        let Some(kind) = archive::kind_of(path) else {
            return Ok(None);
        };
        note_read(path);
        let scratch = ScratchCopy::empty()?;
        let mut unpacker = Unpacker::new(UnpackLimits::DOWNLOAD);
        unpacker.unpack(path, kind, scratch.path())?;
        let Some(mut class) = Self::in_unpacked(scratch.path(), path, languages)? else {
            return Ok(None);
        };
        class.left_out.append(&mut unpacker.left_out);
        class._scratch = Some(scratch);
        Ok(Some(class))
    }

    /// An archive often has one folder round everything, which is no student's.
    fn in_unpacked(
        folder: &Path,
        place: &Path,
        languages: &[Language],
    ) -> std::io::Result<Option<Self>> {
        let contents = contents_of(folder)?;
        match wrapper_among(&contents) {
            Some(wrapper) if Download::of(&contents).is_none() => {
                let inside = Self::in_unpacked(wrapper, &place.join(name_of(wrapper)), languages)?;
                Ok(inside.map(|class| class.with_litter_of(&contents, place)))
            }
            _ => Self::in_folder(folder, place, languages),
        }
    }

    /// `place` is what the user knows the folder as. It is `None` if the folder is one submission.
    fn in_folder(
        folder: &Path,
        place: &Path,
        languages: &[Language],
    ) -> std::io::Result<Option<Self>> {
        let contents = contents_of(folder)?;
        if let Some(download) = Download::of(&contents) {
            return Ok(Some(Self::of_download(download, place)));
        }
        if let Some(wrapper) = wrapper_among(&contents)
            && let Some(download) = Download::of(&contents_of(wrapper)?)
        {
            let class = Self::of_download(download, &place.join(name_of(wrapper)));
            return Ok(Some(class.with_litter_of(&contents, place)));
        }
        if !is_class(folder, &contents, languages) {
            return Ok(None);
        }
        let mut class = Self::default();
        class.add_by_name(&contents, place);
        Ok(Some(class))
    }

    fn of_download(download: Download, place: &Path) -> Self {
        let mut class = Self {
            platform: Some(download.platform),
            submissions: download.submissions,
            ..Self::default()
        };
        for submission in &mut class.submissions {
            submission.name = format!("{}/{}", shown(place).trim_end_matches('/'), submission.name);
        }
        for path in &download.replaced {
            class.leave_out(shown(&place.join(name_of(path))), "a later upload replaces");
        }
        class.add_by_name(&download.others, place);
        let by_name = |it: &Submission| it.students.first().map(|it| it.name.to_lowercase());
        class.submissions.sort_by_key(by_name);
        class
    }

    /// Each folder and archive is the work of the student whose name it has.
    fn add_by_name(&mut self, paths: &[PathBuf], place: &Path) {
        for path in paths {
            let name = shown(&place.join(name_of(path)));
            if is_submission(path) {
                self.submissions.push(Submission::at(path, name));
            } else {
                self.leave_out(name, NOBODYS);
            }
        }
    }

    fn with_litter_of(mut self, contents: &[PathBuf], place: &Path) -> Self {
        for path in contents.iter().filter(|path| is_stray(path)) {
            self.leave_out(shown(&place.join(name_of(path))), NOBODYS);
        }
        self
    }

    fn leave_out(&mut self, name: String, reason: &'static str) {
        self.left_out.push(LeftOut { name, reason });
    }

    /// Leaves out a folder of our own results, which an earlier run may have put among the submissions.
    pub fn leave_out_results(&mut self, folder: &Path) {
        let place = self.submissions.iter().position(|it| it.is_at(folder));
        if let Some(place) = place
            && self.submissions.len() > 1
        {
            let results = self.submissions.remove(place);
            self.leave_out(results.name, "is where the results go");
        }
    }

    pub fn students(&self) -> impl Iterator<Item = &Student> {
        self.submissions.iter().flat_map(|it| &it.students)
    }
}
