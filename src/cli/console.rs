//! Standard output and standard error.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Prints a line on standard error. A failure is ignored, because there is nowhere to report it.
pub(super) fn say(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub(super) fn note(note: &str) {
    say(&format!("note: {}", crate::support::words::printable(note)));
}

/// Writes to standard output.
pub(super) fn print<T>(fill: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> anyhow::Result<T> {
    crate::support::output::write(Path::new("-"), fill)
}

pub(super) fn is_terminal() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|kind| kind != "dumb")
}

pub(super) fn wants_colour() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// A progress bar on standard error, shown only if that is a terminal.
pub(super) fn bar(label: &str, length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{bar:32}] {percent:>3} %, {eta} left")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length as u64)
        .with_style(style.progress_chars("=> "))
        .with_message(label.to_owned())
        .with_finish(ProgressFinish::AndClear)
}

/// A progress bar that is hidden unless there are enough cells for the work to be slow.
pub(super) fn progress(label: &str, cells: usize) -> ProgressBar {
    if cells < 4_000_000 {
        ProgressBar::hidden()
    } else {
        bar(label, cells)
    }
}

/// Says what the signs in a maze's text picture mean, if it has any.
pub(super) fn note_signs(maze: &crate::Maze) {
    if let Some(key) = crate::picture::key_to_signs(maze) {
        note(&key);
    }
}

pub(super) fn note_no_picture(grid: crate::Grid) {
    note(&format!(
        "text cannot draw a {grid} maze; for a picture, add `-o maze.png` or `-o maze.svg`"
    ));
}
