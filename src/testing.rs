//! Mazes and settings for the property tests.

use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::{
    Cell, Duplicates, Generator, Mark, Maze, Order, Recipe, Settings, Size,
    maze::{CellId, Direction},
};

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn size(rows: u64, cols: u64) -> Size {
    Size::new(rows, cols).unwrap()
}

pub fn maze(text: &str) -> Maze {
    text.parse()
        .unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

pub fn looped(rows: u64, cols: u64, seed: u64, loops: u8) -> Recipe {
    Recipe {
        loops,
        ..Recipe::new(size(rows, cols), seed)
    }
}

pub fn cells(pairs: &[(u32, u32)]) -> Vec<Cell> {
    pairs
        .iter()
        .map(|&(row, col)| Cell::new(row, col))
        .collect()
}

pub fn sizes() -> impl Strategy<Value = Size> {
    (1..=14_u64, 1..=14_u64).prop_map(|(rows, cols)| size(rows, cols))
}

pub fn recipes() -> impl Strategy<Value = Recipe> {
    (
        sizes(),
        any::<u64>(),
        select(Generator::ALL),
        select(&[0, 0, 40, 100]),
        select(&[0, 30]),
    )
        .prop_map(|(size, seed, generator, loops, mud)| Recipe {
            size,
            seed,
            generator,
            loops,
            mud,
        })
}

/// Scattered solid cells with up to twelve goals: open rooms, islands and cut-off goals.
pub fn scattered() -> impl Strategy<Value = Maze> {
    (sizes(), 0..45_u32).prop_flat_map(|(size, density)| {
        let cell = || (0..size.area() as u32).prop_map(CellId);
        let goals = select(&[1, 1, 1, 2, 12]).prop_flat_map(move |count| {
            prop::collection::vec((0..size.area() as u32).prop_map(CellId), count)
        });
        (
            prop::collection::vec(0..100_u32, size.area()),
            cell(),
            goals,
        )
            .prop_map(move |(rolls, start, goals)| {
                let mut maze = Maze::open(size);
                for (cell, roll) in size.ids().zip(rolls) {
                    maze.set_solid(
                        cell,
                        roll < density && cell != start && !goals.contains(&cell),
                    );
                }
                maze.place_ends(start, goals);
                maze
            })
    })
}

/// Walls of both kinds, and costs.
fn mixed() -> impl Strategy<Value = Maze> {
    (scattered(), prop::collection::vec(0..60_u8, 196)).prop_map(|(mut maze, rolls)| {
        for (cell, roll) in maze.size().ids().zip(rolls) {
            match Direction::STRAIGHT.get(usize::from(roll) / 3) {
                Some(&side) if maze.sides(cell).has(side) => maze.set_wall(cell, side, true),
                _ => maze.set_cost(cell, roll.saturating_sub(50).max(1)),
            }
        }
        maze
    })
}

pub fn mazes() -> impl Strategy<Value = Maze> {
    prop_oneof![recipes().prop_map(Recipe::generate), scattered(), mixed()]
}

pub fn settings() -> impl Strategy<Value = Settings> {
    (
        select(Order::all().collect::<Vec<_>>()),
        prop::option::of(select(&Mark::ALL)),
        prop::bool::weighted(0.3),
    )
        .prop_map(|(order, mark, diagonal)| Settings {
            order,
            mark,
            duplicates: Duplicates::Skip,
            diagonal,
        })
}
