//! The teacher's page: the class at a glance, its commonest causes, and who needs a look.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{
    causes::{NO_CAUSE, cause_of},
    html::{self, sentence, text},
};
use crate::{
    cli::test::marked::Marked,
    marking::{
        check::Grade,
        class::{LeftOut, Student},
    },
    support::words::counted,
};

/// What the teacher's page says of one student.
pub(super) struct Summary {
    student: Student,
    /// The file name of their own page.
    page: String,
    grade: Grade,
    score: Option<f64>,
    is_late: bool,
    reason: String,
    remarks: Vec<String>,
    /// What their failure is counted under.
    cause: Option<&'static str>,
}

impl Summary {
    pub fn of(marked: &Marked, student: &Student, page: &str) -> Self {
        Self {
            student: student.clone(),
            page: page.to_owned(),
            grade: marked.grade(),
            score: marked.score(),
            is_late: marked.is_late,
            reason: marked.reason(),
            remarks: marked.remarks.clone(),
            cause: cause_of(marked),
        }
    }

    fn link(&self) -> String {
        link(&self.page, &self.student.name)
    }

    /// The cells of a table's row, with the student's name and a sentence about them.
    fn row(&self, words: &str) -> String {
        let words = sentence(words);
        format!(r#"<td class="name">{}</td><td>{words}</td>"#, self.link())
    }
}

pub(super) struct Overview {
    pub title: String,
    pub points: f64,
    pub summaries: Vec<Summary>,
    pub left_out: Vec<LeftOut>,
    /// The file name of each CSV beside the page, and what it is for.
    pub sheets: Vec<(String, String)>,
}

impl Overview {
    pub fn page(&self) -> String {
        let left_out: Vec<String> = self.left_out.iter().map(LeftOut::to_string).collect();
        let body = [
            self.header(),
            self.counts(),
            html::section("To mark by hand", &self.unscored()),
            html::section("Worth a look", &self.remarks()),
            html::section("The commonest causes", &self.causes()),
            html::section("Everyone", &self.everyone()),
            html::section("Files that were not marked", &html::list(&left_out)),
        ];
        html::page(&self.title, &body.concat())
    }

    fn header(&self) -> String {
        let mut facts = vec![counted(self.summaries.len(), "student")];
        facts.extend(self.sheets.iter().map(|(file, words)| link(file, words)));
        format!(
            "<header><h1>{}</h1><p class=\"muted\">{}</p></header>\n",
            text(&self.title),
            facts.join(" &middot; ")
        )
    }

    fn counts(&self) -> String {
        let counts = [Grade::Pass, Grade::Fail, Grade::Unclear].map(|grade| {
            let with_it = self.summaries.iter().filter(|it| it.grade == grade);
            (grade, with_it.count())
        });
        let mut figures = String::new();
        for (grade, count) in counts {
            let name = grade.name();
            figures += &format!(r#"<div class="score {name}"><b>{count}</b> {name}</div>"#);
        }
        if let Some(median) = self.median() {
            let points = self.points;
            figures += &format!(r#"<div class="score"><b>{median}</b> median, of {points}</div>"#);
        }
        let bar = html::bar(&counts, self.summaries.len());
        format!("<section><div class=\"counts\">{figures}</div>{bar}</section>\n")
    }

    fn median(&self) -> Option<f64> {
        let mut scores: Vec<f64> = self.summaries.iter().filter_map(|it| it.score).collect();
        scores.sort_by(f64::total_cmp);
        let upper = scores.get(scores.len() / 2)?;
        let lower = scores[(scores.len() - 1) / 2];
        Some((50.0 * (lower + upper)).round() / 100.0)
    }

    fn unscored(&self) -> String {
        let unscored = self.summaries.iter().filter(|it| it.score.is_none());
        html::table(&Vec::from_iter(unscored.map(|it| it.row(&it.reason))))
    }

    /// The scores that rest on a choice of ours, which the teacher may want to make otherwise.
    fn remarks(&self) -> String {
        let mut rows = Vec::new();
        for summary in self.summaries.iter().filter(|it| it.score.is_some()) {
            rows.extend(summary.remarks.iter().map(|remark| summary.row(remark)));
        }
        html::table(&rows)
    }

    fn causes(&self) -> String {
        let mut by_cause: BTreeMap<&str, Vec<&Summary>> = BTreeMap::new();
        for summary in &self.summaries {
            if let Some(cause) = summary.cause {
                by_cause.entry(cause).or_default().push(summary);
            }
        }
        let most = by_cause.values().map(Vec::len).max().unwrap_or(0);
        let mut causes = Vec::from_iter(by_cause);
        causes.sort_by_key(|(cause, students)| (*cause == NO_CAUSE, Reverse(students.len())));
        let row = |(cause, students): &(&str, Vec<&Summary>)| {
            let links: Vec<String> = students.iter().map(|it| it.link()).collect();
            format!(
                r#"<td><b>{}</b><div class="detail">{}</div></td><td class="gauge">{}</td><td class="number">{}</td>"#,
                text(cause),
                links.join(", "),
                html::bar(&[(Grade::Fail, students.len())], most),
                students.len()
            )
        };
        html::table(&Vec::from_iter(causes.iter().map(row)))
    }

    fn everyone(&self) -> String {
        let head = r#"<th>Student</th><th>Verdict</th><th class="number">Score</th><th class="detail">Why</th>"#;
        let mut rows = vec![head.to_owned()];
        for summary in &self.summaries {
            let id = text(summary.student.id.as_deref().unwrap_or_default());
            let late = if summary.is_late { html::LATE } else { "" };
            rows.push(format!(
                r#"<td class="name">{}<div class="muted">{id} {late}</div></td><td>{}</td><td class="number">{}</td><td class="detail">{}</td>"#,
                summary.link(),
                html::pill(summary.grade),
                summary.score.map(|it| it.to_string()).unwrap_or_default(),
                sentence(&summary.reason),
            ));
        }
        format!("<div class=\"everyone\">{}</div>", html::table(&rows))
    }
}

/// A link to a file beside the page.
fn link(file: &str, words: &str) -> String {
    let address: String = form_urlencoded::byte_serialize(file.as_bytes()).collect();
    format!(
        r#"<a href="{}">{}</a>"#,
        address.replace('+', "%20"),
        text(words)
    )
}
