//! `mazescope info`

use std::path::PathBuf;

use serde::Serialize;

use super::{Exit, args::ReadArgs, console, json};
use crate::{
    algorithms::solve::Solver,
    maze::{Census, Limit},
    support::words::{counted, printable},
};

/// Describe a maze: its size, dead ends, loops and shortest path
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  mazescope info maze.txt\n  mazescope info maze.txt --json")]
pub(super) struct Args {
    /// The maze, or - for standard input
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    read: ReadArgs,
}

#[derive(Serialize)]
struct Info<'a> {
    format: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<&'static str>,
    rows: u32,
    cols: u32,
    start: [u32; 2],
    goals: Vec<[u32; 2]>,
    open_cells: usize,
    dead_ends: usize,
    loops: usize,
    regions: usize,
    solvable: bool,
    shortest: Option<usize>,
    made: Option<&'a str>,
    doubts: Vec<json::DoubtLine>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Exit> {
    let reading = args.read.read(&args.file, Limit::CommandLine)?;
    let maze = &reading.maze;
    let Census {
        open_cells,
        dead_ends,
        regions,
        loops,
    } = Census::of(maze);
    let shortest = maze.solve(Solver::Queue).moves();
    let format = reading.form.name();
    console::print(|out| {
        if args.json {
            let rows = maze.size().rows();
            let cols = maze.size().cols();
            let start = json::pair(maze.start());
            let goals = maze.goals().map(json::pair).collect();
            return json::write_line(
                &Info {
                    format,
                    grid: json::grid(maze),
                    rows,
                    cols,
                    start,
                    goals,
                    open_cells,
                    dead_ends,
                    loops,
                    regions,
                    solvable: shortest.is_some(),
                    shortest,
                    made: maze.origin().options(),
                    doubts: json::doubts(&reading.doubts),
                },
                out,
            );
        }
        let goals: Vec<String> = maze
            .goals()
            .take(8)
            .map(|goal| goal.to_string())
            .chain((maze.goals().len() > 8).then(|| "...".to_owned()))
            .collect();
        let facts = [
            ("Format", format.to_owned()),
            ("Size", maze.lattice().to_string()),
            ("Start", maze.start().to_string()),
            (
                "Goals",
                if goals.is_empty() {
                    "none".to_owned()
                } else {
                    goals.join(" ")
                },
            ),
            ("Open cells", open_cells.to_string()),
            ("Dead ends", dead_ends.to_string()),
            ("Loops", loops.to_string()),
            ("Regions", regions.to_string()),
            (
                "Solvable",
                if shortest.is_some() { "yes" } else { "no" }.to_owned(),
            ),
            (
                "Shortest path",
                shortest.map_or("none".to_owned(), |moves| counted(moves, "move")),
            ),
        ];
        facts
            .into_iter()
            .chain(
                maze.origin()
                    .options()
                    .map(|origin| ("Made with", printable(origin))),
            )
            .try_for_each(|(name, value)| writeln!(out, "{name:<15}{value}"))
    })?;
    Ok(Exit::Done)
}
