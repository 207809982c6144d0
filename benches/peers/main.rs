//! Mazescope against its peers, or against another build of itself, side by side.
//!
//! `cargo bench --no-default-features -- --help` lists the comparisons.

mod builds;
mod crates;
mod maps;
mod mkpath;
mod program;
mod scaling;
mod timing;

use std::path::PathBuf;

use clap::Parser;

/// With no arguments, compares Mazescope with the crates knossos and pathfinding
#[derive(Parser)]
struct Options {
    /// Time only the searches, on the Moving AI .map and .map.scen files in this folder
    #[arg(conflicts_with_all = ["against", "instructions"])]
    folder: Option<PathBuf>,
    /// Compare jps with this build of mkpath's jps example instead
    #[arg(long, value_name = "PROGRAM", conflicts_with_all = ["against", "instructions"])]
    mkpath: Option<PathBuf>,
    /// Run this build and another build of mazescope in turn
    #[arg(long, value_name = "PROGRAM")]
    against: Option<PathBuf>,
    /// Count instructions with Valgrind, in place of timing
    #[arg(long)]
    instructions: bool,
}

/// `cargo bench` adds this flag. `cargo test --all-targets` runs a benchmark too, but without it.
const BENCH_FLAG: &str = "--bench";

fn main() {
    if !std::env::args_os().any(|arg| arg == BENCH_FLAG) {
        return;
    }
    let options = Options::parse_from(std::env::args_os().filter(|arg| arg != BENCH_FLAG));
    if options.instructions {
        return builds::count_instructions(options.against.as_deref());
    }
    if let Some(other) = &options.against {
        return builds::time_against(other);
    }
    let maps = match &options.folder {
        Some(folder) => maps::in_folder(folder),
        None => maps::made_here().into(),
    };
    if let Some(example) = &options.mkpath {
        return maps.iter().for_each(|map| mkpath::compare(example, map));
    }
    maps.iter().for_each(crates::a_star);
    maps.iter().for_each(crates::jump_points);
    if options.folder.is_none() {
        crates::carve();
        crates::breadth_first();
        scaling::measure();
    }
}
