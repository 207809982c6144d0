//! A class's marks as CSV: for a spreadsheet, and for the platform that the work came from.

use std::io::{self, Write};

use super::marked::{Marked, Row};
use crate::{
    cli::spreadsheet::{write_quoted_row, write_row},
    marking::class::{Class, Platform, Student},
    picture::xml_text,
    support::words::capitalised,
};

/// A CSV that is written a submission at a time.
pub(super) trait Sheet {
    fn write_head(&self, out: &mut dyn Write) -> io::Result<()>;

    fn write_student(&self, row: Row<'_>, out: &mut dyn Write) -> io::Result<()>;

    fn write_rows(&self, marked: &Marked, out: &mut dyn Write) -> io::Result<()> {
        let mut rows = marked.rows().into_iter();
        rows.try_for_each(|row| self.write_student(row, out))
    }
}

/// Every detail, for a spreadsheet.
pub(super) struct MarkSheet {
    /// Without a platform, `program` names the student, and scripts count on it being first.
    begins_with_names: bool,
    has_links: bool,
    /// Excel garbles an accented name unless the file begins with a byte order mark.
    has_byte_order_mark: bool,
}

impl MarkSheet {
    pub fn of(class: &Class, has_links: bool) -> Self {
        Self {
            begins_with_names: class.platform.is_some(),
            has_links,
            has_byte_order_mark: class.students().any(|it| !it.name.is_ascii()),
        }
    }

    /// Puts the header, or a row, in the order of the columns.
    fn arranged<T>(&self, person: [T; 2], result: [T; 8], link: T, remarks: [T; 2]) -> Vec<T> {
        let mut fields = Vec::from(result);
        if self.has_links {
            fields.push(link);
        }
        let place = if self.begins_with_names {
            0
        } else {
            fields.len()
        };
        fields.splice(place..place, person);
        fields.extend(remarks);
        fields
    }
}

impl Sheet for MarkSheet {
    fn write_head(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.has_byte_order_mark {
            write!(out, "\u{feff}")?;
        }
        let result = [
            "program", "verdict", "passed", "total", "score", "points", "cause", "detail",
        ];
        write_row(
            self.arranged(["student", "id"], result, "link", ["late", "missing"]),
            out,
        )
    }

    fn write_student(&self, row: Row<'_>, out: &mut dyn Write) -> io::Result<()> {
        let Row { marked, student } = row;
        let tested = &marked.tested;
        let person = [
            student.map(|it| it.name.clone()).unwrap_or_default(),
            student.and_then(|it| it.id.clone()).unwrap_or_default(),
        ];
        let result = [
            tested.name.clone(),
            marked.grade().name().to_owned(),
            tested.report.passed().to_string(),
            tested.report.total().to_string(),
            marked.score_text(),
            tested.points.to_string(),
            marked.cause().unwrap_or_default().to_owned(),
            marked.reason(),
        ];
        let link = tested.link.clone().unwrap_or_default();
        let late = if marked.is_late { "late" } else { "" };
        let remarks = [late.to_owned(), marked.missing.join(", ")];
        write_row(self.arranged(person, result, link, remarks), out)
    }
}

/// The scores alone, in the form that a platform imports.
pub(super) struct Gradebook {
    pub platform: Platform,
    /// The name of the platform's column for the assignment.
    title: String,
    points: f64,
}

impl Gradebook {
    /// It is `None` unless the class came from a platform that imports scores.
    pub fn of(class: &Class, title: &str, points: f64) -> Option<Self> {
        match class.platform? {
            Platform::Gradescope => None,
            platform => Some(Self {
                platform,
                title: title.to_owned(),
                points,
            }),
        }
    }
}

impl Sheet for Gradebook {
    fn write_head(&self, out: &mut dyn Write) -> io::Result<()> {
        let title = self.title.as_str();
        match self.platform {
            Platform::Canvas => {
                write_row(
                    [
                        "Student",
                        "ID",
                        "SIS User ID",
                        "SIS Login ID",
                        "Section",
                        title,
                    ],
                    out,
                )?;
                write_row(
                    ["Points Possible", "", "", "", "", &self.points.to_string()],
                    out,
                )
            }
            Platform::Moodle => {
                let columns = [
                    "Identifier",
                    "Full name",
                    "Grade",
                    "Last modified (grade)",
                    "Feedback comments",
                ];
                write_row(columns, out)
            }
            Platform::Blackboard | Platform::Gradescope => {
                write_quoted_row(["Username", title], out)
            }
        }
    }

    /// Somebody whom the platform did not name gets no row, since it would refuse the file.
    fn write_student(&self, row: Row<'_>, out: &mut dyn Write) -> io::Result<()> {
        let Some(Student { name, id: Some(id) }) = row.student else {
            return Ok(());
        };
        let marked = row.marked;
        let score = marked.score_text();
        match self.platform {
            Platform::Canvas => write_row([name, id, "", "", "", &score], out),
            Platform::Moodle => {
                let participant = format!("Participant {id}");
                // Moodle reads a comment as HTML.
                let comment = match marked.score() {
                    Some(_) => xml_text(&capitalised(&marked.reason())),
                    None => String::new(),
                };
                write_row([&participant, name, &score, "", &comment], out)
            }
            Platform::Blackboard | Platform::Gradescope => write_quoted_row([id, &score], out),
        }
    }
}
