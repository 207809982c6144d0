//! `mazescope generate`

use std::path::{Path, PathBuf};

use super::{
    Exit,
    animation::{Animation, PaceArgs},
    args::{self, MazeArgs, PictureArgs, ReadArgs},
    console, convert, like,
};
use crate::{
    algorithms::{
        generate::{Blueprint, Recipe},
        run::{Observer, StepLog, Tracks},
    },
    format::{Export, Format, LinkRule, Sheet},
    maze::{Limit, Marks, grid::Grid},
    picture::{Blocks, TextPicture},
    support::output,
};

/// Generate a maze, and print it or write it to a file
#[derive(clap::Args)]
#[command(after_help = "Examples:
  mazescope generate --size 8x20 --seed 1
  mazescope generate --size 4x6 --pause
  mazescope generate --size 20x30 --generator wilson -o worksheet.svg
  mazescope generate --grid circle --size 12 -o circle.png
  mazescope generate --grid hex --mask-text HELLO --ends farthest -o hello.svg
  mazescope generate --size 12x16 --weave 80 -o weave.svg
  mazescope generate --size 6x6 --format walls -o maze.txt
  mazescope generate --like maze.txt --size 9x12")]
pub(super) struct Args {
    /// The format to write [default: by the extension of -o, else stars, or mazescope for other grids and links]
    #[arg(long, value_name = "NAME", value_parser = args::export())]
    format: Option<Export>,
    /// Write it as this file is written. --size is then the size of the grid in the file
    #[arg(long, value_name = "SAMPLE", conflicts_with = "format")]
    like: Option<PathBuf>,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    pace: PaceArgs,
    #[command(flatten)]
    maze: MazeArgs,
    #[command(flatten)]
    read: ReadArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Exit> {
    let path = args.output.as_deref().unwrap_or(Path::new("-"));
    if let Some(sample) = &args.like {
        return generate_like(args, sample, path);
    }
    anyhow::ensure!(
        args.read.options(Limit::CommandLine).flags().is_empty(),
        "the options for reading a maze need --like SAMPLE"
    );
    let grid = args.maze.grid.unwrap_or_default();
    let asked = convert::export_for(path, args.format)?;
    let export = convert::export_on(args.maze.shape(), asked)?;
    args.pace.check(grid)?;
    let blueprint = args.maze.announced_blueprint()?;
    output::check_writable(path)?;
    let maze = args::generated(&blueprint)?;
    if asked.is_none() && !maze.is_square() {
        console::note_no_picture(grid);
    }

    let is_plain_picture = export == Export::Text(Format::Stars);
    // The picture of a maze with links cannot be read back, so only a person gets it.
    let is_linked_picture =
        asked.is_none() && args.output.is_none() && maze.is_square() && !is_plain_picture;
    let shows_links = is_linked_picture && console::is_terminal();
    if is_linked_picture && !shows_links {
        console::note(
            "only a .maze file holds links as text; `mazescope solve` draws it, and `-o maze.png` makes a picture",
        );
    }
    if shows_links || (args.pace.is_given() && maze.is_square()) {
        console::note_signs(&maze);
    }
    if ((args.output.is_none() && is_plain_picture) || shows_links || args.pace.is_given())
        && maze.is_square()
        && let Some(animation) = Animation::open(args.pace, &Blocks::of(&maze))?
    {
        animate(animation, &blueprint)?;
    }
    if shows_links {
        let picture = TextPicture {
            blocks: &Blocks::of(&maze),
            tracks: None,
            lit: None,
        };
        console::print(|out| picture.write(out))?;
        return Ok(Exit::Done);
    }
    let sheet = Sheet {
        maze: &maze,
        solutions: &[],
        title: &blueprint.to_string(),
        style: args.picture.style(),
    };
    let losses = output::write(path, |out| export.write(&sheet, out))?;
    if args.output.is_some() || !is_plain_picture {
        for loss in &losses {
            console::note(loss);
        }
    }
    Ok(Exit::Done)
}

fn generate_like(args: &Args, sample: &Path, path: &Path) -> anyhow::Result<Exit> {
    let options = args.read.options(Limit::CommandLine);
    let dialect = like::dialect_of(sample, &options)?;
    output::check_writable(path)?;
    let usual = dialect.usual_recipe(Recipe::fresh_seed());
    let asked = args.maze.recipe_options()?.over(&usual.into());
    anyhow::ensure!(
        asked.recipe.grid == Grid::Square && asked.mask.is_none(),
        like::ONLY_SQUARES
    );
    let asked = asked.recipe;
    anyhow::ensure!(
        args.maze.ends.is_none(),
        "--like puts the ends where the sample has them; leave out --ends"
    );
    if args.maze.seed.is_none() {
        console::note(&format!("this maze is {asked}"));
    }
    let maze = if asked.has_links() || dialect.link_rule() != LinkRule::NoLinks {
        dialect.generate(asked)
    } else {
        // Only a plain maze can be large enough to need a progress bar.
        let recipe = dialect.recipe_for(asked).map_err(anyhow::Error::msg)?;
        dialect.fit_generated(args::generated(&recipe.into())?, asked.size)
    };
    like::write(&maze.map_err(anyhow::Error::msg)?, &dialect, &options, path)?;
    Ok(Exit::Done)
}

fn animate(mut animation: Animation, blueprint: &Blueprint) -> std::io::Result<()> {
    let size = blueprint.lattice().size;
    let mut run = blueprint.start();
    // A first run finds the number of steps, which sets the pace.
    let mut first_run = run.clone();
    first_run.advance(u64::MAX, Observer::Nobody);
    let stride = animation.pace(first_run.tally().steps);
    let mut tracks = Tracks::new(size);
    while !run.is_over() {
        let mut log = StepLog::new(size);
        run.advance(stride - 1, Observer::Tracks(&mut tracks));
        run.advance(1, Observer::Log(&mut log));
        tracks.follow(&log);
        let current = Marks::of(size, &[log.here()]);
        let picture = TextPicture {
            blocks: &Blocks::doubled(run.maze()),
            tracks: Some(&tracks),
            lit: Some(&current),
        };
        let title = format!("Generating, step {}", run.tally().steps);
        animation.show(&title, &picture, &run.state().narrate(&log))?;
    }
    animation.hold();
    Ok(())
}
