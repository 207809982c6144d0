//! The line of a student's source at which a failing run first goes wrong.

use std::path::Path;

use crate::{
    marking::{
        sources::Sources,
        trace::{Fault, SourceFile, SourceLine},
        trial::TestReport,
        watch::reported_crash,
    },
    support::{files::name_of, words::printable},
};

pub(super) struct SourceFault {
    pub reason: String,
    pub line: Option<SourceLine>,
    pub sources: Vec<SourceFile>,
}

impl SourceFault {
    /// What was seen when the smallest failure was watched. Without that, it is the line in
    /// `folder` that the program's own panic or traceback names.
    pub fn of(report: &TestReport, folder: &Path) -> Option<Self> {
        let smallest = report.smallest.as_ref()?;
        if let (Some(trace), Some(fault)) = (&smallest.trace, smallest.fault()) {
            return Some(Self::new(fault, trace.sources.clone()));
        }
        let printed = String::from_utf8_lossy(&smallest.output);
        let sources = sources_named_in(&printed, folder);
        Some(Self::new(&reported_crash(&printed, &sources)?, sources))
    }

    fn new(fault: &Fault, sources: Vec<SourceFile>) -> Self {
        Self {
            reason: printable(&fault.reason),
            line: fault.line,
            sources,
        }
    }

    /// The reason, and under it the line itself.
    pub fn with_its_line(&self) -> String {
        let Some(line) = self.line else {
            return self.reason.clone();
        };
        let place = line.place_in(&self.sources);
        let text = line.text_in(&self.sources);
        format!("{}\n    {place}  {text}", self.reason)
    }
}

fn sources_named_in(printed: &str, folder: &Path) -> Vec<SourceFile> {
    let files = Sources::in_folder(folder);
    let is_named = |file: &&Path| file.extension().is_some() && printed.contains(&name_of(file));
    let source = |file: &Path| SourceFile {
        name: file.to_string_lossy().replace('\\', "/"),
        text: files.text_of(file),
    };
    files.all().filter(is_named).map(source).collect()
}
