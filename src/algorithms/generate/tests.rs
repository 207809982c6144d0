use std::collections::HashMap;

use proptest::prelude::*;

use super::*;
use crate::{Format, Size, maze::Census, testing::*};

fn with(generator: Generator, size: Size, seed: u64) -> Recipe {
    Recipe {
        generator,
        ..Recipe::new(size, seed)
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_generator_but_cave_makes_a_spanning_tree(size in sizes(), seed: u64) {
        for &generator in Generator::ALL.iter().filter(|&&each| each != Generator::Cave) {
            let census = Census::of(&with(generator, size, seed).generate());
            prop_assert_eq!((census.open_cells, census.regions, census.loops), (size.area(), 1, 0), "{}", generator);
        }
    }

    #[test]
    fn a_cave_is_one_region_with_open_ends(rows in 1..40_u64, cols in 1..40_u64, seed: u64) {
        let maze = with(Generator::Cave, size(rows, cols), seed).generate();
        prop_assert_eq!(Census::of(&maze).regions, 1);
        prop_assert!(!maze.is_solid(maze.start_id()) && !maze.is_solid(maze.size().last()));
    }

    #[test]
    fn loops_open_that_share_of_the_dead_ends(seed: u64, loops in 0..=100_u8) {
        let dead_ends = |loops| Census::of(&looped(14, 14, seed, loops).generate()).dead_ends;
        let asked = (dead_ends(0) * usize::from(loops)).div_ceil(100);
        prop_assert!((asked..=asked + 1).contains(&(dead_ends(0) - dead_ends(loops))));
    }

    #[test]
    fn mud_covers_that_share_of_the_cells(seed: u64, mud in 0..=100_u8) {
        let maze = Recipe { mud, ..looped(10, 20, seed, 0) }.generate();
        prop_assert_eq!(maze.size().ids().filter(|&cell| maze.cost(cell) > 1).count(), 2 * usize::from(mud));
    }
}

#[test]
fn the_smallest_mazes_are_spanning_trees_too() {
    for &generator in Generator::ALL {
        for size in [size(1, 1), size(1, 2), size(2, 1), size(1, 9), size(9, 1)] {
            let mut recipe = with(generator, size, 3);
            recipe.loops = 100;
            let census = Census::of(&recipe.generate());
            let found = (census.open_cells, census.regions, census.loops);
            assert_eq!(found, (size.area(), 1, 0), "{generator} {size}");
        }
    }
}

/// A change here breaks every seed that anyone has written down.
#[test]
fn seeds_give_the_same_mazes_as_ever() {
    let hashes = |loops, mud| {
        let hash = |&generator| {
            let mut recipe = looped(23, 31, 2024, loops);
            recipe.generator = generator;
            recipe.mud = mud;
            let text = recipe.generate().to_text(Format::Mazescope);
            format!("{:08x}", fingerprint(&text))
        };
        Vec::from_iter(Generator::ALL.iter().map(hash)).join(" ")
    };
    assert_eq!(
        [hashes(0, 0), hashes(35, 20)],
        [
            "aca49799 46416d97 ad5e2380 d99936ee 13123ceb 95421db3 526eac63 dd5a2463 ba8ada4c e619273d 573ad6e5 280eba21 9904d7ce",
            "713247cc 5f04faa4 72b29f86 5721d3ea 664bdf38 3ce79db2 431f5896 b372f008 8acf9f14 b99b61b7 500e1565 b12a9518 521b7d79"
        ]
    );
}

/// Over all 192 spanning trees of a 3x3 grid, with 100 of each expected.
fn chi_square(generator: Generator) -> f64 {
    let mut counts: HashMap<Vec<u8>, u32> = HashMap::new();
    for seed in 0..19_200 {
        let maze = with(generator, size(3, 3), seed).generate();
        let exits = maze.size().ids().map(|cell| maze.exits(cell).0);
        *counts.entry(exits.collect()).or_default() += 1;
    }
    let never_seen = (192 - counts.len()) as f64 * 100.0;
    let term = |&count: &u32| (f64::from(count) - 100.0).powi(2) / 100.0;
    never_seen + counts.values().map(term).sum::<f64>()
}

#[test]
fn wilson_and_aldous_broder_are_uniform_and_kruskal_is_not() {
    // The 99th percentile with 191 degrees of freedom.
    const CRITICAL: f64 = 239.4;
    assert!(chi_square(Generator::Wilson) < CRITICAL);
    assert!(chi_square(Generator::AldousBroder) < CRITICAL);
    assert!(chi_square(Generator::Kruskal) > CRITICAL);
}

#[test]
fn only_a_random_walk_on_a_very_long_grid_is_warned_of() {
    let is_warned_of = |generator, rows, cols| {
        let blueprint = Blueprint::from(with(generator, size(rows, cols), 1));
        blueprint.warning().is_some()
    };
    assert!(is_warned_of(Generator::Wilson, 1, 40_000));
    assert!(is_warned_of(Generator::AldousBroder, 40_000, 2));
    assert!(!is_warned_of(Generator::Wilson, 4096, 4096));
    assert!(!is_warned_of(Generator::Prim, 1, 40_000));
}
