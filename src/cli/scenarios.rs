//! `mazescope scenarios`

use std::path::{Path, PathBuf};

use super::{Exit, args, console};
use crate::{
    algorithms::solve::{Settings, Solver, Terrain},
    format::{
        ReadOptions, Scenario,
        input::{self, OpenError, OpenFault},
        read_scenarios,
    },
    maze::{Cell, Maze, Size},
    support::files,
};

/// How far a cost may be from the published one, which is rounded.
const TOLERANCE: f64 = 0.01;

/// Run a Moving AI scenario file with diagonal moves, and compare each cost with its optimum
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  mazescope scenarios arena.map.scen\n  mazescope scenarios arena.map.scen --solver jps"
)]
pub(super) struct Args {
    /// The scenario file. Its map must be beside it
    #[arg(value_name = "FILE.scen")]
    file: PathBuf,
    /// The solver to run
    #[arg(long, value_name = "NAME", default_value = "astar", value_parser = args::solver_among(&diagonal_solvers()))]
    solver: Solver,
}

fn diagonal_solvers() -> Vec<Solver> {
    let all = Solver::ALL.iter().copied();
    all.filter(|solver| solver.accepts(Settings::with_diagonals(true)).is_ok())
        .collect()
}

pub(super) fn run(args: &Args) -> anyhow::Result<Exit> {
    let lines = read_scenarios(&input::read(&args.file)?)
        .map_err(|error| OpenError::new(&args.file, OpenFault::Malformed(error)))?;
    let scenarios: Vec<&Scenario> = lines.iter().flatten().collect();
    let bar = console::bar("Solving", scenarios.len());
    let mut differences: Vec<String> = lines.iter().filter_map(|line| line.clone().err()).collect();
    let share_a_map =
        |a: &&Scenario, b: &&Scenario| (&a.map, a.rows, a.cols) == (&b.map, b.rows, b.cols);
    for same_map in scenarios.chunk_by(share_a_map) {
        let path = map_path(&args.file, &same_map[0].map);
        let map = input::read_maze(&path, &ReadOptions::default())?.maze;
        let mut maze = scaled(map, same_map[0])?;
        args.solver.suits(Terrain::of(&maze))?;
        for &scenario in bar.wrap_iter(same_map.iter()) {
            let optimum = scenario.optimum;
            let found = match solve(&mut maze, args.solver, scenario) {
                Ok(Some(cost)) if (cost - optimum).abs() <= TOLERANCE => continue,
                Ok(Some(cost)) => format!("found {cost:.5}"),
                // The published files give a cost of 0 where there is no path.
                Ok(None) if optimum == 0.0 => continue,
                Ok(None) => "found no path".to_owned(),
                Err(error) => error.to_string(),
            };
            differences.push(format!(
                "line {}: {} to {}: {found}, published {optimum}",
                scenario.line, scenario.start, scenario.goal
            ));
        }
    }
    bar.finish_and_clear();
    console::print(|out| {
        for difference in &differences {
            writeln!(out, "{difference}")?;
        }
        let optimal = lines.len() - differences.len();
        writeln!(out, "{optimal} of {} optimal", lines.len())
    })?;
    Ok(Exit::done_if(differences.is_empty()))
}

/// The map that a scenario names, without its folders, or else the one named like the file.
fn map_path(file: &Path, named: &str) -> PathBuf {
    let beside = files::folder_of(file).join(named.rsplit(['/', '\\']).next().unwrap_or(named));
    let namesake = file.with_extension("");
    if !beside.is_file() && namesake.is_file() && namesake != file {
        return namesake;
    }
    beside
}

/// Scales a map to the size that a scenario states, because its cells refer to that size.
fn scaled(map: Maze, scenario: &Scenario) -> anyhow::Result<Maze> {
    let from = map.size();
    if scenario.rows == 0 || [scenario.rows, scenario.cols] == [from.rows(), from.cols()] {
        return Ok(map);
    }
    anyhow::ensure!(
        map.is_plain(),
        "the scenario is for a map of {}x{}, and only a rectangle of squares with no links can be scaled",
        scenario.rows,
        scenario.cols
    );
    let size = Size::new(scenario.rows.into(), scenario.cols.into())?;
    crate::support::memory::afford(size.area() as u64)?;
    let shrunk = |index: u32, from: u32, to: u32| {
        (u64::from(index) * u64::from(from) / u64::from(to)) as u32
    };
    let source = |id| {
        let Cell { row, col } = size.cell(id);
        from.id(Cell::new(
            shrunk(row, from.rows(), size.rows()),
            shrunk(col, from.cols(), size.cols()),
        ))
    };
    let mut maze = Maze::open(size);
    for id in size.ids() {
        maze.set_solid(id, map.is_solid(source(id)));
        for side in maze.sides(id) {
            let beyond = source(maze.toward(id, side));
            if beyond != source(id)
                && map.sides(source(id)).has(side)
                && map.has_wall(source(id), side)
            {
                maze.set_wall(id, side, true);
            }
        }
    }
    Ok(maze)
}

fn solve(maze: &mut Maze, solver: Solver, scenario: &Scenario) -> anyhow::Result<Option<f64>> {
    maze.set_start(scenario.start)?;
    maze.set_goal(scenario.goal)?;
    Ok(maze
        .search_with(solver, Settings::with_diagonals(true))?
        .finish()
        .cost())
}
