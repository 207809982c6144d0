//! `mazescope test -- COMMAND...`: testing a program that is given as the command that runs it.

use std::{
    env, io,
    path::{Component, Path, PathBuf},
    time::Duration,
};

use super::{
    fault::SourceFault,
    options::Args,
    outputs::{keeper_for, report_alone},
    result::Tested,
    setup::{TestSetup, open_sample},
    shell::quoted,
};
use crate::{
    cli::Exit,
    marking::{
        check::Grade,
        running::cores,
        trial::{NamedFile, Program, ProgramError, TestReport},
        watch::is_source,
    },
    support::files::folder_of,
};

pub(super) fn test(args: &Args, timeout: Duration) -> anyhow::Result<Exit> {
    anyhow::ensure!(
        !args.command.is_empty(),
        "name the program's sources, or give its command after --, as in: mazescope test --like maze.txt -- ./solver {{}}"
    );
    let options = args.read_options();
    let sample = args.like.as_deref().map(|path| open_sample(path, &options));
    let setup = TestSetup::new(sample.transpose()?, options, args.plan())?;
    let keeper = keeper_for(args, setup.read_options(), false)?;
    let own_names: Vec<&Path> = [&args.file_name, &args.like, &args.answer_file]
        .into_iter()
        .flatten()
        .map(PathBuf::as_path)
        .collect();
    let command = relocated(&args.command, &own_names)?;
    let sources = args.command.iter().map(PathBuf::from);
    let program = Program {
        sources: sources.filter(|it| it.is_file() && is_source(it)).collect(),
        folder: command.folder,
        subfolder: PathBuf::new(),
        named_files: command.named_files,
        build: Vec::new(),
        command: command.words,
        input: args.input.clone(),
        file_name: args.file_name.clone(),
        answer_file: args.answer_file.clone(),
        timeout,
        runs_at_once: cores(),
    };
    let name = quoted(&args.command);
    let report = match setup.test(&name, &program) {
        Err(error @ ProgramError::CutShort(_)) => {
            TestReport::unrun(Grade::Unclear, error.to_string())
        }
        other => other?,
    };
    let fault = SourceFault::of(&report, &program.folder);
    let as_typed = Program {
        command: args.command.clone(),
        ..program
    };
    let tested = Tested::new(name, Some(as_typed), report, fault, 1.0);
    report_alone(args, tested, keeper)
}

/// A command, as it is run in a copy of a folder.
struct Relocated {
    folder: PathBuf,
    words: Vec<String>,
    named_files: Vec<NamedFile>,
}

/// Finds the program's folder, and makes each path into it or into the current folder relative.
///
/// The program's folder is the current one, unless the program or its script lies outside it.
/// A word that is one of `own_names` stands for the maze or the answer, and stays as it is.
fn relocated(words: &[String], own_names: &[&Path]) -> io::Result<Relocated> {
    let current = env::current_dir()?.canonicalize()?;
    let place_of = |nth: usize, word: &str| {
        let path = Path::new(word);
        let is_command_name = nth == 0 && path.components().count() == 1;
        let is_own = own_names.iter().any(|own| is_same_name(own, path));
        if is_command_name || is_own {
            return None;
        }
        if path.is_dir() {
            return path.canonicalize().ok();
        }
        Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?))
    };
    // An interpreter is used where it is installed.
    let is_installed = |file: &Path| {
        let folder = folder_of(file);
        file.is_file() && (folder.ends_with("bin") || folder.ends_with("Scripts"))
    };
    let own = (words.iter().enumerate())
        .filter_map(|(nth, word)| place_of(nth, word))
        .find(|place| place.is_file() && !is_installed(place));
    let folder = match own.as_deref().map(folder_of) {
        Some(folder) if !folder.starts_with(&current) => folder.to_owned(),
        _ => current.clone(),
    };

    let mut named_files = Vec::new();
    let mut moved_words = Vec::new();
    for (nth, word) in words.iter().enumerate() {
        let (option, path) = match word.find('=') {
            Some(sign) if word.starts_with('-') => word.split_at(sign + 1),
            _ => ("", word.as_str()),
        };
        let Some(place) = place_of(nth, path) else {
            moved_words.push(word.clone());
            continue;
        };
        let inside = place.strip_prefix(&folder).or(place.strip_prefix(&current));
        let moved = match inside {
            Ok(name) if !is_installed(&place) => {
                if nth > 0 && place.is_file() {
                    named_files.push(NamedFile {
                        original: place.clone(),
                        name: name.to_owned(),
                    });
                }
                if is_same_name(name, Path::new(path)) {
                    PathBuf::from(path)
                } else {
                    Path::new(".").join(name)
                }
            }
            _ if place.is_file() => place,
            _ => PathBuf::from(path),
        };
        moved_words.push(format!("{option}{}", moved.to_string_lossy()));
    }
    Ok(Relocated {
        folder,
        words: moved_words,
        named_files,
    })
}

/// `./a` and `a` are one name.
fn is_same_name(one: &Path, other: &Path) -> bool {
    let is_step = |part: &Component<'_>| *part != Component::CurDir;
    let steps = one.components().filter(is_step);
    steps.eq(other.components().filter(is_step))
}
