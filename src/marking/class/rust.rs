//! Building a submission in Rust, which `watch` does not know.

use std::{
    env,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use regex::Regex;

use crate::{
    marking::{running::Program, sources::Sources, watch::Language},
    support::{
        files::shown,
        words::{listed, pattern},
    },
};

static MAIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^\s*(?:pub\s+)?fn\s+main\s*\("));
static FILE_NAME: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#""((?:\./)?(?:\w+/)*[\w-]+\.(?:txt|dat|csv|in|maze|map))""#));

/// Cargo's own folder may hold a stale program, so we build in another.
const TARGET: &str = "_target";

pub(crate) fn is_rust(file: &Path) -> bool {
    file.extension().is_some_and(|ending| ending == "rs")
}

pub(super) fn has_rust_main(text: &str) -> bool {
    MAIN.is_match(text)
}

/// Whether a file is in any language that is built without a `[[program]]` table.
pub(crate) fn is_source(file: &Path) -> bool {
    Language::of(file).is_some() || is_rust(file)
}

/// The program in a folder of Rust, which begins in `entry` if that is given.
///
/// The error says why there is none.
pub(crate) fn rust_program(folder: &Path, entry: Option<&Path>) -> Result<Program, String> {
    let sources = Sources::in_folder(folder);
    let main = match entry.and_then(|file| file.strip_prefix(folder).ok()) {
        Some(file) => file,
        None => main_among(&sources)?,
    };
    let mut program = Program::in_folder(folder);
    match package_of(main, &sources) {
        Some((subfolder, name)) => {
            let line = format!("cargo build --offline --quiet --target-dir {TARGET}");
            program.subfolder = subfolder;
            program.build = line.split(' ').map(str::to_owned).collect();
            program.command = vec![executable(&format!("./{TARGET}/debug/{name}"))];
        }
        None => {
            let solver = executable("./_solver");
            let line = format!("rustc --edition 2021 -A warnings -o {solver}");
            program.build = line.split(' ').map(str::to_owned).collect();
            program.build.push(format!("./{}", main.to_string_lossy()));
            program.command = vec![solver];
        }
    }
    let texts = sources.all().filter(|file| is_rust(file));
    let texts: Vec<String> = texts.map(|file| sources.text_of(file)).collect();
    give_maze(&mut program, &texts.join("\n"));
    Ok(program)
}

fn executable(path: &str) -> String {
    format!("{path}{}", env::consts::EXE_SUFFIX)
}

fn main_among(sources: &Sources) -> Result<&Path, String> {
    let has_main = |file: &&Path| is_rust(file) && has_rust_main(&sources.text_of(file));
    match sources.main_scripts(sources.all().filter(has_main).collect(), Path::new(""))[..] {
        [main] => Ok(main),
        [] => Err("none of its sources has a main function".to_owned()),
        ref several => {
            let names: Vec<String> = several.iter().map(|file| shown(file)).collect();
            Err(format!("any of {} could be the program", listed(&names)))
        }
    }
}

/// The folder and the program's name, if `main` is the `src/main.rs` of a Cargo package.
fn package_of(main: &Path, sources: &Sources) -> Option<(PathBuf, String)> {
    if !main.ends_with("src/main.rs") {
        return None;
    }
    let folder = main.parent()?.parent()?;
    let manifest: toml::Table = sources.text_of(&folder.join("Cargo.toml")).parse().ok()?;
    let binary = manifest.get("bin").and_then(|binaries| binaries.get(0));
    let name = binary.or(manifest.get("package"))?.get("name")?.as_str()?;
    Some((folder.to_owned(), name.to_owned()))
}

/// Hands over the maze in each way that the source may take it.
fn give_maze(program: &mut Program, source: &str) {
    let takes_argument = source.contains("args(") || source.contains("args_os(");
    let opens_file = source.contains("File::open") || source.contains("fs::read");
    if takes_argument {
        program.command.push("{}".to_owned());
    }
    if opens_file {
        program.file_name = FILE_NAME.captures(source).map(|found| found[1].into());
    }
    // A program that opens a file and reads its input too is asking for the file's name.
    if opens_file && source.contains("stdin") {
        program.input = Some("{}".to_owned());
    }
}
