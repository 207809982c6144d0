//! Where the results of a test go: the report, the saved failures and the feedback pages.

use super::{
    assignment::Assignment,
    feedback::FeedbackFolder,
    keep::FailureFolder,
    marked::Marked,
    options::Args,
    reports::{self, Layout, Printer},
    result::Tested,
    sheets::{Gradebook, MarkSheet, Sheet},
};
use crate::{
    cli::{Exit, console, site::link_to},
    content::{
        view::{GivenMaze, View},
        watched_run::WatchedRun,
    },
    format::ReadOptions,
    marking::{class::Class, trial::SmallestFailure},
    support::files,
};

pub(super) struct Outputs<'a> {
    args: &'a Args,
    printer: Printer,
    keeper: Option<FailureFolder>,
    feedback: Option<FeedbackFolder>,
    /// The first failure to write a file, which is reported after the last row.
    writing: anyhow::Result<()>,
}

impl<'a> Outputs<'a> {
    pub fn for_class(
        args: &'a Args,
        assignment: &Assignment,
        class: &Class,
    ) -> anyhow::Result<Self> {
        let gradebook = Gradebook::of(class, &assignment.title, assignment.points);
        let sheet = sheet_for(args, class, gradebook)?;
        let mut labels = Vec::new();
        for submission in &class.submissions {
            let students = submission.students.iter();
            labels.extend(students.map(|it| reports::label(&submission.name, Some(it))));
        }
        let has_several = class.submissions.len() > 1;
        let open_feedback =
            |folder| FeedbackFolder::new(folder, assignment, class, args.site.is_some());
        Ok(Self {
            args,
            keeper: keeper_for(args, assignment.setup.read_options(), has_several)?,
            feedback: args.feedback.as_deref().map(open_feedback).transpose()?,
            printer: Printer::begin(args.layout(), &labels, sheet)?,
            writing: Ok(()),
        })
    }

    /// Prints a result. One whose files cannot be written still gets its row.
    pub fn add(&mut self, mut marked: Marked) -> anyhow::Result<()> {
        let tested = &mut marked.tested;
        let kept = self.keeper.as_mut().map_or(Ok(()), |it| it.save(tested));
        if let (Some(smallest), Some(site)) = (&tested.report.smallest, &self.args.site) {
            tested.link = view_of(smallest).and_then(|view| link_to(&view, site, &tested.name));
        }
        let written = self.feedback.as_mut().map_or(Ok(()), |it| it.add(&marked));
        if self.writing.is_ok() {
            self.writing = kept.and(written);
        }
        for file in &marked.left_out {
            console::note(&file.within(&marked.tested.name).to_string());
        }
        self.printer.rows(&marked)
    }

    pub fn finish(self) -> anyhow::Result<Exit> {
        let all_pass = self.printer.end()?;
        if let Some(feedback) = self.feedback {
            let page = files::shown(&feedback.finish()?);
            console::say(&format!("For the whole class, open {page}"));
        }
        self.writing?;
        Ok(Exit::done_if(
            all_pass || self.args.layout() == Layout::Gradescope,
        ))
    }
}

/// Reports on a program that is nobody's submission.
pub(super) fn report_alone(
    args: &Args,
    tested: Tested,
    keeper: Option<FailureFolder>,
) -> anyhow::Result<Exit> {
    let sheet = sheet_for(args, &Class::default(), None)?;
    let mut outputs = Outputs {
        args,
        printer: Printer::begin(args.layout(), &[], sheet)?,
        keeper,
        feedback: None,
        writing: Ok(()),
    };
    outputs.add(Marked::alone(tested))?;
    outputs.finish()
}

/// The folder of `--keep`, for mazes that `options` read.
pub(super) fn keeper_for(
    args: &Args,
    options: ReadOptions,
    is_for_class: bool,
) -> anyhow::Result<Option<FailureFolder>> {
    let open = |folder| FailureFolder::new(folder, options, is_for_class);
    args.keep.as_deref().map(open).transpose()
}

/// The columns, if the report is a CSV.
fn sheet_for(
    args: &Args,
    class: &Class,
    gradebook: Option<Gradebook>,
) -> anyhow::Result<Option<Box<dyn Sheet>>> {
    Ok(match (args.layout(), gradebook) {
        (Layout::Csv, _) => Some(Box::new(MarkSheet::of(class, args.site.is_some()))),
        (Layout::Gradebook, Some(gradebook)) => Some(Box::new(gradebook)),
        (Layout::Gradebook, None) => anyhow::bail!(
            "a gradebook needs a download from Canvas, Moodle or Blackboard; try --report csv"
        ),
        _ => None,
    })
}

/// The program's own run if that was watched, and otherwise its answer beside a right one.
fn view_of(smallest: &SmallestFailure) -> Option<View> {
    if let Some(trace) = &smallest.trace {
        return Some(View::watching(WatchedRun::new(
            "failing run",
            trace.clone(),
        )));
    }
    let evidence = smallest.evidence.clone()?;
    let maze = GivenMaze {
        name: "failing maze".to_owned(),
        maze: evidence.maze.into(),
        context: evidence.background.into(),
    };
    Some(View::checking(maze, evidence.answer))
}
