//! `mazescope generate`

use std::path::{Path, PathBuf};

use super::{
    Exit,
    animation::{Animation, PaceArgs},
    args::{self, MazeArgs, PictureArgs},
    console, convert,
};
use crate::{
    format::{Export, Format, Sheet},
    generate::Recipe,
    maze::Marks,
    picture::{Blocks, TextPicture},
    run::{Listener, StepLog, Tracks},
};

/// Generate a maze, and print it or write it to a file
#[derive(clap::Args)]
#[command(after_help = "Examples:
  mazescope generate --size 8x20 --seed 1
  mazescope generate --size 4x6 --pause
  mazescope generate --size 20x30 --generator wilson -o worksheet.svg
  mazescope generate --size 6x6 --format walls -o maze.txt")]
pub(super) struct Args {
    /// The format to write [default: by the extension of -o, else stars]
    #[arg(long, value_name = "NAME", value_parser = args::export())]
    format: Option<Export>,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    pace: PaceArgs,
    #[command(flatten)]
    maze: MazeArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Exit> {
    let path = args.output.as_deref().unwrap_or(Path::new("-"));
    let export = convert::export_for(path, args.format)?;
    console::vet_output(path)?;
    let recipe = args.maze.announced_recipe();
    let maze = args::generated(recipe)?;

    let is_plain_picture = export == Export::Text(Format::Stars);
    if ((args.output.is_none() && is_plain_picture) || args.pace.is_given())
        && let Some(animation) = Animation::open(args.pace, &Blocks::of(&maze))?
    {
        animate(animation, recipe)?;
    }
    let sheet = Sheet {
        maze: &maze,
        solutions: &[],
        title: &recipe.to_string(),
        theme: args.picture.theme(),
    };
    let losses = crate::output::write(path, |out| export.write(&sheet, out))?;
    if args.output.is_some() || !is_plain_picture {
        for loss in losses.iter() {
            console::note(loss);
        }
    }
    Ok(Exit::Done)
}

fn animate(mut animation: Animation, recipe: Recipe) -> std::io::Result<()> {
    let mut run = recipe.start();
    let mut rehearsal = run.clone();
    rehearsal.advance(u64::MAX, Listener::Nobody);
    let stride = animation.pace(rehearsal.tally().steps);
    let mut tracks = Tracks::new(recipe.size);
    while !run.is_over() {
        let mut log = StepLog::new(recipe.size);
        run.advance(stride - 1, Listener::Tracks(&mut tracks));
        run.advance(1, Listener::Log(&mut log));
        tracks.follow(&log);
        let maze = run.maze();
        let current = Marks::of(recipe.size, &[log.here()]);
        let picture = TextPicture {
            blocks: &Blocks::doubled(maze),
            tracks: Some(&tracks),
            lit: Some(&current),
        };
        animation.show(
            &format!("Generating, step {}", run.tally().steps),
            &picture,
            &run.state().narrate(&log),
        )?;
    }
    animation.hold();
    Ok(())
}
