//! `mazescope test ASSIGNMENT.toml DOWNLOAD`: marking a class, a student on each core.

use std::{
    collections::HashMap,
    path::PathBuf,
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread,
};

use indicatif::ProgressBar;

use super::{
    assignment::Assignment, marked::Marked, options::Args, outputs::Outputs, reports::Layout,
};
use crate::{
    cli::{Exit, console},
    marking::{
        class::{Class, Submission},
        running::cores,
    },
    support::words::counted,
};

pub(super) fn test(
    args: &Args,
    mut assignment: Assignment,
    paths: &[PathBuf],
) -> anyhow::Result<Exit> {
    let class = open(args, &assignment, paths)?;
    if let Some(platform) = class.platform {
        let students = counted(class.students().count(), "student");
        let platform = platform.name();
        console::say(&format!("A download from {platform}, with {students}"));
    }
    for file in &class.left_out {
        console::note(&file.to_string());
    }
    let mut outputs = Outputs::for_class(args, &assignment, &class)?;

    // A compiler uses one core, so it is quicker to share the cores out by student than by maze.
    // One more thread fills the moments in which the others wait.
    let count = class.submissions.len();
    let threads = count.clamp(1, cores() + 1);
    assignment.program.runs_at_once = (cores() / threads).max(1);
    assignment.setup.shows_progress = count == 1;
    let bar = match count {
        1 => ProgressBar::hidden(),
        _ => console::bar("Marking", count),
    };
    let mark = |submission: &Submission| {
        let marked = assignment.mark(submission);
        bar.inc(1);
        marked
    };
    mark_in_order(&class.submissions, threads, mark, |marked| {
        bar.suspend(|| outputs.add(marked))
    })?;
    bar.finish_and_clear();
    outputs.finish()
}

fn open(args: &Args, assignment: &Assignment, paths: &[PathBuf]) -> anyhow::Result<Class> {
    let mut class = if args.layout() == Layout::Gradescope {
        anyhow::ensure!(
            paths.len() <= 1,
            "a Gradescope report is for one submission, and there are {}",
            paths.len()
        );
        Class::of_each(paths)?
    } else {
        Class::of(paths, &assignment.languages)?
    };
    for folder in args.feedback.iter().chain(&args.keep) {
        class.leave_out_results(folder);
    }
    Ok(class)
}

/// Marks several submissions at once, and reports each as soon as all before it are reported.
fn mark_in_order(
    submissions: &[Submission],
    threads: usize,
    mark: impl Fn(&Submission) -> Marked + Sync,
    mut report: impl FnMut(Marked) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let next_to_mark = AtomicUsize::new(0);
    let work = |sender: mpsc::Sender<(usize, Marked)>| loop {
        let index = next_to_mark.fetch_add(1, Ordering::Relaxed);
        let Some(submission) = submissions.get(index) else {
            return;
        };
        // Nobody receives any more once a report has failed.
        if sender.send((index, mark(submission))).is_err() {
            return;
        }
    };
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for sender in vec![sender; threads] {
            scope.spawn(|| work(sender));
        }
        let mut waiting = HashMap::new();
        let mut next_to_report = 0;
        for (index, marked) in receiver {
            waiting.insert(index, marked);
            while let Some(marked) = waiting.remove(&next_to_report) {
                report(marked)?;
                next_to_report += 1;
            }
        }
        Ok(())
    })
}
