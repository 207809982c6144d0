//! One try at testing a submission, and the choice among the tries of several programs.

use std::path::Path;

use super::fault::SourceFault;
use crate::{
    marking::{
        check::Grade,
        trial::{Program, TestReport},
    },
    support::{files, words::listed},
};

pub(super) struct Attempt {
    pub report: TestReport,
    /// The program as it was run, if it has a command.
    pub program: Option<Program>,
    pub fault: Option<SourceFault>,
    /// What the teacher should know about how it was marked.
    pub remarks: Vec<String>,
}

impl Attempt {
    /// The report on a program whose sources are in `folder`.
    pub fn new(report: TestReport, folder: &Path) -> Self {
        Self {
            fault: SourceFault::of(&report, folder),
            ..Self::unrun(report)
        }
    }

    pub fn unrun(report: TestReport) -> Self {
        Self {
            report,
            program: None,
            fault: None,
            remarks: Vec::new(),
        }
    }

    pub fn unclear(why: String) -> Self {
        Self::unrun(TestReport::unrun(Grade::Unclear, why))
    }

    /// A program that does nothing may be a leftover, if another source was not run.
    pub fn unless_wrong_program(self, unused_source: Option<&Path>) -> Self {
        match unused_source {
            Some(source) if self.report.grade == Grade::Fail && self.shows_nothing() => {
                Self::unclear(format!(
                    "what was run does not work, but {} was left out and may be the real program; remove whichever is not",
                    files::shown(source)
                ))
            }
            _ => self,
        }
    }

    /// Whether the program does nothing that is right, or does not even build.
    pub fn shows_nothing(&self) -> bool {
        self.report.grade != Grade::Pass && !self.report.shows_any_work()
    }

    /// Whether it was run, and did something other than solve mazes, as a generator does.
    fn is_no_solver(&self) -> bool {
        self.shows_nothing() && self.report.smallest.is_some() && self.fault.is_none()
    }

    /// Its share of the full score.
    fn credit(&self) -> f64 {
        let groups = &self.report.groups;
        let credits = groups.iter().map(|group| self.report.credit_for(group));
        credits.sum::<f64>() / groups.len().max(1) as f64
    }

    /// The result of a submission with several programs, each of which has been tried.
    ///
    /// Only those that solve some maze count. If their verdicts agree, the best is marked.
    pub fn best_of(attempts: Vec<(String, Self)>) -> Self {
        let names = Vec::from_iter(attempts.iter().map(|(name, _)| name.clone()));
        let names = listed(&names);
        let has_grade = |grade| attempts.iter().any(|(_, it)| it.report.grade == grade);
        let has_pass = has_grade(Grade::Pass);
        let has_solver = attempts.iter().any(|(_, it)| !it.shows_nothing());
        // One that could not be tested may be better than any that fails.
        let counts = |it: &Self| {
            let may_be_better = it.report.grade == Grade::Unclear && !it.is_no_solver();
            !has_solver || !it.shows_nothing() || (may_be_better && !has_pass)
        };
        let mut counted = attempts;
        counted.retain(|(_, it)| counts(it));

        let grades = Vec::from_iter(counted.iter().map(|(_, it)| it.report.grade));
        let do_agree = grades.windows(2).all(|pair| pair[0] == pair[1]);
        let outcomes = Vec::from_iter(counted.iter().map(|(name, it)| it.outcome_for(name)));
        let best = counted
            .into_iter()
            .min_by(|(_, one), (_, other)| other.credit().total_cmp(&one.credit()));
        match best {
            Some((name, mut best)) if do_agree => {
                best.remarks.push(format!(
                    "it has several programs ({names}), and {name} was marked"
                ));
                best
            }
            _ => Self::unclear(format!(
                "it has several programs: {}; remove whichever is not the real one",
                listed(&outcomes)
            )),
        }
    }

    fn outcome_for(&self, name: &str) -> String {
        match self.report.grade {
            Grade::Pass => format!("{name} passes"),
            Grade::Fail => format!("{name} fails"),
            Grade::Unclear => format!("{name} is unclear"),
        }
    }
}
