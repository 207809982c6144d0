//! `assignment.toml`: one test, for marking many submissions.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::Context;
use clap::Parser;
use serde::Deserialize;

use super::{
    command,
    result::Tested,
    setup::{Setup, seconds},
};
use crate::{
    check::Grade,
    cli::args::{ReadArgs, RulesArgs},
    files,
    format::{Limit, decode},
    maze::Size,
    solve::Solver,
    trial::{Plan, Program, ProgramError, Report},
    words::{printable, printable_lines},
};

const VERSION: i64 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct File {
    #[serde(rename = "version")]
    _version: i64,
    sample: Option<PathBuf>,
    /// Flags for reading the sample, as on the command line.
    #[serde(default)]
    read: String,
    expect: Option<String>,
    solver: Option<String>,
    order: Option<String>,
    mark: Option<String>,
    duplicates: Option<String>,
    #[serde(default)]
    diagonal: bool,
    #[serde(default)]
    searches: Vec<Container>,
    #[serde(default)]
    sizes: Vec<String>,
    mazes: Option<u16>,
    seed: Option<u64>,
    timeout: Option<f64>,
    points: Option<f64>,
    input: Option<String>,
    file_name: Option<PathBuf>,
    answer_file: Option<PathBuf>,
    program: Vec<Language>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Container {
    Stack,
    Queue,
}

/// How to build and run the submissions that have such files.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Language {
    files: Option<String>,
    build: Option<Words>,
    run: Words,
}

/// A command, split as a shell would split it.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Words(Vec<String>);

impl TryFrom<String> for Words {
    type Error = &'static str;

    fn try_from(line: String) -> Result<Self, Self::Error> {
        let words = shlex::split(&line).ok_or("a quote in this command is never closed")?;
        if words.is_empty() {
            Err("this command is empty")
        } else if words
            .iter()
            .any(|word| ["&&", "|", "<", ">", ";"].contains(&&**word))
        {
            Err("no shell runs this command; to have one, write sh -c '...'")
        } else {
            Ok(Self(words))
        }
    }
}

/// The file's settings mean what the flags of the same names do.
#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Flags {
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    read: ReadArgs,
}

impl File {
    fn parse(text: &str) -> anyhow::Result<Self> {
        let version = text
            .parse::<toml::Table>()?
            .get("version")
            .and_then(toml::Value::as_integer);
        match version {
            Some(VERSION) => Ok(toml::from_str(text)?),
            Some(other) => {
                anyhow::bail!("it is version {other}, and this Mazescope reads version {VERSION}")
            }
            None => anyhow::bail!("it must begin with `version = {VERSION}`"),
        }
    }

    fn flags(&self) -> anyhow::Result<Flags> {
        let mut words = shlex::split(&self.read).context("a quote in `read` is never closed")?;
        let settings = [
            ("expect", &self.expect),
            ("solver", &self.solver),
            ("order", &self.order),
            ("mark", &self.mark),
            ("duplicates", &self.duplicates),
        ];
        for (name, value) in settings {
            words.extend(value.iter().map(|value| format!("--{name}={value}")));
        }
        words.extend(self.diagonal.then(|| "--diagonal".to_owned()));
        Flags::try_parse_from(words).map_err(|error| {
            let message = error.to_string();
            let first = message.split("\n\n").next().unwrap_or_default();
            anyhow::anyhow!("{}", first.trim_start_matches("error: "))
        })
    }

    fn plan(&self, flags: &Flags) -> anyhow::Result<Plan> {
        let solver = |container: &Container| match container {
            Container::Stack => Solver::Stack,
            Container::Queue => Solver::Queue,
        };
        Ok(Plan {
            rules: flags.rules.rules(),
            searches: self.searches.iter().map(solver).collect(),
            sizes: self
                .sizes
                .iter()
                .map(|size| size.parse::<Size>())
                .collect::<Result<_, _>>()?,
            random_mazes: self.mazes.map_or(Plan::RANDOM_MAZES, usize::from),
            seed: self.seed.unwrap_or(Plan::SEED),
        })
    }
}

pub(crate) struct Assignment {
    file: File,
    setup: Setup,
    timeout: Duration,
    points: f64,
}

impl Assignment {
    /// `timeout` overrules the file's.
    pub fn open(path: &Path, timeout: Option<Duration>) -> anyhow::Result<Self> {
        let bytes = files::read(path)?;
        let in_file = |error: anyhow::Error| {
            anyhow::anyhow!(
                "Could not open assignment {}: {}",
                files::shown(path),
                printable_lines(&format!("{error:#}"))
            )
        };
        Self::read(&bytes, files::folder_of(path), timeout).map_err(in_file)
    }

    pub fn read(bytes: &[u8], folder: &Path, timeout: Option<Duration>) -> anyhow::Result<Self> {
        let file = File::parse(&decode(bytes)?)?;
        let flags = file.flags()?;
        let own_timeout = file.timeout.map(seconds).transpose()?;
        let points = file.points.unwrap_or(100.0);
        anyhow::ensure!(
            (0.0..=1e6).contains(&points),
            "`points` must be from 0 to a million"
        );
        anyhow::ensure!(!file.program.is_empty(), "it needs a [[program]] table");
        let sample = file.sample.as_ref().map(|sample| folder.join(sample));
        let options = flags.read.options(Limit::CommandLine);
        Ok(Self {
            setup: Setup::new(sample.as_deref(), options, file.plan(&flags)?)?,
            timeout: timeout.or(own_timeout).unwrap_or(Program::TIMEOUT),
            points,
            file,
        })
    }

    /// A lone folder that holds other folders and no program stands for those.
    pub fn submissions(&self, folders: &[PathBuf]) -> anyhow::Result<Vec<PathBuf>> {
        anyhow::ensure!(
            !folders.is_empty(),
            "name the submissions' folders after the assignment"
        );
        if let Some(other) = folders.iter().find(|folder| !folder.is_dir()) {
            anyhow::bail!(
                "{} is not a folder; each submission is one",
                files::shown(other)
            );
        }
        let [only] = folders else {
            return Ok(folders.to_vec());
        };
        let entries = fs::read_dir(only)?.flatten();
        let visible =
            entries.filter(|it| !it.file_name().to_string_lossy().starts_with(['.', '_']));
        let mut inner: Vec<PathBuf> = visible.map(|entry| entry.path()).collect();
        let has_program = match self.language_of(only) {
            Some(language) => language.files.is_some() || inner.iter().any(|path| path.is_file()),
            None => false,
        };
        inner.retain(|path| path.is_dir());
        inner.sort();
        Ok(if has_program || inner.is_empty() {
            folders.to_vec()
        } else {
            inner
        })
    }

    fn language_of(&self, folder: &Path) -> Option<&Language> {
        self.file.program.iter().find(|language| {
            let has_match = |wildcard: &String| !command::matching(wildcard, folder).is_empty();
            language.files.as_ref().is_none_or(has_match)
        })
    }

    /// A submission that cannot be run gets a result too, so that the others are still marked.
    pub(super) fn test(&self, folder: &Path) -> Tested {
        let name = files::shown(folder);
        let program = self.program_in(&folder.canonicalize().unwrap_or(folder.to_owned()));
        let report = match program
            .as_ref()
            .map(|program| self.setup.test(&name, program))
        {
            Some(Ok(report)) => report,
            Some(Err(error @ ProgramError::Build(_))) => {
                Report::unrun(Grade::Fail, error.to_string())
            }
            Some(Err(error)) => Report::unrun(Grade::Unclear, error.to_string()),
            None => {
                let wildcards = self
                    .file
                    .program
                    .iter()
                    .filter_map(|it| it.files.as_deref());
                let wildcards = printable(&wildcards.collect::<Vec<_>>().join(" or "));
                Report::unrun(
                    Grade::Unclear,
                    format!("it has no file that matches {wildcards}"),
                )
            }
        };
        Tested::new(
            name,
            program,
            report,
            self.setup.reading_flags(),
            self.points,
        )
    }

    fn program_in(&self, folder: &Path) -> Option<Program> {
        let language = self.language_of(folder)?;
        let expanded = |words: &Words| command::expanded(&words.0, folder);
        Some(Program {
            folder: folder.to_owned(),
            build: language.build.as_ref().map(expanded).unwrap_or_default(),
            command: expanded(&language.run),
            input: self.file.input.clone(),
            file_name: self.file.file_name.clone(),
            answer_file: self.file.answer_file.clone(),
            timeout: self.timeout,
        })
    }
}
