//! The time for each cell, at 4096x4096 and at a tenth of the cells.

use std::hint::black_box;

use mazescope::{Format, Generator, Maze, Recipe, Solver};

use crate::{maps::recipe, timing::race};

fn compare<T>(work: &str, units: [f64; 2], run: impl Fn(usize) -> T) {
    let [small, large] = race(3, || black_box(run(0)), || black_box(run(1)));
    let [small, large] = [small / units[0] * 1e9, large / units[1] * 1e9];
    println!(
        "{work:<20} {small:>6.1} ns a cell at 1295x1295, {large:>6.1} at 4096x4096   {:>5.2}x",
        large / small
    );
}

pub fn measure() {
    let recipes = [recipe(1295), recipe(4096)];
    let cells = recipes.map(|recipe| f64::from(recipe.size.rows()).powi(2));
    // The length of a random walk is a matter of luck.
    let walks = [Generator::Wilson, Generator::AldousBroder];
    for &generator in Generator::ALL.iter().filter(|each| !walks.contains(each)) {
        compare(&format!("carve {generator}"), cells, |nth| {
            let mut recipe = recipes[nth];
            recipe.generator = generator;
            recipe.generate()
        });
    }

    let mazes = recipes.map(Recipe::generate);
    // A search stops at the goal, so its work is the cells that it visits.
    let visited = [0, 1].map(|nth| mazes[nth].solve(Solver::Queue).visited() as f64);
    compare("solve", visited, |nth| mazes[nth].solve(Solver::Queue));
    let texts = [0, 1].map(|nth| mazes[nth].to_text(Format::Mazescope));
    compare("read mazescope", cells, |nth| texts[nth].parse::<Maze>());
    for format in [Format::Mazescope, Format::Stars] {
        let work = format!("write {}", format.name());
        compare(&work, cells, |nth| mazes[nth].to_text(format));
    }
}
