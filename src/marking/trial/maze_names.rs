//! The names under which a program may look for its maze, where no string in its source is all of one.

use std::{
    collections::BTreeSet,
    path::{Component, Path, PathBuf},
    sync::LazyLock,
};

use regex::Regex;

use super::SampleFile;
use crate::{
    format,
    marking::{
        running::{RunOutput, disk},
        sources::Sources,
        trace::SourceFile,
    },
    support::words::pattern,
};

/// Each name costs a write before every run.
const MOST_NAMES: usize = 24;

const LONGEST_MAZE: u64 = 1 << 16;

/// A file of any name that is opened for reading.
static OPENED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?:\b(?:f|fre)?open|ifstream *\w*|File(?:Reader|InputStream)?|Paths\.get|Path\.of) *\( *["']([\w./-]+)["'] *(?:\)|, *["']r)"#,
    )
});

/// What a program may put before and after the name that it is given.
static FOLDER: LazyLock<Regex> = LazyLock::new(|| pattern(r#"["']((?:[\w.-]+/)+)["'{%]"#));
static ENDING: LazyLock<Regex> = LazyLock::new(|| pattern(r#"(?:["'}]|%s)(\.[a-z]{2,4})["']"#));

/// The names to save each maze under. `given` is the one that the program is told.
pub(super) fn other_names(
    folder: &Path,
    sources: &[SourceFile],
    sample: &SampleFile,
    given: &str,
) -> Vec<PathBuf> {
    let found = |regex: &Regex| -> BTreeSet<String> {
        let all = sources.iter().flat_map(|it| regex.captures_iter(&it.text));
        all.map(|it| it[1].to_owned()).collect()
    };
    let is_maze = |name: &Path| {
        let bytes = disk::read(&folder.join(name), LONGEST_MAZE).unwrap_or_default();
        bytes == sample.bytes
            || format::read(&bytes, &sample.options).is_ok_and(|it| it.doubts.is_empty())
    };
    let mut names = Vec::from_iter(found(&OPENED).into_iter().map(PathBuf::from));
    names.retain(|it| disk::length(&folder.join(it)).is_none() || is_maze(it));

    // A name that is put together, as "maze" + 1 + ".txt" is, leads to a maze that came with it.
    let ending = Path::new(&sample.file_name).extension();
    let files = Sources::in_folder(folder);
    let alike = files
        .all()
        .filter(|it| it.extension() == ending)
        .take(MOST_NAMES);
    names.extend(alike.filter(|it| is_maze(it)).map(Path::to_owned));

    for before in found(&FOLDER).into_iter().chain([String::new()]) {
        for after in found(&ENDING).into_iter().chain([String::new()]) {
            names.push(format!("{before}{given}{after}").into());
        }
    }
    names.retain(|it| can_be_written(folder, it));
    names.truncate(MOST_NAMES);
    names
}

/// The file that a run in `folder` could not open, if its name has the same ending as `given`.
pub(super) fn missing_name(ran: &RunOutput, given: &Path, folder: &Path) -> Option<PathBuf> {
    static MISSING: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"No such file or directory: '([^'\n]+)'|(?:FileNotFound|NoSuchFile)Exception: (\S+)",
        )
    });
    let err = String::from_utf8_lossy(&ran.err);
    let name = PathBuf::from(MISSING.captures(&err)?.extract::<1>().1[0]);
    (name.extension() == given.extension() && can_be_written(folder, &name)).then_some(name)
}

/// Whether a file of this name would be inside the folder, and nothing is in its way.
fn can_be_written(folder: &Path, name: &Path) -> bool {
    let is_plain = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    let is_blocked = |above: &Path| {
        let path = folder.join(above);
        disk::length(&path).is_some() && !disk::is_folder(&path)
    };
    name.components().all(is_plain)
        && !disk::is_folder(&folder.join(name))
        && !name.ancestors().skip(1).any(is_blocked)
}
