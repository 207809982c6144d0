//! The results of a test, for a person or for a marking system.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::result::Tested;
use crate::{
    check::Grade,
    cli::{console, json::write_line, sheet},
    link::Site,
    trial::{Group, excerpt},
    words::{capitalised, printable_lines},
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

impl Layout {
    pub fn write(
        self,
        results: &[Tested],
        site: Option<&Site>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match (self, results) {
            (Self::Table, [only]) => writeln!(out, "{}", only.account()),
            (Self::Table, _) => write_table(results, out),
            (Self::Csv, _) => write_csv(results, site, out),
            (Self::Json, _) => results
                .iter()
                .try_for_each(|it| write_line(&object(it), out)),
            (Self::Junit, _) => write_junit(results, out),
            (Self::Gradescope, _) => results
                .iter()
                .try_for_each(|it| write_line(&gradescope(it), out)),
        }
    }
}

fn write_table(results: &[Tested], out: &mut dyn Write) -> io::Result<()> {
    let names = results
        .iter()
        .map(|it| it.name.chars().count())
        .max()
        .unwrap_or(0);
    for tested in results {
        let report = &tested.report;
        let line = format!(
            "{:names$}  {:7}  {:>7}  {:>6}  {}",
            tested.name,
            report.grade.name(),
            format!("{}/{}", report.passed(), report.total()),
            tested.score(),
            tested.reason()
        );
        writeln!(out, "{}", line.trim_end())?;
        if let Some(link) = &tested.link {
            writeln!(out, "  {link}")?;
        }
    }
    let count = |grade| results.iter().filter(|it| it.report.grade == grade).count();
    console::say(&format!(
        "{} of {} pass, and {} unclear",
        count(Grade::Pass),
        results.len(),
        count(Grade::Unclear)
    ));
    Ok(())
}

fn cause_of(tested: &Tested) -> Option<&'static str> {
    Some(tested.report.smallest.as_ref()?.cause?.name())
}

fn write_csv(results: &[Tested], site: Option<&Site>, out: &mut dyn Write) -> io::Result<()> {
    let header = [
        "program", "verdict", "passed", "total", "score", "points", "cause", "detail",
    ];
    let record = |tested: &Tested| {
        [
            tested.name.clone(),
            tested.report.grade.name().to_owned(),
            tested.report.passed().to_string(),
            tested.report.total().to_string(),
            tested.score().to_string(),
            tested.points.to_string(),
            cause_of(tested).unwrap_or_default().to_owned(),
            tested.reason(),
        ]
    };
    let links = site.map(|_| results.iter().map(|it| it.link.as_deref()).collect());
    sheet::write(header, results.iter().map(record), links, out)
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
    let reason = group
        .reason
        .as_ref()
        .map(|reason| format!(". {}", capitalised(reason)));
    format!(
        "{} of {} pass{}",
        group.passed,
        group.total,
        reason.unwrap_or_default()
    )
}

fn gradescope(tested: &Tested) -> Value {
    let test = |(nth, group): (usize, &Group)| {
        json!({
            "name": capitalised(group.theme.name()),
            "score": tested.score_of(nth),
            "max_score": tested.worth_of(nth),
            "status": if group.reason.is_none() { "passed" } else { "failed" },
            "output": group_words(group),
            "output_format": "text",
            "visibility": "visible",
        })
    };
    json!({
        "score": tested.score(),
        "output": tested.account(),
        "output_format": "text",
        "tests": tested.report.groups.iter().enumerate().map(test).collect::<Vec<_>>(),
    })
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

fn write_junit(results: &[Tested], out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>"
    )?;
    for tested in results {
        let groups = &tested.report.groups;
        let name = escaped(&tested.name);
        let troubled = groups.iter().filter(|group| group.reason.is_some()).count();
        let (element, [failures, errors]) = match tested.report.grade {
            Grade::Unclear => ("error", [0, troubled]),
            _ => ("failure", [troubled, 0]),
        };
        writeln!(
            out,
            "  <testsuite name=\"{name}\" tests=\"{}\" failures=\"{failures}\" errors=\"{errors}\">",
            groups.len()
        )?;
        let account = escaped(&tested.account());
        for group in groups {
            write!(
                out,
                "    <testcase classname=\"{name}\" name=\"{}\"",
                group.theme.name()
            )?;
            if group.reason.is_some() {
                let message = escaped(&group_words(group));
                writeln!(
                    out,
                    ">\n      <{element} message=\"{message}\">{account}</{element}>\n    </testcase>"
                )?;
            } else {
                writeln!(out, "/>")?;
            }
        }
        writeln!(out, "  </testsuite>")?;
    }
    writeln!(out, "</testsuites>")
}
