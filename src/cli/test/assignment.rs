//! `assignment.toml`: one test, for marking many submissions.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::Context;
use clap::Parser;
use serde::Deserialize;

use super::setup::{TestSetup, open_sample, open_sample_quietly};
use crate::{
    algorithms::solve::Solver,
    cli::args::seconds,
    cli::args::{ReadArgs, RulesArgs},
    format::{ReadOptions, decode, input},
    marking::{
        class::Driver,
        language::Language,
        trial::{Program, SampleFile, TestPlan},
    },
    maze::{Limit, Size},
    support::{
        files,
        words::{printable, printable_lines},
    },
};

pub(in crate::cli) const VERSION: i64 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct File {
    #[serde(rename = "version")]
    _version: i64,
    title: Option<String>,
    sample: Option<PathBuf>,
    /// Flags for reading the sample, as on the command line.
    #[serde(default)]
    read: String,
    expect: Option<String>,
    solver: Option<String>,
    order: Option<String>,
    mark: Option<String>,
    duplicates: Option<String>,
    link_moves: Option<String>,
    #[serde(default)]
    diagonal: bool,
    #[serde(default)]
    searches: Vec<Container>,
    #[serde(default)]
    sizes: Vec<String>,
    mazes: Option<u16>,
    seed: Option<u64>,
    #[serde(default)]
    solvable_only: bool,
    timeout: Option<f64>,
    points: Option<f64>,
    input: Option<String>,
    file_name: Option<PathBuf>,
    answer_file: Option<PathBuf>,
    /// Wildcards for the files that each student must hand in.
    #[serde(default)]
    required: Vec<String>,
    /// The points that each missing file costs.
    #[serde(default)]
    penalty: f64,
    function: Option<String>,
    driver: Option<Paths>,
    #[serde(default)]
    program: Vec<Language>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a file's name, or a list of them")]
enum Paths {
    One(PathBuf),
    Several(Vec<PathBuf>),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Container {
    Stack,
    Queue,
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
        let table: toml::Table = text.parse()?;
        match table.get("version").and_then(toml::Value::as_integer) {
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
            ("link-moves", &self.link_moves),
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

    fn driver(&self, folder: &Path) -> anyhow::Result<Option<Driver>> {
        let names = match &self.driver {
            None => return Ok(None),
            Some(Paths::One(name)) => std::slice::from_ref(name),
            Some(Paths::Several(names)) => names,
        };
        let files: Vec<PathBuf> = names.iter().map(|name| folder.join(name)).collect();
        for file in &files {
            input::read(file)?;
        }
        let driver = Driver { files };
        anyhow::ensure!(!driver.entry_names().is_empty(), "`driver` names no source");
        anyhow::ensure!(
            self.function.is_none(),
            "give `driver` or `function`, not both"
        );
        Ok(Some(driver))
    }

    fn plan(&self, flags: &Flags) -> anyhow::Result<TestPlan> {
        let solver = |container: &Container| match container {
            Container::Stack => Solver::Stack,
            Container::Queue => Solver::Queue,
        };
        let sizes = self.sizes.iter().map(|size| size.parse::<Size>());
        Ok(TestPlan {
            rules: flags.rules.rules(),
            searches: self.searches.iter().map(solver).collect(),
            sizes: sizes.collect::<Result<_, _>>()?,
            random_mazes: self.mazes.map_or(TestPlan::RANDOM_MAZES, usize::from),
            seed: self.seed.unwrap_or(TestPlan::SEED),
            has_only_solvable: self.solvable_only,
            is_assignment: true,
        })
    }
}

pub(crate) struct Assignment {
    pub(in crate::cli) title: String,
    pub(in crate::cli) points: f64,
    pub(in crate::cli) sample: Option<PathBuf>,
    pub(in crate::cli) driver: Option<Driver>,
    pub(super) setup: TestSetup,
    pub(super) required: Vec<String>,
    pub(super) penalty: f64,
    pub(super) function: Option<String>,
    /// With none, each submission is built in the usual way for its language.
    pub(super) languages: Vec<Language>,
    /// How every program gets its maze, as far as the file says. It has no folder or commands.
    pub(super) program: Program,
}

impl Assignment {
    /// `timeout` overrules the file's.
    pub fn open(path: &Path, timeout: Option<Duration>) -> anyhow::Result<Self> {
        let bytes = input::read(path)?;
        Self::with_sample_from(open_sample, &bytes, files::folder_of(path), timeout).map_err(
            |error| {
                let why = printable_lines(&format!("{error:#}"));
                anyhow::anyhow!("Could not open assignment {}: {why}", files::shown(path))
            },
        )
    }

    /// Reads the text of a file in `folder`, and prints nothing.
    pub fn read(bytes: &[u8], folder: &Path) -> anyhow::Result<Self> {
        Self::with_sample_from(open_sample_quietly, bytes, folder, None)
    }

    fn with_sample_from(
        open: fn(&Path, &ReadOptions) -> anyhow::Result<SampleFile>,
        bytes: &[u8],
        folder: &Path,
        timeout: Option<Duration>,
    ) -> anyhow::Result<Self> {
        let file = File::parse(&decode(bytes)?)?;
        let flags = file.flags()?;
        let own_timeout = file.timeout.map(seconds).transpose()?;
        let points = file.points.unwrap_or(100.0);
        anyhow::ensure!(
            (0.0..=1e6).contains(&points),
            "`points` must be from 0 to a million"
        );
        anyhow::ensure!(
            (0.0..=points).contains(&file.penalty),
            "`penalty` must be from 0 to the assignment's points"
        );
        anyhow::ensure!(
            file.function.is_none() || file.program.is_empty(),
            "`function` does not go with [[program]] tables; leave those out, or give a `driver`"
        );
        let sample = file.sample.as_ref().map(|sample| folder.join(sample));
        let options = flags.read.options(Limit::CommandLine);
        let opened = sample.as_deref().map(|path| open(path, &options));
        Ok(Self {
            title: printable(file.title.as_deref().unwrap_or("Maze assignment")),
            points,
            driver: file.driver(folder)?,
            setup: TestSetup::new(opened.transpose()?, options, file.plan(&flags)?)?,
            sample,
            required: file.required,
            penalty: file.penalty,
            function: file.function,
            languages: file.program,
            program: Program {
                input: file.input,
                file_name: file.file_name,
                answer_file: file.answer_file,
                timeout: timeout.or(own_timeout).unwrap_or(Program::TIMEOUT),
                ..Program::in_folder(Path::new(""))
            },
        })
    }
}
