//! One program's result, in words.

use std::path::PathBuf;

use super::{
    fault::SourceFault,
    shell::{printf, quote, quoted},
};
use crate::{
    marking::{
        check::{Expect, Grade},
        trial::{Program, SmallestFailure, TestReport, excerpt},
    },
    support::{
        files,
        words::{capitalised, counted, printable, printable_lines},
    },
};

/// Where a failure was saved.
pub(super) struct Kept {
    pub maze: PathBuf,
    /// The command that opens it in the game.
    pub watch: Option<String>,
}

/// The result of testing one program.
pub(super) struct Tested {
    pub name: String,
    program: Option<Program>,
    pub report: TestReport,
    /// Where the run on the smallest failure first goes wrong.
    pub fault: Option<SourceFault>,
    /// What a pass is worth.
    pub points: f64,
    pub kept: Option<Kept>,
    /// The link that opens the failure in a browser.
    pub link: Option<String>,
    /// The command that shows the program's own run on the failing maze.
    pub watch: Option<String>,
}

impl Tested {
    pub fn new(
        name: String,
        program: Option<Program>,
        report: TestReport,
        fault: Option<SourceFault>,
        points: f64,
    ) -> Self {
        Self {
            name,
            program,
            report,
            fault,
            points,
            kept: None,
            link: None,
            watch: None,
        }
    }

    /// Each group of mazes is worth the same, to a hundredth. The last takes what is left over.
    pub fn worth_of(&self, nth: usize) -> f64 {
        let share = |groups: usize| {
            (100.0 * self.points * groups as f64 / self.report.groups.len() as f64).round()
        };
        (share(nth + 1) - share(nth)) / 100.0
    }

    /// What a group has earned, to a hundredth. An undecided test has no scores.
    pub fn score_of(&self, nth: usize) -> Option<f64> {
        let earned = self.worth_of(nth) * self.report.credit_for(&self.report.groups[nth]);
        self.report
            .is_decided()
            .then(|| (100.0 * earned).round() / 100.0)
    }

    pub fn score(&self) -> Option<f64> {
        let mut groups = 0..self.report.groups.len();
        let sum = groups.try_fold(0.0, |sum, nth| Some(sum + self.score_of(nth)?))?;
        Some((100.0 * sum).round() / 100.0)
    }

    pub fn tally(&self) -> String {
        let report = &self.report;
        let noun = if report.kind == Some(Expect::Maze) {
            "test"
        } else {
            "maze"
        };
        let tally = format!(
            "{} of {} pass",
            report.passed(),
            counted(report.total(), noun)
        );
        match (&report.shown, report.kind) {
            (Some(shown), _) if report.grade == Grade::Pass => format!("{tally}: {shown}"),
            (_, Some(kind)) => format!("{tally}, read as {}", kind.words()),
            _ => tally,
        }
    }

    /// Why it does not pass, in a line.
    pub fn reason(&self) -> String {
        let failure = |smallest: &SmallestFailure| {
            let failure = format!("on {}, {}", smallest.size, smallest.reason);
            match smallest.cause {
                Some(cause) => format!("{failure}. Likely cause: {cause}"),
                None => failure,
            }
        };
        let failure = self.report.smallest.as_ref().map(failure);
        let reason = self.report.advice.clone().or(failure).unwrap_or_default();
        Vec::from_iter(reason.lines().take(2).map(printable)).join(" ")
    }

    /// All that a student needs, in several paragraphs.
    pub fn account(&self) -> String {
        let report = &self.report;
        let grade = capitalised(report.grade.name());
        let mut paragraphs = vec![format!("{grade}: {}", self.tally())];
        if let Some(advice) = &report.advice {
            paragraphs.push(printable_lines(&capitalised(advice)));
        }
        if let Some(smallest) = &report.smallest {
            paragraphs.extend(self.failure(smallest));
        }
        if !report.notes.is_empty() {
            let line = |note: &String| format!("Note: {}", printable(note));
            paragraphs.push(Vec::from_iter(report.notes.iter().map(line)).join("\n"));
        }
        paragraphs.join("\n\n")
    }

    fn failure(&self, smallest: &SmallestFailure) -> Vec<String> {
        let size = smallest.size;
        let mut paragraphs = Vec::new();
        if !smallest.text.is_empty() {
            let title = match self.report.grade {
                Grade::Fail => format!("The smallest maze found that breaks it is {size}:"),
                _ => format!("For example, on this {size} maze:"),
            };
            let maze = indented(&maze_lines(&smallest.text));
            paragraphs.push(format!("{title}\n{maze}"));
        }
        paragraphs.push(match excerpt(&smallest.output) {
            output if output.is_empty() => "It printed nothing.".to_owned(),
            output => format!("It printed:\n{}", indented(&output)),
        });
        let mut facts = vec![format!("Expected      {}", smallest.expected)];
        if self.report.advice.as_ref() != Some(&smallest.reason) {
            facts.push(format!("But           {}", printable(&smallest.reason)));
        }
        if let Some(cause) = smallest.cause {
            facts.push(format!("Likely cause  {cause}"));
        }
        paragraphs.push(facts.join("\n"));
        paragraphs.extend(self.fault.as_ref().map(SourceFault::with_its_line));
        let replay = self.kept.as_ref().and_then(|kept| kept.watch.clone());
        let watch = self.watch.clone().or(replay);
        let commands = [
            ("To repeat it", self.program.as_ref().and(self.repeat())),
            ("To watch it", watch),
            ("To watch it in a browser", self.link.clone()),
        ];
        for (purpose, command) in commands {
            if let Some(command) = command {
                paragraphs.push(format!("{purpose}:\n{}", indented(&command)));
            }
        }
        paragraphs
    }

    /// A shell's command that runs the program on the failing maze.
    pub fn repeat(&self) -> Option<String> {
        const LONGEST_INLINE: usize = 2_000;
        let Some(program) = &self.program else {
            return self.watch.clone();
        };
        let smallest = self.report.smallest.as_ref()?;
        let kept = self.kept.as_ref().map(|kept| kept.maze.to_string_lossy());
        let path = kept.as_deref().unwrap_or("failing-maze.txt");
        if kept.is_none() && smallest.text.len() > LONGEST_INLINE {
            return Some("add --keep FOLDER, which saves this maze".to_owned());
        }
        let size = smallest.size.one_floor().size;
        let filled = |word: &String| Program::filled(word, path, size);
        let mut command = quoted(&program.command.iter().map(filled).collect::<Vec<_>>());
        let typed = program.typed(&smallest.text, path, size);
        if program.reads_standard_input() && program.input.is_none() && kept.is_some() {
            command = format!("{command} < {}", quote(path));
        } else if !typed.is_empty() {
            command = format!("{} | {command}", printf(&typed));
        }
        Some(match &program.file_name {
            _ if smallest.text.is_empty() => command,
            // To write it there from here would replace a maze of the student's own.
            Some(name) => format!(
                "save the maze as {}, then run: {command}",
                files::shown(name)
            ),
            None if program.is_given_path() && kept.is_none() => {
                format!("{} > {path}\n{command}", printf(&smallest.text))
            }
            None => command,
        })
    }
}

pub(super) fn maze_lines(text: &[u8]) -> String {
    const MOST_LINES: usize = 60;
    let text = String::from_utf8_lossy(text);
    if text.lines().nth(MOST_LINES).is_some() {
        return excerpt(text.as_bytes());
    }
    printable_lines(&text.replace('\t', " "))
}

fn indented(text: &str) -> String {
    let lines: Vec<String> = text.lines().map(|line| format!("    {line}")).collect();
    lines.join("\n")
}
