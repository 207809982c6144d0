//! The separate programs in a submission, such as a solver, an old try and a maze generator.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use super::rust::{has_rust_main, is_rust, is_source};
use crate::{
    marking::{
        sources::Sources,
        watch::{Language, Project},
    },
    support::files::shown,
};

pub(crate) struct SeparateProgram {
    /// The name of the source in which it begins, as that may be printed.
    pub name: String,
    /// That source, and then any that must be named to be built with it.
    pub sources: Vec<PathBuf>,
}

/// The programs that have a `main`, or else the `function` that the assignment calls.
pub(crate) fn programs_in(folder: &Path, function: Option<&str>) -> Vec<SeparateProgram> {
    let files = Sources::in_folder(folder);
    let begins_program = |file: &PathBuf| match function {
        Some(name) => files
            .text_of(file)
            .contains(name.rsplit('.').next().unwrap_or(name)),
        None if is_rust(file) => has_rust_main(&files.text_of(file)),
        None => Project::open(&[folder.join(file)]).is_ok_and(|it| it.has_main()),
    };
    let sources = files.all().filter(|it| is_source(it)).map(Path::to_owned);
    let (mut beginnings, parts): (Vec<PathBuf>, Vec<PathBuf>) = sources.partition(begins_program);
    // A student may hand in the same file twice: by itself, and inside an archive.
    let mut texts = HashSet::new();
    beginnings.retain(|file| texts.insert(files.text_of(file)));

    let program = |first: PathBuf| {
        // The other languages name the files that they need.
        let is_c = |file: &Path| Language::of(file).is_some_and(Language::is_c_family);
        let is_linked =
            |part: &&PathBuf| is_c(&first) && is_c(part) && part.parent() == first.parent();
        let mut sources = vec![folder.join(&first)];
        sources.extend(parts.iter().filter(is_linked).map(|it| folder.join(it)));
        SeparateProgram {
            name: shown(&first),
            sources,
        }
    };
    let beginnings = files.programs_among(beginnings);
    beginnings.into_iter().map(program).collect()
}
