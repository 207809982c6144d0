//! `mazescope info`

use std::{
    collections::BTreeMap,
    io::{self, Write},
    path::PathBuf,
};

use serde::Serialize;

use super::{Exit, args::ReadArgs, console, json};
use crate::{
    algorithms::solve::Solver,
    maze::{Census, Limit, Maze},
    support::words::{counted, listed, printable},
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
    #[serde(flatten)]
    maze: json::MazeKeys,
    goals: Vec<[u32; 2]>,
    #[serde(flatten)]
    census: Census,
    solvable: bool,
    shortest: Option<usize>,
    made: Option<&'a str>,
    doubts: serde_json::Value,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Exit> {
    let reading = args.read.read(&args.file, Limit::CommandLine)?;
    let maze = &reading.maze;
    let shortest = maze.solve(Solver::Queue).moves();
    let info = Info {
        format: reading.form.name(),
        maze: json::MazeKeys::of(maze),
        goals: maze.goals().map(json::pair).collect(),
        census: Census::of(maze),
        solvable: shortest.is_some(),
        shortest,
        made: maze.origin().options(),
        doubts: json::doubts(&reading.doubts),
    };
    if args.json {
        console::print(|out| json::write_line(&info, out))?;
    } else {
        console::print(|out| write_text(maze, &info, out))?;
    }
    Ok(Exit::Done)
}

/// Such as "4 flights of stairs and 1 portal".
fn links_in_words(maze: &Maze) -> String {
    let mut counts = BTreeMap::new();
    for link in maze.links() {
        *counts.entry(link.kind.name()).or_insert(0) += 1;
    }
    let in_words = |(kind, count)| match kind {
        "stairs" => counted(count, "flight") + " of stairs",
        _ => counted(count, kind),
    };
    listed(&Vec::from_iter(counts.into_iter().map(in_words)))
}

fn write_text(maze: &Maze, info: &Info<'_>, out: &mut dyn Write) -> io::Result<()> {
    let mut goals: Vec<String> = maze.goals().take(8).map(|goal| goal.to_string()).collect();
    if goals.is_empty() {
        goals.push("none".to_owned());
    } else if goals.len() < info.goals.len() {
        goals.push("...".to_owned());
    }
    let (solvable, shortest) = match info.shortest {
        Some(moves) => ("yes", counted(moves, "move")),
        None => ("no", "none".to_owned()),
    };
    writeln!(out, "Format         {}", info.format)?;
    writeln!(out, "Size           {}", maze.lattice())?;
    writeln!(out, "Start          {}", maze.start())?;
    writeln!(out, "Goals          {}", goals.join(" "))?;
    writeln!(out, "Open cells     {}", info.census.open_cells)?;
    writeln!(out, "Dead ends      {}", info.census.dead_ends)?;
    writeln!(out, "Loops          {}", info.census.loops)?;
    writeln!(out, "Regions        {}", info.census.regions)?;
    if maze.has_links() {
        writeln!(out, "Links          {}", links_in_words(maze))?;
    }
    writeln!(out, "Solvable       {solvable}")?;
    writeln!(out, "Shortest path  {shortest}")?;
    if let Some(options) = info.made {
        writeln!(out, "Made with      {}", printable(options))?;
    }
    Ok(())
}
