//! `--feedback`: a page for each student, a page for the teacher, and the marks as CSV.

mod causes;
mod html;
mod overview;
mod picture;
mod student;

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use super::{
    Assignment,
    marked::Marked,
    sheets::{Gradebook, MarkSheet, Sheet},
};
use crate::{
    marking::class::{Class, Student},
    support::output,
};
use overview::{Overview, Summary};

const OVERVIEW: &str = "index.html";

/// In bytes. With it, a page's name fits any file system.
const LONGEST_NAME: usize = 200;

/// A CSV, and its text so far.
struct SheetFile {
    name: String,
    sheet: Box<dyn Sheet>,
    bytes: Vec<u8>,
}

pub(super) struct FeedbackFolder {
    folder: PathBuf,
    overview: Overview,
    sheets: Vec<SheetFile>,
    /// In lower case, since some file systems ignore case.
    names_taken: HashSet<String>,
}

impl FeedbackFolder {
    /// Fails at once if nothing can be saved in `folder`.
    pub fn new(
        folder: &Path,
        assignment: &Assignment,
        class: &Class,
        has_links: bool,
    ) -> anyhow::Result<Self> {
        fs::create_dir_all(folder).map_err(|error| output::cannot_write(folder, &error))?;
        output::check_writable(&folder.join(OVERVIEW))?;
        let mut feedback = Self {
            folder: folder.to_owned(),
            overview: Overview {
                title: assignment.title.clone(),
                points: assignment.points,
                summaries: Vec::new(),
                left_out: class.left_out.clone(),
                sheets: Vec::new(),
            },
            sheets: Vec::new(),
            names_taken: HashSet::from([OVERVIEW.to_owned()]),
        };
        let marks = Box::new(MarkSheet::of(class, has_links));
        feedback.add_sheet("marks.csv", "Marks for a spreadsheet".to_owned(), marks)?;
        if let Some(gradebook) = Gradebook::of(class, &assignment.title, assignment.points) {
            let purpose = format!("Scores to upload to {}", gradebook.platform.name());
            feedback.add_sheet("gradebook.csv", purpose, Box::new(gradebook))?;
        }
        Ok(feedback)
    }

    fn add_sheet(
        &mut self,
        name: &str,
        purpose: String,
        sheet: Box<dyn Sheet>,
    ) -> anyhow::Result<()> {
        let mut bytes = Vec::new();
        sheet.write_head(&mut bytes)?;
        let name = name.to_owned();
        self.overview.sheets.push((name.clone(), purpose));
        self.sheets.push(SheetFile { name, sheet, bytes });
        Ok(())
    }

    /// Writes the page of each of the submission's students.
    pub fn add(&mut self, marked: &Marked) -> anyhow::Result<()> {
        for file in &mut self.sheets {
            file.sheet.write_rows(marked, &mut file.bytes)?;
        }
        for file in &marked.left_out {
            self.overview
                .left_out
                .push(file.within(&marked.tested.name));
        }
        let mut pages = Vec::new();
        for student in &marked.students {
            let name = self.name_for(marked, student);
            self.overview
                .summaries
                .push(Summary::of(marked, student, &name));
            pages.push((name, student::page(marked, student, &self.overview.title)));
        }
        pages
            .iter()
            .try_for_each(|(name, page)| self.write(name, page.as_bytes()))
    }

    /// Writes what needs the whole class, and returns the path of the teacher's page.
    pub fn finish(self) -> anyhow::Result<PathBuf> {
        for file in &self.sheets {
            self.write(&file.name, &file.bytes)?;
        }
        self.write(OVERVIEW, self.overview.page().as_bytes())?;
        Ok(self.folder.join(OVERVIEW))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> anyhow::Result<()> {
        output::write(&self.folder.join(name), |out| out.write_all(bytes))
    }

    fn name_for(&mut self, marked: &Marked, student: &Student) -> String {
        let stem = match (&marked.return_prefix, &student.id) {
            (Some(prefix), _) => format!("{prefix}feedback"),
            (None, Some(id)) if *id != student.name => format!("{}_{id}", student.name),
            (None, _) => student.name.clone(),
        };
        let is_unsafe = |symbol: char| !symbol.is_alphanumeric() && !" _-@".contains(symbol);
        let stem = stem.replace(is_unsafe, "-");
        let stem = &stem[..stem.floor_char_boundary(LONGEST_NAME)];
        let mut name = format!("{stem}.html");
        let mut number = 1;
        while !self.names_taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{stem}-{number}.html");
        }
        name
    }
}
