//! `mazescope record` and `mazescope frame-times`, which draw the game without a window.

use std::path::{Path, PathBuf};

use glam::UVec2;

use super::{
    Exit,
    args::{self, MazeArgs, ReadArgs, SettingsArgs},
    traces,
};
use crate::{
    algorithms::solve::Solver,
    content::script::Script,
    maze::{Limit, Size},
    picture::Theme,
    support::files,
};

/// Record a demo video without a window
#[derive(clap::Args)]
#[command(after_help = "Examples:
  mazescope record demo.mp4
  mazescope record demo.gif --size 8x12 --duration 10 --resolution 960x540
  mazescope record clip.webm --maze maze.txt --solver queue
  mazescope record slides --maze maze.txt --solver stack --each-step
  mazescope record tour.mp4 --script generators
  mazescope record run.trace mine.gif")]
pub(super) struct Args {
    /// A .mp4, .webm or .gif file, or a folder for numbered PNGs
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// A saved run of your program to show, before OUT or after it. Alone, it makes RUN.mp4
    #[arg(value_name = "RUN.trace")]
    run: Option<PathBuf>,
    /// Solve this file instead of carving a maze
    #[arg(long = "maze", value_name = "FILE")]
    file: Option<PathBuf>,
    /// A solver to show; repeat it for several [default: stack, queue, then a race]
    #[arg(long, value_name = "NAME", value_parser = args::solver_among(Solver::ALL))]
    solver: Vec<Solver>,
    /// A TOML file of scenes, or a built-in script: demo, generators, mud or links
    #[arg(long, value_name = "FILE", conflicts_with = "solver")]
    script: Option<PathBuf>,
    /// The exact length of the video [default: the script's own]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, conflicts_with = "each_step")]
    duration: Option<f64>,
    /// Frames a second [default: 30, or 25 for a GIF]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=120))]
    fps: Option<u32>,
    /// Pixels as WxH, or 720p, 1080p, 4k, square or portrait
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = pixels)]
    resolution: UVec2,
    /// Make one settled frame for each step
    #[arg(long)]
    each_step: bool,
    /// Show whole steps only: nothing flies, slides, glows or fades
    #[arg(long)]
    reduced_motion: bool,
    /// The colours [default: the script's, else dark]
    #[arg(long, value_name = "NAME")]
    theme: Option<Theme>,
    #[command(flatten)]
    settings: SettingsArgs,
    #[command(flatten)]
    maze: MazeArgs,
    #[command(flatten)]
    read: ReadArgs,
}

/// Measure the game's frame and seek times without a window
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  mazescope frame-times\n  mazescope frame-times --size 32x32 --size 512x512 --frames 50"
)]
pub(super) struct FrameTimesArgs {
    /// A maze to measure; each is compared with the first
    #[arg(long, value_name = "ROWSxCOLS", default_values = ["32x32", "4096x4096"])]
    size: Vec<Size>,
    /// The frames over which each solve is spread
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    frames: u32,
    /// Pixels as WxH, or 720p, 1080p, 4k, square or portrait
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = pixels)]
    resolution: UVec2,
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    text.trim_end_matches('s')
        .parse()
        .ok()
        .filter(|&seconds| seconds > 0.0 && seconds <= 86_400.0)
        .ok_or("expected a number of seconds above 0, up to 86400")
}

fn pixels(text: &str) -> Result<UVec2, &'static str> {
    let side = |text: &str| text.parse().ok().filter(|side| (16..=8192).contains(side));
    let pixels = match text.to_lowercase().as_str() {
        "720p" => Some([1280, 720]),
        "1080p" => Some([1920, 1080]),
        "4k" | "2160p" => Some([3840, 2160]),
        "square" => Some([1080, 1080]),
        "portrait" => Some([1080, 1920]),
        other => other
            .split_once('x')
            .and_then(|(width, height)| Some([side(width)?, side(height)?])),
    };
    pixels.map(UVec2::from).ok_or("expected WIDTHxHEIGHT, each from 16 to 8192 pixels, or 720p, 1080p, 4k, square or portrait")
}

/// The video's path, and that of the trace to show if one is given.
fn output_and_trace(args: &Args) -> anyhow::Result<(PathBuf, Option<PathBuf>)> {
    let first = args.output.clone();
    match (traces::holds_trace(&first), args.run.clone()) {
        (false, trace) => Ok((first, trace)),
        (true, Some(output)) => Ok((output, Some(first))),
        (true, None) => {
            let output = first.with_extension("mp4");
            let name = files::shown(&output);
            anyhow::ensure!(
                !output.exists(),
                "the file {name} is there already; to replace it, name it after the trace"
            );
            Ok((output, Some(first)))
        }
    }
}

/// Each of a trace's searches in turn. A `--solver` races them.
fn script_of_trace(path: &Path, args: &Args) -> anyhow::Result<Script> {
    anyhow::ensure!(
        args.script.is_none() && !args.maze.is_given(),
        "a trace is recorded on its own maze, so no script or generator goes with it"
    );
    let mut run = traces::open(path, &[], args.file.as_deref(), &args.read)?;
    run.rival = traces::rival_among(&args.solver)?;
    let mut script = Script::of_watched(&run)?;
    script.adjust(Clone::clone, |settings| args.settings.over(settings))?;
    Ok(script)
}

/// The demo or the user's own script, with the maze and the settings that the flags ask for.
fn script_of_flags(args: &Args) -> anyhow::Result<Script> {
    args.maze.refuse_beside(args.file.as_deref())?;
    anyhow::ensure!(
        args.file.is_some() || !args.read.moves_ends(),
        "--start and --goal need --maze"
    );
    let mut script = match &args.script {
        Some(path) => Script::open(path)?,
        None => Script::demo(&args.solver)?,
    };
    if let Some(file) = &args.file {
        script.use_maze(&args.read.read(file, Limit::GAME)?.maze.into());
    }
    // Generator options mean what they mean to `generate`, so the demo's own loops do not carry over.
    let is_own_maze = args.maze.is_given() && args.script.is_none();
    let recipe_options = args.maze.recipe_options()?;
    script.adjust(
        |scripted| {
            let bare = crate::Recipe::new(scripted.recipe.size, scripted.recipe.seed).into();
            recipe_options.over(if is_own_maze { &bare } else { scripted })
        },
        |settings| args.settings.over(settings),
    )?;
    Ok(script)
}

#[cfg(feature = "gui")]
pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    use super::console;
    use crate::{
        game::{Film, FilmLength},
        support::interrupt::{self, Response},
        timeline::Motion,
    };

    let (output, trace) = output_and_trace(&args)?;
    let script = match trace {
        Some(trace) => script_of_trace(&trace, &args)?,
        None => script_of_flags(&args)?,
    };
    let length = if args.each_step {
        FilmLength::EachStep
    } else {
        args.duration
            .map_or(FilmLength::AsScripted, FilmLength::Seconds)
    };
    let film = Film {
        script,
        length,
        fps: args.fps,
        pixels: args.resolution,
        theme: args.theme,
        motion: if args.reduced_motion {
            Motion::Reduced
        } else {
            Motion::Full
        },
    };

    let mut bar = console::bar("Recording", 0);
    let interrupted_bar = bar.clone();
    interrupt::set_signal_handler(|_| Response::Exit);
    let cleanup = interrupt::hold_signals().clean_up_by(move || {
        interrupted_bar.finish_and_clear();
        console::say("Interrupted; nothing was written");
    });
    let summary = crate::game::record_film(&film, &output, &mut bar);
    drop(cleanup);
    bar.finish_and_clear();
    let name = files::shown(&output);
    console::say(&format!("Wrote {name}: {}", summary?));
    Ok(Exit::Done)
}

#[cfg(feature = "gui")]
impl crate::game::RecordingProgress for indicatif::ProgressBar {
    fn warn(&mut self, note: &str) {
        self.suspend(|| super::console::note(note));
    }

    fn progress(&mut self, frames: u64, total: u64) {
        self.set_length(total);
        self.set_position(frames);
    }
}

#[cfg(feature = "gui")]
pub(super) fn frame_times(args: &FrameTimesArgs) -> anyhow::Result<Exit> {
    let timings = crate::game::time_frames(&args.size, args.frames, args.resolution)?;
    super::console::print(|out| {
        writeln!(
            out,
            "{:>11} {:>9} {:>9} {:>9} {:>10} {:>12} {:>9}",
            "maze", "frame ms", "x first", "seek ms", "x frame", "worst seek", "entities"
        )?;
        timings.iter().try_for_each(|each| {
            let [first, frame, seek, worst] =
                [timings[0].frame, each.frame, each.seek, each.worst_seek]
                    .map(|time| time.as_secs_f64() * 1000.0);
            writeln!(
                out,
                "{:>11} {frame:>9.1} {:>9.2} {seek:>9.1} {:>10.2} {:>12.2} {:>9}",
                each.size.to_string(),
                frame / first,
                seek / frame,
                worst / frame,
                each.entities
            )
        })
    })?;
    Ok(Exit::Done)
}

#[cfg(not(feature = "gui"))]
const NO_GAME: &str = "this build has no game to draw; install Mazescope with its default features";

#[cfg(not(feature = "gui"))]
pub(super) fn run(_: Args) -> anyhow::Result<Exit> {
    anyhow::bail!(NO_GAME)
}

#[cfg(not(feature = "gui"))]
pub(super) fn frame_times(_: &FrameTimesArgs) -> anyhow::Result<Exit> {
    anyhow::bail!(NO_GAME)
}
