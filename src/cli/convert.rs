//! `mazescope convert`

use std::path::{Path, PathBuf};

use super::{
    Exit,
    args::{self, PictureArgs, ReadArgs},
    console, like,
};
use crate::{
    Grid, Maze, files,
    format::{Export, Limit, ReadOptions, Sheet},
    output,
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
    /// The format to write [default: by the extension of OUT, else stars, or mazescope for other grids]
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

pub(super) fn export_on(grid: Grid, asked: Option<Export>) -> anyhow::Result<Export> {
    let export = asked.unwrap_or(Export::usual_for(grid));
    export.check(grid)?;
    Ok(export)
}

pub(super) fn run(args: &Args) -> anyhow::Result<Exit> {
    let asked = export_for(&args.output, args.format)?;
    let reading = args.read.read(&args.input, Limit::CommandLine)?;
    let maze = reading.maze;
    if let Some(sample) = &args.like {
        anyhow::ensure!(maze.is_plain(), like::ONLY_PLAIN);
        // The flags for symbols are meant for the sample if the maze has none.
        let mut options = if reading.symbols.is_empty() {
            args.read.options(Limit::CommandLine)
        } else {
            ReadOptions::default()
        };
        options = ReadOptions {
            from: None,
            start: None,
            goals: Vec::new(),
            ..options
        };
        let dialect = like::dialect_of(sample, &options)?;
        console::vet_output(&args.output)?;
        like::write(&dialect.fit(&maze)?, &dialect, &options, &args.output)?;
        return Ok(Exit::Done);
    }
    let export = export_on(maze.grid(), asked)?;
    let sheet = Sheet {
        maze: &maze,
        solutions: &[],
        title: &files::shown(&args.input),
        style: args.picture.style(),
    };
    // A file may be converted in place, as long as it is still the same maze afterwards.
    if files::was_read(&args.output) && !keeps_maze(export, &maze) {
        console::refuse_input(&args.output)?;
    }
    for loss in output::write(&args.output, |out| export.write(&sheet, out))? {
        console::note(&loss);
    }
    Ok(Exit::Done)
}

fn keeps_maze(export: Export, maze: &Maze) -> bool {
    matches!(export, Export::Text(format) if maze.to_text(format).parse().as_ref() == Ok(maze))
}
