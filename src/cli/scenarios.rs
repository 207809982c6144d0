//! `mazescope scenarios`

use std::path::{Path, PathBuf};

use anyhow::Context;

use super::{Exit, console};
use crate::{
    files::{self, Obstacle, OpenError},
    format::{ReadOptions, Scenario, read_scenarios},
    maze::Maze,
    solve::{Settings, Solver},
};

const TOLERANCE: f64 = 0.01;

/// Run a Moving AI scenario file with astar --diagonal, and compare each cost with its optimum
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  mazescope scenarios arena.map.scen")]
pub(super) struct Args {
    /// The scenario file. Its map must be beside it
    #[arg(value_name = "FILE.scen")]
    file: PathBuf,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Exit> {
    let name = files::shown(&args.file);
    let scenarios = read_scenarios(&files::read(&args.file)?)
        .map_err(|error| OpenError::new(&args.file, Obstacle::Malformed(error)))?;
    let bar = console::bar("Solving", scenarios.len());
    let mut differences = Vec::new();
    for same_map in scenarios.chunk_by(|a, b| a.map == b.map) {
        let mut maze = files::read_maze(
            &map_path(&args.file, &same_map[0].map),
            &ReadOptions::default(),
        )?
        .maze;
        for scenario in bar.wrap_iter(same_map.iter()) {
            let cost = solve(&mut maze, scenario)
                .with_context(|| format!("line {} of {name}", scenario.line))?;
            if !cost.is_some_and(|cost| (cost - scenario.optimum).abs() <= TOLERANCE) {
                let Scenario {
                    line,
                    start,
                    goal,
                    optimum,
                    ..
                } = scenario;
                let found = cost.map_or("no path".to_owned(), |cost| format!("{cost:.5}"));
                differences.push(format!(
                    "line {line}: {start} to {goal}: found {found}, published {optimum}"
                ));
            }
        }
    }
    bar.finish_and_clear();
    console::print(|out| {
        for difference in differences.iter() {
            writeln!(out, "{difference}")?;
        }
        writeln!(
            out,
            "{} of {} optimal",
            scenarios.len() - differences.len(),
            scenarios.len()
        )
    })?;
    Ok(Exit::done_if(differences.is_empty()))
}

/// The map that a scenario names, without its folders, or else the one that the file is named after.
fn map_path(file: &Path, named: &str) -> PathBuf {
    let beside = files::folder_of(file).join(named.rsplit(['/', '\\']).next().unwrap_or(named));
    Some(file.with_extension(""))
        .filter(|namesake| !beside.is_file() && namesake.is_file() && namesake != file)
        .unwrap_or(beside)
}

fn solve(maze: &mut Maze, scenario: &Scenario) -> anyhow::Result<Option<f64>> {
    maze.set_start(scenario.start)?;
    maze.set_goal(scenario.goal)?;
    Ok(maze
        .search_with(
            Solver::AStar,
            Settings {
                diagonal: true,
                ..Settings::default()
            },
        )?
        .finish()
        .cost())
}
