//! How a program is built and run, and how it gets its maze.

use std::{
    io,
    num::NonZero,
    path::{Component, Path, PathBuf},
    sync::LazyLock,
    thread,
    time::Duration,
};

use crate::maze::Size;

#[derive(Clone, Debug)]
pub(crate) struct Program {
    /// The program runs in a copy of this folder.
    pub folder: PathBuf,
    /// Where in the folder it is built and run. It is empty for the top.
    pub subfolder: PathBuf,
    /// The files that its arguments name, which are copied whatever else is.
    pub named_files: Vec<NamedFile>,
    pub build: Vec<String>,
    /// The command that runs it, which has at least one word.
    pub command: Vec<String>,
    /// What is typed at its prompts.
    pub input: Option<String>,
    /// The name that it always opens.
    pub file_name: Option<PathBuf>,
    /// The file that it writes its answer to.
    pub answer_file: Option<PathBuf>,
    pub timeout: Duration,
    /// How many cores its test may use.
    pub runs_at_once: usize,
    /// Its sources, as files or one folder. If there are any, its smallest failure is watched,
    /// which costs another build.
    pub sources: Vec<PathBuf>,
}

#[derive(Clone, Debug)]
pub(crate) struct NamedFile {
    pub original: PathBuf,
    /// Its path inside the copy.
    pub name: PathBuf,
}

/// Why a program could not be tested. Only `Build` is the program's own fault.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ProgramError {
    #[error("could not run {command}: {}", crate::support::files::reason(.error))]
    Start { command: String, error: io::Error },
    #[error("it does not build:\n{0}")]
    Build(String),
    #[error("its build was stopped before it had ended")]
    BuildStopped,
    #[error(
        "only part of its folder could be copied, without {0}; give the program a folder of its own"
    )]
    CutShort(String),
    #[error("{0}")]
    Unwatchable(String),
    #[error("{0} must be a name inside the program's folder")]
    Outside(String),
    #[error("could not make a scratch copy of its folder: {}", crate::support::files::reason(.0))]
    Scratch(#[from] io::Error),
}

const PATH: &str = "{}";
const TEXT: &str = "{maze}";

/// Enough for a program that waits for Enter after every step.
const ENTERS: usize = 20_000;

/// How many programs this machine can run at once.
pub(crate) fn cores() -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));
    *CORES
}

impl Program {
    pub const TIMEOUT: Duration = Duration::from_secs(3);

    /// A program in a folder, with no commands yet.
    pub fn in_folder(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            subfolder: PathBuf::new(),
            named_files: Vec::new(),
            build: Vec::new(),
            command: Vec::new(),
            input: None,
            file_name: None,
            answer_file: None,
            timeout: Self::TIMEOUT,
            runs_at_once: cores(),
            sources: Vec::new(),
        }
    }

    pub fn vet_names(&self) -> Result<(), ProgramError> {
        let is_inside = |name: &Path| {
            let is_plain = |part| matches!(part, Component::Normal(_) | Component::CurDir);
            name.file_name().is_some() && name.components().all(is_plain)
        };
        let mut names = self.file_name.iter().chain(&self.answer_file);
        match names.find(|name| !is_inside(name)) {
            Some(name) => Err(ProgramError::Outside(crate::support::files::shown(name))),
            None => Ok(()),
        }
    }

    pub fn is_given_path(&self) -> bool {
        self.command
            .iter()
            .chain(&self.input)
            .any(|word| word.contains(PATH))
    }

    pub fn reads_standard_input(&self) -> bool {
        !self.is_given_path() && self.file_name.is_none()
    }

    /// A word of the command, or the input, with the maze's path and size put in.
    pub fn filled(template: &str, path: &str, size: Size) -> String {
        template
            .replace("{rows}", &size.rows().to_string())
            .replace("{cols}", &size.cols().to_string())
            .replace(PATH, path)
    }

    /// What is typed, with the maze itself if that is how the program gets it.
    pub fn typed(&self, maze: &[u8], path: &str, size: Size) -> Vec<u8> {
        let Some(input) = &self.input else {
            return if self.reads_standard_input() {
                maze.to_vec()
            } else {
                Vec::new()
            };
        };
        let input = Self::filled(&input.replace("\\n", "\n"), path, size);
        let (before, maze, after) = match input.split_once(TEXT) {
            Some((before, after)) => (before, maze, after.strip_prefix('\n').unwrap_or(after)),
            None if self.reads_standard_input() => ("", maze, &*input),
            None => ("", &[][..], &*input),
        };
        let mut typed = before.as_bytes().to_vec();
        for piece in [maze, after.as_bytes()] {
            typed.extend(piece);
            if !piece.is_empty() && !piece.ends_with(b"\n") {
                typed.push(b'\n');
            }
        }
        typed
    }

    /// What is typed, and then Enter again and again. After a maze, that could be taken for rows.
    pub fn standard_input(&self, maze: &[u8], path: &str, size: Size) -> Vec<u8> {
        let mut input = self.typed(maze, path, size);
        if self.gets_enters() {
            input.resize(input.len() + ENTERS, b'\n');
        }
        input
    }

    /// Whether Enter is pressed after its input. Then only a prompt can use all of that up.
    pub fn gets_enters(&self) -> bool {
        let ends_with_maze = self.input.as_ref().is_some_and(|it| it.ends_with(TEXT));
        !self.reads_standard_input() && !ends_with_maze
    }
}
