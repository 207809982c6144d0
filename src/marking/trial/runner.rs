//! Running a program on many mazes at once, each core in a scratch copy of its own.

use std::{
    io,
    panic::resume_unwind,
    path::{Path, PathBuf},
    process::Command,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
    time::Duration,
};

use super::{endless_prompt, sample_shape::TestMaze, typed_ends::with_ends};
use crate::{
    marking::running::{
        Limits, MEMORY_LIMIT, OUTPUT_CAP, ProcessEnding, Program, ProgramError, RunOutput,
        ScratchCopy, WrittenFiles, confine, disk, excerpt, in_terminal, run_process,
    },
    maze::{Maze, Size},
    support::{files, words::printable},
};

/// The status with which a shell says that it has found no such command.
const NOT_FOUND: i32 = 127;

/// More copies of a folder than this cost more than they save.
const MOST_WORKERS: usize = 32;

/// A maze file to run a program on.
#[derive(Clone, Copy)]
pub(super) struct RunRequest<'a> {
    pub text: &'a [u8],
    pub size: Size,
    /// The maze in the file. A program that carves is given none.
    pub maze: Option<&'a Maze>,
}

impl<'a> From<&'a TestMaze> for RunRequest<'a> {
    fn from(test_maze: &'a TestMaze) -> Self {
        Self {
            text: &test_maze.text,
            size: test_maze.maze.lattice().one_floor().size,
            maze: Some(&test_maze.maze),
        }
    }
}

pub(super) struct Runner<'a> {
    /// The program's command, input and time limit may be changed between runs.
    pub program: Program,
    /// More names under which the maze is saved, since the program may open any of them.
    pub other_names: Vec<PathBuf>,
    pub has_terminal: bool,
    /// Whether the program has been seen to pause between its steps.
    pub animates: bool,
    /// Whether it is Mazescope's guess how the program takes its maze.
    pub is_way_guessed: bool,
    /// Whether the one file that its source names is the sample.
    pub opens_only_sample: bool,
    /// The maze's name in each copy. It is short, since programs read it into small buffers.
    pub maze_name: PathBuf,
    workers: Vec<Worker<'a>>,
    /// The first file that is missing from the copies.
    left_out: Option<PathBuf>,
}

/// What gives the run of a maze file, where that is not a plain process.
pub(super) type RunMaze<'a> = &'a (dyn Fn(&[u8]) -> Result<RunOutput, ProgramError> + Sync);

/// A place where one run at a time can happen.
enum Worker<'a> {
    Copy(ScratchCopy),
    Function(RunMaze<'a>),
}

impl<'a> Runner<'a> {
    pub fn new(program: &Program, sample_name: &str) -> Result<Self, ProgramError> {
        program.vet_names()?;
        let built = ScratchCopy::of(program)?;
        build(program, &built)?;
        let is_plain = sample_name.len() <= 16
            && sample_name.starts_with(char::is_alphanumeric)
            && !sample_name.contains(|it: char| !it.is_ascii_alphanumeric() && !"._-".contains(it));
        let usual_name = if is_plain { sample_name } else { "maze.txt" };
        let mut runner = Self {
            program: program.clone(),
            other_names: Vec::new(),
            has_terminal: false,
            animates: false,
            is_way_guessed: false,
            opens_only_sample: false,
            maze_name: program.file_name.clone().unwrap_or(usual_name.into()),
            left_out: built.left_out.clone(),
            workers: vec![Worker::Copy(built)],
        };
        runner.widen_to(program.runs_at_once)?;
        Ok(runner)
    }

    /// A runner that leaves each run to a function, such as the watcher's.
    pub fn through(run_maze: RunMaze<'a>, timeout: Duration) -> Self {
        Self {
            program: Program {
                input: Some("{}".to_owned()),
                timeout,
                ..Program::in_folder(Path::new(""))
            },
            other_names: Vec::new(),
            has_terminal: false,
            animates: false,
            is_way_guessed: false,
            opens_only_sample: false,
            maze_name: PathBuf::new(),
            workers: vec![Worker::Function(run_maze)],
            left_out: None,
        }
    }

    /// Whether a run costs so much that only a few can be spent on shrinking.
    pub fn is_slow(&self) -> bool {
        self.animates || matches!(self.workers[0], Worker::Function(_))
    }

    /// Makes room for this many runs at once.
    ///
    /// On Linux, a file that is being copied while another thread starts a process cannot run, so
    /// all the copies are made between runs.
    pub fn widen_to(&mut self, count: usize) -> io::Result<()> {
        while self.workers.len() < count.min(MOST_WORKERS)
            && let Worker::Copy(first) = &self.workers[0]
        {
            let twin = first.duplicate()?;
            self.workers.push(Worker::Copy(twin));
        }
        Ok(())
    }

    /// The error to give in place of a failure that a missing file could explain.
    pub fn cut_short(&self) -> Option<ProgramError> {
        self.left_out.as_deref().map(cut_short)
    }

    pub fn workers(&self) -> usize {
        self.workers.len()
    }

    /// The runs in the order of the jobs. Once `goes_on` says no, the rest are not begun.
    pub fn run_all(
        &self,
        jobs: &[RunRequest<'_>],
        limit: Duration,
        goes_on: impl Fn(&RunOutput) -> bool + Sync,
    ) -> Result<Vec<RunOutput>, ProgramError> {
        let next = AtomicUsize::new(0);
        let work = |worker: &Worker<'_>| {
            let mut runs = Vec::new();
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(&job) = jobs.get(index) else {
                    return runs;
                };
                let ran = self.run(worker, job, limit);
                if !ran.as_ref().is_ok_and(&goes_on) {
                    next.store(jobs.len(), Ordering::Relaxed);
                }
                runs.push((index, ran));
            }
        };
        let mut runs: Vec<_> = match &self.workers[..] {
            // A browser has one worker, and no threads.
            [only] => work(only),
            several => thread::scope(|scope| {
                let workers = several.iter().take(jobs.len());
                let threads: Vec<_> = workers.map(|it| scope.spawn(|| work(it))).collect();
                threads
                    .into_iter()
                    .flat_map(|it| it.join().unwrap_or_else(|panic| resume_unwind(panic)))
                    .collect()
            }),
        };
        runs.sort_by_key(|&(index, _)| index);
        runs.into_iter().map(|(_, ran)| ran).collect()
    }

    /// Like [`Self::run_all`], until a job has to be stopped twice. That run is then the last.
    ///
    /// One stall of the machine proves nothing, so such a job runs again, alone and for the
    /// program's full time. `on_run` is called once for each job that is run.
    pub fn run_until_endless(
        &self,
        jobs: &[RunRequest<'_>],
        first_limit: Duration,
        on_run: impl Fn() + Sync,
    ) -> Result<Vec<RunOutput>, ProgramError> {
        let mut runs = Vec::new();
        while runs.len() < jobs.len() {
            let batch = self.run_all(&jobs[runs.len()..], first_limit, RunOutput::has_ended)?;
            for mut ran in batch {
                if !ran.has_ended() {
                    ran = self.run_alone(jobs[runs.len()])?;
                }
                on_run();
                let has_ended = ran.has_ended();
                runs.push(ran);
                if !has_ended {
                    return Ok(runs);
                }
            }
        }
        Ok(runs)
    }

    /// Runs one job, for the program's full time.
    pub fn run_alone(&self, job: RunRequest<'_>) -> Result<RunOutput, ProgramError> {
        self.run(&self.workers[0], job, self.program.timeout)
    }

    fn run(
        &self,
        worker: &Worker<'_>,
        job: RunRequest<'_>,
        time: Duration,
    ) -> Result<RunOutput, ProgramError> {
        match worker {
            Worker::Copy(scratch) => self.run_in(scratch, job, time),
            Worker::Function(run_maze) => run_maze(job.text),
        }
    }

    fn run_in(
        &self,
        scratch: &ScratchCopy,
        job: RunRequest<'_>,
        time: Duration,
    ) -> Result<RunOutput, ProgramError> {
        let mut program = self.program.clone();
        if let Some(maze) = job.maze {
            for text in program.command.iter_mut().chain(&mut program.input) {
                *text = with_ends(text, maze);
            }
        }
        let program = &program;
        let folder = scratch.path().join(&program.subfolder);
        let answer_file = program.answer_file.as_ref().map(|it| folder.join(it));
        if let Some(file) = &answer_file {
            disk::make_room_for(file)?;
        }
        for name in self.other_names.iter().chain([&self.maze_name]) {
            disk::write_as_old(&folder.join(name), job.text)?;
        }

        let name = self.maze_name.to_string_lossy();
        let filled = |word: &String| Program::filled(word, &name, job.size);
        let mut words = located(program.command.iter().map(filled), program, scratch);
        if self.has_terminal {
            words = in_terminal(&words).unwrap_or(words);
        }
        let input = program.standard_input(job.text, &name, job.size);
        let mut limits = Limits::new(time, MEMORY_LIMIT);
        if program.gets_enters() {
            limits.is_at_prompt = Some(endless_prompt::asks_for_ever);
        }
        let written = WrittenFiles::before_run(&folder);
        let mut ran = start(&words, &folder, &input, limits)?;
        if ran.ending == ProcessEnding::AtPrompt {
            ran.out = endless_prompt::without_repeats(&ran.out).to_vec();
            ran.err.clear();
        }
        match answer_file.map(|file| disk::read(&file, OUTPUT_CAP)) {
            Some(Ok(answer)) => {
                ran.err = [std::mem::replace(&mut ran.out, answer), ran.err].concat();
            }
            Some(Err(_)) => {}
            None => ran.out.extend(written.take()),
        }
        Ok(ran)
    }
}

fn cut_short(left_out: &Path) -> ProgramError {
    ProgramError::CutShort(files::shown(left_out))
}

/// A build that fails is tried once more, as a run is.
fn build(program: &Program, scratch: &ScratchCopy) -> Result<(), ProgramError> {
    if program.build.is_empty() {
        return Ok(());
    }
    let words = located(program.build.iter().cloned(), program, scratch);
    let folder = scratch.path().join(&program.subfolder);
    let attempt = || start(&words, &folder, &[], Limits::BUILD);
    let mut ran = attempt()?;
    if ran.ending != ProcessEnding::Exited(0) {
        ran = attempt()?;
    }
    match (ran.ending, &scratch.left_out) {
        (ProcessEnding::Exited(0), _) => Ok(()),
        (_, Some(left_out)) => Err(cut_short(left_out)),
        (ProcessEnding::Exited(_), None) => {
            Err(ProgramError::Build(excerpt(&[ran.out, ran.err].concat())))
        }
        _ => Err(ProgramError::BuildStopped),
    }
}

/// A command with the whole path of its executable, unless that is to be found on the `PATH`.
fn located(
    words: impl Iterator<Item = String>,
    program: &Program,
    scratch: &ScratchCopy,
) -> Vec<String> {
    let mut words: Vec<String> = words.collect();
    if let Some(first) = words.first_mut()
        && Path::new(first).components().count() > 1
    {
        let copy = scratch.path().join(&program.subfolder).join(&first);
        let original = program.folder.join(&program.subfolder).join(&first);
        // An executable that was not copied, such as a virtual environment's, is run where it is.
        let executable = if disk::length(&copy).is_some() {
            copy
        } else {
            original
        };
        *first = executable.to_string_lossy().into_owned();
    }
    words
}

fn start(
    words: &[String],
    folder: &Path,
    input: &[u8],
    limits: Limits,
) -> Result<RunOutput, ProgramError> {
    let first = words.first().map_or("", String::as_str);
    let mut command = Command::new(first);
    command.args(words.iter().skip(1)).current_dir(folder);
    confine(&mut command);
    let not_started = |error| ProgramError::Start {
        command: printable(&files::name_of(Path::new(first))),
        error,
    };
    let ran = run_process(command, input, limits).map_err(not_started)?;
    if ran.ending == ProcessEnding::Exited(NOT_FOUND) && ran.out.is_empty() && !ran.err.is_empty() {
        return Err(not_started(io::Error::other(excerpt(&ran.err))));
    }
    Ok(ran)
}
