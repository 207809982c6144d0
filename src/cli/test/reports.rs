//! The results of a test, for a person or for a marking system.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::result::Tested;
use crate::{
    cli::{console, json::write_line, spreadsheet},
    marking::{
        check::Grade,
        trial::{Group, excerpt},
    },
    support::{
        interrupt::{self, Cleanup},
        words::{capitalised, printable_lines},
    },
};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Layout {
    /// A line a program, or the whole account of a single one
    Table,
    /// A row a program
    Csv,
    /// An object a program, one to a line
    Json,
    /// A test suite a program
    Junit,
    /// The results.json of one submission
    Gradescope,
}

/// Prints a report a row at a time, so that an interruption loses no result.
pub(super) struct Printer {
    layout: Layout,
    is_for_class: bool,
    has_links: bool,
    /// The width of the table's first column.
    name_width: usize,
    grades: Vec<Grade>,
    /// Closes the XML if a signal ends the test.
    closing: Option<Cleanup>,
}

const XML_END: &str = "</testsuites>";

impl Printer {
    /// Prints what comes before the rows of the programs with these names.
    pub fn begin(layout: Layout, names: &[String], has_links: bool) -> anyhow::Result<Self> {
        let mut closing = None;
        if layout == Layout::Csv {
            let header = [
                "program", "verdict", "passed", "total", "score", "points", "cause", "detail",
            ];
            let header = header.into_iter().chain(has_links.then_some("link"));
            console::print(|out| spreadsheet::write_row(header, out))?;
        } else if layout == Layout::Junit {
            let head = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>";
            console::print(|out| writeln!(out, "{head}"))?;
            let close = || drop(console::print(|out| writeln!(out, "{XML_END}")));
            closing = Some(interrupt::hold_signals().clean_up_by(close));
        }
        let widths = names.iter().map(|name| name.chars().count());
        Ok(Self {
            layout,
            is_for_class: names.len() > 1,
            has_links,
            name_width: widths.max().unwrap_or(0),
            grades: Vec::new(),
            closing,
        })
    }

    pub fn row(&mut self, tested: &Tested) -> anyhow::Result<()> {
        self.grades.push(tested.report.grade);
        // A signal waits until the row is whole.
        let _guard = interrupt::hold_signals();
        console::print(|out| match self.layout {
            Layout::Table if self.is_for_class => self.write_line(tested, out),
            Layout::Table => writeln!(out, "{}", tested.account()),
            Layout::Csv => self.write_record(tested, out),
            Layout::Json => write_line(&object(tested), out),
            Layout::Junit => write_suite(tested, out),
            Layout::Gradescope => write_line(&gradescope(tested), out),
        })
    }

    /// Prints what follows the rows, and tells whether every program passes.
    pub fn end(self) -> anyhow::Result<bool> {
        let count = |grade| self.grades.iter().filter(|&&it| it == grade).count();
        let all = self.grades.len();
        let passes = count(Grade::Pass);
        if self.layout == Layout::Table && self.is_for_class {
            let unclear = count(Grade::Unclear);
            console::say(&format!("{passes} of {all} pass, and {unclear} unclear"));
        }
        if let Some(closing) = self.closing {
            drop(closing);
            console::print(|out| writeln!(out, "{XML_END}"))?;
        }
        Ok(passes == all)
    }

    fn write_line(&self, tested: &Tested, out: &mut dyn Write) -> io::Result<()> {
        let report = &tested.report;
        let width = self.name_width;
        let line = format!(
            "{:width$}  {:7}  {:>7}  {:>6}  {}",
            tested.name,
            report.grade.name(),
            format!("{}/{}", report.passed(), report.total()),
            score_text(tested),
            tested.reason()
        );
        writeln!(out, "{}", line.trim_end())?;
        if let Some(link) = &tested.link {
            writeln!(out, "  {link}")?;
        }
        Ok(())
    }

    fn write_record(&self, tested: &Tested, out: &mut dyn Write) -> io::Result<()> {
        let mut record = vec![
            tested.name.clone(),
            tested.report.grade.name().to_owned(),
            tested.report.passed().to_string(),
            tested.report.total().to_string(),
            score_text(tested),
            tested.points.to_string(),
            cause_of(tested).unwrap_or_default().to_owned(),
            tested.reason(),
        ];
        if self.has_links {
            record.push(tested.link.clone().unwrap_or_default());
        }
        spreadsheet::write_row(record, out)
    }
}

/// The score, or nothing where there is none.
fn score_text(tested: &Tested) -> String {
    tested.score().map(|it| it.to_string()).unwrap_or_default()
}

fn cause_of(tested: &Tested) -> Option<&'static str> {
    Some(tested.report.smallest.as_ref()?.cause?.name())
}

fn object(tested: &Tested) -> Value {
    let report = &tested.report;
    let group = |group: &Group| json!({"name": group.theme.name(), "passed": group.passed, "total": group.total});
    let mut object = json!({
        "program": tested.name,
        "verdict": report.grade,
        "passed": report.passed(),
        "total": report.total(),
        "score": tested.score(),
        "points": tested.points,
        "kind": report.kind,
        "groups": report.groups.iter().map(group).collect::<Vec<_>>(),
        "notes": report.notes,
    });
    if let Some(advice) = &report.advice {
        object["advice"] = json!(advice);
    }
    if let Some(link) = &tested.link {
        object["link"] = json!(link);
    }
    if let Some(smallest) = &report.smallest {
        object["smallest"] = json!({
            "maze": String::from_utf8_lossy(&smallest.text),
            "rows": smallest.size.rows(),
            "cols": smallest.size.cols(),
            "reason": smallest.reason,
            "cause": cause_of(tested),
            "cause_in_words": smallest.cause.map(|cause| cause.to_string()),
            "expected": smallest.expected,
            "output": excerpt(&smallest.output),
            "repeat": tested.repeat(),
        });
    }
    object
}

fn group_words(group: &Group) -> String {
    let tally = format!("{} of {} pass", group.passed, group.total);
    match &group.reason {
        Some(reason) => format!("{tally}. {}", capitalised(reason)),
        None => tally,
    }
}

/// With no score anywhere in it, Gradescope leaves the submission to a person.
fn gradescope(tested: &Tested) -> Value {
    let test = |(nth, group): (usize, &Group)| {
        let mut test = json!({
            "name": capitalised(group.theme.name()),
            "output": group_words(group),
            "output_format": "text",
            "visibility": "visible",
        });
        if let Some(score) = tested.score_of(nth) {
            let status = if group.grade == Grade::Pass {
                "passed"
            } else {
                "failed"
            };
            test["score"] = json!(score);
            test["max_score"] = json!(tested.worth_of(nth));
            test["status"] = json!(status);
        }
        test
    };
    let mut results = json!({
        "output": tested.account(),
        "output_format": "text",
        "tests": tested.report.groups.iter().enumerate().map(test).collect::<Vec<_>>(),
    });
    if let Some(score) = tested.score() {
        results["score"] = json!(score);
    }
    results
}

/// As XML's text or the value of an attribute.
fn escaped(text: &str) -> String {
    printable_lines(text)
        .replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

fn write_suite(tested: &Tested, out: &mut dyn Write) -> io::Result<()> {
    let groups = &tested.report.groups;
    let name = escaped(&tested.name);
    let element_for = |group: &Group| match (group.grade, tested.report.grade) {
        (Grade::Pass, _) => None,
        (Grade::Fail, Grade::Fail) => Some("failure"),
        _ => Some("error"),
    };
    let count = |element| {
        let elements = groups.iter().filter_map(element_for);
        elements.filter(|&it| it == element).count()
    };
    writeln!(
        out,
        "  <testsuite name=\"{name}\" tests=\"{}\" failures=\"{}\" errors=\"{}\">",
        groups.len(),
        count("failure"),
        count("error")
    )?;
    let account = escaped(&tested.account());
    for group in groups {
        let theme = group.theme.name();
        write!(out, "    <testcase classname=\"{name}\" name=\"{theme}\"")?;
        if let Some(element) = element_for(group) {
            let message = escaped(&group_words(group));
            writeln!(
                out,
                ">\n      <{element} message=\"{message}\">{account}</{element}>\n    </testcase>"
            )?;
        } else {
            writeln!(out, "/>")?;
        }
    }
    writeln!(out, "  </testsuite>")
}
