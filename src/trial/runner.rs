//! Running a program on many mazes at once, each core in a scratch copy of its own.

use std::{
    ffi::OsString,
    fs::{self, File},
    num::NonZero,
    path::{Path, PathBuf},
    process::Command,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
    time::Duration,
};

use super::{
    Program, ProgramError,
    frame::Puzzle,
    process::{self, Ending, OUTPUT_CAP, Ran},
    report::excerpt,
    scratch::Scratch,
};
use crate::{maze::Size, words::printable};

const BUILD_LIMIT: Duration = Duration::from_secs(120);

/// More copies of a folder than this cost more than they save.
const MOST_WORKERS: usize = 32;

/// A maze file to run a program on.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub text: &'a [u8],
    pub size: Size,
}

impl<'a> From<&'a Puzzle> for Job<'a> {
    fn from(puzzle: &'a Puzzle) -> Self {
        Self {
            text: &puzzle.text,
            size: puzzle.maze.size(),
        }
    }
}

pub(super) struct Runner<'a> {
    pub program: &'a Program,
    /// The maze's name in each copy. It is short, since programs read it into small buffers.
    maze_name: PathBuf,
    scratches: Vec<Scratch>,
}

impl<'a> Runner<'a> {
    pub fn new(program: &'a Program, sample_name: &str) -> Result<Self, ProgramError> {
        program.vet_names()?;
        let built = Scratch::copy_of(&program.folder)?;
        build(program, &built)?;
        // On Linux, a file that is being copied while another thread starts a process cannot run.
        let workers = thread::available_parallelism().map_or(1, NonZero::get);
        let mut scratches = (1..workers.min(MOST_WORKERS))
            .map(|_| Scratch::copy_of(built.path()))
            .collect::<Result<Vec<_>, _>>()?;
        scratches.push(built);
        let is_plain = sample_name.len() <= 16
            && sample_name.starts_with(char::is_alphanumeric)
            && !sample_name.contains(|it: char| !it.is_ascii_alphanumeric() && !"._-".contains(it));
        let usual_name = if is_plain { sample_name } else { "maze.txt" };
        Ok(Self {
            program,
            maze_name: program.file_name.clone().unwrap_or(usual_name.into()),
            scratches,
        })
    }

    pub fn workers(&self) -> usize {
        self.scratches.len()
    }

    /// The runs in the order of the jobs. Once `goes_on` says no, the rest are not begun.
    pub fn run_all(
        &self,
        jobs: &[Job<'_>],
        limit: Duration,
        goes_on: impl Fn(&Ran) -> bool + Sync,
    ) -> Result<Vec<Ran>, ProgramError> {
        let next = AtomicUsize::new(0);
        let work = |scratch: &Scratch| {
            let mut runs = Vec::new();
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(&job) = jobs.get(index) else {
                    return runs;
                };
                let ran = self.run(scratch, job, limit);
                if !ran.as_ref().is_ok_and(&goes_on) {
                    next.store(jobs.len(), Ordering::Relaxed);
                }
                runs.push((index, ran));
            }
        };
        let mut runs: Vec<_> = thread::scope(|scope| {
            let scratches = self.scratches.iter().take(jobs.len());
            let workers: Vec<_> = scratches.map(|it| scope.spawn(|| work(it))).collect();
            workers
                .into_iter()
                .flat_map(|it| it.join())
                .flatten()
                .collect()
        });
        runs.sort_by_key(|&(index, _)| index);
        runs.into_iter().map(|(_, ran)| ran).collect()
    }

    fn run(&self, scratch: &Scratch, job: Job<'_>, limit: Duration) -> Result<Ran, ProgramError> {
        let program = self.program;
        let maze_file = scratch.path().join(&self.maze_name);
        let answer_file = program
            .answer_file
            .as_ref()
            .map(|it| scratch.path().join(it));
        // Either may be left from the last run, or be a read-only copy of the student's own.
        for file in answer_file.iter().chain([&maze_file]) {
            let _ = fs::remove_file(file);
            fs::create_dir_all(file.parent().unwrap_or(scratch.path()))?;
        }
        fs::write(maze_file, job.text)?;

        let name = self.maze_name.to_string_lossy();
        let filled = |word: &String| Program::filled(word, &name, job.size);
        let words: Vec<String> = program.command.iter().map(filled).collect();
        let input = program.standard_input(job.text, &name, job.size);
        let mut ran = start(&words, &program.folder, scratch, &input, limit)?;
        if let Some(answer) = answer_file.and_then(|path| File::open(path).ok()) {
            let answer = process::contents(answer, OUTPUT_CAP)?;
            ran.err = [std::mem::replace(&mut ran.out, answer), ran.err].concat();
        }
        Ok(ran)
    }
}

fn build(program: &Program, scratch: &Scratch) -> Result<(), ProgramError> {
    if program.build.is_empty() {
        return Ok(());
    }
    let ran = start(&program.build, &program.folder, scratch, &[], BUILD_LIMIT)?;
    match ran.ending {
        Ending::Exited { is_success: true } => Ok(()),
        _ => Err(ProgramError::Build(excerpt(&[ran.out, ran.err].concat()))),
    }
}

fn start(
    words: &[String],
    source: &Path,
    scratch: &Scratch,
    input: &[u8],
    limit: Duration,
) -> Result<Ran, ProgramError> {
    // What lies outside the folder, or was too large to copy, is used where it is.
    let located = |word: &String| -> OsString {
        let original = source.join(word);
        if original.is_file() && !scratch.path().join(word).exists() {
            original.into()
        } else {
            word.into()
        }
    };
    let first = words.first().map(located).unwrap_or_default();
    let is_path = Path::new(&first).components().count() > 1;
    let mut command = Command::new(if is_path {
        scratch.path().join(first)
    } else {
        first.into()
    });
    command
        .args(words.iter().skip(1).map(located))
        .current_dir(scratch.path())
        // So that `clear` works, and what Python printed is not lost when it is stopped.
        .env("TERM", "xterm")
        .env("PYTHONUNBUFFERED", "1")
        .env("PYTHONDONTWRITEBYTECODE", "1");
    process::run(command, input, limit).map_err(|error| ProgramError::Start {
        command: printable(words.first().map_or("", String::as_str)),
        error,
    })
}
