//! `--like SAMPLE`: writing a maze as another file is written.

use std::path::Path;

use super::{args, console};
use crate::{
    Maze,
    format::{self, Dialect, DoubtTopic, ReadOptions, Reading},
    support::{files, output},
};

pub(super) const ONLY_SQUARES: &str = "--like is for whole rectangles of square cells";

/// Whether all of a sample's text was understood.
pub(super) fn is_read_whole(sample: &Reading) -> bool {
    let mut doubts = sample.doubts.iter();
    doubts.all(|doubt| doubt.about != DoubtTopic::Leftover)
}

/// Reads a sample, and returns the way in which it is written.
pub(super) fn dialect_of(sample: &Path, options: &ReadOptions) -> anyhow::Result<Dialect> {
    let reading = args::read(sample, options)?;
    anyhow::ensure!(reading.maze.has_whole_floors_of_squares(), ONLY_SQUARES);
    anyhow::ensure!(
        is_read_whole(&reading),
        "part of {} is not understood, so no other file can be made like it",
        files::shown(sample)
    );
    Ok(reading.dialect)
}

/// Writes a maze that has been fitted to the dialect, unless it would be misread.
pub(super) fn write(
    maze: &Maze,
    dialect: &Dialect,
    options: &ReadOptions,
    path: &Path,
) -> anyhow::Result<()> {
    let mut bytes = Vec::new();
    let read_back = dialect
        .write(maze, &mut bytes)
        .and_then(|()| format::read_back(&bytes, &dialect.exact_options(options), maze))
        .map_err(|error| output::cannot_write(path, &error))?;
    output::write(path, |out| out.write_all(&bytes))?;
    if !format::has_same_ends(&read_back, maze) {
        console::note(&format!(
            "the sample's form cannot mark these ends, so the start reads back as {}",
            read_back.start()
        ));
    }
    if maze.has_costs() && !read_back.has_costs() {
        console::note("the sample's form has no costs, so the mud is lost");
    }
    Ok(())
}
