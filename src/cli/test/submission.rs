//! Marking one submission: finding its program, building it and testing it.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    path::{Path, PathBuf},
};

use super::{
    assignment::Assignment, attempt::Attempt, marked::Marked, result::Tested, setup::TestSetup,
};
use crate::{
    marking::{
        check::Grade,
        class::{
            OpenSubmission, SeparateProgram, Submission, excuse_for, from_first_error, is_rust,
            is_source, mend_sources, programs_in, rust_program,
        },
        language::commands_for,
        sources::Sources,
        trial::{Program, ProgramError, SourceProgram, TestReport},
        watch::{Project, WatchError, WatchRequest},
    },
    support::{
        files::{self, name_of},
        words::{listed, printable},
    },
};

/// The most programs in one submission that are each tried.
const MOST_PROGRAMS: usize = 5;

impl Assignment {
    /// A submission that cannot be run gets a result too, so that the others are still marked.
    pub(in crate::cli) fn mark(&self, submission: &Submission) -> Marked {
        let name = &submission.name;
        let opened = if self.driver.is_some() || self.languages.is_empty() {
            submission.open_copy()
        } else {
            submission.open()
        };
        let mut missing = Vec::new();
        let mut left_out = Vec::new();
        let attempt = match opened {
            Ok(opened) => {
                missing = self.missing_from(&opened);
                left_out.clone_from(&opened.left_out);
                let attempt = catch_unwind(AssertUnwindSafe(|| self.attempt(name, &opened)));
                attempt.unwrap_or_else(|_| {
                    Attempt::unclear("Mazescope itself failed while it tested this".to_owned())
                })
            }
            Err(error) => {
                Attempt::unclear(format!("it could not be opened: {}", files::reason(&error)))
            }
        };
        Marked {
            tested: Tested::new(
                name.clone(),
                attempt.program,
                attempt.report,
                attempt.fault,
                self.points,
            ),
            remarks: attempt.remarks,
            students: submission.students.clone(),
            is_late: submission.is_late,
            penalty: self.penalty * missing.len() as f64,
            missing,
            left_out,
            return_prefix: submission.return_prefix.clone(),
        }
    }

    /// A file may be inside an archive that could not be opened, and then nothing counts as missing.
    fn missing_from(&self, opened: &OpenSubmission) -> Vec<String> {
        if !opened.unopened.is_empty() {
            return Vec::new();
        }
        let sources = Sources::in_folder(&opened.folder);
        let missing = self.required.iter().filter(|it| !sources.has(it));
        missing.map(|wildcard| printable(wildcard)).collect()
    }

    fn attempt(&self, name: &str, opened: &OpenSubmission) -> Attempt {
        let mut attempt = self.attempt_in(name, &opened.folder);
        if attempt.shows_nothing() && !opened.unopened.is_empty() {
            return Attempt::unclear(opened.unopened.join("; "));
        }
        attempt.report.notes.extend(opened.unopened.iter().cloned());
        attempt
    }

    fn attempt_in(&self, name: &str, folder: &Path) -> Attempt {
        if self.languages.is_empty()
            && let Err(error) = mend_sources(folder)
        {
            return Attempt::unclear(format!("it could not be read: {}", files::reason(&error)));
        }
        let own = Sources::in_folder(folder);
        let driven = match &self.driver {
            None => Vec::new(),
            Some(driver) => match driver.add_to(folder) {
                Ok(sources) if !sources.is_empty() => sources,
                Ok(_) => {
                    let drivers = driver.entry_names().join(" or ");
                    return Attempt::unclear(format!("it has no source that goes with {drivers}"));
                }
                Err(error) => {
                    let reason = files::reason(&error);
                    return Attempt::unclear(format!("the driver could not be added: {reason}"));
                }
            },
        };
        if !self.languages.is_empty() {
            return self.attempt_by_table(name, folder);
        }
        if !driven.is_empty() {
            return self.attempt_beginning_in(name, folder, &driven);
        }
        let likeliest = match own.all().find(|file| is_source(file)) {
            None => return Attempt::unclear(without_source(&own)),
            Some(file) if is_rust(file) => self.attempt_rust(name, folder, None),
            Some(_) => self.attempt_sources(name, folder, &[folder.to_owned()]),
        };
        if !likeliest.shows_nothing() {
            return likeliest;
        }
        let programs = programs_in(folder, self.function.as_deref());
        // Other sources may have hidden the only one that has the assignment's function.
        if let [only] = &programs[..]
            && self.function.is_some()
            && likeliest.report.smallest.is_none()
        {
            return self.attempt_beginning_in(name, folder, &only.sources);
        }
        if !(2..=MOST_PROGRAMS).contains(&programs.len()) {
            return likeliest.unless_wrong_program(unused_source(folder, &own).as_deref());
        }
        let attempt = |program: SeparateProgram| {
            let attempt = self.attempt_beginning_in(name, folder, &program.sources);
            (program.name, attempt)
        };
        Attempt::best_of(programs.into_iter().map(attempt).collect())
    }

    /// Tests the program that begins in the first of the sources.
    fn attempt_beginning_in(&self, name: &str, folder: &Path, sources: &[PathBuf]) -> Attempt {
        match sources.first() {
            Some(first) if is_rust(first) => self.attempt_rust(name, folder, Some(first)),
            _ => self.attempt_sources(name, folder, sources),
        }
    }

    fn attempt_rust(&self, name: &str, folder: &Path, entry: Option<&Path>) -> Attempt {
        match rust_program(folder, entry) {
            Ok(program) => self.attempt_program(name, self.as_assigned(program), None),
            Err(why) => Attempt::unclear(why),
        }
    }

    /// Builds it as `watch` does, and finds out how it takes its maze.
    fn attempt_sources(&self, name: &str, folder: &Path, sources: &[PathBuf]) -> Attempt {
        let request = WatchRequest {
            read: self.setup.read_options(),
            function: self.function.clone(),
            file_name: self.program.file_name.clone(),
            input: self.program.input.clone(),
            timeout: self.program.timeout.max(WatchRequest::TIMEOUT),
            ..WatchRequest::new(sources.to_vec())
        };
        let mut source = match SourceProgram::build(request, self.program.timeout) {
            Ok(source) => source,
            Err(error) => return unbuilt(error),
        };
        source.runs_at_once = self.program.runs_at_once;
        let mut attempt = match self.report_on(name, &source) {
            Ok(report) => Attempt::new(report, folder),
            Err(error) => Attempt::unclear(error.to_string()),
        };
        if source.has_maze_in_source() {
            let remark =
                "its maze is written in its source, so that maze was changed in a copy to test it";
            attempt.remarks.push(remark.to_owned());
        } else if source.is_only_function() && self.function.is_none() {
            let remark = "it has no main function, so the function that searches was called";
            attempt.remarks.push(remark.to_owned());
        }
        attempt
    }

    fn report_on(&self, name: &str, source: &SourceProgram) -> anyhow::Result<TestReport> {
        if !source.has_maze_in_source() {
            return self.setup.test_sources(name, source);
        }
        let mut setup = TestSetup::in_place_of_own_maze(source, self.setup.plan.clone())?;
        setup.shows_progress = self.setup.shows_progress;
        setup.test_sources(name, source)
    }

    /// Builds and runs it by the assignment's own `[[program]]` tables.
    fn attempt_by_table(&self, name: &str, folder: &Path) -> Attempt {
        let commands = match commands_for(&self.languages, folder) {
            Ok(commands) => commands,
            Err(why) => return Attempt::unclear(why),
        };
        let program = self.as_assigned(Program {
            subfolder: commands.subfolder,
            build: commands.build,
            command: commands.run,
            ..Program::in_folder(folder)
        });
        let attempt = self.attempt_program(name, program, commands.difference);
        attempt.unless_wrong_program(commands.unused_source.as_deref())
    }

    /// What the assignment says about handing over the maze overrules what was guessed.
    fn as_assigned(&self, program: Program) -> Program {
        let assigned = self.program.clone();
        Program {
            input: assigned.input.or(program.input),
            file_name: assigned.file_name.or(program.file_name),
            answer_file: assigned.answer_file,
            timeout: assigned.timeout,
            runs_at_once: assigned.runs_at_once,
            ..program
        }
    }

    /// `difference` is how the submission differs from what was asked for.
    fn attempt_program(&self, name: &str, program: Program, difference: Option<String>) -> Attempt {
        let report = match self.setup.test(name, &program) {
            Ok(report) => report,
            Err(ProgramError::Build(said)) => {
                let error = ProgramError::Build(from_first_error(&said));
                build_failure(error.to_string(), difference)
            }
            Err(error) => TestReport::unrun(Grade::Unclear, error.to_string()),
        };
        let mut attempt = Attempt::new(report, &program.folder);
        attempt.program = Some(program);
        attempt
    }
}

fn unbuilt(error: WatchError) -> Attempt {
    Attempt::unclear(match error {
        WatchError::Compile { .. } => {
            let failure = error.to_string().replace(['‘', '’'], "'");
            let has_twins = failure.contains("Multiple definition");
            let difference =
                has_twins.then(|| "two of its sources define the same thing".to_owned());
            return Attempt::unrun(build_failure(failure, difference));
        }
        WatchError::NoMain => "none of its sources has a main function".to_owned(),
        WatchError::SeveralPrograms(names) => format!("any of {names} could be the program"),
        _ => error.to_string(),
    })
}

/// A build fails the student only if nothing about this machine or the assignment explains it.
fn build_failure(failure: String, difference: Option<String>) -> TestReport {
    match excuse_for(&failure).or(difference) {
        Some(excuse) => TestReport::unrun(
            Grade::Unclear,
            format!("{excuse}, which may be why {failure}"),
        ),
        None => TestReport::unrun(Grade::Fail, failure),
    }
}

fn without_source(sources: &Sources) -> String {
    const MOST_NAMED: usize = 4;
    let mut names: Vec<String> = sources.all().take(MOST_NAMED).map(name_of).collect();
    match sources.all().count() {
        0 => return "no file was handed in".to_owned(),
        all if all > MOST_NAMED => names.push(format!("{} more", all - MOST_NAMED)),
        _ => {}
    }
    format!(
        "it has no source in C, C++, Java, Python or Rust, only {}",
        listed(&names)
    )
}

/// A source that is not built, and that could be a program.
fn unused_source(folder: &Path, own: &Sources) -> Option<PathBuf> {
    let project = Project::open(&[folder.to_owned()]).ok()?;
    let is_built = |file: &Path| {
        project
            .sources
            .iter()
            .any(|it| name_of(it.name.as_ref()) == name_of(file))
    };
    let is_header = |file: &Path| file.extension().is_some_and(|it| it == "h" || it == "hpp");
    let unused = own
        .all()
        .filter(|file| is_source(file) && !is_header(file) && !is_built(file));
    own.programs_among(unused.map(Path::to_owned).collect())
        .into_iter()
        .next()
}
