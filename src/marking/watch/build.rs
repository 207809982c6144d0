//! Building a scratch copy of a program, with its probes.

use std::{collections::HashSet, io, path::Path, process::Command, sync::LazyLock};

use regex::Regex;

use super::{
    Language, Project, SourceMaze, WatchError, WatchRequest,
    crash::{line_named, lines_named},
    driver::{Driver, open_up_java},
    probes::Probes,
    toolchain::{Additions, BuildOptions, OWN_FOLDER, Toolchain},
};
use crate::{
    marking::{
        running::{
            Limits, ProcessEnding, Program, ScratchCopy, confine, disk, excerpt, run_process,
        },
        trace::{Fault, SourceFile, SourceLine},
    },
    support::words::{capitalised, pattern, printable},
};

/// How often probes that the compiler refuses are taken out before we give up.
const MOST_REPAIRS: usize = 5;
const MOST_ERRORS: usize = 20;

static COMPILE_ERROR: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?m)^(?:\S*ld: )?(.+?):([0-9]+):(?:[0-9]+:)? (?:(?:fatal )?error: (.*)|((?:undefined reference|multiple definition)[^;\n]*))",
    )
});

static PUBLIC_CLASS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)^public( +(?:final +)?class +(\w+))"));

/// A program that is ready to be run on any number of mazes.
pub(crate) struct Built {
    pub(super) project: Project,
    pub(super) probes: Probes,
    pub(super) scratch: ScratchCopy,
    pub(super) toolchain: Toolchain,
    /// How another maze takes the place of the one in its source.
    pub(super) replacement: Option<Replacement>,
    /// The sources as they are built, without probes.
    texts: Vec<SourceFile>,
    additions: Additions,
    options: BuildOptions,
    /// The lines on which the compiler refused the probes.
    unprobed: HashSet<SourceLine>,
}

pub(super) enum Replacement {
    /// The program looks its maze up as it runs.
    Loaded(SourceMaze),
    /// The program is built again for each maze.
    Rebuilt(SourceMaze),
}

impl Built {
    pub fn of(request: &WatchRequest) -> Result<Self, WatchError> {
        let project = Project::open(&request.sources)?;
        Self::new(project.calling(request.function.as_deref())?)
    }

    pub fn new(project: Project) -> Result<Self, WatchError> {
        let texts = project.sources.clone();
        let mut built = Self::uncompiled(project, texts, Additions::default())?;
        built.compile_with_probes()?;
        Ok(built)
    }

    /// The same program with other texts on the same lines, if it builds in the same way.
    pub(super) fn with_texts(
        &self,
        texts: Vec<SourceFile>,
        additions: Additions,
    ) -> Result<Self, WatchError> {
        let mut built = Self::uncompiled(self.project.clone(), texts, additions)?;
        built.options = self.options;
        built.unprobed = self.unprobed.clone();
        built.probes.remove_from(&self.unprobed);
        match built.compile(built.options)? {
            Some(complaint) => Err(WatchError::Irreplaceable(excerpt(complaint.as_bytes()))),
            None => Ok(built),
        }
    }

    fn uncompiled(
        project: Project,
        mut texts: Vec<SourceFile>,
        additions: Additions,
    ) -> Result<Self, WatchError> {
        let toolchain = Toolchain::find(project.language)?;
        let scratch = ScratchCopy::of(&Program::in_folder(&project.folder))?;
        let own = scratch.path().join(OWN_FOLDER);
        for (name, text) in [toolchain.runtime(), toolchain.given_maze_runtime()].concat() {
            disk::write(&own.join(name), text.as_bytes())?;
        }
        project.fit_for_scratch(&mut texts);
        let probes = match &project.driver {
            Some(driver) => probes_with_driver(&mut texts, driver, project.language),
            None => Probes::find(&texts, project.language),
        };
        Ok(Self {
            probes,
            project,
            scratch,
            toolchain,
            replacement: None,
            texts,
            additions,
            options: BuildOptions {
                has_probes: true,
                has_sanitisers: true,
                is_modern_cpp: false,
            },
            unprobed: HashSet::new(),
        })
    }

    fn compile_with_probes(&mut self) -> Result<(), WatchError> {
        let Some(mut complaint) = self.compile(self.options)? else {
            return Ok(());
        };
        self.options.is_modern_cpp = self.needs_modern_cpp()?;

        // The student's own text builds, so the fault lies with something that we added.
        for attempt in 0..MOST_REPAIRS {
            let lines: HashSet<_> = lines_named(&complaint, &self.texts).collect();
            let has_changed_standard = attempt == 0 && self.options.is_modern_cpp;
            if !has_changed_standard {
                self.options.has_sanitisers &= self.probes.remove_from(&lines);
                self.unprobed.extend(lines);
            }
            match self.compile(self.options)? {
                Some(next) => complaint = next,
                None => return Ok(()),
            }
        }
        Err(WatchError::Unprobed(excerpt(complaint.as_bytes())))
    }

    /// Builds the program as it is. The error has the student's own mistakes.
    fn needs_modern_cpp(&self) -> Result<bool, WatchError> {
        let plain = BuildOptions {
            has_probes: false,
            has_sanitisers: false,
            is_modern_cpp: false,
        };
        let Some(complaint) = self.compile(plain)? else {
            return Ok(false);
        };
        let modern = BuildOptions {
            is_modern_cpp: true,
            ..plain
        };
        if self.project.language == Language::Cpp && self.compile(modern)?.is_none() {
            return Ok(true);
        }
        let first_error = COMPILE_ERROR.captures(&complaint);
        if let (Some(driver), Some(error)) = (&self.project.driver, first_error) {
            let (_, [path, _, message]) = error.extract();
            if path.ends_with(driver.file_name) {
                return Err(WatchError::Uncallable {
                    function: driver.function_name(),
                    complaint: capitalised(&printable(message)),
                });
            }
        }
        Err(WatchError::Compile {
            errors: errors_in(&complaint, &self.project.sources),
            sources: self.project.sources.clone(),
        })
    }

    /// Returns what the compiler said, if it failed.
    fn compile(&self, options: BuildOptions) -> Result<Option<String>, WatchError> {
        for (file, source) in self.texts.iter().enumerate() {
            let text = if options.has_probes {
                &self.probes.inserted(file, &source.text)
            } else {
                &source.text
            };
            self.write(&source.name, text.as_bytes())?;
        }
        let words = self
            .toolchain
            .build_command(&self.project, self.additions, options);
        complaint_of(self.command(&words))
    }

    /// Writes a file in the scratch copy.
    pub(super) fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        disk::write(&self.scratch.path().join(name), bytes)
    }

    pub(super) fn command(&self, words: &[String]) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(self.scratch.path());
        confine(&mut command);
        command
    }
}

/// Runs a compiler, and returns what it said if it failed.
pub(super) fn complaint_of(compiler: Command) -> Result<Option<String>, WatchError> {
    let ran = run_process(compiler, &[], Limits::BUILD)?;
    let said = String::from_utf8_lossy(&[ran.out, ran.err].concat()).into_owned();
    match ran.ending {
        ProcessEnding::Exited(0) => Ok(None),
        ProcessEnding::Exited(_) => Ok(Some(said)),
        _ => Err(WatchError::BuildStopped),
    }
}

impl Project {
    /// Changes what would not work in a scratch copy. No line is added or removed.
    pub(super) fn fit_for_scratch(&self, texts: &mut [SourceFile]) {
        for written in self.file_names() {
            for source in &mut *texts {
                source.text = with_local_name(&source.text, &written);
            }
        }
        if self.language == Language::Java {
            texts.iter_mut().for_each(hide_misnamed_class);
        }
    }
}

/// A source in which a data file has its name in the scratch copy.
fn with_local_name(text: &str, written: &str) -> String {
    let mut pieces = text.split(written);
    let mut renamed = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        // In `folder + "/maze.txt"` and in `f"{folder}/maze.txt"`, the slash joins the two.
        let before = renamed.trim_end_matches(['"', '\'']).trim_end();
        let is_added = before.ends_with('+') || renamed.ends_with('}');
        if is_added && written.starts_with(['/', '\\']) {
            renamed.push('/');
        }
        renamed += local_name(written);
        renamed += piece;
    }
    renamed
}

/// `java FILE` runs a public class from a file of any name, but `javac` wants the class's own.
fn hide_misnamed_class(source: &mut SourceFile) {
    let Some(found) = PUBLIC_CLASS.captures(&source.text) else {
        return;
    };
    if Path::new(&source.name).file_stem() != Some(found[2].as_ref()) {
        source.text = PUBLIC_CLASS.replace(&source.text, "      $1").into_owned();
    }
}

/// The name under which a data file is in the scratch copy.
///
/// A path such as `C:\Users\me\maze.txt` leads out of the copy, so only its last part is kept.
pub(super) fn local_name(written: &str) -> &str {
    let leads_out =
        written.starts_with('/') || written.contains("..") || written.contains([':', '\\']);
    match written.rsplit_once(['/', '\\']) {
        Some((_, name)) if leads_out => name,
        _ => written,
    }
}

/// Adds the driver to the texts. Whatever it does counts as happening where the function begins.
fn probes_with_driver(texts: &mut Vec<SourceFile>, driver: &Driver, language: Language) -> Probes {
    if language == Language::Java {
        open_up_java(texts);
    }
    let file = texts.len() as u16;
    texts.push(SourceFile {
        name: format!("{OWN_FOLDER}/{}", driver.file_name),
        text: driver.text.clone(),
    });
    let mut probes = Probes::find(texts, language);
    let unprobed = driver
        .unprobed_lines()
        .map(|line| SourceLine { file, line });
    probes.remove_from(&unprobed.collect());
    probes.assignments.retain(|(_, line)| line.file != file);
    for site in probes.sites.iter_mut().filter(|it| it.line.file == file) {
        site.line = driver.function_line();
    }
    probes
}

pub(super) fn errors_in(complaint: &str, sources: &[SourceFile]) -> Vec<Fault> {
    let fault = |line, reason| Fault {
        line,
        reason,
        events_before: 0,
    };
    let mut errors: Vec<Fault> = Vec::new();
    for found in COMPILE_ERROR.captures_iter(complaint).take(MOST_ERRORS) {
        let (_, [path, number, message]) = found.extract();
        // An error inside the library is reported at the student's line that led to it.
        let before = &complaint[..found.get_match().start()];
        let line =
            line_named(path, number, sources).or_else(|| lines_named(before, sources).last());
        errors.push(fault(line, as_sentence(message)));
    }
    errors.dedup();
    if errors.is_empty() {
        errors.push(fault(None, excerpt(complaint.as_bytes())));
    }
    errors
}

/// A compiler's message with a capital, unless it begins with a name, as "conio.h: No such file" does.
fn as_sentence(message: &str) -> String {
    let message = printable(message.trim());
    let first_word = message.split(' ').next().unwrap_or_default();
    if first_word.contains(['.', '_', '(']) {
        message
    } else {
        capitalised(&message)
    }
}

#[test]
fn a_name_that_is_added_to_a_folder_keeps_its_slash() {
    for (text, written, expected) in [
        ("open('/home/me/m.txt')", "/home/me/m.txt", "open('m.txt')"),
        ("here + \"/m.txt\"", "/m.txt", "here + \"/m.txt\""),
        ("f'{here}/data/m.txt'", "/data/m.txt", "f'{here}/m.txt'"),
        (r#"here+"\\m.txt""#, r"\\m.txt", r#"here+"/m.txt""#),
    ] {
        assert_eq!(with_local_name(text, written), expected);
    }
}
