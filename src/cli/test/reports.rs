//! The results of a test, for a person or for a marking system.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{
    marked::{Marked, Row},
    sheets::Sheet,
};
use crate::{
    cli::{console, json::write_line},
    marking::{
        check::Grade,
        class::Student,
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
    /// A row a student, for a spreadsheet
    Csv,
    /// The scores, to upload to Canvas, Moodle or Blackboard
    Gradebook,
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
    /// The columns, if the layout is a CSV.
    sheet: Option<Box<dyn Sheet>>,
    /// The width of the table's first column.
    name_width: usize,
    grades: Vec<Grade>,
    /// Closes the XML if a signal ends the test.
    closing: Option<Cleanup>,
}

const XML_END: &str = "</testsuites>";

impl Printer {
    /// Prints what comes before the rows that have these labels.
    pub fn begin(
        layout: Layout,
        labels: &[String],
        sheet: Option<Box<dyn Sheet>>,
    ) -> anyhow::Result<Self> {
        let mut closing = None;
        if let Some(sheet) = &sheet {
            console::print(|out| sheet.write_head(out))?;
        } else if layout == Layout::Junit {
            let head = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>";
            console::print(|out| writeln!(out, "{head}"))?;
            let close = || drop(console::print(|out| writeln!(out, "{XML_END}")));
            closing = Some(interrupt::hold_signals().clean_up_by(close));
        }
        let widths = labels.iter().map(|label| label.chars().count());
        Ok(Self {
            layout,
            is_for_class: labels.len() > 1,
            sheet,
            name_width: widths.max().unwrap_or(0),
            grades: Vec::new(),
            closing,
        })
    }

    /// Prints a row for each of a submission's students.
    pub fn rows(&mut self, marked: &Marked) -> anyhow::Result<()> {
        for row in marked.rows() {
            self.grades.push(marked.grade());
            // A signal waits until the row is whole.
            let _guard = interrupt::hold_signals();
            console::print(|out| self.write_row(row, out))?;
        }
        Ok(())
    }

    fn write_row(&self, row: Row<'_>, out: &mut dyn Write) -> io::Result<()> {
        match (&self.sheet, self.layout) {
            (Some(sheet), _) => sheet.write_student(row, out),
            (_, Layout::Json) => write_line(&object(row), out),
            (_, Layout::Junit) => write_suite(row, out),
            (_, Layout::Gradescope) => write_line(&gradescope(row.marked), out),
            _ if self.is_for_class => writeln!(out, "{}", self.table_line(row)),
            _ => writeln!(out, "{}", row.marked.account()),
        }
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

    fn table_line(&self, Row { marked, student }: Row<'_>) -> String {
        let tested = &marked.tested;
        let report = &tested.report;
        let width = self.name_width;
        let line = format!(
            "{:width$}  {:7}  {:>7}  {:>6}  {}",
            label(&tested.name, student),
            report.grade.name(),
            format!("{}/{}", report.passed(), report.total()),
            marked.score_text(),
            marked.reason()
        );
        match &tested.link {
            Some(link) => format!("{}\n  {link}", line.trim_end()),
            None => line.trim_end().to_owned(),
        }
    }
}

/// What a row is called: its student if a platform has named them, and otherwise its path.
pub(super) fn label(path: &str, student: Option<&Student>) -> String {
    match student {
        Some(Student { name, id: Some(id) }) => format!("{name} ({id})"),
        _ => path.to_owned(),
    }
}

fn object(Row { marked, student }: Row<'_>) -> Value {
    let tested = &marked.tested;
    let report = &tested.report;
    let group = |group: &Group| json!({"name": group.theme.name(), "passed": group.passed, "total": group.total});
    let mut object = json!({
        "program": tested.name,
        "verdict": report.grade,
        "passed": report.passed(),
        "total": report.total(),
        "score": marked.score(),
        "points": tested.points,
        "kind": report.kind,
        "groups": report.groups.iter().map(group).collect::<Vec<_>>(),
        "notes": report.notes,
    });
    if let Some(student) = student {
        let left_out = marked.left_out.iter().map(|it| &it.name);
        object["student"] = json!(student.name);
        object["id"] = json!(student.id);
        object["late"] = json!(marked.is_late);
        object["missing"] = json!(marked.missing);
        object["remarks"] = json!(marked.remarks);
        object["left_out"] = json!(Vec::from_iter(left_out));
    }
    if let Some(advice) = &report.advice {
        object["advice"] = json!(advice);
    }
    if let Some(link) = &tested.link {
        object["link"] = json!(link);
    }
    if let Some(smallest) = &report.smallest {
        object["smallest"] = json!({
            "maze": String::from_utf8_lossy(&smallest.text),
            "rows": smallest.size.one_floor().size.rows(),
            "cols": smallest.size.one_floor().size.cols(),
            "reason": smallest.reason,
            "cause": marked.cause(),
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
fn gradescope(marked: &Marked) -> Value {
    let tested = &marked.tested;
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
        "output": marked.account(),
        "output_format": "text",
        "tests": tested.report.groups.iter().enumerate().map(test).collect::<Vec<_>>(),
    });
    if let Some(score) = marked.score() {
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

fn write_suite(Row { marked, student }: Row<'_>, out: &mut dyn Write) -> io::Result<()> {
    let tested = &marked.tested;
    let groups = &tested.report.groups;
    let name = escaped(&label(&tested.name, student));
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
    let account = escaped(&marked.account());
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
