//! `mazescope convert`

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use super::{
    Exit,
    args::{self, PictureArgs, ReadArgs},
    console, like,
};
use crate::{
    format::{self, EndSource, Export, MazeShape, ReadOptions, Reading, Sheet},
    maze::Limit,
    support::{files, output},
};

/// Write a maze in another format
#[derive(clap::Args)]
#[command(after_help = "Examples:
  mazescope convert maze.txt maze.maze
  mazescope convert maze.txt worksheet.png
  mazescope convert maze.txt - --format lines")]
pub(super) struct Args {
    /// The maze, or - for standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write, or - for standard output
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// The format to write [default: by the extension of OUT, else stars, or mazescope for other grids and links]
    #[arg(long, value_name = "NAME", value_parser = args::export())]
    format: Option<Export>,
    /// Write it as this file is written
    #[arg(long, value_name = "SAMPLE", conflicts_with = "format")]
    like: Option<PathBuf>,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    read: ReadArgs,
}

/// The format that a name, or else the file's extension, asks for.
pub(super) fn export_for(path: &Path, named: Option<Export>) -> anyhow::Result<Option<Export>> {
    let export = match named {
        Some(export) => Some(export),
        None => Export::for_path(path)?,
    };
    anyhow::ensure!(
        !(export == Some(Export::Png) && files::is_standard_stream(path) && console::is_terminal()),
        "a PNG cannot be shown on a terminal; name a file to write"
    );
    Ok(export)
}

/// The format that was asked for, or else the usual one, if it can hold such a maze.
pub(super) fn export_on(shape: MazeShape, asked: Option<Export>) -> anyhow::Result<Export> {
    let export = asked.unwrap_or(Export::usual_for(shape));
    export.check(shape)?;
    Ok(export)
}

pub(super) fn run(args: &Args) -> anyhow::Result<Exit> {
    let asked = export_for(&args.output, args.format)?;
    let reading = args.read.read(&args.input, Limit::CommandLine)?;
    let maze = &reading.maze;
    if let Some(sample) = &args.like {
        anyhow::ensure!(maze.has_whole_floors_of_squares(), like::ONLY_SQUARES);
        // The flags for symbols are meant for the sample if the maze has none.
        let mut options = if reading.symbols.is_empty() {
            args.read.options(Limit::CommandLine).without_ends()
        } else {
            ReadOptions::default()
        };
        options.from = None;
        let dialect = like::dialect_of(sample, &options)?;
        let fitted = dialect.fit(maze).map_err(anyhow::Error::msg)?;
        like::write(&fitted, &dialect, &options, &args.output)?;
        return Ok(Exit::Done);
    }
    let export = export_on(maze.into(), asked)?;
    let sheet = Sheet {
        maze,
        solutions: &[],
        title: &files::shown(&args.input),
        style: args.picture.style(),
    };
    let write = |out: &mut dyn Write| export.write(&sheet, out);
    let losses = if files::was_read(&args.output) && loses_nothing(&reading, export) {
        output::write_in_place(&args.output, write)?
    } else {
        output::write(&args.output, write)?
    };
    for loss in losses {
        console::note(&loss);
    }
    Ok(Exit::Done)
}

/// Whether the converted file would hold all that the original does, so that it may replace it.
fn loses_nothing(reading: &Reading, export: Export) -> bool {
    let Export::Text(format) = export else {
        return false;
    };
    if !reading.doubts.is_empty() || !reading.notes.is_empty() || reading.dialect.has_words_around()
    {
        return false;
    }
    let text = reading.maze.to_text(format);
    let Ok(converted) = format::read(text.as_bytes(), &ReadOptions::default()) else {
        return false;
    };
    let loses_goal_mark =
        reading.ends.goal == EndSource::Told && converted.ends.goal != EndSource::Told;
    converted.maze == reading.maze && !loses_goal_mark
}
