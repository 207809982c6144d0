//! One submission's result, with whose it is and what else is known of it.

use super::result::Tested;
use crate::{
    marking::{
        check::{Expect, Grade},
        class::{LeftOut, Student},
    },
    support::words::{capitalised, listed},
};

pub(in crate::cli) struct Marked {
    pub(super) tested: Tested,
    /// A program that was tested by itself has none.
    pub students: Vec<Student>,
    pub is_late: bool,
    /// The required files that it lacks.
    pub missing: Vec<String>,
    /// The points that those cost it.
    pub penalty: f64,
    /// What the teacher should know about how it was marked.
    pub remarks: Vec<String>,
    pub left_out: Vec<LeftOut>,
    /// How a file's name must begin for the platform to hand it back.
    pub return_prefix: Option<String>,
}

/// One student's line in a report. The members of a team share their result.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub marked: &'a Marked,
    pub student: Option<&'a Student>,
}

impl Marked {
    /// A program that is nobody's submission.
    pub(super) fn alone(tested: Tested) -> Self {
        Self {
            tested,
            students: Vec::new(),
            is_late: false,
            missing: Vec::new(),
            penalty: 0.0,
            remarks: Vec::new(),
            left_out: Vec::new(),
            return_prefix: None,
        }
    }

    /// Whether it was excused some mazes, since it is made for the sample's size.
    pub fn assumes_size(&self) -> bool {
        self.tested.report.assumes_size
    }

    pub fn grade(&self) -> Grade {
        self.tested.report.grade
    }

    /// What its outputs were judged as.
    pub fn kind(&self) -> Option<Expect> {
        self.tested.report.kind
    }

    pub fn score(&self) -> Option<f64> {
        let score = (self.tested.score()? - self.penalty).max(0.0);
        Some((100.0 * score).round() / 100.0)
    }

    /// The score, or nothing where there is none.
    pub fn score_text(&self) -> String {
        self.score().map(|it| it.to_string()).unwrap_or_default()
    }

    /// The name of the likely cause of its failure.
    pub fn cause(&self) -> Option<&'static str> {
        Some(self.tested.report.smallest.as_ref()?.cause?.name())
    }

    /// A row for each of its students. A program by itself has one row, for nobody.
    pub(super) fn rows(&self) -> Vec<Row<'_>> {
        let row = |student| Row {
            marked: self,
            student,
        };
        if self.students.is_empty() {
            vec![row(None)]
        } else {
            self.students.iter().map(Some).map(row).collect()
        }
    }

    /// "it lacks README.TXT, which costs 5 points".
    pub fn missing_words(&self) -> Option<String> {
        if self.missing.is_empty() {
            return None;
        }
        let mut words = format!("it lacks {}", listed(&self.missing));
        if self.penalty > 0.0 {
            let plural = if self.penalty == 1.0 { "" } else { "s" };
            words += &format!(", which costs {} point{plural}", self.penalty);
        }
        Some(words)
    }

    /// Why it does not have full marks, and any remarks, in a line.
    pub fn reason(&self) -> String {
        let mut sentences = vec![self.tested.reason()];
        if let Some(fault) = &self.tested.fault
            && self.grade() == Grade::Fail
        {
            sentences.push(fault.reason.clone());
        }
        sentences.extend(self.missing_words());
        sentences.extend(self.remarks.iter().cloned());
        sentences.retain(|it| !it.is_empty());
        let joined = |line: String, next: String| {
            format!("{}. {}", line.trim_end_matches('.'), capitalised(&next))
        };
        sentences.into_iter().reduce(joined).unwrap_or_default()
    }

    /// All that a student needs, in several paragraphs.
    pub fn account(&self) -> String {
        let mut paragraphs = vec![self.tested.account()];
        paragraphs.extend(self.missing_words().as_deref().map(capitalised));
        paragraphs.extend(self.remarks.iter().map(|it| capitalised(it)));
        let files = self.left_out.iter().map(|it| capitalised(&it.to_string()));
        paragraphs.extend(files);
        paragraphs.join("\n\n")
    }
}
